#pragma once

#include "level/looks.hpp"
#include "render/model.hpp"

// How a modder's model stands in its cell, and which of its frames it shows.
namespace tumblewick {

struct Pose;

/// Stands it upright, sizes it and turns it. One that is fitted is also centred, with its foot on the floor.
Transform fittingOf(const Model& model, const ModelChoice& choice, const PieceType& type);

/// For an Instance. A clip that it lacks gives way to the nearest: push to walk, and all to idle.
std::array<float, 4> framesFor(const models::Clips& clips, const Pose& pose);

inline const models::Clip& clipOf(const models::Clips& clips, models::ClipKind kind) {
    return clips.at(static_cast<std::size_t>(kind));
}

} // namespace tumblewick
