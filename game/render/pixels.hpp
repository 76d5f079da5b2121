#pragma once

#include "base/files.hpp"

// Pictures in main memory.
namespace tumblewick {

struct PixelSize {
    int width = 0;
    int height = 0;

    float aspect() const { return static_cast<float>(width) / static_cast<float>(height); }
    bool operator==(const PixelSize&) const = default;
};

struct Pixels {
    PixelSize size;
    std::vector<unsigned char> bytes; ///< Rows of red, green, blue and alpha.
};

/// Black and clear.
Pixels blankPixels(PixelSize size);

/// Each pixel is the average of four. No side goes below one pixel.
Pixels halved(const Pixels& large);

/// Reads a picture file, with a decoder that Graphics loads. Throws InputError.
Pixels readPixels(const Path& file);

/// As a PNG file. Throws InputError.
void savePixels(Pixels pixels, const Path& file);

} // namespace tumblewick
