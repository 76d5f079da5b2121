#pragma once

#include "solver/node_table.hpp"
#include "solver/sokoban/board.hpp"

#include <deque>
#include <mutex>

namespace tumblewick::sokoban {

class FeatureSearch;

/// Where searches that push and searches that pull find that they have reached the same position.
class Meetings {
public:
    struct Visit {
        std::uint64_t hash = 0;
        const FeatureSearch* search = nullptr;
        NodeNumber node = noNode;
        Way way = Way::Push;
    };

    explicit Meetings(std::pmr::memory_resource& memory) : m_visits(&memory), m_table(memory) {}

    /// Returns an earlier visit from the other way, if there was one. Any thread may call it.
    std::optional<Visit> add(const Visit& visit) {
        const auto isSame = [&](NodeNumber other) {
            return m_visits[other].hash == visit.hash;
        };
        const std::scoped_lock lock(m_mutex);
        if (const NodeNumber earlier = m_table.find(visit.hash, isSame); earlier != noNode) {
            return m_visits[earlier].way == visit.way ? std::nullopt : std::optional(m_visits[earlier]);
        }
        m_visits.push_back(visit);
        m_table.put(visit.hash, static_cast<NodeNumber>(m_visits.size() - 1), isSame);
        return std::nullopt;
    }

private:
    std::mutex m_mutex;
    std::pmr::deque<Visit> m_visits;
    NodeTable m_table;
};

} // namespace tumblewick::sokoban
