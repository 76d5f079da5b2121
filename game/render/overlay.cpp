#include "render/overlay.hpp"

#include "render/materials.hpp"

#include <OgreHardwarePixelBuffer.h>
#include <OgreImGuiOverlay.h>
#include <OgreMaterialManager.h>
#include <OgreOverlayManager.h>
#include <OgreOverlaySystem.h>
#include <OgreSceneManager.h>
#include <OgreTechnique.h>

namespace tumblewick {
namespace {

Ogre::Pass& interfacePass() {
    const Ogre::MaterialPtr material =
        Ogre::MaterialManager::getSingleton().getByName("ImGui/material", Ogre::RGN_INTERNAL);
    return *material->getTechnique(0)->getPass(0);
}

} // namespace

Overlay::Overlay(Graphics& graphics)
    : m_graphics(graphics), m_system(std::make_unique<Ogre::OverlaySystem>()) {
    graphics.overlayScene().addRenderQueueListener(m_system.get());
    auto* imgui = new Ogre::ImGuiOverlay();
    Ogre::OverlayManager::getSingleton().addOverlay(imgui); // Which now owns it.
    ImGui::GetIO().IniFilename = nullptr;
    imgui->show();

    useShader(interfacePass(), {Shader::Interface}); // Ogre's material has no shaders of its own.
    interfacePass().getParent()->getParent()->reload();
}

Overlay::~Overlay() {
    m_graphics.overlayScene().removeRenderQueueListener(m_system.get());
}

void Overlay::uploadFonts() {
    ImFontAtlas& atlas = *ImGui::GetIO().Fonts;
    unsigned char* pixels = nullptr;
    PixelSize size;
    atlas.GetTexDataAsRGBA32(&pixels, &size.width, &size.height);
    // Ogre's own texture is the only one that it draws unfiltered, which suits letters that lie on whole
    // pixels.
    Ogre::Texture& texture = *interfacePass().getTextureUnitState(0)->_getTexturePtr();
    texture.freeInternalResources();
    texture.setWidth(size.width);
    texture.setHeight(size.height);
    texture.setNumMipmaps(0);
    texture.createInternalResources();
    texture.getBuffer()->blitFromMemory(
        Ogre::PixelBox(size.width, size.height, 1, Ogre::PF_BYTE_RGBA, pixels));
    interfacePass().getTextureUnitState(0)->setTextureFiltering(Ogre::TFO_NONE);
}

void Overlay::endFrame() {
    if (ImGui::GetFrameCount() > 0) {
        ImGui::EndFrame();
    }
}

void Overlay::beginFrame() {
    // Ogre's own NewFrame takes the size of the last frame drawn, which is wrong at first and after a resize.
    const PixelSize size = m_graphics.size();
    ImGui::GetIO().DisplaySize = {static_cast<float>(size.width), static_cast<float>(size.height)};
    ImGui::NewFrame();
}

} // namespace tumblewick
