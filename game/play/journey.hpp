#pragma once

#include "play/level_set.hpp"
#include "play/saved_play.hpp"
#include "rules/history.hpp"

namespace tumblewick {

/// The level being played, and those that travelpoints have led away from, each as it was left.
class Journey {
public:
    Journey(std::shared_ptr<const LevelSet> set, std::size_t number,
            Timekeeping timekeeping = Timekeeping::Usual)
        : m_set(std::move(set)), m_number(number), m_soFar{m_set->keyOf(number), timekeeping} {}

    const LevelSet& set() const { return *m_set; }
    std::size_t number() const { return m_number; }
    bool hasTravelled() const { return !m_soFar.legs.empty(); }
    bool hasGoneBack() const { return m_soFar.hasGoneBack; }
    void noteGoingBack() { m_soFar.hasGoneBack = true; }
    Aids& aids() { return m_soFar.aids; }

    /// Call once, first. Writes the level's lesser problems to standard error. Throws InputError.
    History begin(std::uint64_t playSeed);

    /// Goes where the world's travelpoint leads: to a level of the set, or failing that to a file beside this
    /// one. Throws InputError, and then nothing has changed.
    History travelFrom(const History& leg, std::uint64_t playSeed);

    /// `present` is the history of the level that it has come to.
    SavedPlay recordOf(const History& present) const;

private:
    std::shared_ptr<const LevelSet> m_set;
    std::size_t m_number;
    std::uint64_t m_seed = 0;
    SavedPlay m_soFar;                   ///< With the legs that are over.
    std::map<std::string, World> m_left; ///< By LevelSet::keyOf.
};

/// A journey, and how its present level stands.
struct Outing {
    Journey journey;
    History history;
    bool hasGoneAstray = false; ///< It was saved, and has not played out as it did then.
};

/// Plays it all again. Throws InputError.
Outing resume(const std::shared_ptr<const LevelSet>& set, const SavedPlay& play);

} // namespace tumblewick
