#pragma once

#include "render/picture.hpp"

namespace tumblewick {

/// The colours and depths of a target, kept so that they can be put back.
class FrameCopy {
public:
    /// Of what has just been drawn into it.
    explicit FrameCopy(Ogre::RenderTarget& target);
    FrameCopy(const FrameCopy&) = delete;
    FrameCopy& operator=(const FrameCopy&) = delete;
    ~FrameCopy();

    /// False if the driver will not copy from such a target.
    bool take();
    void putBack() const;

private:
    void copy(unsigned from, unsigned to) const;

    PixelSize m_size;
    bool m_isOfWindow;
    unsigned m_target;
    unsigned m_framebuffer = 0;
    unsigned m_colors = 0;
    unsigned m_depths = 0;
};

} // namespace tumblewick
