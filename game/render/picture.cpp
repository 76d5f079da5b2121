#include "render/picture.hpp"

#include "render/drawable.hpp"
#include "render/passes.hpp"

#include <OgreHardwarePixelBuffer.h>
#include <OgreRenderTexture.h>
#include <OgreTextureManager.h>

#include <bit>

namespace tumblewick {

Picture::Picture(const Path& file) : m_texture(textureOf(file)) {}

Picture::Picture(PixelSize size, int samples)
    : m_texture(Ogre::TextureManager::getSingleton().createManual(
          uniqueName(), Ogre::RGN_DEFAULT, Ogre::TEX_TYPE_2D, size.width, size.height, 0, Ogre::PF_BYTE_RGBA,
          Ogre::TU_RENDERTARGET, nullptr, false, samples)) {}

Picture::~Picture() {
    Ogre::TextureManager::getSingleton().remove(m_texture);
}

void Picture::draw(Drawable& scene) {
    drawPass(target(), scene.prepareToDraw().eye);
}

Ogre::RenderTarget& Picture::target() {
    return *m_texture->getBuffer()->getRenderTarget();
}

Pixels Picture::pixels() const {
    Pixels pixels = blankPixels(size());
    m_texture->getBuffer()->blitToMemory(
        {m_texture->getWidth(), m_texture->getHeight(), 1, Ogre::PF_BYTE_RGBA, pixels.bytes.data()});
    return pixels;
}

void* Picture::id() const {
    return std::bit_cast<void*>(m_texture->getHandle());
}

PixelSize Picture::size() const {
    return {static_cast<int>(m_texture->getWidth()), static_cast<int>(m_texture->getHeight())};
}

} // namespace tumblewick
