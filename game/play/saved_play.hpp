#pragma once

#include "base/files.hpp"
#include "rules/stage.hpp"

namespace tumblewick {

/// The help that a player has had.
struct Aids {
    bool hints = false;
    bool assists = false; ///< A slower game, a stopped clock or step mode.

    bool any() const { return hints || assists; }
    bool operator==(const Aids&) const = default;
};

/// The play of one level, up to a travelpoint or to the present.
struct Leg {
    std::uint64_t seed = 0;
    std::vector<std::string> attempts; ///< Moves, with a restart between each and the next.

    bool operator==(const Leg&) const = default;
};

/// A saved game or a replay: all that is needed to play it again.
struct SavedPlay {
    std::string firstLevel; ///< As LevelSet::keyOf.
    Timekeeping timekeeping = Timekeeping::Usual;
    Aids aids;
    std::int64_t moves = 0; ///< At its end, which tells whether the level has changed under it.
    std::vector<Leg> legs;
    bool hasGoneBack = false; ///< By undo or rewind, which the moves no longer show.

    bool operator==(const SavedPlay&) const = default;
};

std::string savedPlayText(const SavedPlay& play);

/// Throws InputError.
SavedPlay readSavedPlay(const Path& file);

} // namespace tumblewick
