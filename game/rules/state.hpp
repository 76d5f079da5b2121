#pragma once

#include "base/random.hpp"
#include "rules/fields.hpp"
#include "rules/stage.hpp"

#include <atomic>

// Everything that changes in play. Only integers, so that it hashes the same on every machine.
namespace tumblewick {

enum class Outcome : std::uint8_t { Playing, Won, Lost };
inline constexpr auto outcomeNames = namesOf<Outcome>("playing", "won", "lost");

enum class Presence : std::uint8_t {
    InPlay,
    Collected,
    Left,    ///< By an exit.
    Crushed, ///< By a gate.
    Burnt,
    Sunk,
    Bridge, ///< A box that has filled a liquid, and is now its floor.
};

enum class Gait : std::uint8_t { Resting, Walking, Pushing, Pushed };

/// A hero or a box.
struct Mover {
    Cell cell;   ///< Where it last arrived.
    Cell target; ///< Where it is going; `cell` while it rests.
    std::int32_t progress = 0;
    std::int32_t duration = 0; ///< Ticks that the present step takes.
    Direction facing = Direction::South;
    Gait gait = Gait::Resting;
    Presence presence = Presence::InPlay;

    bool isInPlay() const { return presence == Presence::InPlay; }
    bool isResting() const { return gait == Gait::Resting; }

    /// Where it is for touching and picking up: the cell ahead from halfway.
    Cell nearestCell() const { return progress * 2 >= duration ? target : cell; }

    bool operator==(const Mover&) const = default;
};

/// An object that never moves.
struct Fixture {
    Presence presence = Presence::InPlay;
    bool covered = false;

    bool operator==(const Fixture&) const = default;
};

struct Button {
    bool down = false;
    std::int32_t ticksLeft = 0; ///< Of a timer.

    bool operator==(const Button&) const = default;
};

struct Tile {
    std::int32_t rule = 0; ///< Index into Stage::tiles.
    bool holdsSunkBox = false;

    bool operator==(const Tile&) const = default;
};

/// A value that copies share until one of them changes it, for large things that seldom change.
template <class Value>
class Shared {
public:
    Shared() : Shared(Value()) {}
    explicit Shared(Value value) : m_value(std::make_shared<Value>(std::move(value))) {}

    const Value& operator*() const { return *m_value; }
    const Value* operator->() const { return m_value.get(); }

    /// The value to change, copied first if anything else shares it.
    Value& edit() {
        if (m_value.use_count() > 1) {
            m_value = std::make_shared<Value>(*m_value);
        }
        // Another thread may only just have let go of it; its reads must come before our writes.
        std::atomic_thread_fence(std::memory_order_acquire);
        return *m_value;
    }

    bool operator==(const Shared& other) const {
        return m_value == other.m_value || *m_value == *other.m_value;
    }

private:
    std::shared_ptr<Value> m_value;
};

struct State {
    std::int64_t tick = 0;
    std::int64_t clock = 0; ///< Ticks left, if the level has a clock.
    std::int64_t score = 0;
    std::int64_t moves = 0;
    std::int64_t pushes = 0;
    Outcome outcome = Outcome::Playing;
    Hero controlled = Hero::Pip;
    Random levelRandom; ///< From the level's seed: the same in every play.
    Random playRandom;  ///< From the play's seed.
    std::array<bool, circuitCount> gatesOpen{};
    Shared<Grid<Tile>> tiles;
    std::vector<Mover> movers;     ///< As Stage::movers.
    std::vector<Fixture> fixtures; ///< As Stage::fixtures.
    std::vector<Button> buttons;   ///< As Stage::buttons.

    bool operator==(const State&) const = default;
};

TUMBLEWICK_FIELDS(Cell, x, y)
TUMBLEWICK_FIELDS(Random, state)
TUMBLEWICK_FIELDS(Mover, cell, target, progress, duration, facing, gait, presence)
TUMBLEWICK_FIELDS(Fixture, presence, covered)
TUMBLEWICK_FIELDS(Button, down, ticksLeft)
TUMBLEWICK_FIELDS(Tile, rule, holdsSunkBox)
TUMBLEWICK_FIELDS(State, tick, clock, score, moves, pushes, outcome, controlled, levelRandom, playRandom,
                  gatesOpen, tiles, movers, fixtures, buttons)

} // namespace tumblewick
