#pragma once

#include "rules/tick.hpp"

// The parts of a tick, for rules/ alone. tick.cpp runs them in order.
namespace tumblewick {

/// One tick in the making: the world, and what its earlier phases leave for the later ones.
struct Tick {
    World& world;
    TickReport& report;
    std::vector<std::int32_t> halfway; ///< Movers that have just crossed into the cell ahead.
    std::vector<std::int32_t> arrived; ///< Movers whose steps have just ended.
    std::vector<Cell> buttonsArrivedAt;
    std::vector<Cell> buttonsLeft;
    bool pushEnded = false;

    Mover& mover(std::int32_t number) { return world.state.movers[number]; }
    const MoverRule& ruleOf(std::int32_t mover) const { return world.stage->movers[mover]; }

    void announce(EventKind kind, const Piece* piece, Cell cell = {},
                  Direction direction = Direction::South) {
        report.events.push_back({kind, piece, cell, direction});
    }

    void announceOf(std::int32_t number, EventKind kind) {
        announce(kind, ruleOf(number).piece, mover(number).nearestCell(), mover(number).facing);
    }
};

/// Adds to a list that is kept in order.
inline void insertInOrder(std::vector<std::int32_t>& numbers, std::int32_t number) {
    numbers.insert(std::ranges::lower_bound(numbers, number), number);
}

// movement.cpp

/// Turns the mover that way, and starts it and whatever it pushes off if there is room.
Effect tryStep(Tick& tick, std::int32_t number, Direction direction);
void advanceMovers(Tick& tick);
void removeFromPlay(Tick& tick, std::int32_t number, Presence how);
void passControl(World& world, Hero from);

// arrivals.cpp

/// What a cell does to a mover that is on it from the start, without having stepped there.
void meetStartingCell(Tick& tick, std::int32_t number);
void meetLiquid(Tick& tick, std::int32_t number);
void handleArrivals(Tick& tick);
void handleTouches(Tick& tick);

// goals.cpp

void coverGoals(Tick& tick, std::int32_t box);
void uncoverGoals(Tick& tick, Cell cell);

// gates.cpp

void noteButtonArrival(Tick& tick, std::int32_t number);
void noteButtonLeft(Tick& tick, Cell cell);
void runButtonsAndGates(Tick& tick);

} // namespace tumblewick
