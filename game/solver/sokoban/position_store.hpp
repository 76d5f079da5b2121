#pragma once

#include "solver/node_table.hpp"
#include "solver/sokoban/board.hpp"

#include <deque>

namespace tumblewick::sokoban {

/// Numbers positions in the order in which they come, at two bytes a box.
class PositionStore {
public:
    PositionStore(const Board& board, std::pmr::memory_resource& memory)
        : m_stride(board.goals.size() + 1), m_squares(&memory), m_table(memory) {}

    /// noNode if it is not there.
    NodeNumber find(const Position& position, std::uint64_t hash) const {
        return m_table.find(hash, [&](NodeNumber node) {
            const auto first = startOf(node);
            return *first == position.hero &&
                   std::equal(position.boxes.begin(), position.boxes.end(), first + 1);
        });
    }

    /// It must not be there yet.
    NodeNumber add(const Position& position, std::uint64_t hash) {
        const auto node = static_cast<NodeNumber>(m_squares.size() / m_stride);
        m_squares.push_back(position.hero);
        m_squares.insert(m_squares.end(), position.boxes.begin(), position.boxes.end());
        m_table.put(hash, node, [](NodeNumber /*other*/) { return false; });
        return node;
    }

    void load(NodeNumber node, Position& position) const {
        position.hero = *startOf(node);
        position.boxes.assign(startOf(node) + 1, startOf(node + 1));
    }

private:
    std::pmr::deque<Square>::const_iterator startOf(NodeNumber node) const {
        return m_squares.begin() + static_cast<std::ptrdiff_t>(node * m_stride);
    }

    std::size_t m_stride;
    std::pmr::deque<Square> m_squares;
    NodeTable m_table;
};

} // namespace tumblewick::sokoban
