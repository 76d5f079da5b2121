#include "solver/sokoban/advisor.hpp"

namespace tumblewick::sokoban {

void Move::playOn(Position& position, const Board& board) const {
    position.moveBox(from, to);
    position.hero = board.next[to][heroSide];
}

Advisor::Advisor(const Board& board, const Strategy& strategy, Effort& effort)
    : m_board(board), m_way(strategy.way), m_style(*strategy.style), m_judge(board, m_way, effort),
      m_packing(board, m_way, strategy.sinks, effort), m_picker(board, m_judge),
      m_prover(board, m_judge, effort), m_blocked(board.size()), m_regions(board), m_hauler(board) {
    if (std::ranges::find(m_style.order, Feature::Hindrance) != m_style.order.end()) {
        m_hindrance.emplace(board, m_way, effort);
    }
}

void Advisor::lookAt(Position& position) {
    m_blocked.block(position.boxes);
    position.hero = m_regions.findHome(position.hero, m_blocked);
}

bool Advisor::isLost(const Position& position, Square moved) {
    const std::optional<int> bound = m_judge.lowerBound(position.boxes);
    if (!bound) {
        return true;
    }
    m_bound = *bound;
    m_regions.findOthers(m_blocked);
    return m_way == Way::Push && m_prover.isLost(position, m_blocked, m_regions, moved);
}

const Features& Advisor::measure(const Position& position) {
    m_packing.lookAt(position.boxes);
    m_features.setPacking(m_packing.after(wall, wall));
    m_features.set(Feature::Regions, m_regions.count());
    m_features.set(Feature::ShutOut,
                   std::ssize(m_board.next) - std::ssize(m_regions.squaresOf(Regions::home)));
    m_features.setBound(m_bound);
    if (m_hindrance) {
        m_hindrance->lookAt(position.boxes);
        m_features.set(Feature::Hindrance, m_hindrance->count());
    }
    std::int64_t tangle = std::ssize(position.boxes); // So that it is never below 0.
    m_blocked.block({});
    for (const Square box : position.boxes) {
        tangle += tangleOf(m_board, box, m_blocked);
        m_blocked.add(box);
    }
    m_features.set(Feature::Tangle, tangle);
    return m_features;
}

bool Advisor::canMove(Square box) const {
    for (Side side = 0; side < sideCount; ++side) {
        const Square hero = m_board.next[box][side];
        const Square entered =
            m_way == Way::Push ? m_board.next[box][facingSide(side)] : m_board.next[hero][side];
        if (m_regions.isHome(hero) && !m_blocked.has(entered) &&
            m_judge.alive().has(m_way == Way::Push ? entered : hero)) {
            return true;
        }
    }
    return false;
}

int Advisor::regionsAwayFrom(Square box) const {
    std::array<int, sideCount> beside{};
    int count = m_regions.count();
    for (Side side = 0; side < sideCount; ++side) {
        const int region = m_regions.of(m_board.next[box][side]);
        count -= std::ranges::find(beside, region) == beside.end() ? 1 : 0;
        beside[side] = region;
    }
    return count;
}

// The features of each haul follow from those of the position, without playing it.
void Advisor::addCandidates(std::size_t number, Square box) {
    const int otherRegions = regionsAwayFrom(box);
    m_blocked.remove(box);
    m_hauler.survey(m_blocked, box);
    const int otherTangle = m_features[Feature::Tangle] - tangleOf(m_board, box, m_blocked);
    const std::vector<Haul>& hauls =
        m_hauler.haulsOf(m_way, box, m_regions.sidesInReach(box), &m_judge.alive());
    for (const Haul& haul : hauls | std::views::drop(1)) {
        Features after;
        after.setPacking(m_packing.after(box, haul.square));
        after.set(Feature::Regions, otherRegions + m_hauler.partsRound(haul.square));
        after.set(Feature::ShutOut, std::ssize(m_board.next) - m_hauler.roomAfter(haul));
        after.set(Feature::Tangle, otherTangle + tangleOf(m_board, haul.square, m_blocked));
        after.set(Feature::Hindrance, m_hindrance ? m_hindrance->countAfter(box, haul.square) : 0);
        after.setBound(m_judge.matching().boundAfter(number, haul.square));
        m_candidates.push_back({{box, haul.square, haul.heroSide, 1, after.rankBy(m_style.order)}, after});
    }
    m_blocked.add(box);
}

/// Takes the weight off the move that it advises, unless that loses.
void Advisor::follow(const Advice& advice, const Position& position) {
    constexpr int mostTries = 4;
    const auto meritOf = [&](const Candidate& candidate) {
        return std::pair(candidate.after[advice.lowers], candidate.move.rank);
    };
    for (int tries = 0; tries < mostTries; ++tries) {
        Candidate* best = nullptr;
        for (Candidate& candidate : m_candidates) {
            if (advice.suits(m_features, candidate.after) && !candidate.isLost &&
                (best == nullptr || meritOf(candidate) < meritOf(*best))) {
                best = &candidate;
            }
        }
        if (best == nullptr || best->move.weight == 0) {
            return;
        }
        m_trial = position;
        best->move.playOn(m_trial, m_board);
        lookAt(m_trial);
        best->isLost = isLost(m_trial, best->move.to);
        best->move.weight = 0;
    }
}

const std::vector<Move>& Advisor::movesOf(const Position& position, std::size_t most) {
    m_candidates.clear();
    for (const Square box :
         m_way == Way::Push ? m_picker.boxesWorthPushing(position, m_regions) : position.boxes) {
        if (canMove(box)) {
            addCandidates(std::ranges::lower_bound(position.boxes, box) - position.boxes.begin(), box);
        }
    }
    for (const Advice& advice : m_style.advice) {
        follow(advice, position);
    }
    m_moves.clear();
    for (const Candidate& candidate : m_candidates) {
        if (!candidate.isLost) {
            m_moves.push_back(candidate.move);
        }
    }
    const auto end = m_moves.begin() + static_cast<std::ptrdiff_t>(std::min(most, m_moves.size()));
    std::ranges::partial_sort(m_moves, end, {}, [](const Move& move) {
        return std::tuple(move.weight, move.rank, move.from, move.to, move.heroSide);
    });
    m_moves.erase(end, m_moves.end());
    return m_moves;
}

} // namespace tumblewick::sokoban
