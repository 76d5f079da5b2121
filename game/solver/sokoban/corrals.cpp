#include "solver/sokoban/corrals.hpp"

#include "solver/sightings.hpp"

namespace tumblewick::sokoban {

CorralPicker::CorralPicker(const Board& board, const Judge& judge)
    : m_board(board), m_judge(judge), m_inside(board.size()) {}

const std::vector<Square>& CorralPicker::boxesWorthPushing(const Position& position, const Regions& regions) {
    m_regions = &regions;
    m_best = position.boxes;
    std::optional<int> fewest;
    for (int region = Regions::home + 1; region <= regions.count(); ++region) {
        const std::optional<int> pushes = pushesInto(region);
        if (pushes && (!fewest || pushes < fewest)) {
            fewest = pushes;
            m_best = m_fence;
        }
    }
    return m_best;
}

/// A box, or a whole region with the boxes round it.
void CorralPicker::takeIn(Square square) {
    if (square == wall || m_inside.has(square)) {
        return;
    }
    if (m_regions->isBlocked(square)) {
        m_inside.add(square);
        m_fence.push_back(square);
        m_needsOpening = m_needsOpening || !m_judge.isTarget(square);
        return;
    }
    for (const Square floor : m_regions->squaresOf(m_regions->of(square))) {
        m_inside.add(floor);
        m_needsOpening = m_needsOpening || m_judge.isTarget(floor);
        for (const Square next : m_board.next[floor]) {
            if (m_regions->isBlocked(next)) {
                takeIn(next);
            }
        }
    }
}

/// Nothing if it can be pushed outward. Whatever holds a push up becomes part of the corral.
std::optional<int> CorralPicker::pushesOf(Square box) {
    int pushes = 0;
    for (Side side = 0; side < sideCount; ++side) {
        const Square behind = m_board.next[box][facingSide(side)];
        const Square ahead = m_board.next[box][side];
        const bool isBoxAhead = m_regions->isBlocked(ahead);
        if (behind == wall || m_inside.has(behind) || !m_judge.alive().has(ahead) ||
            (isBoxAhead && m_inside.has(ahead))) {
            continue;
        }
        if (!m_regions->isHome(behind)) {
            takeIn(behind);
        } else if (m_regions->isHome(ahead)) {
            return std::nullopt;
        } else {
            takeIn(ahead);
            pushes += isBoxAhead ? 0 : 1;
        }
    }
    return pushes;
}

std::optional<int> CorralPicker::pushesInto(int region) {
    m_inside.clear();
    m_fence.clear();
    m_needsOpening = false;
    takeIn(m_regions->squaresOf(region).front());
    int pushes = 0;
    std::size_t done = 0;
    while (done < m_fence.size()) { // It grows meanwhile.
        const std::optional<int> more = pushesOf(m_fence[done++]);
        if (!more) {
            return std::nullopt;
        }
        pushes += *more;
    }
    return m_needsOpening ? std::optional(pushes) : std::nullopt;
}

CorralProver::CorralProver(const Board& board, Judge& judge, Effort& effort)
    : m_board(board), m_judge(judge), m_zone(board.size()), m_blocked(board.size()), m_regions(board),
      m_verdicts(&effort) {}

bool CorralProver::isLost(const Position& position, const SquareSet& blocked, const Regions& regions,
                          Square moved) {
    std::vector<int> near;
    const auto note = [&](Square square) {
        if (regions.of(square) > Regions::home && std::ranges::find(near, regions.of(square)) == near.end()) {
            near.push_back(regions.of(square));
        }
    };
    for (const Square next : m_board.next[moved]) {
        note(next);
        if (blocked.has(next)) {
            std::ranges::for_each(m_board.next[next], note);
        }
    }
    return std::ranges::any_of(
        near, [&](int region) { return isLostBy(regions.squaresOf(region), position.hero, blocked); });
}

bool CorralProver::isLostBy(std::span<const Square> corral, Square hero, const SquareSet& blocked) {
    Position part{.hero = hero};
    const auto takeBoxesBeside = [&](Square square) {
        for (const Square next : m_board.next[square]) {
            if (next != wall && blocked.has(next) && !m_zone.has(next)) {
                m_zone.add(next);
                part.boxes.push_back(next);
            }
        }
    };
    m_zone.clear();
    m_emptyGoal = wall;
    for (const Square square : corral) {
        m_zone.add(square);
        m_emptyGoal = m_judge.isTarget(square) ? std::max(m_emptyGoal, square) : m_emptyGoal;
        takeBoxesBeside(square);
    }
    for (const Square fence : std::vector(part.boxes)) {
        takeBoxesBeside(fence);
    }
    std::ranges::sort(part.boxes);
    if (!std::ranges::all_of(part.boxes, [&](Square box) { return m_judge.isTarget(box); })) {
        m_emptyGoal = wall;
    } else if (m_emptyGoal == wall) {
        return false;
    }
    m_blocked.block(part.boxes);
    part.hero = m_regions.findHome(hero, m_blocked);
    const std::uint64_t hash = mixed(m_board.hashOf(part), corral.front());
    const auto [verdict, isNew] = m_verdicts.try_emplace(hash);
    if (isNew) {
        verdict->second = staysShut(part);
    }
    return verdict->second;
}

/// A solution of the whole level would at some time make this true of the part.
bool CorralProver::isOpened(const Position& position) {
    if (m_emptyGoal != wall) {
        return m_regions.isHome(m_emptyGoal) || m_blocked.has(m_emptyGoal);
    }
    const bool reachesAll =
        m_regions.squaresOf(Regions::home).size() + position.boxes.size() + 1 == m_board.size();
    return reachesAll ||
           std::ranges::all_of(position.boxes, [&](Square box) { return m_judge.isTarget(box); });
}

void CorralProver::addPushes(const Position& position) {
    const std::size_t first = m_open.size();
    for (const Square box : position.boxes) {
        for (Side side = 0; side < sideCount; ++side) {
            const Square ahead = m_board.next[box][side];
            if (!m_regions.isHome(m_board.next[box][facingSide(side)]) || m_blocked.has(ahead) ||
                !m_judge.everAlive().has(ahead)) {
                continue;
            }
            Position next = position;
            m_board.apply({box, side}, next);
            if (m_judge.hasFrozenOffTarget(next.boxes)) {
                continue;
            }
            if (!m_zone.has(ahead)) {
                std::erase(next.boxes, ahead);
            }
            const bool hasLostBox = next.boxes.size() < position.boxes.size();
            m_open.push_back(std::move(next));
            if (hasLostBox) { // With a box fewer all is easier, so no other push needs trying.
                m_open.erase(m_open.begin() + static_cast<std::ptrdiff_t>(first), m_open.end() - 1);
                return;
            }
        }
    }
}

bool CorralProver::staysShut(const Position& start) {
    constexpr std::size_t mostPositions = 100;
    m_seen.clear();
    m_open.assign(1, start);
    while (!m_open.empty()) {
        Position position = std::move(m_open.back());
        m_open.pop_back();
        m_blocked.block(position.boxes);
        position.hero = m_regions.findHome(position.hero, m_blocked);
        if (!m_seen.insert(m_board.hashOf(position)).second) {
            continue;
        }
        if (m_seen.size() > mostPositions || isOpened(position)) {
            return false;
        }
        addPushes(position);
    }
    return true;
}

} // namespace tumblewick::sokoban
