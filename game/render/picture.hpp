#pragma once

#include "render/pixels.hpp"

#include <memory>

namespace Ogre {
class RenderTarget;
class Texture;
} // namespace Ogre

namespace tumblewick {

class Drawable;

/// What it took to draw something.
struct Workload {
    std::size_t drawCalls = 0;
    std::size_t triangles = 0;

    Workload& operator+=(const Workload& more) {
        drawCalls += more.drawCalls;
        triangles += more.triangles;
        return *this;
    }
};

/// A picture on the graphics card, for as long as this lives.
class Picture {
public:
    /// Loads a PNG file. Throws InputError.
    explicit Picture(const Path& file);

    /// A blank picture that scenes can be drawn into. With several samples in a pixel, edges are smooth.
    explicit Picture(PixelSize size, int samples = 0);

    Picture(const Picture&) = delete;
    Picture& operator=(const Picture&) = delete;
    ~Picture();

    /// These two are only for a picture that was made blank.
    void draw(Drawable& scene);
    Ogre::RenderTarget& target();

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
