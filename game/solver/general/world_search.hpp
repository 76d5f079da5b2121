#pragma once

#include "solver/crew.hpp"
#include "solver/general/bound.hpp"
#include "solver/general/choices.hpp"
#include "solver/general/compass.hpp"
#include "solver/general/novelty.hpp"
#include "solver/node_table.hpp"

#include <deque>

namespace tumblewick::general {

/// What all the searches of one world share.
struct Quest {
    Quest(const World& from, bool needsBonus, Effort& toSpend);

    const World& start;
    bool mustBePerfect;
    Nature nature;
    Guide guide;
    Bound bound;
    Effort& effort;
    Crew crew;
};

enum class Order : std::uint8_t { MostNovelFirst, NearestFirst, FewestMoves };

/// A best-first search that copies worlds and runs the real tick on them. It expands a batch of states on all
/// threads and then files their children in order, so its answer does not depend on the number of threads.
class WorldSearch {
public:
    using Filter = std::function<bool(const Outline&)>;

    /// With a filter, it goes on only from worlds that pass it.
    WorldSearch(Quest& quest, Grain grain, Order order, Filter filter = {});

    /// One batch. Throws OutOfEffort.
    void step();

    /// It has found a win, the shortest if that is its order; or it has seen every state.
    bool isOver() const;

    bool hasWon() const { return m_win.has_value(); }

    /// For FewestMoves: only a win with fewer than this will do.
    void beat(std::int32_t moves) { m_movesToBeat = moves; }

    std::int64_t expanded() const { return m_expanded; }
    Route route();

private:
    /// Whose choices a node's next expansion tries. A hero who is only walking seldom needs another to move,
    /// so that is put off.
    enum class Turn : std::uint8_t { All, Walker, Others };

    struct Node {
        Key key;
        std::int64_t clock = 0;
        std::size_t firstByte = 0; ///< Of its state in m_bytes, which goes on to the next node's.
        NodeNumber parent = noNode;
        std::uint32_t choice = 0;
        std::int32_t moves = 0;
        bool isOutdone = false; ///< By a later node with its key.
        Turn turn = Turn::All;
    };

    struct Child {
        Node node;
        bool isWon = false;
        std::int32_t movesLeft = 0;
        std::int32_t ticks = 0;
        std::int32_t coinsLeft = 0;
        std::int32_t distance = 0; ///< By the compass.
        std::string bytes;
        Outline outline;
    };

    struct Family {
        Outline parent;
        std::vector<Child> children; ///< Kept between batches for their memory, so only the first few count.
        std::size_t count = 0;
    };

    /// Less goes first.
    struct Priority {
        std::int32_t first = 0;
        std::int32_t second = 0;
        std::int32_t third = 0;
        NodeNumber node = noNode;

        auto operator<=>(const Priority&) const = default;
    };

    struct Worker {
        KeyMaker keys;
        Chooser chooser;
        Compass compass;
        World parent;
        World world;
        std::string bytes;
    };

    Worker newWorker() const;
    std::vector<Priority> takeBatch();
    void putOffOthers(Priority priority);
    void enqueue(const Priority& priority);
    void load(NodeNumber number, Worker& worker) const;
    void expand(NodeNumber number, Worker& worker, Family& family) const;
    bool describe(Worker& worker, Child& child) const;
    NodeNumber find(const Key& key) const;
    bool isImprovement(const Node& node, NodeNumber known) const;
    Priority priorityOf(const Child& child, const Outline& parent, NodeNumber number);
    void add(const Child& child, const Outline& parent);

    Quest& m_quest;
    Grain m_grain;
    Order m_order;
    Filter m_filter;
    std::optional<Novelty> m_novelty;
    std::vector<std::optional<Worker>> m_workers;
    std::vector<Family> m_families;
    std::pmr::deque<Node> m_nodes;
    std::pmr::deque<char> m_bytes;
    NodeTable m_table;
    std::pmr::vector<Priority> m_open; ///< A heap.
    std::optional<Node> m_win;
    std::int32_t m_movesToBeat = INT32_MAX;
    std::int64_t m_expanded = 0;
};

} // namespace tumblewick::general
