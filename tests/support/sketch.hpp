#pragma once

#include "rules/history.hpp"

// Levels drawn as small pictures, one character to a cell.
//
//   # wall     . floor    ~ water    ^ lava    (space) void
//   G exit gate    R B red and blue gates    q o t red square, round and timer buttons    b blue round button
//   @ 2 3 4 Pip, Moss, Juno, Bram    w s c wood box, steel box, crate    g goal    * crate on a goal
//   = ice    1 7 J L ice corners joining se, sw, nw, ne    > < v A conveyors    } switching conveyor, east
//   ) group 2 conveyor, east    & round button for group 1    - bridge over water    _ over void, 2 crossings
//   Z electro    M spikes    C cannon, east    Y cannon, south    P teleporter    U trampoline
//   F fake wall    D deep wall    X blocked floor
//   0 boulder    8 link sphere    p plasma box    k keg    / \ reflectors    + prism    y sticky cube
//   n push cannon, east    ! torch
//   h hopper    z broken robot    m chomper    H ghost    r K u robot, bomber, saucer: east, turning right
//   , : floors one and two steps up    [ ] stairs up to the east, from 0 and from 1    ( cannon, one step up
//   W factory of wood    V warp gate of chompers    O mothership    i spirit    d shadow    I ornament
//   a e rafts on water and on void
//   $ coin    % bonus coin    T time capsule    E exit
namespace tumblewick {

struct Sketch {
    std::vector<std::string> rows;
    std::string objects;  ///< More <object> elements.
    std::string settings; ///< More attributes of <level>.
    std::string solutions;
};

/// One <object> element.
std::string object(std::string_view type, Cell cell, std::string_view attributes = {});

std::string xmlOf(const Sketch& sketch);
std::shared_ptr<const Stage> stageOf(const Sketch& sketch);

/// The level after these moves.
History played(const Sketch& sketch, std::string_view moves);
State stateAfter(const Sketch& sketch, std::string_view moves);
void playOn(History& history, std::string_view moves);

/// What the property of that name reads, or "?" if the object has none.
std::string propertyOf(const World& world, std::int32_t object, std::string_view name);
std::string propertyOf(const World& world, const std::string& id, std::string_view name);

/// The world in the same characters, with open gates as ', fireballs as f, and each mover where it is
/// nearest.
std::vector<std::string> pictureOf(const World& world);

/// The picture after these moves.
std::vector<std::string> after(const Sketch& sketch, std::string_view moves);

} // namespace tumblewick
