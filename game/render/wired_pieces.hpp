#pragma once

#include "render/landscape.hpp"
#include "render/painter.hpp"
#include "rules/frame.hpp"

// How triggers, doors, lifts and platforms are shown, in play and in the editor.
namespace tumblewick {

/// Whether its model shows as on: lit, pressed, open or in place.
bool looksOn(const Piece& piece, const Element& element);

/// The top of a lift or a platform over this cell, where `steps` is a lift's height.
Vector3 topOfDeck(const Piece& deck, float steps, const Landscape& landscape, Cell cell);

/// A lift's height, on its way to the next step.
float stepsOfLift(const Piece& lift, const Element& element, float tick);

/// One copy of the piece's model, on one cell of its area.
struct Standing {
    Vector3 foot;
    float yaw = 0;
    float stilts = 0;
};

/// A door turns to fit between what is on either side of it.
Standing standingOf(const Piece& piece, float steps, const Landscape& landscape, Cell cell);

/// What is disabled looks dull.
Paint dulled(Paint paint, float amount);

} // namespace tumblewick
