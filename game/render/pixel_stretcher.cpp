#include "render/pixel_stretcher.hpp"

#define GL_GLEXT_PROTOTYPES
#include <GL/glcorearb.h>

#include <algorithm>

namespace tumblewick {
namespace {

GLuint boundTo(GLenum binding) {
    GLint name = 0;
    glGetIntegerv(binding, &name);
    return static_cast<GLuint>(name);
}

/// Ogre remembers what it has bound, and so must find it as it left it.
class KeptBindings {
public:
    KeptBindings() = default;
    KeptBindings(const KeptBindings&) = delete;
    KeptBindings& operator=(const KeptBindings&) = delete;
    ~KeptBindings() {
        glBindTexture(GL_TEXTURE_2D, m_texture);
        glBindFramebuffer(GL_READ_FRAMEBUFFER, m_read);
        glBindFramebuffer(GL_DRAW_FRAMEBUFFER, m_drawn);
        if (m_scissors == GL_TRUE) {
            glEnable(GL_SCISSOR_TEST);
        }
    }

private:
    GLuint m_texture = boundTo(GL_TEXTURE_BINDING_2D);
    GLuint m_read = boundTo(GL_READ_FRAMEBUFFER_BINDING);
    GLuint m_drawn = boundTo(GL_DRAW_FRAMEBUFFER_BINDING);
    GLboolean m_scissors = glIsEnabled(GL_SCISSOR_TEST);
};

void stretchRow(const unsigned char* small, int factor, std::uint32_t* large, int width) {
    for (int x = 0; x < width; x += factor, small += 4) {
        const std::uint32_t pixel = 0xff000000U | (small[0] << 16U) | (small[1] << 8U) | small[2];
        std::fill(large + x, large + std::min(x + factor, width), pixel);
    }
}

} // namespace

PixelStretcher::PixelStretcher(PixelSize window, int factor)
    : m_window(window), m_factor(factor), m_large(static_cast<std::size_t>(window.width) * window.height) {
    const KeptBindings kept;
    glGenTextures(1, &m_texture);
    glBindTexture(GL_TEXTURE_2D, m_texture);
    // With no size in its format, the texture takes the window's own, and so the blit is a plain copy.
    glTexImage2D(GL_TEXTURE_2D, 0, GL_RGBA, window.width, window.height, 0, GL_BGRA, GL_UNSIGNED_BYTE, nullptr);
    glGenFramebuffers(1, &m_framebuffer);
    glBindFramebuffer(GL_READ_FRAMEBUFFER, m_framebuffer);
    glFramebufferTexture2D(GL_READ_FRAMEBUFFER, GL_COLOR_ATTACHMENT0, GL_TEXTURE_2D, m_texture, 0);
}

PixelStretcher::~PixelStretcher() {
    glDeleteFramebuffers(1, &m_framebuffer);
    glDeleteTextures(1, &m_texture);
}

void PixelStretcher::showInWindow(const Pixels& small) {
    const auto [width, height] = m_window;
    for (int y = 0; y < height; ++y) {
        std::uint32_t* row = &m_large[static_cast<std::size_t>(y) * width];
        if (y % m_factor == 0) {
            stretchRow(&small.bytes[std::size_t{4} * small.size.width * (y / m_factor)], m_factor, row, width);
        } else {
            std::copy_n(row - width, width, row);
        }
    }
    const KeptBindings kept;
    glDisable(GL_SCISSOR_TEST);
    glBindTexture(GL_TEXTURE_2D, m_texture);
    glTexSubImage2D(GL_TEXTURE_2D, 0, 0, 0, width, height, GL_BGRA, GL_UNSIGNED_BYTE, m_large.data());
    glBindFramebuffer(GL_READ_FRAMEBUFFER, m_framebuffer);
    glBindFramebuffer(GL_DRAW_FRAMEBUFFER, 0);
    glBlitFramebuffer(0, 0, width, height, 0, height, width, 0, GL_COLOR_BUFFER_BIT, GL_NEAREST);
}

} // namespace tumblewick
