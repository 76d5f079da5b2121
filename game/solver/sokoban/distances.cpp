#include "solver/sokoban/distances.hpp"

namespace tumblewick::sokoban {

Distances::Distances(const Board& board, Way way, const std::vector<Square>& frozen, Hauler& hauler,
                     Effort& effort)
    : m_targets(board.targetsOf(way).size()), m_lengths(board.size() * m_targets, never, &effort),
      m_alive(board.size()) {
    SquareSet blocked(board.size());
    blocked.block(frozen);
    hauler.survey(blocked);
    for (std::size_t number = 0; number < m_targets; ++number) {
        const Square target = board.targetsOf(way)[number];
        m_lengths[(target * m_targets) + number] = 0;
        if (blocked.has(target)) {
            continue;
        }
        effort.check();
        constexpr Sides anySide = 0b1111;
        for (const Haul& haul : hauler.haulsOf(reverseOf(way), target, anySide, nullptr)) {
            std::uint16_t& length = m_lengths[(haul.square * m_targets) + number];
            length = std::min(length, haul.length);
            m_alive.add(haul.square);
        }
    }
}

} // namespace tumblewick::sokoban
