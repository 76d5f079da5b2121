#pragma once

#include "render/graphics.hpp"

namespace Ogre {
class OverlaySystem;
} // namespace Ogre

namespace tumblewick {

/// Dear ImGui, drawn by Ogre over the scene.
class Overlay {
public:
    explicit Overlay(Graphics& graphics);
    Overlay(const Overlay&) = delete;
    Overlay& operator=(const Overlay&) = delete;
    ~Overlay();

    /// Call after changing ImGui's fonts, between frames.
    static void uploadFonts();

    /// Call before drawing with ImGui; Graphics::draw ends the frame.
    void beginFrame();

    /// Drawing does this too. Fonts can change only between frames.
    static void endFrame();

private:
    Graphics& m_graphics;
    std::unique_ptr<Ogre::OverlaySystem> m_system;
};

} // namespace tumblewick
