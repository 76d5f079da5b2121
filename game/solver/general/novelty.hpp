#pragma once

#include "solver/effort.hpp"
#include "solver/general/guide.hpp"
#include "solver/sightings.hpp"

#include <unordered_map>

namespace tumblewick::general {

/// Favours worlds that are unlike those seen before, which needs no knowledge of what any piece is for.
class Novelty {
public:
    explicit Novelty(Effort& effort);

    /// Counts the world as seen. 0 is the most novel.
    std::int32_t stalenessOf(const Outline& world, const Outline& parent);

private:
    int rankSituation(const Outline& world, const Outline& parent);

    Sightings m_pairs;  ///< Of facts, apart for each number of tasks left.
    Sightings m_places; ///< Of a hero on a cell in a situation.
    std::pmr::unordered_map<std::uint64_t, std::uint16_t> m_ranks; ///< By situation.
    std::vector<std::uint64_t> m_freshFacts;
};

} // namespace tumblewick::general
