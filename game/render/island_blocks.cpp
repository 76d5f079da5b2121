#include "render/island_blocks.hpp"

#include "render/meshes.hpp"

namespace tumblewick {
namespace {

/// A cell's south side, between two heights.
Transform southSide(float bottom, float top, float out = 0.5F) {
    return placed({0, (bottom + top) / 2, out}, 0, {1, top - bottom, 1});
}

Transform levelAt(float height, float depth = 1) {
    return {{0, height, (1 - depth) / 2}, lyingFlat(), {1, depth, 1}};
}

/// The face after `lit` is its shaded twin. The light comes from the south-west.
void addSide(Face lit, const Transform& transform, FacePieces& faces) {
    const Vector3 outward = transform.linear() * Vector3::UNIT_Z;
    const bool isLit = outward.z - outward.x > 0;
    faces[isLit ? lit : static_cast<Face>(static_cast<int>(lit) + 1)].append(unitSquare(), transform);
}

} // namespace

void addBlockWall(const Landscape& landscape, Cell cell, FacePieces& faces) {
    const Ground wall = landscape.at(cell);
    const Face side = wall.tile->has(Trait::Ground) ? Face::FakeSide : Face::WallSide;
    faces[Face::WallTop].append(unitSquare(), placed(centreOf(cell)) * levelAt(wall.height()));
    for (const Direction direction : allDirections) {
        const Ground beyond = landscape.at(neighbour(cell, direction));
        if (beyond.terrain != Terrain::Wall || beyond.height() < wall.height()) {
            addSide(wall.look->depth > 1 ? Face::Bank : side,
                    placed(centreOf(cell), yawOf(direction)) * southSide(wall.base(), wall.height()), faces);
        }
    }
}

void addBlockPart(std::string_view name, const Transform& transform, FacePieces& faces) {
    constexpr float rimWidth = 0.08F;
    if (name.starts_with("cliff")) {
        addSide(Face::Bank, transform * southSide(-1, 0), faces);
    } else if (name == "bank" || name == "rim") {
        addSide(Face::Bank, transform * southSide(-bankDepth, 0), faces);
    }
    if (name == "rim") {
        faces[Face::WallTop].append(unitSquare(), transform * levelAt(0, rimWidth));
        addSide(Face::Bank, transform * placed(Vector3::ZERO, pi) * southSide(-bankDepth, 0, rimWidth - 0.5F),
                faces);
    }
}

} // namespace tumblewick
