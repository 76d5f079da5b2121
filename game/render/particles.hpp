#pragma once

#include "base/random.hpp"
#include "render/painter.hpp"

namespace tumblewick {

/// How to make one handful of particles. Speeds are in cells a second, and each particle varies a little.
struct Burst {
    Sprite sprite = Sprite::Puff;
    int count = 1;
    Ink ink;
    float seconds = 0.5F;
    float firstSize = 0.3F;
    float lastSize = 0.3F;
    float height = 0;  ///< Where they start, above the given point.
    float scatter = 0; ///< How far from it.
    float outward = 0;
    float upward = 0;
    float gravity = 0;
    float drag = 2;
    float spin = 0;
    bool liesFlat = false;
};

class Particles {
public:
    void add(const Burst& burst, const Vector3& at);
    void update(float seconds);
    void draw(Painter& painter) const;
    void clear() { m_particles.clear(); }

    /// From `low` to `high`. For looks only: nothing in the rules depends on it.
    float random(float low, float high);

private:
    struct Particle {
        Burst burst;
        Vector3 position;
        Vector3 velocity;
        float roll = 0;
        float age = 0;
    };

    std::vector<Particle> m_particles;
    Random m_random;
};

} // namespace tumblewick
