#include "render/debris.hpp"

#include "render/bullet_vectors.hpp"
#include "render/effects.hpp"

#include <btBulletDynamicsCommon.h>

#include <list>

namespace tumblewick {
namespace {

constexpr int shardsInBurst = 9;
constexpr std::size_t mostShards = 90;
constexpr float lifeSeconds = 4;
constexpr float shrinkSeconds = 0.5F;
constexpr float burningSeconds = 1.3F;

/// Twice the real thing's, or cell-sized toys would seem to fall in slow motion.
constexpr float gravity = 18;

/// No shard is thrown farther than this many cells.
constexpr int farthestThrow = 4;

Vector3 halfSizeOf(const Model& model) {
    Vector3 half(0.02F);
    for (const Part& part : model.parts) {
        for (const Vertex& vertex : part.geometry.vertices) {
            half.makeCeil(vertex.position);
        }
    }
    return half;
}

/// A box that is in a Bullet world for as long as it lives. With no mass it never moves.
class Body {
public:
    Body(btDynamicsWorld& world, const Vector3& halfSize, const Vector3& position, float mass)
        : m_world(world), m_shape(toBullet(halfSize)),
          m_motion(btTransform(btQuaternion::getIdentity(), toBullet(position))),
          m_body(mass, &m_motion, &m_shape, inertiaOf(m_shape, mass)) {
        m_body.setRestitution(0.55F);
        m_body.setFriction(0.8F);
        m_world.addRigidBody(&m_body);
    }
    Body(const Body&) = delete;
    Body& operator=(const Body&) = delete;
    ~Body() { m_world.removeRigidBody(&m_body); }

    btRigidBody& rigid() { return m_body; }
    Vector3 position() const { return fromBullet(m_motion.m_graphicsWorldTrans.getOrigin()); }

    Ogre::Quaternion orientation() const {
        const btQuaternion rotation = m_motion.m_graphicsWorldTrans.getRotation();
        return {rotation.w(), rotation.x(), rotation.y(), rotation.z()};
    }

private:
    static btVector3 inertiaOf(const btBoxShape& shape, float mass) {
        btVector3 inertia(0, 0, 0);
        shape.calculateLocalInertia(mass, inertia);
        return inertia;
    }

    btDynamicsWorld& m_world;
    btBoxShape m_shape;
    btDefaultMotionState m_motion;
    btRigidBody m_body;
};

} // namespace

struct Debris::Shard {
    const Model* model = nullptr;
    std::unique_ptr<Body> body;
    bool isBurning = false;
    float age = 0;
    float fallingSpeed = 0;
    bool hasLanded = false;
    bool isSinking = false;
};

struct Debris::Physics {
    btDefaultCollisionConfiguration configuration;
    btCollisionDispatcher dispatcher{&configuration};
    btDbvtBroadphase broadphase;
    btSequentialImpulseConstraintSolver solver;
    btDiscreteDynamicsWorld world{&dispatcher, &broadphase, &solver, &configuration};
    std::map<Cell, Body, ReadingOrder> ground;
    std::list<Shard> shards;
};

Debris::Debris(const Landscape& landscape, Particles& particles)
    : m_landscape(landscape), m_particles(particles) {}

Debris::~Debris() = default;

void Debris::burst(const Model& shard, Cell cell, bool burning) {
    if (!m_physics) {
        m_physics = std::make_unique<Physics>();
        m_physics->world.setGravity({0, -gravity, 0});
    }
    addGroundAround(cell);
    const auto between = [this](float low, float high) {
        return m_particles.random(low, high);
    };
    for (int made = 0; made < shardsInBurst && m_physics->shards.size() < mostShards; ++made) {
        const float angle = 2 * pi * (static_cast<float>(made) + between(0, 1)) / shardsInBurst;
        const Vector3 away(std::cos(angle), 0, std::sin(angle));
        // Stacked, so that they do not start inside each other.
        const Vector3 start = m_landscape.footOf(cell) + (away * 0.22F) +
                              Vector3(0, 0.1F + (0.08F * static_cast<float>(made)), 0);
        auto body = std::make_unique<Body>(m_physics->world, halfSizeOf(shard), start, 1);
        body->rigid().setLinearVelocity(
            toBullet((away * between(0.6F, 2)) + Vector3(0, between(3.5F, 6), 0)));
        body->rigid().setAngularVelocity({between(-9, 9), between(-6, 6), between(-9, 9)});
        m_physics->shards.push_back({.model = &shard, .body = std::move(body), .isBurning = burning});
    }
}

void Debris::addGroundAround(Cell centre) {
    for (const Cell cell : CellBox::around(centre, farthestThrow).cells()) {
        const Ground ground = m_landscape.at(cell);
        if (ground.isLand()) {
            const Vector3 halfSize(0.5F, 1, 0.5F);
            const Vector3 middle = centreOf(cell) + Vector3(0, ground.height() - halfSize.y, 0);
            m_physics->ground.try_emplace(cell, m_physics->world, halfSize, middle, 0.0F);
        }
    }
}

void Debris::update(float seconds) {
    m_landings.clear();
    if (!m_physics) {
        return;
    }
    constexpr int mostSteps = 12;
    m_physics->world.stepSimulation(seconds, mostSteps, 1.0F / 120);
    for (Shard& shard : m_physics->shards) {
        updateShard(shard, seconds);
    }
    m_physics->shards.remove_if([](const Shard& shard) { return shard.age >= lifeSeconds; });
    if (m_physics->shards.empty()) {
        clear();
    }
}

void Debris::updateShard(Shard& shard, float seconds) {
    btRigidBody& rigid = shard.body->rigid();
    const Vector3 position = shard.body->position();
    const Ground ground = m_landscape.at(cellAt(position));
    shard.age += seconds;
    if (!shard.isSinking && ground.terrain == Terrain::Liquid && position.y < ground.height() + 0.05F) {
        shard.isSinking = true;
        rigid.setLinearVelocity({0, -0.2F, 0});
        rigid.setGravity({0, -0.3F, 0});
        rigid.setDamping(0.8F, 0.99F);
        // It must be gone before it can sink out of the island's underside.
        shard.age = std::max(shard.age, lifeSeconds - 1.5F);
        addRipple(m_particles, {position.x, ground.height(), position.z}, colorOf(ground.look->tint), 0.7F);
    }
    const float fallingSpeed = -rigid.getLinearVelocity().y();
    if (!shard.hasLanded && !shard.isSinking && shard.fallingSpeed > 2 &&
        fallingSpeed < shard.fallingSpeed / 2) {
        shard.hasLanded = true;
        m_landings.push_back(position);
    }
    shard.fallingSpeed = fallingSpeed;
    constexpr float flamesPerSecond = 16;
    if (shard.isBurning && shard.age < burningSeconds &&
        m_particles.random(0, 1) < flamesPerSecond * seconds) {
        addSmallFlame(m_particles, position);
    }
}

void Debris::draw(Painter& painter) const {
    if (!m_physics) {
        return;
    }
    for (const Shard& shard : m_physics->shards) {
        const Vector3 scale(smoothStep(lifeSeconds, lifeSeconds - shrinkSeconds, shard.age));
        const Paint paint{.wash = colorOf(0x2a1a16),
                          .washStrength = shard.isBurning ? 0.7F * smoothStep(0, 2, shard.age) : 0};
        painter.draw(*shard.model, {shard.body->position(), shard.body->orientation(), scale}, paint);
    }
}

void Debris::clear() {
    m_physics.reset();
}

std::vector<Vector3> Debris::positions() const {
    std::vector<Vector3> all;
    if (m_physics) {
        for (const Shard& shard : m_physics->shards) {
            all.push_back(shard.body->position());
        }
    }
    return all;
}

} // namespace tumblewick
