#pragma once

#include "level/card_columns.hpp"
#include "render/particles.hpp"

namespace tumblewick {

/// What a card's effect shows where it lands. `unit` is that of the felt, in cells.
void addFlourish(Particles& particles, Flourish flourish, const Vector3& at, float unit);

} // namespace tumblewick
