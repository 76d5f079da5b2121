#pragma once

#include "rules/state.hpp"

#include <ranges>

namespace tumblewick {

/// Answers that could be worked out from the state, kept up to date so that a tick's cost follows what is
/// moving and not the size of the level. It is neither hashed nor saved.
struct Index {
    Grid<std::int32_t> occupants; ///< The hero or box that blocks each cell.
    Grid<std::int32_t> monsters; ///< Likewise, but apart, since heroes can meet them. Phantoms hold no cells.
    Grid<std::int32_t> rafts;    ///< Empty in a level that has none.
    std::vector<std::int32_t> population;    ///< How many are in play of each type that makers make.
    std::vector<std::int32_t> underWay;      ///< Heroes and boxes in mid-step or with an urge, in order.
    std::vector<std::int32_t> runningTimers; ///< Buttons, in order.
    std::array<std::int32_t, circuitCount> buttonsDown{};
    std::int32_t coinsLeft = 0;
    std::int32_t bonusLeft = 0;
    std::int32_t goalsCovered = 0;

    bool operator==(const Index&) const = default;
};

/// A level being played. It is a value: copy it to keep it, and advance() is the only thing that changes it.
struct World {
    std::shared_ptr<const Stage> stage;
    State state;
    Index index;

    const TileRule& tileAt(Cell cell) const { return stage->tiles[(*state.tiles)[cell].rule]; }

    /// Of stairs, that of their foot.
    std::int32_t heightAt(Cell cell) const { return stage->level.heights[cell]; }

    /// The raft that floats in the cell, or none.
    std::int32_t raftAt(Cell cell) const;

    /// Which way a conveyor runs now.
    Direction beltDirection(Cell cell) const;

    /// The hero or box that is in the cell for touching, or none.
    std::int32_t moverIn(Cell cell) const;

    /// Likewise the monster, unless it is a phantom.
    std::int32_t monsterIn(Cell cell) const;

    /// Indexes into the stage's and the state's fixtures, those that are gone included.
    auto fixturesAt(Cell cell) const {
        const Site& site = stage->sites[cell];
        return std::views::iota(site.firstFixture, site.fixtureEnd);
    }

    /// The hero's index among the movers, or none if that hero is absent, dead or has left.
    std::int32_t moverOf(Hero hero) const;

    bool isPlaying() const { return state.outcome == Outcome::Playing; }
    bool canAct(Hero hero) const;
    bool isAtRest() const { return index.underWay.empty(); }
    bool isPerfect() const { return state.outcome == Outcome::Won && index.bonusLeft == 0; }

    /// Whole seconds; 0 without a clock.
    std::int64_t secondsLeft() const;

    /// Roughly what one copy costs, in bytes.
    std::size_t footprint() const;

    /// For worlds of one level.
    bool operator==(const World& other) const { return state == other.state && index == other.index; }
};

Index makeIndex(const Stage& stage, const State& state);

} // namespace tumblewick
