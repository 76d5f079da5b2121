#pragma once

#include "rules/world.hpp"

namespace tumblewick {

struct SeenObject {
    Mover motion;              ///< A fixture is seen as a mover at rest.
    bool covered = false;      ///< A goal with its crate, or a crate on its goal.
    bool occupied = false;     ///< A fixture whose cell a mover is in or entering.
    std::int32_t riseLeft = 0; ///< Ticks until a mothership is up; 0 while it is down.
    std::int32_t goal = none;  ///< The object that a crate covers.
    Element element;           ///< As it starts, for an object that is not one.

    bool works() const { return motion.isInPlay() && element.enabled; }
};

/// A display or a panel, with its references filled in.
struct ShownText {
    const Piece* piece = nullptr;
    std::int32_t element = none;
    std::string text;
};

/// A card table with no generator, whose piles hold `none` for each card that is hidden.
struct SeenTable {
    cards::TableState state;
    std::int32_t plannedPosition = none; ///< In its hand, of the card that the computer is about to play.
    std::vector<cards::Play> barred;     ///< By their cards' scripts.
    bool isAnothersTurn = false;         ///< In a network game.
};

/// What a player can see of a world. Drawing and the HUD read this and never the world itself, so that
/// whatever is secret, such as the generators, stays out of their reach.
struct View {
    std::shared_ptr<const Stage> stage;
    std::vector<SeenObject> objects; ///< As the level's objects.
    Shared<Grid<Tile>> tiles;
    std::vector<Button> buttons;
    std::vector<Fireball> fireballs;
    std::array<bool, circuitCount> circuitsOn{};
    std::int32_t controlled = none; ///< An object; none in a level with no hero.
    Outcome outcome = Outcome::Playing;
    std::int64_t tick = 0;
    std::int64_t secondsLeft = 0;
    std::int64_t score = 0;
    std::int64_t moves = 0;
    std::int64_t pushes = 0;
    std::int32_t coinsLeft = 0;
    std::int32_t bonusLeft = 0;
    std::int32_t coinsTaken = 0;
    std::int32_t goals = 0;
    std::int32_t goalsCovered = 0;
    Inventory inventory;
    std::vector<ShownText> displays;
    std::optional<ShownText> panel;
    std::vector<MatchState> matchBoards;     ///< Without their generators.
    std::vector<FallingState> fallingBoards; ///< Likewise, and without the pieces beyond the preview.
    std::vector<SeenTable> cardTables;
    std::int32_t boardInUse = none; ///< An object.
    bool canUse = false;            ///< The controlled hero.
    bool hasLeftForAnother = false;

    /// Where the player is: at the controlled hero, or else in the middle of the board in use.
    Cell focus() const;

    bool hasWeather(std::string_view kind) const;

    const TileRule& tileAt(Cell cell) const { return stage->tiles[(*tiles)[cell].rule]; }
};

View viewOf(const World& world);

} // namespace tumblewick
