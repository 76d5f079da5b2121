#include "render/picker.hpp"

#include "render/bullet_vectors.hpp"

#include <BulletCollision/CollisionDispatch/btCollisionWorld.h>
#include <BulletCollision/CollisionShapes/btBoxShape.h>
#include <BulletCollision/CollisionShapes/btConvexHullShape.h>

#include <map>

namespace tumblewick {
namespace {

btTransform at(const Vector3& position, float yaw = 0) {
    return btTransform(btQuaternion({0, 1, 0}, yaw), toBullet(position));
}

std::unique_ptr<btConvexHullShape> hullOf(const Figure& figure) {
    auto hull = std::make_unique<btConvexHullShape>();
    const Pose unworn{.crossings = 99}; // Or a bridge would have no planks to hit.
    for (const Vector3& point : figure.points(unworn)) {
        hull->addPoint(toBullet(point), false);
    }
    hull->optimizeConvexHull();
    hull->recalcLocalAabb();
    return hull;
}

} // namespace

struct Picker::Parts {
    Vector3 from = Vector3::ZERO;
    Vector3 to = Vector3::ZERO;
    float nearest = 1; ///< As a part of the way.
    std::map<const Figure*, std::unique_ptr<btConvexHullShape>> hulls;

    std::optional<Vector3> hits(btCollisionShape& shape, const btTransform& place) {
        btCollisionObject body;
        body.setCollisionShape(&shape);
        btCollisionWorld::ClosestRayResultCallback result(toBullet(from), toBullet(to));
        btCollisionWorld::rayTestSingle(at(from), at(to), &body, &shape, place, result);
        if (!result.hasHit() || result.m_closestHitFraction >= nearest) {
            return std::nullopt;
        }
        nearest = result.m_closestHitFraction;
        return mix(from, to, nearest);
    }
};

Picker::Picker() : m_parts(std::make_unique<Parts>()) {}

Picker::~Picker() = default;

void Picker::aim(const Vector3& from, const Vector3& to) {
    m_parts->from = from;
    m_parts->to = to;
    m_parts->nearest = 1;
}

std::optional<Vector3> Picker::hitsBox(const Vector3& low, const Vector3& high) {
    btBoxShape box(toBullet((high - low) / 2));
    return m_parts->hits(box, at((low + high) / 2));
}

std::optional<Vector3> Picker::hitsColumn(Cell cell, float bottom, float top) {
    return hitsBox(centreOf(cell) + Vector3(-0.5F, bottom, -0.5F), centreOf(cell) + Vector3(0.5F, top, 0.5F));
}

std::optional<Vector3> Picker::hitsFigure(const Figure& figure, const Vector3& position, float yaw) {
    std::unique_ptr<btConvexHullShape>& hull = m_parts->hulls[&figure];
    if (!hull) {
        hull = hullOf(figure);
    }
    return hull->getNumPoints() == 0 ? std::nullopt : m_parts->hits(*hull, at(position, yaw));
}

} // namespace tumblewick
