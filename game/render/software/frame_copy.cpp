#include "render/software/frame_copy.hpp"

#include "render/software/opengl.hpp"

#include <OgreRenderTarget.h>

namespace tumblewick {
namespace {

GLint detailOfDepths(bool isOfWindow, GLenum detail) {
    GLint value = 0;
    glGetFramebufferAttachmentParameteriv(GL_DRAW_FRAMEBUFFER, isOfWindow ? GL_DEPTH : GL_DEPTH_ATTACHMENT,
                                          detail, &value);
    return value;
}

/// Depths are only copied between buffers of one format.
GLenum formatOfDepths(bool isOfWindow) {
    const bool hasStencil = detailOfDepths(isOfWindow, GL_FRAMEBUFFER_ATTACHMENT_STENCIL_SIZE) > 0;
    if (detailOfDepths(isOfWindow, GL_FRAMEBUFFER_ATTACHMENT_COMPONENT_TYPE) == GL_FLOAT) {
        return hasStencil ? GL_DEPTH32F_STENCIL8 : GL_DEPTH_COMPONENT32F;
    }
    switch (detailOfDepths(isOfWindow, GL_FRAMEBUFFER_ATTACHMENT_DEPTH_SIZE)) {
    case 16:
        return GL_DEPTH_COMPONENT16;
    case 24:
        return hasStencil ? GL_DEPTH24_STENCIL8 : GL_DEPTH_COMPONENT24;
    default:
        return GL_DEPTH_COMPONENT32;
    }
}

} // namespace

FrameCopy::FrameCopy(Ogre::RenderTarget& target)
    : m_size{static_cast<int>(target.getWidth()), static_cast<int>(target.getHeight())},
      m_isOfWindow(!target.requiresTextureFlipping()), m_target(boundTo(GL_DRAW_FRAMEBUFFER_BINDING)) {
    const KeptBindings kept;
    const GLenum depthFormat = formatOfDepths(m_isOfWindow);
    glGenFramebuffers(1, &m_framebuffer);
    glBindFramebuffer(GL_DRAW_FRAMEBUFFER, m_framebuffer);

    glGenTextures(1, &m_colors);
    glBindTexture(GL_TEXTURE_2D, m_colors);
    glTexImage2D(GL_TEXTURE_2D, 0, GL_RGBA, m_size.width, m_size.height, 0, m_isOfWindow ? GL_BGRA : GL_RGBA,
                 GL_UNSIGNED_BYTE, nullptr);
    glFramebufferTexture2D(GL_DRAW_FRAMEBUFFER, GL_COLOR_ATTACHMENT0, GL_TEXTURE_2D, m_colors, 0);

    glGenRenderbuffers(1, &m_depths);
    glBindRenderbuffer(GL_RENDERBUFFER, m_depths);
    glRenderbufferStorage(GL_RENDERBUFFER, depthFormat, m_size.width, m_size.height);
    const bool hasStencil = depthFormat == GL_DEPTH24_STENCIL8 || depthFormat == GL_DEPTH32F_STENCIL8;
    glFramebufferRenderbuffer(GL_DRAW_FRAMEBUFFER,
                              hasStencil ? GL_DEPTH_STENCIL_ATTACHMENT : GL_DEPTH_ATTACHMENT, GL_RENDERBUFFER,
                              m_depths);
}

FrameCopy::~FrameCopy() {
    glDeleteFramebuffers(1, &m_framebuffer);
    glDeleteTextures(1, &m_colors);
    glDeleteRenderbuffers(1, &m_depths);
}

bool FrameCopy::take() {
    glGetError(); // Forgets any earlier one.
    copy(m_target, m_framebuffer);
    return glGetError() == GL_NO_ERROR;
}

void FrameCopy::putBack() const {
    copy(m_framebuffer, m_target);
}

/// A window's rows lie in memory the other way up, so turning them over is what makes it a plain copy.
void FrameCopy::copy(unsigned from, unsigned to) const {
    const KeptBindings kept;
    glBindFramebuffer(GL_READ_FRAMEBUFFER, from);
    glBindFramebuffer(GL_DRAW_FRAMEBUFFER, to);
    const auto [width, height] = m_size;
    glBlitFramebuffer(0, 0, width, height, 0, m_isOfWindow ? height : 0, width, m_isOfWindow ? 0 : height,
                      GL_COLOR_BUFFER_BIT | GL_DEPTH_BUFFER_BIT | GL_STENCIL_BUFFER_BIT, GL_NEAREST);
}

} // namespace tumblewick
