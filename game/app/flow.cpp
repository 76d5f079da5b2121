#include "app/flow.hpp"

#include "app/opening.hpp"
#include "app/player/plays.hpp"
#include "app/playing/play_screen.hpp"
#include "app/playing/replay_screen.hpp"
#include "app/screens/map_screen.hpp"
#include "app/screens/shelf_screen.hpp"
#include "app/screens/story_screen.hpp"
#include "app/screens/title_screen.hpp"
#include "level/user_levels.hpp"
#include "rules/elements.hpp"

#include <fmt/core.h>

namespace tumblewick {
namespace {

Timekeeping timekeepingIn(const Settings& settings) {
    return settings.isOn("clock") ? Timekeeping::Usual : Timekeeping::Stopped;
}

std::unique_ptr<Screen> screenBeginning(Shell& shell, const LevelChoice& level,
                                        const std::string& greeting = {}) {
    Journey journey(level.set, level.number, timekeepingIn(shell.settings()));
    History history = journey.begin(freshSeed());
    return makePlayScreen(shell, level, {std::move(journey), std::move(history)}, greeting);
}

/// With the clock as the settings now have it, unless the play would not have come this far with that.
Outing resumeWithClock(const LevelChoice& level, const SavedPlay& play, Timekeeping timekeeping) {
    SavedPlay retimed = play;
    retimed.timekeeping = timekeeping;
    Outing outing = resume(level.set, retimed);
    return outing.hasGoneAstray && retimed != play ? resume(level.set, play) : std::move(outing);
}

std::unique_ptr<Screen> screenPlaying(Shell& shell, const LevelChoice& level) {
    const Path file = savedGameFile(shell.profile(), level.key());
    if (!isFile(file)) {
        return screenBeginning(shell, level);
    }
    std::string trouble = "The level has changed since you left it, so it starts again.";
    try {
        Outing outing = resumeWithClock(level, readSavedPlay(file), timekeepingIn(shell.settings()));
        if (!outing.hasGoneAstray && outing.history.world().state.outcome != Outcome::Won) {
            return makePlayScreen(shell, level, std::move(outing));
        }
    } catch (const InputError& error) {
        report(error.problems());
        trouble = "Your saved game could not be opened, so the level starts again.";
    }
    // Only once the level is known to play, so that a slip in editing it does not cost the saved game.
    std::unique_ptr<Screen> screen = screenBeginning(shell, level, trouble);
    setAside(file, "unplayable");
    return screen;
}

std::unique_ptr<Screen> screenIntroducing(Shell& shell, const LevelChoice& level) {
    std::vector<StoryPanel> panels = shell.progressIn(*level.set).unseenStory(level.number);
    if (panels.empty()) {
        return screenPlaying(shell, level);
    }
    return makeStoryScreen(shell, {level.set, std::move(panels), false, [&shell, level] {
                                       shell.profile().addSeen(level.key());
                                       playLevel(shell, level);
                                   }});
}

std::unique_ptr<Screen> screenOfLevels(Shell& shell, const LevelChoice& focus) {
    if (focus.set->size() == 1 && focus.set->pack().folder.empty()) {
        return makeLibraryScreen(shell, focus.set->path());
    }
    if (!focus.set->pack().worlds.at(focus.entry().world).map.empty()) {
        try {
            return makeMapScreen(shell, focus);
        } catch (const InputError& error) {
            shell.notify(fmt::format("This world's map cannot be shown.\n{}", error.what()));
        }
    }
    return makeLevelsScreen(shell, focus);
}

LevelChoice levelToOffer(Shell& shell, const std::shared_ptr<const LevelSet>& set) {
    const std::optional<std::size_t> last = set->numberOf(shell.profile().bookmark().levelKey);
    return {set, shell.progressIn(*set).firstUnsolved(last.value_or(0)).value_or(last.value_or(0))};
}

void tellStory(Shell& shell, const LevelChoice& level, std::vector<StoryPanel> panels, bool withEnding) {
    if (withEnding) {
        std::ranges::copy(level.set->pack().ending, std::back_inserter(panels));
    }
    const Telling telling{level.set, std::move(panels), withEnding, [&shell, level, withEnding] {
                              if (withEnding) {
                                  shell.profile().addSeen(shell.progressIn(*level.set).endingKey());
                              }
                              showLevels(shell, level);
                          }};
    shell.show([&shell, telling] { return makeStoryScreen(shell, telling); });
}

void tellOfErrorsIn(Shell& shell, const LevelSet& set) {
    std::vector<std::string> errors;
    for (const Problem& problem : set.problems()) {
        if (problem.severity >= Severity::Error) {
            errors.push_back(placedText(problem));
        }
    }
    if (!errors.empty()) {
        shell.notify("Not all of this could be read.\n" + joined(errors, "\n"));
    }
}

} // namespace

void showTitle(Shell& shell) {
    shell.show([&shell] { return makeTitleScreen(shell); });
}

void showStockSets(Shell& shell) {
    shell.show([&shell] { return makeStockSetsScreen(shell, {}); });
}

void showLibrary(Shell& shell) {
    shell.show([&shell] { return makeLibraryScreen(shell, {}); });
}

void showLevels(Shell& shell, const LevelChoice& focus) {
    shell.show([&shell, focus] { return screenOfLevels(shell, focus); });
}

void showSet(Shell& shell, const std::shared_ptr<const LevelSet>& set) {
    showLevels(shell, levelToOffer(shell, set));
}

void leaveSet(Shell& shell, const LevelSet& set) {
    if (&set == shell.stockSets().front().get()) {
        showTitle(shell);
        return;
    }
    shell.show([&shell, path = set.path()] {
        return isStock(path) ? makeStockSetsScreen(shell, path) : makeLibraryScreen(shell, path);
    });
}

void playLevel(Shell& shell, const LevelChoice& level) {
    shell.show([&shell, level] { return screenIntroducing(shell, level); });
}

void playAfresh(Shell& shell, const LevelChoice& level) {
    shell.show([&shell, level] {
        std::unique_ptr<Screen> screen = screenBeginning(shell, level);
        forgetSavedGame(shell.profile(), level.key());
        return screen;
    });
}

void reloadLevel(Shell& shell, const LevelChoice& level) {
    shell.show([&shell, level] {
        const std::shared_ptr<const LevelSet> set = setAt(level.set->path(), shell.stockSets());
        return screenPlaying(shell, {set, set->numberOf(level.key()).value_or(0)});
    });
}

void travel(Shell& shell, LevelChoice origin, Journey journey, History leg) {
    shell.show(
        [&shell, origin = std::move(origin), journey = std::move(journey), leg = std::move(leg)]() mutable {
            History history = journey.travelFrom(leg, freshSeed());
            origin.number = &journey.set() == origin.set.get() ? journey.number() : origin.number;
            return makePlayScreen(shell, origin, {journey, std::move(history)},
                                  departureOf(leg.world())->caption);
        });
}

void showSolution(Shell& shell, const LevelChoice& level) {
    shell.show([&shell, level] {
        Demonstration shown = demonstrationOf(level.set, level.number);
        return makePlayScreen(shell, level, std::move(shown.outing), {}, shown.route);
    });
}

void watchReplay(Shell& shell, const LevelChoice& level) {
    shell.show([&shell, level] {
        const Path file = replayFile(shell.profile(), level.key());
        Outing outing = resume(level.set, readSavedPlay(file));
        const World& end = outing.history.world();
        if (outing.hasGoneAstray || (end.state.outcome != Outcome::Won && !departureOf(end))) {
            throw InputError(file.string(), 1, "the level has changed since this replay was made");
        }
        return makeReplayScreen(shell, level, std::move(outing.history));
    });
}

void retellStory(Shell& shell, const LevelChoice& level) {
    const SetProgress progress = shell.progressIn(*level.set);
    tellStory(shell, level, progress.storySoFar(), progress.hasEarnedEnding());
}

void showEnding(Shell& shell, const LevelChoice& level) {
    tellStory(shell, level, {}, true);
}

void openPath(Shell& shell, const Path& path) {
    shell.show([&shell, path] { return screenOpening(shell, setAt(path, shell.stockSets())); });
}

std::unique_ptr<Screen> screenOpening(Shell& shell, const std::shared_ptr<const LevelSet>& set) {
    if (!shell.isUnattended()) {
        rememberLevel(set->path().filename() == packFileName ? set->path().parent_path() : set->path());
        tellOfErrorsIn(shell, *set);
    }
    // A pack shows its levels first, with which of them are proven.
    return set->size() == 1 && !isArchive(set->path()) ? screenIntroducing(shell, {set, 0})
                                                       : screenOfLevels(shell, levelToOffer(shell, set));
}

} // namespace tumblewick
