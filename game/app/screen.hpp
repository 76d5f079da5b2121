#pragma once

#include "app/player/library.hpp"
#include "app/player/profiles.hpp"
#include "app/player/progress.hpp"
#include "app/player/settings.hpp"
#include "app/ui/dialog.hpp"
#include "audio/speech.hpp"
#include "render/scene.hpp"

namespace tumblewick {

class Showcase;
class Thumbnails;

class Screen {
public:
    virtual ~Screen() = default;

    /// Pointer positions are in the canvas's units.
    virtual void handle(const InputEvent& event) = 0;

    virtual void update(float seconds) = 0;
    virtual void draw(Canvas& canvas) = 0;

    /// Its last chance to save, before another screen is made or the game ends.
    virtual void leave() {}

    /// Whether nothing in it moves until the player does something, so that it need not be drawn again.
    virtual bool isStill() const { return false; }

    /// Whether others are playing too, so that it should not be left by accident.
    virtual bool isShared() const { return false; }

    /// What the interface is drawn over.
    virtual Scene& scene() = 0;

    /// For the window's title; empty on the title screen.
    virtual std::string name() const = 0;
};

/// May throw InputError, which the player is then told of.
using ScreenMaker = std::function<std::unique_ptr<Screen>()>;

/// What a screen can use, and how it hands over to another.
class Shell {
public:
    virtual ~Shell() = default;

    virtual Graphics& graphics() = 0;
    virtual Mixer& mixer() = 0;
    virtual Speech& speech() = 0;
    virtual InputDevices& input() = 0;
    virtual Settings& settings() = 0;
    virtual const Profiles& profiles() const = 0;
    virtual Profile& profile() = 0;
    virtual Library& library() = 0;
    virtual Thumbnails& thumbnails() = 0;
    virtual Showcase& showcase() = 0;
    virtual const LevelSets& stockSets() const = 0;

    /// The whole window, in the canvas's units.
    virtual Rect area() const = 0;

    /// Whether nobody is playing, so that no game should be saved.
    virtual bool isUnattended() const = 0;

    /// Only while no level is being played, since play holds on to its profile.
    virtual void useProfile(int number) = 0;

    /// The change happens once the present event or update is over.
    virtual void show(ScreenMaker maker) = 0;

    virtual void open(std::unique_ptr<Dialog> dialog) = 0;
    virtual bool hasDialog() const = 0;

    /// Of trouble. Its first line is a headline.
    virtual void notify(std::string notice) = 0;

    virtual void quit() = 0;

    int profileNumber() { return static_cast<int>(settings().values().number("profile")); }
    std::string playerName() { return nameOf(profile(), profileNumber()); }
    SetProgress progressIn(const LevelSet& set) { return {set, profile(), settings().isOn("open_all")}; }

    /// Aloud, if the player has turned speech on.
    void say(const std::string& text) {
        if (settings().isOn("speech")) {
            speech().say(text);
        }
    }
};

} // namespace tumblewick
