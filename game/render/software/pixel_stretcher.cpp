#include "render/software/pixel_stretcher.hpp"

#include "render/software/opengl.hpp"

#include <algorithm>
#include <bit>
#include <cstring>

namespace tumblewick {
namespace {

/// Few enough to stay in the processor's cache from one copy to the next.
constexpr int smallRowsInBand = 12;

std::uint32_t asBlueGreenRed(const unsigned char* pixel) {
    std::uint32_t bytes = 0;
    std::memcpy(&bytes, pixel, sizeof(bytes));
    return std::rotr(__builtin_bswap32(bytes), 8);
}

void stretchRow(const unsigned char* small, int count, int factor, std::uint32_t* large) {
    const unsigned char* const end = small + (std::ptrdiff_t{4} * count);
    if (factor == 2) { // The usual case, spared the inner loop.
        for (; small != end; small += 4, large += 2) {
            large[0] = large[1] = asBlueGreenRed(small);
        }
    }
    for (; small != end; small += 4) {
        large = std::fill_n(large, factor, asBlueGreenRed(small));
    }
}

} // namespace

PixelStretcher::PixelStretcher(PixelSize window, int factor)
    : m_window(window), m_factor(factor),
      m_band{(window.width + factor - 1) / factor * factor, smallRowsInBand * factor},
      m_large(static_cast<std::size_t>(m_band.width) * m_band.height) {
    const KeptBindings kept;
    glGenTextures(1, &m_texture);
    glBindTexture(GL_TEXTURE_2D, m_texture);
    // With no size in its format, the texture takes the window's own, and so the blit is a plain copy.
    glTexImage2D(GL_TEXTURE_2D, 0, GL_RGBA, m_band.width, m_band.height, 0, GL_BGRA, GL_UNSIGNED_BYTE,
                 nullptr);
    glGenFramebuffers(1, &m_framebuffer);
    glBindFramebuffer(GL_READ_FRAMEBUFFER, m_framebuffer);
    glFramebufferTexture2D(GL_READ_FRAMEBUFFER, GL_COLOR_ATTACHMENT0, GL_TEXTURE_2D, m_texture, 0);
}

PixelStretcher::~PixelStretcher() {
    glDeleteFramebuffers(1, &m_framebuffer);
    glDeleteTextures(1, &m_texture);
}

void PixelStretcher::showInWindow(const Pixels& small) {
    const KeptBindings kept;
    glBindTexture(GL_TEXTURE_2D, m_texture);
    glBindFramebuffer(GL_READ_FRAMEBUFFER, m_framebuffer);
    glBindFramebuffer(GL_DRAW_FRAMEBUFFER, 0);
    const auto [width, height] = m_window;
    for (int top = 0; top < height; top += m_band.height) {
        const int rows = std::min(m_band.height, height - top);
        fillBand(small, top, rows);
        glTexSubImage2D(GL_TEXTURE_2D, 0, 0, 0, m_band.width, rows, GL_BGRA, GL_UNSIGNED_BYTE,
                        m_large.data());
        glBlitFramebuffer(0, 0, width, rows, 0, height - top, width, height - top - rows, GL_COLOR_BUFFER_BIT,
                          GL_NEAREST);
    }
}

void PixelStretcher::fillBand(const Pixels& small, int top, int rows) {
    for (int y = 0; y < rows; ++y) {
        std::uint32_t* row = &m_large[static_cast<std::size_t>(y) * m_band.width];
        if (y % m_factor == 0) {
            stretchRow(&small.bytes[std::size_t{4} * small.size.width * ((top + y) / m_factor)],
                       small.size.width, m_factor, row);
        } else {
            std::copy_n(row - m_band.width, m_band.width, row);
        }
    }
}

} // namespace tumblewick
