#include "solver/sokoban/packing.hpp"

#include "solver/sokoban/hauls.hpp"
#include "solver/sokoban/regions.hpp"
#include "solver/sokoban/walker.hpp"

#include <unordered_set>

namespace tumblewick::sokoban {
namespace {

/// The boxes on the board after each step of emptying it.
using Layouts = std::vector<std::vector<Square>>;

/// Plays the search's way in reverse from the full targets, taking off each box that can reach a sink.
class Unpacker {
public:
    Unpacker(const Board& board, Way way, Sinks sinks, Effort& effort)
        : m_board(board), m_way(reverseOf(way)), m_effort(effort), m_sinks(board.size()),
          m_blocked(board.size()), m_regions(board), m_hauler(board) {
        chooseSinks(sinks);
    }

    /// From whichever region lets the most be taken off.
    Layouts unpack() {
        const std::vector<Square>& full = m_board.sourcesOf(m_way);
        Layouts best{full};
        for (const Square hero : heroSquaresOf(m_board, m_way)) {
            Layouts layouts = unpackFrom({full, hero});
            if (layouts.back().size() < best.back().size()) {
                best = std::move(layouts);
            }
            if (best.back().empty()) {
                break;
            }
        }
        return best;
    }

private:
    struct Parking {
        Position position;
        std::size_t before = 0;
    };

    void chooseSinks(Sinks kind) {
        std::vector<Square> sinks;
        std::ranges::set_difference(m_board.targetsOf(m_way), m_board.sourcesOf(m_way),
                                    std::back_inserter(sinks));
        if (kind == Sinks::Farthest) {
            Walker walker(m_board);
            std::vector<int> remoteness(m_board.size());
            m_blocked.block({});
            for (const Square sink : sinks) {
                walker.explore(sink, m_blocked);
                for (const Square source : m_board.sourcesOf(m_way)) {
                    remoteness[sink] += walker.stepsTo(source);
                }
            }
            std::ranges::stable_sort(sinks, std::greater(), [&](Square sink) { return remoteness[sink]; });
            sinks.resize((sinks.size() + 1) / 2);
        }
        m_sinks.addAll(sinks);
    }

    template <class Visit>
    void forEachHaul(Position& position, Visit visit) {
        m_effort.spend(1);
        m_blocked.block(position.boxes);
        position.hero = m_regions.findHome(position.hero, m_blocked);
        for (const Square box : position.boxes) {
            if (const Sides sides = m_regions.sidesInReach(box); sides != 0) {
                m_blocked.remove(box);
                m_hauler.survey(m_blocked, box);
                for (const Haul& haul : m_hauler.haulsOf(m_way, box, sides, nullptr)) {
                    visit(box, haul);
                }
                m_blocked.add(box);
            }
        }
    }

    /// Takes off all that can go now. False if none can.
    bool peel(Position& position) {
        SquareSet canGo(m_board.size());
        forEachHaul(position, [&](Square box, const Haul& haul) {
            if (m_sinks.has(haul.square)) {
                canGo.add(box);
            }
        });
        return std::erase_if(position.boxes, [&](Square box) { return canGo.has(box); }) > 0;
    }

    /// The fewest hauls after which a box can go, and the position after each; none if that is not found
    /// soon.
    std::vector<Position> park(const Position& start) {
        constexpr std::size_t mostListed = 6000;
        std::vector<Parking> tried{{start}};
        std::unordered_set<std::uint64_t> seen;
        for (std::size_t done = 0; done < tried.size(); ++done) {
            Position position = tried[done].position;
            m_blocked.block(position.boxes);
            position.hero = m_regions.findHome(position.hero, m_blocked);
            if (!seen.insert(m_board.hashOf(position)).second) {
                continue;
            }
            bool freesBox = false;
            forEachHaul(position, [&](Square box, const Haul& haul) {
                freesBox = freesBox || m_sinks.has(haul.square);
                if (haul.length > 0 && tried.size() < mostListed) {
                    tried.push_back({position, done});
                    tried.back().position.moveBox(box, haul.square);
                    tried.back().position.hero = m_board.next[haul.square][haul.heroSide];
                }
            });
            if (freesBox) {
                return wayTo(tried, done);
            }
        }
        return {};
    }

    static std::vector<Position> wayTo(const std::vector<Parking>& tried, std::size_t last) {
        std::vector<Position> way;
        for (; last > 0; last = tried[last].before) {
            way.insert(way.begin(), tried[last].position);
        }
        return way;
    }

    Layouts unpackFrom(Position position) {
        Layouts layouts{position.boxes};
        while (!position.boxes.empty()) {
            if (peel(position)) {
                layouts.push_back(position.boxes);
                continue;
            }
            const bool needNotMove = std::ranges::includes(m_board.targetsOf(m_way), position.boxes);
            const std::vector<Position> parked = needNotMove ? std::vector<Position>() : park(position);
            if (parked.empty()) {
                break;
            }
            for (const Position& step : parked) {
                layouts.push_back(step.boxes);
            }
            position = parked.back();
        }
        return layouts;
    }

    const Board& m_board;
    Way m_way;
    Effort& m_effort;
    SquareSet m_sinks;
    SquareSet m_blocked;
    Regions m_regions;
    Hauler m_hauler;
};

} // namespace

PackingOrder::PackingOrder(const Board& board, Way way, Sinks sinks, Effort& effort) {
    const Layouts layouts =
        sinks == Sinks::None ? Layouts{board.targetsOf(way)} : Unpacker(board, way, sinks, effort).unpack();
    m_phases.push_back({SquareSet(board.size())});
    for (const std::vector<Square>& layout : std::views::reverse(layouts)) {
        Phase phase{SquareSet(board.size()), static_cast<int>(layout.size()), m_phases.back().score};
        for (const Square square : layout) {
            phase.filled.add(square);
            phase.score += m_phases.back().filled.has(square) ? 0 : 1;
        }
        m_phases.push_back(std::move(phase));
    }
}

void PackingOrder::lookAt(const std::vector<Square>& boxes) {
    for (Phase& phase : m_phases) {
        phase.missing = phase.size;
        for (const Square box : boxes) {
            phase.missing -= phase.filled.has(box) ? 1 : 0;
        }
    }
}

Packing PackingOrder::after(Square from, Square to) const {
    const auto filledOf = [&](const Phase& phase) {
        return phase.size - phase.missing - (phase.filled.has(from) ? 1 : 0) + (phase.filled.has(to) ? 1 : 0);
    };
    auto open = m_phases.end() - 1;
    while (filledOf(*open) < open->size && filledOf(open[-1]) < open[-1].size) { // The first phase is empty.
        --open;
    }
    return {m_phases.back().score - open->score + open->size - filledOf(*open),
            std::max(0, filledOf(m_phases.back()) - filledOf(*open))};
}

} // namespace tumblewick::sokoban
