#pragma once

#include "render/landscape.hpp"
#include "render/particles.hpp"
#include "rules/frame.hpp"

// Which particles and sprites go with what.
namespace tumblewick {

void addEffectsOf(const Event& event, const View& view, const Landscape& landscape, Particles& particles);

/// Embers over lava and motes over exits, for one frame of this length.
void addAmbience(const View& view, const Landscape& landscape, const CellBox& visible, float seconds,
                 Particles& particles);

/// Each as a ball of flame with a tail, and its light on the floor.
void drawFireballs(Painter& painter, const Frame& frame, const CellBox& visible);

void addRipple(Particles& particles, const Vector3& at, const Vector3& color, float size);
void addSmallFlame(Particles& particles, const Vector3& at);

} // namespace tumblewick
