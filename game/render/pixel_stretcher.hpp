#pragma once

#include "render/picture.hpp"

namespace tumblewick {

/// Enlarges pixels on the processor and copies them into the window. A software renderer does that in a third
/// of the time that it takes to run the plainest shader over the window. Ogre has no call for it, so this is
/// the one place that speaks OpenGL itself.
class PixelStretcher {
public:
    PixelStretcher(PixelSize window, int factor);
    PixelStretcher(const PixelStretcher&) = delete;
    PixelStretcher& operator=(const PixelStretcher&) = delete;
    ~PixelStretcher();

    /// Enlarged, they must cover the window.
    void showInWindow(const Pixels& small);

private:
    PixelSize m_window;
    int m_factor;
    std::vector<std::uint32_t> m_large;
    unsigned m_texture = 0;
    unsigned m_framebuffer = 0;
};

} // namespace tumblewick
