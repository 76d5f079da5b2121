#include "render/particles.hpp"

namespace tumblewick {
namespace {

constexpr std::size_t mostParticles = 600;

} // namespace

float Particles::random(float low, float high) {
    constexpr int steps = 10'000;
    return mix(low, high, static_cast<float>(m_random.below(steps)) / steps);
}

void Particles::add(const Burst& burst, const Vector3& at) {
    for (int made = 0; made < burst.count && m_particles.size() < mostParticles; ++made) {
        // Spread evenly round the circle, since pure chance leaves clumps.
        const float angle =
            2 * pi * (static_cast<float>(made) + random(0, 1)) / static_cast<float>(burst.count);
        const Vector3 away(std::cos(angle), 0, std::sin(angle));
        Particle particle{.burst = burst,
                          .position =
                              at + (away * burst.scatter * random(0.5F, 1)) + Vector3(0, burst.height, 0),
                          .velocity = (away * burst.outward * random(0.4F, 1)) +
                                      Vector3(0, burst.upward * random(0.6F, 1), 0),
                          .roll = burst.spin == 0 ? 0 : angle};
        particle.burst.seconds *= random(0.75F, 1.15F);
        particle.burst.spin *= random(-1, 1);
        m_particles.push_back(particle);
    }
}

void Particles::update(float seconds) {
    for (Particle& particle : m_particles) {
        particle.age += seconds;
        particle.velocity.y -= particle.burst.gravity * seconds;
        particle.velocity *= std::exp(-particle.burst.drag * seconds);
        particle.position += particle.velocity * seconds;
        particle.roll += particle.burst.spin * seconds;
    }
    std::erase_if(m_particles,
                  [](const Particle& particle) { return particle.age >= particle.burst.seconds; });
}

void Particles::draw(Painter& painter) const {
    for (const Particle& particle : m_particles) {
        const Burst& burst = particle.burst;
        const float part = particle.age / burst.seconds;
        const float size = mix(burst.firstSize, burst.lastSize, 1 - ((1 - part) * (1 - part)));
        Ink ink = burst.ink;
        ink.opacity *= smoothStep(-0.05F, 0.08F, part) * smoothStep(1, 0.5F, part);
        if (burst.liesFlat) {
            painter.drawFlat(burst.sprite, particle.position, size, ink);
        } else {
            painter.drawFacingCamera(burst.sprite, particle.position, size, particle.roll, ink);
        }
    }
}

} // namespace tumblewick
