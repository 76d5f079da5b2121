#pragma once

#include "rules/world.hpp"
#include "solver/effort.hpp"

// Where one box could go if it had the map to itself, and every gate and door were open.
namespace tumblewick {

enum class Uses : std::uint8_t {
    Goals,
    Any, ///< Goals, switches, liquids and hazards.
};

/// Whether it does more than go one cell when it is pushed. Both searches must know of every such trait.
bool isLively(const Piece& object);

/// Now, or once it has been filled or covered.
bool mayBeFloor(const Stage& stage, Cell cell);

/// A floor button or a pressure plate.
bool hasSwitch(const Stage& stage, Cell cell);

/// The cells from which a box might be pushed to such a use. Whatever carries boxes is taken to lead to one.
Grid<bool> cellsLeadingTo(Uses uses, const Stage& stage);

/// The ground to which a crate can be pushed, and from which it can never reach a goal. In a level without
/// goals, likewise for any box and any use. Throws OutOfEffort.
std::vector<Cell> cellsThatLoseBoxes(const World& world, Effort& effort);

} // namespace tumblewick
