#include "render/overlay.hpp"

#include "render/materials.hpp"

#include <OgreImGuiOverlay.h>
#include <OgreMaterialManager.h>
#include <OgreOverlayManager.h>
#include <OgreOverlaySystem.h>
#include <OgreSceneManager.h>
#include <OgreTechnique.h>

namespace tumblewick {

Overlay::Overlay(Graphics& graphics)
    : m_graphics(graphics), m_system(std::make_unique<Ogre::OverlaySystem>()) {
    graphics.overlayScene().addRenderQueueListener(m_system.get());
    auto* imgui = new Ogre::ImGuiOverlay();
    Ogre::OverlayManager::getSingleton().addOverlay(imgui); // Which now owns it.
    ImGui::GetIO().IniFilename = nullptr;
    imgui->show();

    // Ogre's material has no shaders of its own.
    const Ogre::MaterialPtr material =
        Ogre::MaterialManager::getSingleton().getByName("ImGui/material", Ogre::RGN_INTERNAL);
    useShader(*material->getTechnique(0)->getPass(0), {Shader::Interface});
    material->reload();
}

Overlay::~Overlay() {
    m_graphics.overlayScene().removeRenderQueueListener(m_system.get());
}

void Overlay::uploadFonts() {
    ImFontAtlas& atlas = *ImGui::GetIO().Fonts;
    unsigned char* pixels = nullptr;
    PixelSize size;
    atlas.GetTexDataAsRGBA32(&pixels, &size.width, &size.height);
    m_fonts = std::make_unique<Picture>(pixels, size);
    atlas.SetTexID(m_fonts->id());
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
