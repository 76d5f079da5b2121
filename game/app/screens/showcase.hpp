#pragma once

#include "play/playback.hpp"
#include "render/graphics.hpp"
#include "render/scene.hpp"

namespace tumblewick {

/// A level behind the menus or a story, which plays its own solution.
class Showcase {
public:
    /// Throws InputError.
    Showcase(Graphics& graphics, const Path& file);

    /// With `repeats`, it starts again soon after it ends.
    void update(const Framing& framing, float seconds, bool repeats = true);

    Scene& scene() { return m_scene; }
    const Frame& frame() const { return m_playback.frame(); }
    std::optional<Path> music() const;

private:
    Graphics& m_graphics;
    Playback m_playback;
    Scene m_scene;
    float m_secondsOver = 0;
};

} // namespace tumblewick
