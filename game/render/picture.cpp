#include "render/picture.hpp"

#include "render/drawable.hpp"
#include "render/passes.hpp"

#include <OgreHardwarePixelBuffer.h>
#include <OgreRenderTexture.h>
#include <OgreTextureManager.h>

#include <bit>

namespace tumblewick {
namespace {

Ogre::TexturePtr blankTexture(PixelSize size, int usage, int samples = 0) {
    return Ogre::TextureManager::getSingleton().createManual(uniqueName(), Ogre::RGN_DEFAULT, Ogre::TEX_TYPE_2D,
        size.width, size.height, 0, Ogre::PF_BYTE_RGBA, usage, nullptr, false, samples);
}

} // namespace

Pixels readPixels(const Path& file) {
    const Ogre::Image image = readImage(file);
    Pixels pixels{{static_cast<int>(image.getWidth()), static_cast<int>(image.getHeight())}};
    pixels.bytes.resize(std::size_t{4} * image.getWidth() * image.getHeight());
    Ogre::PixelUtil::bulkPixelConversion(image.getPixelBox(), {image.getWidth(), image.getHeight(), 1,
                                                               Ogre::PF_BYTE_RGBA, pixels.bytes.data()});
    return pixels;
}

void savePixels(Pixels pixels, const Path& file) {
    Ogre::Image image;
    image.loadDynamicImage(pixels.bytes.data(), pixels.size.width, pixels.size.height, Ogre::PF_BYTE_RGBA);
    saveFile(file, image.encode("png")->getAsString());
}

Picture::Picture(const Path& file) : m_texture(textureOf(file)) {}

Picture::Picture(const unsigned char* pixels, PixelSize size)
    : m_texture(blankTexture(size, Ogre::TU_STATIC_WRITE_ONLY)) {
    // Ogre only reads the pixels.
    const Ogre::PixelBox box(size.width, size.height, 1, Ogre::PF_BYTE_RGBA,
                             const_cast<unsigned char*>(pixels));
    m_texture->getBuffer()->blitFromMemory(box);
}

Picture::Picture(PixelSize size, int samples) : m_texture(blankTexture(size, Ogre::TU_RENDERTARGET, samples)) {}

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
    Pixels pixels{size()};
    pixels.bytes.resize(std::size_t{4} * pixels.size.width * pixels.size.height);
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
