#pragma once

#include "app/player/profile.hpp"
#include "play/level_set.hpp"

namespace tumblewick {

struct LevelChoice {
    std::shared_ptr<const LevelSet> set;
    std::size_t number = 0;

    std::string key() const { return set->keyOf(number); }
    const PackLevel& entry() const { return set->pack().levels.at(number); }
    bool operator==(const LevelChoice&) const = default;
};

/// What a profile has opened of a set. Both must outlive this.
class SetProgress {
public:
    SetProgress(const LevelSet& set, const Profile& profile, bool opensAll = false)
        : m_set(set), m_profile(profile), m_opensAll(opensAll) {}

    /// Null if the level has not been solved.
    const Record* recordOf(std::size_t number) const { return m_profile.find(m_set.keyOf(number)); }

    /// A level that has been solved stays open, even if the set has since been reordered.
    bool isOpen(std::size_t number) const { return whyLocked(number).empty(); }

    /// A sentence for the player; empty if it is open.
    std::string whyLocked(std::size_t number) const;

    /// How many more levels must be solved to open the world.
    std::int64_t shortOfQuota(int world) const;

    /// Among the levels before `end`.
    std::int64_t solvedCount(std::size_t end = SIZE_MAX) const;

    /// An open level that is not yet solved, looking from `first` to the end and then from the start. Main
    /// roads come before branches.
    std::optional<std::size_t> firstUnsolved(std::size_t first = 0) const;

    /// The next along the same road or branch, if it is open.
    std::optional<std::size_t> nextAfter(std::size_t number) const;

    /// The panels that introduce the level, unless they have been seen.
    std::vector<StoryPanel> unseenStory(std::size_t number) const;

    /// Those of all the open levels.
    std::vector<StoryPanel> storySoFar() const;

    bool hasStoryToRetell() const { return !storySoFar().empty() || hasEarnedEnding(); }
    bool hasEarnedEnding() const;
    bool isEndingDue() const { return hasEarnedEnding() && !m_profile.hasSeen(endingKey()); }
    std::string endingKey() const { return m_set.keyFor(""); }

private:
    const LevelSet& m_set;
    const Profile& m_profile;
    bool m_opensAll;
};

/// Where Play leads: to the level that was left unfinished, or on from the last one played, or else to any
/// unsolved level of the stock sets. Nothing once all are solved.
std::optional<LevelChoice> levelToContinue(const LevelSets& stock, const Profile& profile,
                                           bool opensAll = false);

} // namespace tumblewick
