#include "solver/sokoban/matching.hpp"

#include <numeric>

namespace tumblewick::sokoban {
namespace {

constexpr std::size_t nobody = SIZE_MAX;

/// More than any sum of real distances, and far from overflowing.
constexpr int beyondReach = 1 << 28;

int costOf(std::uint16_t distance) {
    return distance == Distances::never ? 2 * beyondReach : distance;
}

} // namespace

std::optional<int> Matching::solve(const std::vector<Square>& boxes, const Distances& distances) {
    m_boxes = &boxes;
    m_distances = &distances;
    m_boxPrices.assign(boxes.size(), 0);
    m_targetPrices.assign(boxes.size() + 1, 0);
    m_owners.assign(boxes.size() + 1, nobody);
    m_cameFrom.resize(boxes.size());
    std::vector<std::size_t> unplaced;
    // Most boxes can simply have their nearest target.
    for (std::size_t box = 0; box < boxes.size(); ++box) {
        const std::span<const std::uint16_t> lengths = distances.from(boxes[box]);
        const auto nearest = std::ranges::min_element(lengths);
        if (*nearest == Distances::never) {
            return std::nullopt;
        }
        m_boxPrices[box] = *nearest;
        if (std::size_t& owner = m_owners[nearest - lengths.begin()]; owner == nobody) {
            owner = box;
        } else {
            unplaced.push_back(box);
        }
    }
    if (!std::ranges::all_of(unplaced, [this](std::size_t box) { return assign(box); })) {
        return std::nullopt;
    }
    m_sum = std::reduce(m_boxPrices.begin(), m_boxPrices.end()) +
            std::reduce(m_targetPrices.begin(), m_targetPrices.end() - 1);
    return m_sum;
}

/// Finds the cheapest chain of exchanges that frees a target for the box.
bool Matching::assign(std::size_t box) {
    const std::size_t origin = m_boxes->size();
    m_owners[origin] = box;
    m_slack.assign(origin, beyondReach);
    m_unvisited.resize(origin);
    std::iota(m_unvisited.begin(), m_unvisited.end(), 0);
    m_visited.clear();
    std::size_t target = origin;
    while (m_owners[target] != nobody) {
        target = relax(target);
        if (target == nobody) {
            return false;
        }
    }
    for (; target != origin; target = m_cameFrom[target]) {
        m_owners[target] = m_owners[m_cameFrom[target]];
    }
    return true;
}

/// Lets the target's owner bid for the others, and returns the one that is now cheapest to reach.
std::size_t Matching::relax(std::size_t target) {
    m_visited.push_back(target);
    const std::size_t owner = m_owners[target];
    const std::span<const std::uint16_t> lengths = m_distances->from((*m_boxes)[owner]);
    std::size_t* cheapest = m_unvisited.data();
    for (std::size_t& other : m_unvisited) {
        const int slack = costOf(lengths[other]) - m_boxPrices[owner] - m_targetPrices[other];
        if (slack < m_slack[other]) {
            m_slack[other] = slack;
            m_cameFrom[other] = target;
        }
        cheapest = m_slack[other] < m_slack[*cheapest] ? &other : cheapest;
    }
    const std::size_t next = *cheapest;
    const int rise = m_slack[next];
    if (rise >= beyondReach / 2) {
        return nobody;
    }
    *cheapest = m_unvisited.back();
    m_unvisited.pop_back();
    for (const std::size_t visited : m_visited) {
        m_boxPrices[m_owners[visited]] += rise;
        m_targetPrices[visited] -= rise;
    }
    for (const std::size_t other : m_unvisited) {
        m_slack[other] -= rise;
    }
    return next;
}

int Matching::boundAfter(std::size_t box, Square square) const {
    const std::span<const std::uint16_t> lengths = m_distances->from(square);
    int price = Distances::never;
    for (std::size_t target = 0; target < lengths.size(); ++target) {
        price = std::min(price, lengths[target] - m_targetPrices[target]);
    }
    return m_sum - m_boxPrices[box] + price;
}

} // namespace tumblewick::sokoban
