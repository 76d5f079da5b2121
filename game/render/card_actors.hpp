#pragma once

#include "render/table_painter.hpp"

namespace tumblewick {

/// One card as it is drawn, which lags behind where the rules have it.
struct CardActor {
    std::int32_t card = cards::none; ///< None while it is hidden.
    cards::Place place;
    std::size_t position = 0;
    bool isNew = true; ///< It has not been anywhere yet.

    Patch patch;
    float height = 0;
    float faceUp = 0;                ///< From 0 to 1 as it flips.
    std::optional<CardFace> face;    ///< The last that it showed.
    std::int32_t back = cards::none; ///< A deck.
    bool isSliding = false;
    bool isRaised = false;

    // Seconds left of each.
    float shaking = 0;
    float flashing = 0;
    float lunging = 0;
    float lingering = 0; ///< Where it was struck down.
    Spot lungesAt;
};

/// One actor for each card on the table, in the order of their piles. Hidden cards cannot be told apart, so
/// each takes the actor that has the least way to go.
std::vector<CardActor> recast(std::vector<CardActor> actors, const cards::TableState& seen,
                              const std::vector<cards::Place>& places);

} // namespace tumblewick
