#pragma once

#include "rules/state.hpp"

#include <ranges>
#include <set>

namespace tumblewick {

/// Where a mover last arrived, as areas see it. One that is in the air or out of play is nowhere.
struct Tread {
    Cell cell{none, none};
    std::int32_t height = 0;

    bool isSomewhere() const { return cell.x != none; }
    bool operator==(const Tread&) const = default;
};

/// How many movers stand in an element's area.
struct Crowd {
    std::int32_t all = 0;
    std::int32_t heroes = 0;
    std::int32_t pressers = 0;

    bool operator==(const Crowd&) const = default;
};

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
    std::int32_t goals = 0; ///< Those that are in play and enabled.
    std::int32_t goalsCovered = 0;
    std::vector<std::int32_t> goalsLeft; ///< In each of Stage::goalGroups.
    std::vector<Tread> treads;           ///< As the movers; empty in a level with no areas.
    std::vector<Crowd> crowds;           ///< As the elements; likewise.
    std::set<std::pair<std::int64_t, std::int32_t>> alarms; ///< When each is due, and its element.
    std::vector<std::int32_t> heldButtons;                  ///< Elements, in order.

    bool operator==(const Index&) const = default;
};

/// A level being played. It is a value: copy it to keep it, and advance() is the only thing that changes it.
struct World {
    std::shared_ptr<const Stage> stage;
    State state;
    Index index;

    /// Empty, but in the copy that one player of a network game has: that player's side at each card table.
    std::vector<std::int32_t> ownSides;

    /// What is there to stand on, which over a lift or a platform is floor.
    const TileRule& tileAt(Cell cell) const {
        const TileRule& tile = tileBeneath(cell);
        return stage->deckTile != none && deckAt(cell) ? stage->tiles[stage->deckTile] : tile;
    }

    const TileRule& tileBeneath(Cell cell) const { return stage->tiles[(*state.tiles)[cell].rule]; }

    /// The height of the highest lift or platform that covers the cell now.
    std::optional<std::int32_t> deckAt(Cell cell) const;

    /// Of stairs, that of their foot.
    std::int32_t heightAt(Cell cell) const {
        return stage->deckTile == none ? stage->level.heights[cell]
                                       : deckAt(cell).value_or(stage->level.heights[cell]);
    }

    /// True of all that is not an element.
    bool isEnabled(std::int32_t element) const { return element == none || state.elements[element].enabled; }
    bool isEnabled(const Piece& piece) const { return isEnabled(stage->elementOf(piece)); }
    bool isMoverEnabled(std::int32_t mover) const { return isEnabled(stage->movers[mover].element); }

    /// Whether the object is in the level now.
    bool isPresent(std::int32_t object) const;

    /// Whether it is in the level and enabled. A tile always is.
    bool works(const Piece& piece) const {
        return stage->elementOf(piece) == none ||
               (isEnabled(piece) && isPresent(stage->objectIndexOf(piece)));
    }

    /// The puzzle room that the hero is in or is stepping into, as an element; or none.
    std::int32_t roomOf(Hero hero) const;

    /// As an element, or none. In a level with no hero, it is the same for any.
    std::int32_t boardUsedBy(Hero hero) const;

    /// The last panel in the file that is open, or none.
    std::int32_t openPanel() const;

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

    /// Whether a panel is open that only one of its buttons can shut. No hero acts until then.
    bool awaitsButton() const;

    bool isPlaying() const { return state.outcome == Outcome::Playing; }
    bool canAct(Hero hero) const;
    bool isAtRest() const {
        return index.underWay.empty() && (stage->layout.boardElements.empty() || !hasBusyBoard());
    }
    bool hasBusyBoard() const;
    bool isPerfect() const { return state.outcome == Outcome::Won && index.bonusLeft == 0; }

    /// Whole seconds; 0 in a level with no time limit, and all of that limit if its clock is stopped.
    std::int64_t secondsLeft() const;

    /// Works the whole index out from the state.
    void rebuildIndex();

    /// Roughly what one copy costs, in bytes.
    std::size_t footprint() const;

    /// For worlds of one level.
    bool operator==(const World& other) const { return state == other.state && index == other.index; }
};

} // namespace tumblewick
