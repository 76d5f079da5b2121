#include "solver/sokoban/shortest.hpp"

#include "solver/crew.hpp"
#include "solver/sokoban/corrals.hpp"
#include "solver/sokoban/position_store.hpp"
#include "solver/sokoban/walker.hpp"

#include <map>
#include <unordered_set>

namespace tumblewick::sokoban {
namespace {

struct Arrival {
    NodeNumber parent = noNode;
    std::int32_t moves = 0;
    Push push;
};

/// What one thread needs to expand positions.
struct Expander {
    Expander(const Board& board, Effort& effort)
        : judge(board, Way::Push, effort), prover(board, judge, effort), blocked(board.size()),
          regions(board), walker(board) {}

    Judge judge;
    CorralProver prover;
    SquareSet blocked;
    Regions regions;
    Walker walker;
    Position position;
    Position next;
};

/// A position is judged only when its turn comes. Until then it waits under its parent's estimate.
class MoveSearch {
public:
    MoveSearch(const Board& board, const Bounds& bounds, Effort& effort)
        : m_board(board), m_bounds(bounds), m_effort(effort), m_crew(effort.threads()),
          m_expanders(m_crew.size()), m_positions(board, effort), m_arrivals(&effort), m_open(&effort) {}

    Shortest run() {
        m_positions.add(m_board.start, m_board.hashOf(m_board.start));
        m_arrivals.emplace_back();
        m_open[0].push_back({0, 0});
        while (!m_open.empty() && (!m_win || m_open.begin()->first < m_win->moves)) {
            if (m_arrivals.size() > m_bounds.positions || (m_bounds.admits && m_effort.isNearlyOutOfTime())) {
                return {};
            }
            expandBatch();
        }
        return {m_win ? std::optional(pushesTo(*m_win)) : std::nullopt, !m_win};
    }

private:
    struct Waiting {
        NodeNumber node = noNode;
        std::int32_t moves = 0; ///< If the node has been reached sooner since, this is out of date.
    };

    struct Child {
        Arrival arrival;
        std::int32_t estimate = 0; ///< Of the whole solution.
    };

    void expandBatch() {
        constexpr std::size_t batchSize = 256;
        std::pmr::deque<Waiting>& first = m_open.begin()->second;
        std::vector<NodeNumber> batch;
        for (; !first.empty() && batch.size() < batchSize; first.pop_back()) {
            if (m_arrivals[first.back().node].moves == first.back().moves) {
                batch.push_back(first.back().node);
            }
        }
        if (first.empty()) {
            m_open.erase(m_open.begin());
        }
        m_children.resize(batchSize);
        m_crew.forEach(batch.size(), [&](std::size_t worker, std::size_t item) {
            if (!m_expanders[worker]) {
                m_expanders[worker].emplace(m_board, m_effort);
            }
            m_effort.check();
            expand(*m_expanders[worker], batch[item], m_children[item]);
        });
        for (const std::vector<Child>& children : m_children | std::views::take(batch.size())) {
            for (const Child& child : children) {
                add(child);
            }
        }
        m_effort.spend(std::ssize(batch));
    }

    bool isLost(Expander& with, NodeNumber node) const {
        if (!with.judge.lowerBound(with.position.boxes)) {
            return true;
        }
        if (m_bounds.admits) { // Near a solution, corrals are seldom lost.
            return false;
        }
        const Push last = m_arrivals[node].push;
        with.regions.findHome(with.position.hero, with.blocked);
        with.regions.findOthers(with.blocked);
        return with.prover.isLost(with.position, with.blocked, with.regions,
                                  m_board.next[last.from][last.side]);
    }

    void expand(Expander& with, NodeNumber node, std::vector<Child>& children) const {
        children.clear();
        m_positions.load(node, with.position);
        with.blocked.block(with.position.boxes);
        if (isLost(with, node)) {
            return;
        }
        with.walker.explore(with.position.hero, with.blocked);
        for (std::size_t box = 0; box < with.position.boxes.size(); ++box) {
            for (Side side = 0; side < sideCount; ++side) {
                const Push push{with.position.boxes[box], side};
                const Square behind = m_board.next[push.from][facingSide(side)];
                const Square ahead = m_board.next[push.from][side];
                if (!with.walker.reaches(behind) || with.blocked.has(ahead) ||
                    !with.judge.alive().has(ahead)) {
                    continue;
                }
                const Arrival arrival{node, m_arrivals[node].moves + with.walker.stepsTo(behind) + 1, push};
                if (isWorthAdding(with, arrival)) {
                    children.push_back(
                        {arrival, arrival.moves + with.judge.matching().boundAfter(box, ahead)});
                }
            }
        }
    }

    bool isWorthAdding(Expander& with, const Arrival& arrival) const {
        with.next = with.position;
        m_board.apply(arrival.push, with.next);
        if (with.next.boxes == m_board.goals) {
            return true;
        }
        if (m_bounds.admits && !m_bounds.admits(with.next, m_board.hashOf(with.next.boxes))) {
            return false;
        }
        const NodeNumber known = m_positions.find(with.next, m_board.hashOf(with.next));
        return known != noNode ? arrival.moves < m_arrivals[known].moves
                               : !with.judge.hasFrozenOffTarget(with.next.boxes);
    }

    void add(const Child& child) {
        const Arrival& arrival = child.arrival;
        m_positions.load(arrival.parent, m_position);
        m_board.apply(arrival.push, m_position);
        if (m_position.boxes == m_board.goals) {
            m_win = m_win && m_win->moves <= arrival.moves ? m_win : arrival;
            return;
        }
        const std::uint64_t hash = m_board.hashOf(m_position);
        NodeNumber node = m_positions.find(m_position, hash);
        if (node == noNode) {
            node = m_positions.add(m_position, hash);
            m_arrivals.push_back(arrival);
        } else if (arrival.moves < m_arrivals[node].moves) {
            m_arrivals[node] = arrival;
        } else {
            return;
        }
        m_open[child.estimate].push_back({node, arrival.moves});
    }

    Pushes pushesTo(Arrival arrival) const {
        Pushes pushes;
        for (; arrival.parent != noNode; arrival = m_arrivals[arrival.parent]) {
            pushes.push_back(arrival.push);
        }
        std::ranges::reverse(pushes);
        return pushes;
    }

    const Board& m_board;
    const Bounds& m_bounds;
    Effort& m_effort;
    Crew m_crew;
    std::vector<std::optional<Expander>> m_expanders;
    PositionStore m_positions;
    std::pmr::deque<Arrival> m_arrivals;                          ///< As the positions.
    std::pmr::map<std::int32_t, std::pmr::deque<Waiting>> m_open; ///< By estimate.
    std::vector<std::vector<Child>> m_children;
    std::optional<Arrival> m_win;
    Position m_position;
};

/// The hashes of the solution's layouts, each with one box left out: any that is pushed about then.
std::pmr::unordered_set<std::uint64_t> surroundingsOf(const Board& board, const Pushes& pushes,
                                                      Effort& effort) {
    constexpr std::size_t boxesEachWay = 5;
    std::vector<Position> layouts{board.start};
    for (const Push push : pushes) {
        layouts.push_back(layouts.back());
        board.apply(push, layouts.back());
    }
    std::pmr::unordered_set<std::uint64_t> hashes(&effort);
    for (std::ptrdiff_t now = 0; now < std::ssize(layouts); ++now) {
        const std::uint64_t hash = board.hashOf(layouts[now].boxes);
        for (const std::ptrdiff_t step : {-1, 1}) {
            std::vector<Square> moved;
            for (std::ptrdiff_t then = now;
                 then >= 0 && then < std::ssize(layouts) && moved.size() < boxesEachWay; then += step) {
                moved.clear();
                std::ranges::set_difference(layouts[now].boxes, layouts[then].boxes,
                                            std::back_inserter(moved));
                for (const Square box : moved) {
                    hashes.insert(hash ^ board.keys[box]);
                }
            }
        }
    }
    return hashes;
}

} // namespace

Shortest findShortest(const Board& board, const Bounds& bounds, Effort& effort) {
    return MoveSearch(board, bounds, effort).run();
}

Pushes shortened(const Board& board, Pushes pushes, Effort& effort) {
    constexpr int mostRounds = 6;
    constexpr std::size_t mostPositions = 200'000;
    try {
        for (int round = 0; round < mostRounds; ++round) {
            const std::pmr::unordered_set<std::uint64_t> near = surroundingsOf(board, pushes, effort);
            const auto isNear = [&](const Position& position, std::uint64_t hash) {
                return std::ranges::any_of(position.boxes,
                                           [&](Square box) { return near.contains(hash ^ board.keys[box]); });
            };
            const std::optional<Pushes> better = findShortest(board, {mostPositions, isNear}, effort).pushes;
            if (!better || stepsOf(board, *better).size() >= stepsOf(board, pushes).size()) {
                break;
            }
            pushes = *better;
        }
    } catch (const OutOfEffort&) {
        return pushes;
    }
    return pushes;
}

} // namespace tumblewick::sokoban
