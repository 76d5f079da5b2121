#include "render/pixels.hpp"

#include "base/problems.hpp"

#include <OgreDataStream.h>
#include <OgreException.h>
#include <OgreImage.h>

namespace tumblewick {
namespace {

Ogre::Image readImage(const Path& file) {
    std::string bytes = readFile(file, limits::packMegabytes);
    Ogre::Image image;
    try {
        image.load(std::make_shared<Ogre::MemoryDataStream>(bytes.data(), bytes.size()), "png");
    } catch (const Ogre::Exception& error) {
        throw InputError(file.string(), 1, "cannot load this picture: " + error.getDescription());
    }
    return image;
}

} // namespace

Pixels blankPixels(PixelSize size) {
    return {size, std::vector<unsigned char>(std::size_t{4} * size.width * size.height)};
}

Pixels halved(const Pixels& large) {
    constexpr std::size_t channels = 4;
    const auto [width, height] = large.size;
    Pixels small = blankPixels({std::max(width / 2, 1), std::max(height / 2, 1)});
    const std::size_t right = width > 1 ? channels : 0;
    const std::size_t down = height > 1 ? channels * width : 0;
    unsigned char* next = small.bytes.data();
    for (int y = 0; y < small.size.height; ++y) {
        const unsigned char* corner = &large.bytes[2 * channels * width * y];
        for (int x = 0; x < small.size.width; ++x, corner += channels) {
            for (std::size_t channel = 0; channel < channels; ++channel, ++corner) {
                *next++ = static_cast<unsigned char>(
                    (corner[0] + corner[right] + corner[down] + corner[down + right] + 2) / 4);
            }
        }
    }
    return small;
}

Pixels readPixels(const Path& file) {
    const Ogre::Image image = readImage(file);
    Pixels pixels = blankPixels({static_cast<int>(image.getWidth()), static_cast<int>(image.getHeight())});
    Ogre::PixelUtil::bulkPixelConversion(image.getPixelBox(), {image.getWidth(), image.getHeight(), 1,
                                                               Ogre::PF_BYTE_RGBA, pixels.bytes.data()});
    return pixels;
}

void savePixels(Pixels pixels, const Path& file) {
    Ogre::Image image;
    image.loadDynamicImage(pixels.bytes.data(), pixels.size.width, pixels.size.height, Ogre::PF_BYTE_RGBA);
    saveFile(file, image.encode("png")->getAsString());
}

} // namespace tumblewick
