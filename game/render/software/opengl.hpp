#pragma once

#define GL_GLEXT_PROTOTYPES
#include <GL/glcorearb.h>

// A software renderer copies pixels many times faster than it shades them. Ogre has no calls for such copies,
// so this folder speaks OpenGL itself. None of it runs on a graphics card.
namespace tumblewick {

inline GLuint boundTo(GLenum binding) {
    GLint name = 0;
    glGetIntegerv(binding, &name);
    return static_cast<GLuint>(name);
}

/// Ogre remembers what it has bound, and so must find it as it left it. Meanwhile nothing is scissored.
class KeptBindings {
public:
    KeptBindings() { glDisable(GL_SCISSOR_TEST); }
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

} // namespace tumblewick
