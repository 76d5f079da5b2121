#include "solver/sokoban/walker.hpp"

namespace tumblewick::sokoban {

Walker::Walker(const Board& board) : m_board(board), m_steps(board.size()), m_queue(board.size()) {}

void Walker::explore(Square from, const SquareSet& blocked) {
    std::ranges::fill(m_steps, unreached);
    m_steps[from] = 0;
    m_queue[0] = from;
    for (std::size_t done = 0, found = 1; done < found; ++done) {
        const Square square = m_queue[done];
        for (const Square next : m_board.next[square]) {
            if (!blocked.has(next) && !reaches(next)) {
                m_steps[next] = m_steps[square] + 1;
                m_queue[found++] = next;
            }
        }
    }
}

std::vector<Direction> Walker::walkTo(Square square) const {
    std::vector<Direction> walk(m_steps[square]);
    Side back = 0; // Kept from step to step, so that the walk turns only when it must.
    while (m_steps[square] > 0) {
        while (m_steps[m_board.next[square][back]] != m_steps[square] - 1) {
            back = (back + 1) % sideCount;
        }
        square = m_board.next[square][back];
        walk[m_steps[square]] = allDirections[facingSide(back)];
    }
    return walk;
}

std::vector<Direction> stepsOf(const Board& board, const Pushes& pushes) {
    std::vector<Direction> steps;
    Position position = board.start;
    SquareSet blocked(board.size());
    Walker walker(board);
    for (const Push push : pushes) {
        const Square behind = board.next[push.from][facingSide(push.side)];
        if (position.hero != behind) {
            blocked.block(position.boxes);
            walker.explore(position.hero, blocked);
            assert(walker.reaches(behind));
            std::ranges::copy(walker.walkTo(behind), std::back_inserter(steps));
        }
        steps.push_back(allDirections[push.side]);
        board.apply(push, position);
    }
    return steps;
}

} // namespace tumblewick::sokoban
