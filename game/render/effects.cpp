#include "render/effects.hpp"

#include "render/figure.hpp"
#include "rules/timing.hpp"

namespace tumblewick {
namespace {

Burst dust(int count, float scatter) {
    return {.count = count,
            .ink = {colorOf(0xfff4e0), 0.55F},
            .seconds = 0.45F,
            .firstSize = 0.16F,
            .lastSize = 0.42F,
            .height = 0.1F,
            .scatter = scatter,
            .outward = 0.7F,
            .upward = 0.35F,
            .spin = 2};
}

Burst smoke(std::uint32_t color) {
    return {.count = 7,
            .ink = {colorOf(color), 0.6F},
            .seconds = 1.2F,
            .firstSize = 0.35F,
            .lastSize = 0.95F,
            .height = 0.35F,
            .scatter = 0.25F,
            .outward = 0.7F,
            .upward = 2,
            .drag = 1.5F,
            .spin = 1.5F};
}

Burst sparkles(const Vector3& color, int count) {
    return {.sprite = Sprite::Sparkle,
            .count = count,
            .ink = {color, 1, 0.35F},
            .seconds = 0.65F,
            .firstSize = 0.55F,
            .lastSize = 0.15F,
            .height = 0.55F,
            .scatter = 0.15F,
            .outward = 2.6F,
            .upward = 2.4F,
            .gravity = 2,
            .drag = 3.5F,
            .spin = 4};
}

Burst ring(const Vector3& color, float size, float height) {
    return {.sprite = Sprite::Ring,
            .ink = {color, 0.9F, 0.3F},
            .seconds = 0.55F,
            .firstSize = size * 0.3F,
            .lastSize = size,
            .height = height,
            .liesFlat = true};
}

Burst flames(int count, float size) {
    return {.sprite = Sprite::Flame,
            .count = count,
            .ink = {colorOf(0xffa028), 0.95F, 0.45F},
            .seconds = 0.5F,
            .firstSize = size,
            .lastSize = size * 0.3F,
            .height = size * 0.3F,
            .scatter = size * 0.35F,
            .upward = size * 3};
}

Burst droplets(const Vector3& color) {
    return {.sprite = Sprite::Droplet,
            .count = 18,
            .ink = {color, 0.95F},
            .seconds = 0.6F,
            .firstSize = 0.22F,
            .lastSize = 0.12F,
            .scatter = 0.5F,
            .outward = 1.6F,
            .upward = 5,
            .gravity = 15,
            .drag = 0.3F};
}

Burst mote(const Vector3& color) {
    return {.sprite = Sprite::Glow,
            .ink = {color, 1, 0.7F},
            .seconds = 1.4F,
            .firstSize = 0.24F,
            .lastSize = 0.08F,
            .scatter = 0.4F,
            .outward = 0.1F,
            .upward = 0.9F,
            .drag = 0.2F};
}

void addConfetti(const Vector3& at, Particles& particles) {
    for (const Color color : {Color::Red, Color::Yellow, Color::Green, Color::Cyan, Color::Magenta}) {
        particles.add({.sprite = Sprite::Confetti,
                       .count = 14,
                       .ink = {colorOf(rgbOf(color))},
                       .seconds = 2.4F,
                       .firstSize = 0.26F,
                       .lastSize = 0.22F,
                       .height = 1.3F,
                       .scatter = 0.9F,
                       .outward = 7,
                       .upward = 11,
                       .gravity = 5,
                       .drag = 2.6F,
                       .spin = 10},
                      at);
    }
}

/// Flames on exactly the five cells that it destroys.
void addBlast(Cell centre, const Landscape& landscape, Particles& particles) {
    const Vector3 at = landscape.footOf(centre);
    if (landscape.at(centre).isLand()) {
        particles.add({.sprite = Sprite::Puff,
                       .ink = {colorOf(0x1c1410), 0.6F},
                       .seconds = 3.5F,
                       .firstSize = 1.5F,
                       .lastSize = 1.7F,
                       .height = 0.02F,
                       .liesFlat = true},
                      at);
    }
    particles.add({.sprite = Sprite::Glow,
                   .ink = {colorOf(0xfff0b0), 1, 0.7F},
                   .seconds = 0.22F,
                   .firstSize = 1.2F,
                   .lastSize = 2.8F,
                   .height = 0.6F},
                  at);
    particles.add(sparkles(colorOf(0xff7a28), 14), at);
    particles.add(ring(colorOf(0xffe0a0), 3.6F, 0.15F), at);
    particles.add(smoke(0x4a4048), at);
    particles.add(flames(8, 1.3F), at);
    for (const Direction direction : allDirections) {
        particles.add(flames(5, 1), landscape.footOf(neighbour(centre, direction)));
    }
}

void addSplash(const Look& liquid, const Vector3& at, Particles& particles) {
    Burst spray = dust(9, 0.45F);
    spray.ink = {colorOf(liquid.tint), 0.85F};
    spray.lastSize = 0.55F;
    spray.upward = 2.2F;
    spray.gravity = 6;
    particles.add(spray, at);
    particles.add(droplets(colorOf(liquid.tint)), at);
    addRipple(particles, at + raised(liquidSurface), colorOf(liquid.tint), 2.2F);
    if (liquid.glow > 0) {
        particles.add(smoke(0xe8e2dc), at);
    }
}

} // namespace

void addEffectsOf(const Event& event, const View& view, const Landscape& landscape, Particles& particles) {
    if (event.kind == EventKind::Win) {
        addConfetti(landscape.footOf(view.focus()), particles);
    }
    if (event.kind == EventKind::Fizzle) {
        const Vector3 nearSide = landscape.baseOf(event.cell) - (vectorOf(event.direction) * 0.4F);
        particles.add(dust(5, 0.15F), nearSide + raised(0.35F));
    }
    if (event.piece == nullptr || event.piece->has(Trait::Bodiless)) {
        return;
    }
    const Vector3 at = landscape.footOf(event.cell);
    const Look& look = event.piece->type->look;
    const Vector3 tint = tintOf(*event.piece);
    switch (event.kind) {
    case EventKind::Step:
        particles.add(dust(1, 0.1F), at);
        break;
    case EventKind::Slide:
    case EventKind::Drop:
    case EventKind::Rise:
    case EventKind::Creak:
    case EventKind::Open:
    case EventKind::Close:
        particles.add(dust(6, 0.55F), at);
        break;
    case EventKind::Swallow:
        addSplash(look, at, particles);
        break;
    case EventKind::Burn:
        particles.add(smoke(0x4a4048), at);
        particles.add(flames(12, 1), at);
        break;
    case EventKind::Blast:
        addBlast(event.cell, landscape, particles);
        break;
    case EventKind::Shoot:
        particles.add(dust(4, 0.1F), at + Vector3(0, 0.3F, 0) + (vectorOf(event.direction) * 0.55F));
        break;
    case EventKind::Crush:
    case EventKind::Die:
        particles.add(smoke(0xd8d0d8), at);
        break;
    case EventKind::Collect:
    case EventKind::Warp:
    case EventKind::Deflect:
    case EventKind::Make:
    case EventKind::Stick:
    case EventKind::Unlock:
    case EventKind::Appear:
    case EventKind::Vanish:
        particles.add(sparkles(tint, 9), at);
        break;
    case EventKind::Leave:
    case EventKind::LastCoin:
        particles.add(sparkles(tint, 16), at);
        particles.add(ring(tint, 2.6F, 0.1F), at);
        break;
    case EventKind::Switch:
    case EventKind::Bounce:
    case EventKind::Press:
    case EventKind::Activate:
    case EventKind::Enable:
        particles.add(ring(tint, 1.7F, 0.06F), at);
        break;
    case EventKind::Cover:
        particles.add(sparkles(colorOf(0xfff6c0), 8), at + Vector3(0, 0.3F, 0));
        particles.add(ring(colorOf(0xfff6c0), 2, 0.06F), at);
        break;
    default: // The rest show in the pieces' own movements.
        break;
    }
}

void addAmbience(const View& view, const Landscape& landscape, const CellBox& visible, float seconds,
                 Particles& particles) {
    const auto happens = [&](float timesPerSecond) {
        return particles.random(0, 1) < timesPerSecond * seconds;
    };
    for (const Cell cell : visible.cells()) {
        const Ground ground = landscape.at(cell);
        if (ground.isLava() && happens(0.6F)) {
            particles.add(mote(colorOf(ground.look->tint)), centreOf(cell) + raised(ground.height()));
        }
        if (view.tileAt(cell).behaviour == Behaviour::Ice && happens(0.35F)) {
            particles.add({.sprite = Sprite::Sparkle,
                           .ink = {.light = 0.6F},
                           .seconds = 0.7F,
                           .firstSize = 0.1F,
                           .lastSize = 0.45F,
                           .height = 0.15F,
                           .scatter = 0.4F,
                           .spin = 1},
                          landscape.footOf(cell));
        }
        const Site& site = view.stage->sites[cell];
        for (std::int32_t number = site.firstFixture; number < site.fixtureEnd; ++number) {
            const Piece& fixture = *view.stage->fixtures[number];
            if (fixture.behaviour() == Behaviour::Exit &&
                view.objects[view.stage->objectIndexOf(fixture)].works() && happens(7)) {
                particles.add(mote(colorOf(fixture.type->look.tint)), landscape.footOf(cell));
            }
        }
    }
}

void drawFireballs(Painter& painter, const Frame& frame, const CellBox& visible) {
    constexpr float height = 0.42F;
    constexpr int tailLength = 4;
    for (const Fireball& fireball : frame.current.fireballs) {
        if (!visible.contains(fireball.cell)) {
            continue;
        }
        const Vector3 way = vectorOf(fireball.heading);
        const float part = (static_cast<float>(fireball.progress) - 1 + frame.blend) / timing::fireballStep;
        const Vector3 foot = centreOf(fireball.cell) +
                             raised(static_cast<float>(fireball.height) * heightStep) +
                             (way * std::max(part, 0.0F));
        const Vector3 centre = foot + Vector3(0, height, 0);
        painter.drawFlat(Sprite::Glow, foot + Vector3(0, 0.05F, 0), 1.8F, {colorOf(0xff7a20), 0.5F, 0.8F});
        for (int puff = tailLength; puff >= 0; --puff) {
            const float behind = static_cast<float>(puff) / tailLength;
            const Ink flame{mix(colorOf(0xff9a20), colorOf(0xe02c10), behind), 1 - (0.6F * behind), 0.1F};
            painter.drawFacingCamera(Sprite::Puff, centre - (way * 0.55F * behind), 0.62F - (0.36F * behind),
                                     (part * 5) + behind, flame);
        }
        painter.drawFacingCamera(Sprite::Glow, centre, 0.75F, 0, {colorOf(0xfff6b0), 1, 0.5F});
    }
}

void addRipple(Particles& particles, const Vector3& at, const Vector3& color, float size) {
    particles.add(ring(color, size, 0.01F), at);
}

void addSmallFlame(Particles& particles, const Vector3& at) {
    particles.add(flames(1, 0.36F), at);
}

} // namespace tumblewick
