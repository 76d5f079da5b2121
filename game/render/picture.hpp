#pragma once

#include "base/files.hpp"

#include <memory>

namespace Ogre {
class Texture;
} // namespace Ogre

namespace tumblewick {

class Drawable;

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

/// Reads a PNG file, with a decoder that Graphics loads. Throws InputError.
Pixels readPixels(const Path& file);

/// As a PNG file. Throws InputError.
void savePixels(Pixels pixels, const Path& file);

/// A picture on the graphics card, for as long as this lives.
class Picture {
public:
    /// Loads a PNG file. Throws InputError.
    explicit Picture(const Path& file);

    /// From rows of red, green, blue and alpha bytes.
    Picture(const unsigned char* pixels, PixelSize size);

    /// A blank picture that scenes can be drawn into.
    explicit Picture(PixelSize size);

    Picture(const Picture&) = delete;
    Picture& operator=(const Picture&) = delete;
    ~Picture();

    /// Only for a picture that was made blank. Returns the number of draw calls.
    std::size_t draw(Drawable& scene);

    /// Reads it back from the graphics card.
    Pixels pixels() const;

    const std::shared_ptr<Ogre::Texture>& texture() const { return m_texture; }

    /// What ImGui knows it by.
    void* id() const;
    PixelSize size() const;

private:
    std::shared_ptr<Ogre::Texture> m_texture;
};

} // namespace tumblewick
