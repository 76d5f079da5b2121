#include "app/progress.hpp"

namespace tumblewick {

bool isOpen(const LevelSet& set, std::size_t number, const Profile& profile) {
    const std::optional<std::size_t> before = set.prerequisiteOf(number);
    const std::string& needed = set.pack().levels[number].needsSaved;
    const bool isInTurn = !before || profile.find(set.keyOf(*before)) != nullptr;
    const bool isEarned = needed.empty() || profile.best(set.keyFor(needed)) > 0;
    return (isInTurn && isEarned) || profile.find(set.keyOf(number)) != nullptr;
}

std::size_t solvedCount(const LevelSet& set, const Profile& profile) {
    std::size_t solved = 0;
    for (std::size_t number = 0; number < set.size(); ++number) {
        solved += profile.find(set.keyOf(number)) == nullptr ? 0 : 1;
    }
    return solved;
}

std::optional<std::size_t> firstUnsolved(const LevelSet& set, const Profile& profile, std::size_t first) {
    for (std::size_t passed = 0; passed < set.size(); ++passed) {
        const std::size_t number = (first + passed) % set.size();
        if (profile.find(set.keyOf(number)) == nullptr && isOpen(set, number, profile)) {
            return number;
        }
    }
    return std::nullopt;
}

std::optional<LevelChoice> levelToContinue(const LevelSets& sets, const Profile& profile) {
    LevelChoice last;
    for (std::size_t set = 0; set < sets.size(); ++set) {
        for (std::size_t number = 0; number < sets[set]->size(); ++number) {
            if (sets[set]->keyOf(number) == profile.lastWon()) {
                last = {set, number};
            }
        }
    }
    for (std::size_t passed = 0; passed < sets.size(); ++passed) {
        const std::size_t set = (last.set + passed) % sets.size();
        if (const std::optional<std::size_t> number =
                firstUnsolved(*sets[set], profile, passed == 0 ? last.number : 0)) {
            return LevelChoice{set, *number};
        }
    }
    return std::nullopt;
}

} // namespace tumblewick
