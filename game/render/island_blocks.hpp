#pragma once

#include "level/theme.hpp"
#include "render/landscape.hpp"
#include "render/model.hpp"

#include <map>

// The walls and edges of a theme that has only pictures, and no kit.
namespace tumblewick {

/// How far down a bank or a rim reaches, in a kit too.
constexpr float bankDepth = 0.3F;

using FacePieces = std::map<Face, Geometry>;

void addBlockWall(const Landscape& landscape, Cell cell, FacePieces& faces);

/// In place of the kit's part of that name, such as "bank". Props have none.
void addBlockPart(std::string_view name, const Transform& transform, FacePieces& faces);

} // namespace tumblewick
