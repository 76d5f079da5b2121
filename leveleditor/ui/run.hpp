#pragma once

#include "play/card_controls.hpp"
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

    virtual void point(PointerAct /*how*/, const ViewSpot& /*spot*/) {}
    virtual void rightClick() {}

    /// The map has lost the keyboard.
    virtual void interrupt() {}
};

} // namespace tumblewick::editor
