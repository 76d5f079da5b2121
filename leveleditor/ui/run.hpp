#pragma once

#include "render/scene.hpp"

class QKeyEvent;

namespace tumblewick::editor {

/// The level in play, which takes over the map's view and its keys.
class Run {
public:
    virtual ~Run() = default;

    virtual Scene& scene() = 0;
    virtual void handle(const QKeyEvent& key) = 0;
    virtual void update(float seconds, float aspect) = 0;

    enum class Pointing : std::uint8_t { Move, Press, Release, Cancel };
    virtual void point(Pointing /*how*/, const ViewSpot& /*spot*/) {}

    /// The map has lost the keyboard.
    virtual void interrupt() {}
};

} // namespace tumblewick::editor
