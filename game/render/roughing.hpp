#pragma once

#include "render/model.hpp"

namespace tumblewick {

/// How far, in cells, a rough shape may stray from the true one.
constexpr float roughError = 0.022F;

/// Fewer triangles over the same vertices, for a shape that is painted by its vertices alone.
std::vector<std::uint32_t> roughIndicesOf(const Geometry& geometry);

} // namespace tumblewick
