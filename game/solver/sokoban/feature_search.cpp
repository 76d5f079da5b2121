#include "solver/sokoban/feature_search.hpp"

namespace tumblewick::sokoban {

FeatureSearch::FeatureSearch(const Board& board, const Strategy& strategy, Meetings& meetings, Effort& effort)
    : m_board(board), m_way(strategy.way), m_style(*strategy.style), m_meetings(meetings), m_effort(effort),
      m_advisor(board, strategy, effort), m_positions(board, effort), m_nodes(&effort), m_moves(&effort),
      m_bins(&effort) {
    for (const Square hero : heroSquaresOf(board, m_way)) {
        m_position = {board.sourcesOf(m_way), hero};
        visit(noNode, {});
    }
}

void FeatureSearch::step() {
    m_effort.spend(1);
    auto bin = m_bins.lower_bound(m_bin);
    bin = bin == m_bins.end() ? m_bins.begin() : bin;
    m_bin = bin->first;
    std::ranges::pop_heap(bin->second, std::less());
    const NodeNumber number = bin->second.back().node;
    bin->second.pop_back();
    if (bin->second.empty()) {
        m_bins.erase(bin);
    }
    Node& node = m_nodes[number];
    const Move move = m_moves[node.nextMove++];
    if (++node.movesTried == node.movesListed && node.hasMoreMoves) {
        // The advisor must go through all its steps again, though their answers are known.
        m_positions.load(number, m_position);
        m_advisor.lookAt(m_position);
        m_advisor.isLost(m_position, wall);
        m_advisor.measure(m_position);
        listMoves(number);
    }
    enqueue(number);
    m_positions.load(number, m_position);
    move.playOn(m_position, m_board);
    m_bin += visit(number, move) ? 1 : 0;
}

/// False if the position is lost, or was known.
bool FeatureSearch::visit(NodeNumber parent, const Move& move) {
    m_advisor.lookAt(m_position);
    const std::uint64_t hash = m_board.hashOf(m_position);
    // A level that starts solved is won only by a push, so the start must not hide its own return.
    const bool isWon = m_way == Way::Push && parent != noNode && m_position.boxes == m_board.goals;
    if (!isWon && (m_positions.find(m_position, hash) != noNode || m_advisor.isLost(m_position, move.to))) {
        return false;
    }
    Node node{parent, move};
    node.bin = isWon ? 0 : static_cast<std::uint32_t>(m_advisor.measure(m_position).rankBy(m_style.bins));
    if (parent != noNode) {
        // A step back stays in the best bin so far, so that bins are not opened for positions that are only
        // worse.
        const Node& before = m_nodes[parent];
        node.weight = m_style.forgives && node.bin < before.bin ? 0 : before.weight + move.weight;
        node.bin = std::min(node.bin, before.bin);
    }
    const NodeNumber number = m_positions.add(m_position, hash);
    m_nodes.push_back(node);
    const std::optional<Meetings::Visit> met =
        isWon ? std::nullopt : m_meetings.add({hash, this, number, m_way});
    if (met || isWon) {
        m_met = met;
        m_last = number;
        return true;
    }
    listMoves(number);
    enqueue(number);
    return true;
}

// Few nodes ever try more than their first few moves, so the rest are worked out again when they are needed.
void FeatureSearch::listMoves(NodeNumber number) {
    Node& node = m_nodes[number];
    const std::size_t wanted = std::max<std::size_t>(8, std::size_t{node.movesTried} * 4);
    const std::vector<Move>& moves = m_advisor.movesOf(m_position, wanted);
    node.nextMove = static_cast<std::uint32_t>(m_moves.size());
    node.movesListed = static_cast<std::uint32_t>(moves.size());
    node.hasMoreMoves = moves.size() == wanted;
    m_moves.insert(m_moves.end(), moves.begin() + node.movesTried, moves.end());
}

void FeatureSearch::enqueue(NodeNumber number) {
    const Node& node = m_nodes[number];
    if (node.movesTried < node.movesListed) {
        const Move& move = m_moves[node.nextMove];
        std::pmr::vector<Waiting>& heap = m_bins[node.bin];
        heap.push_back({node.weight + move.weight, number, move.rank});
        std::ranges::push_heap(heap, std::less());
    }
}

/// From the start if it pushes, and otherwise on to the goals.
Pushes FeatureSearch::pushesTo(NodeNumber node) const {
    Pushes pushes;
    Position position;
    SquareSet blocked(m_board.size());
    Regions regions(m_board);
    Hauler hauler(m_board);
    for (; m_nodes[node].parent != noNode; node = m_nodes[node].parent) {
        const Move& move = m_nodes[node].move;
        m_positions.load(m_nodes[node].parent, position);
        blocked.block(position.boxes);
        regions.findHome(position.hero, blocked);
        blocked.remove(move.from);
        hauler.survey(blocked, move.from);
        const std::vector<Haul>& hauls =
            hauler.haulsOf(m_way, move.from, regions.sidesInReach(move.from), nullptr);
        const auto haul = std::ranges::find_if(hauls, [&](const Haul& other) {
            return other.square == move.to && hasSide(other.sidesInReach, move.heroSide);
        });
        const Pushes part = hauler.pushesOf(m_way, *haul);
        pushes.insert(m_way == Way::Push ? pushes.begin() : pushes.end(), part.begin(), part.end());
    }
    return pushes;
}

Pushes FeatureSearch::solution() const {
    Pushes pushes = pushesTo(m_last);
    if (m_met) {
        const Pushes rest = m_met->search->pushesTo(m_met->node);
        pushes.insert(m_way == Way::Push ? pushes.end() : pushes.begin(), rest.begin(), rest.end());
    }
    return pushes;
}

} // namespace tumblewick::sokoban
