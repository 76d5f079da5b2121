#pragma once

#include "play/playback.hpp"
#include "render/graphics.hpp"
#include "render/scene.hpp"

namespace tumblewick {

/// The level behind the menus, which plays its own solution over and over.
class Showcase {
public:
    /// Throws InputError.
    explicit Showcase(Graphics& graphics);

    void update(const Framing& framing, float seconds);

    Scene& scene() { return m_scene; }
    std::optional<Path> music() const;

private:
    Graphics& m_graphics;
    Playback m_playback;
    Scene m_scene;
    float m_secondsOver = 0;
};

} // namespace tumblewick
