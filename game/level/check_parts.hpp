#pragma once

#include "level/wiring.hpp"

// The checks that checkLevel runs, and what they share. For level/ alone.
namespace tumblewick {

using Pieces = std::vector<const Piece*>;

template <class Wanted>
Pieces objectsWhere(const Blueprint& level, Wanted wanted) {
    Pieces found;
    for (const Piece& object : level.objects) {
        if (wanted(object)) {
            found.push_back(&object);
        }
    }
    return found;
}

Pieces objectsWith(const Blueprint& level, Behaviour behaviour);
Pieces objectsWith(const Blueprint& level, Trait trait);

/// Each key that some cell uses, with the first such cell as its own.
std::vector<Piece> tilesWith(const Blueprint& level, Behaviour behaviour);

/// "wooden box": what the palette calls it, since a builder need never see the XML.
std::string nounFor(const PieceType& type);

/// "the coin at 3,4".
std::string describe(const Piece& object);

// place_checks.cpp

void checkHeroes(const Blueprint& level, Problems& problems);
void checkPlaces(const Blueprint& level, Problems& problems);
void checkRoutes(const Blueprint& level, Problems& problems);

// element_checks.cpp

/// What only the whole level shows to be wrong with a script, such as a missing sound.
std::vector<Fault> faultsInLevel(const Script& script, const Blueprint& level);

/// `instead` is what plays if it is missing.
std::optional<Fault> faultOfSound(const std::string& name, std::string_view instead, const Homes& homes);
void checkSounds(const Blueprint& level, Problems& problems);
void checkElements(const Blueprint& level, Problems& problems);

// look_checks.cpp
void checkLooks(const Blueprint& level, Problems& problems);

// lua_scripts.cpp

/// Loads all the level's Lua into the wiring's attachments, and gives a script for each handler. One that is
/// for a type of piece has no owner.
std::vector<Script> attachLua(const Blueprint& level, Wiring& wiring, Problems& problems);

// win_checks.cpp

void checkWayToWin(const Blueprint& level, Problems& problems);
void checkReach(const Blueprint& level, Problems& problems);
void checkClock(const Blueprint& level, Problems& problems);

// board_checks.cpp
void checkBoards(const Blueprint& level, Problems& problems);

// card_scripts.cpp

/// What the cards of a table `do`. See cardEvent.
std::vector<Script> scriptsOfCards(const Blueprint& level, std::int32_t table, Binder& binder,
                                   Problems& problems);

// card_checks.cpp
void checkCardTable(const Blueprint& level, const Piece& table, Problems& problems);

// machine_checks.cpp

void checkGates(const Blueprint& level, Problems& problems);
void checkMachines(const Blueprint& level, Problems& problems);
void checkMakers(const Blueprint& level, Problems& problems);

} // namespace tumblewick
