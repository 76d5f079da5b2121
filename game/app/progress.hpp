#pragma once

#include "app/profile.hpp"
#include "play/level_set.hpp"

namespace tumblewick {

/// One level of one of the game's sets.
struct LevelChoice {
    std::size_t set = 0;
    std::size_t number = 0;

    bool operator==(const LevelChoice&) const = default;
};

using LevelSets = std::vector<std::shared_ptr<const LevelSet>>;

/// A level that has been solved stays open, even if the set has since been reordered.
bool isOpen(const LevelSet& set, std::size_t number, const Profile& profile);

std::size_t solvedCount(const LevelSet& set, const Profile& profile);

/// The first open level that is not yet solved, looking from `first` to the end and then from the start.
std::optional<std::size_t> firstUnsolved(const LevelSet& set, const Profile& profile, std::size_t first = 0);

/// Where Play leads: on from the last win, else to any unsolved level. Nothing once all are solved.
std::optional<LevelChoice> levelToContinue(const LevelSets& sets, const Profile& profile);

} // namespace tumblewick
