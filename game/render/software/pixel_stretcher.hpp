#pragma once

#include "render/pixels.hpp"

namespace tumblewick {

/// Enlarges pixels on the processor, and copies them into the window.
class PixelStretcher {
public:
    PixelStretcher(PixelSize window, int factor);
    PixelStretcher(const PixelStretcher&) = delete;
    PixelStretcher& operator=(const PixelStretcher&) = delete;
    ~PixelStretcher();

    /// There must be just enough of them to cover the window.
    void showInWindow(const Pixels& small);

private:
    void fillBand(const Pixels& small, int top, int rows);

    PixelSize m_window;
    int m_factor;
    PixelSize m_band; ///< As much of the window as is enlarged at a time.
    std::vector<std::uint32_t> m_large;
    unsigned m_texture = 0;
    unsigned m_framebuffer = 0;
};

} // namespace tumblewick
