#pragma once

#include "app/canvas.hpp"
#include "app/input.hpp"
#include "app/progress.hpp"
#include "audio/mixer.hpp"
#include "audio/speech.hpp"
#include "play/journey.hpp"
#include "render/scene.hpp"

namespace tumblewick {

class Showcase;

/// What a screen can use, and how it hands over to another. A change of screen happens between frames.
class Shell {
public:
    virtual ~Shell() = default;

    virtual Graphics& graphics() = 0;
    virtual Mixer& mixer() = 0;
    virtual Speech& speech() = 0;
    virtual const InputDevices& input() const = 0;
    virtual Profile& profile() = 0;
    virtual Showcase& showcase() = 0;
    virtual const LevelSets& sets() const = 0;

    /// Lasts from level to level.
    virtual bool& stepMode() = 0;

    virtual void showTitle() = 0;
    virtual void showLevels(LevelChoice focus) = 0;
    virtual void play(LevelChoice level) = 0;

    /// Plays on wherever the world's travelpoint leads. The menus go on from `origin` if that is outside its
    /// set.
    virtual void travel(LevelChoice origin, Journey journey, World left) = 0;

    virtual void quit() = 0;
};

class Screen {
public:
    virtual ~Screen() = default;

    /// Pointer positions are in the canvas's units.
    virtual void handle(const InputEvent& event) = 0;

    virtual void update(float seconds) = 0;
    virtual void draw(Canvas& canvas) = 0;

    /// What the interface is drawn over.
    virtual Scene& scene() = 0;

    /// For the window's title; empty on the title screen.
    virtual std::string name() const = 0;
};

} // namespace tumblewick
