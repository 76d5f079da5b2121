#include "render/baked_light.hpp"

namespace tumblewick {
namespace {

/// Along the floor, to the nearest edge of the cell; 0 inside it.
float distanceTo(Cell cell, const Vector3& point) {
    const Vector3 offset = point - centreOf(cell);
    return std::hypot(std::max(std::abs(offset.x) - 0.5F, 0.0F), std::max(std::abs(offset.z) - 0.5F, 0.0F));
}

/// How deep in the cell's shadow the point is. The key light comes from the west and a little south.
float shadowFrom(Cell cell, float height, const Vector3& point) {
    const Vector3 fullCast = Vector3(0.6F, 0, -0.3F) * std::min(height, 1.0F);
    float distance = distanceTo(cell, point);
    for (const float part : {0.5F, 1.0F}) {
        distance = std::min(distance, distanceTo(cell, point - (fullCast * part)));
    }
    return smoothStep(0.3F, 0, distance);
}

} // namespace

BakedLight bakeLight(const Landscape& landscape, Cell cell, const Vector3& point) {
    BakedLight light;
    float shadow = 0;
    float corner = 0;
    const Ground own = landscape.at(cell);
    const float ownHeight = std::min(own.height(), own.base());
    for (const Cell other : CellBox::around(cell, 1).cells()) {
        const Ground ground = landscape.at(other);
        const float distance = distanceTo(other, point);
        const float rise = ground.height() - ownHeight;
        if (ground.isLand() && rise > 0) {
            shadow = std::max(shadow, shadowFrom(other, rise, point));
            const bool isTerrace = ground.base() > own.base();
            corner = std::max(corner, isTerrace ? 0.52F * smoothStep(0.85F, 0, distance)
                                                : 0.16F * smoothStep(0.4F, 0, distance));
        }
        if (ground.terrain != Terrain::Liquid || ground.steps != own.steps) {
            light.nearLand = std::max(light.nearLand, 1 - std::min(distance / 0.3F, 1.0F));
        } else if (ground.isLava()) {
            light.heat = std::max(light.heat, smoothStep(std::min(ground.look->glow / 2, 1.0F), 0, distance));
        }
    }
    light.openness = 1 - corner;
    light.sunshine = 1 - shadow;
    return light;
}

} // namespace tumblewick
