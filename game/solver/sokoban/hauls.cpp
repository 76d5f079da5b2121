#include "solver/sokoban/hauls.hpp"

#include <bit>

// The hero can walk from one side of a box to another exactly if both links lie in one biconnected component
// of the floor. One depth-first walk finds those, where a flood for each square would cost a hundred times
// more.
namespace tumblewick::sokoban {

Hauler::Hauler(const Board& board) : m_board(board), m_visits(board.size()), m_seen(board.size()) {}

void Hauler::forget(const SquareSet& blocked) {
    m_blocked = &blocked;
    for (const Square square : m_inOrder) {
        m_visits[square] = {};
    }
    m_inOrder.clear();
}

void Hauler::survey(const SquareSet& blocked) {
    forget(blocked);
    for (Square square = 1; square < m_board.size(); ++square) {
        if (m_visits[square].order == 0 && !blocked.has(square)) {
            walkTree(square);
        }
    }
}

void Hauler::survey(const SquareSet& blocked, Square from) {
    forget(blocked);
    walkTree(from);
}

void Hauler::walkTree(Square root) {
    const std::size_t first = m_inOrder.size();
    const auto enter = [&](Square square, Square parent) {
        m_inOrder.push_back(square);
        const auto order = static_cast<std::uint16_t>(m_inOrder.size());
        m_visits[square] = {.order = order, .low = order, .parent = parent};
        return square;
    };
    for (Square square = enter(root, wall); square != wall;) {
        Visit& visit = m_visits[square];
        if (visit.nextSide == sideCount) {
            visit.size = static_cast<std::uint16_t>(m_inOrder.size() + 1 - visit.order);
            square = visit.parent;
            m_visits[square].low = std::min(m_visits[square].low, visit.low);
            continue;
        }
        const Square next = m_board.next[square][visit.nextSide++];
        if (m_visits[next].order != 0) {
            visit.low = std::min(visit.low, m_visits[next].order);
        } else if (!m_blocked->has(next)) {
            square = enter(next, square);
        }
    }
    for (std::size_t number = first + 1; number < m_inOrder.size(); ++number) {
        Visit& visit = m_visits[m_inOrder[number]];
        const Visit& parent = m_visits[visit.parent];
        visit.loop = visit.low >= parent.order ? m_inOrder[number] : parent.loop;
    }
}

/// The wall, if that side is blocked.
Square Hauler::loopOf(Square square, Side side) const {
    const Visit& here = m_visits[square];
    const Visit& there = m_visits[m_board.next[square][side]];
    if (there.order == 0) {
        return wall;
    }
    return there.order > here.order ? there.loop : here.loop;
}

Sides Hauler::sidesJoinedTo(Square square, Side side) const {
    const Square loop = loopOf(square, side);
    Sides sides = 0;
    for (Side other = 0; other < sideCount; ++other) {
        sides |= loopOf(square, other) == loop ? onlySide(other) : 0;
    }
    return sides;
}

const std::vector<Haul>& Hauler::haulsOf(Way way, Square box, Sides inReach, const SquareSet* allowed) {
    for (const Haul& haul : m_hauls) {
        m_seen[haul.square] = 0;
    }
    m_hauls.assign(1, {box, static_cast<Side>(std::countr_zero(inReach) % sideCount), inReach});
    m_seen[box] = inReach;
    for (std::uint32_t done = 0; done < m_hauls.size(); ++done) {
        const Haul haul = m_hauls[done];
        for (Side side = 0; side < sideCount; ++side) {
            const Square square = m_board.next[haul.square][way == Way::Push ? facingSide(side) : side];
            if (!hasSide(haul.sidesInReach, side) || hasSide(m_seen[square], side) ||
                m_blocked->has(square) || m_blocked->has(m_board.next[square][side]) ||
                (allowed != nullptr && !allowed->has(square))) {
                continue;
            }
            const Sides joined = sidesJoinedTo(square, side);
            m_seen[square] |= joined;
            m_hauls.push_back({square, side, joined, static_cast<std::uint16_t>(haul.length + 1), done});
        }
    }
    return m_hauls;
}

Pushes Hauler::pushesOf(Way way, const Haul& haul) const {
    Pushes pushes;
    for (Haul last = haul; last.length > 0; last = m_hauls[last.before]) {
        const Square from = way == Way::Push ? m_hauls[last.before].square : last.square;
        pushes.push_back({from, facingSide(last.heroSide)});
    }
    if (way == Way::Push) {
        std::ranges::reverse(pushes);
    }
    return pushes;
}

int Hauler::partsRound(Square square) const {
    int parts = m_visits[square].parent == wall ? 0 : 1;
    for (const Square next : m_board.next[square]) {
        parts += m_visits[next].parent == square && m_visits[next].loop == next ? 1 : 0;
    }
    return parts;
}

int Hauler::roomAfter(const Haul& haul) const {
    const Square loop = loopOf(haul.square, haul.heroSide);
    if (m_visits[loop].parent == haul.square) {
        return m_visits[loop].size;
    }
    int room = static_cast<int>(m_inOrder.size()) - 1;
    for (const Square next : m_board.next[haul.square]) {
        room -= m_visits[next].parent == haul.square && m_visits[next].loop == next ? m_visits[next].size : 0;
    }
    return room;
}

} // namespace tumblewick::sokoban
