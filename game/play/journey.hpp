#pragma once

#include "play/level_set.hpp"
#include "rules/history.hpp"

namespace tumblewick {

/// The level being played, and those that travelpoints have led away from, each as it was left.
class Journey {
public:
    Journey(std::shared_ptr<const LevelSet> set, std::size_t number)
        : m_set(std::move(set)), m_number(number) {}

    const LevelSet& set() const { return *m_set; }
    std::size_t number() const { return m_number; }

    /// Goes where the world's travelpoint leads: to a level of the set, or failing that to a file beside this
    /// one. Throws InputError, and then nothing has changed.
    History travelFrom(const World& left, std::uint64_t playSeed);

private:
    std::shared_ptr<const LevelSet> m_set;
    std::size_t m_number;
    std::map<std::string, World> m_left; ///< By LevelSet::keyOf.
};

} // namespace tumblewick
