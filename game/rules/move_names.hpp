#pragma once

#include "rules/tick.hpp"

// What the names in the move notation stand for in a level: heroes, panels, buttons, boards and cards.
namespace tumblewick {

/// Whom the symbols go to.
struct Addressee {
    std::optional<Hero> hero; ///< Empty: whoever is controlled.
    bool isNobody = false;
    std::string side; ///< Of a card table, if it is no hero.
};

/// It is dropped unless it is for a board that takes it, or names a button of a panel that is open.
Input inputOf(const World& world, const BoardCommand& command, const Addressee& addressee);

/// Whether the level has the board or the panel that it names.
bool hasBoardFor(const Stage& stage, const BoardCommand& command);

void reportUnknownNames(const Stage& stage, const Moves& moves, Problems& problems);

} // namespace tumblewick
