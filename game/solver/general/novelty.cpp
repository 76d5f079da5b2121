#include "solver/general/novelty.hpp"

#include <bit>

namespace tumblewick::general {
namespace {

/// A table takes about a hundredth of the memory, up to 8 MB.
int tableBits(const Effort& effort) {
    return std::clamp(static_cast<int>(std::bit_width(effort.limits().bytes)) - 9, 10, 22);
}

/// Coarse on purpose: among worlds that are about as stale, the one with fewer tasks left goes first.
int doublingsIn(std::uint64_t count) {
    return static_cast<int>(std::bit_width(count)) - 1;
}

} // namespace

Novelty::Novelty(Effort& effort)
    : m_pairs(tableBits(effort), effort), m_places(tableBits(effort), effort), m_ranks(&effort) {}

/// How often its rarest pair of facts has been seen, among those that the last move made true.
int Novelty::rankSituation(const Outline& world, const Outline& parent) {
    constexpr std::size_t mostFresh = 6;
    m_freshFacts.clear();
    std::ranges::set_difference(world.facts, parent.facts, std::back_inserter(m_freshFacts));
    const std::span<const std::uint64_t> fresh = m_freshFacts.empty() ? world.facts : m_freshFacts;
    int rarest = UINT16_MAX;
    for (const std::uint64_t fact : fresh | std::views::take(mostFresh)) {
        for (const std::uint64_t other : world.facts) {
            rarest = std::min(rarest, m_pairs.add(mixed(fact + other, world.tasksLeft)));
        }
    }
    return rarest;
}

std::int32_t Novelty::stalenessOf(const Outline& world, const Outline& parent) {
    const auto [rank, isNew] = m_ranks.try_emplace(world.situation);
    if (isNew) {
        rank->second = static_cast<std::uint16_t>(rankSituation(world, parent));
    }
    int repeats = UINT16_MAX;
    for (std::size_t hero = 0; hero < world.heroes.size(); ++hero) {
        const Cell cell = world.heroes.at(hero);
        const bool isWaiting = world.heroes == parent.heroes;
        if (cell != parent.heroes.at(hero) || isNew || (isWaiting && cell != Cell())) {
            repeats = std::min(repeats, m_places.add(mixed(mixed(world.situation + hero, cell.x), cell.y)));
        }
    }
    constexpr int forWastedBox = 4;
    return (forWastedBox * world.wastedBoxes) + doublingsIn(1 + rank->second) +
           doublingsIn(std::uint64_t{1U + repeats} * (1U + repeats));
}

} // namespace tumblewick::general
