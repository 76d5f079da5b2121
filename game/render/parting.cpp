#include "render/parting.hpp"

namespace tumblewick {
namespace {

/// Drops, dips a little too far, and bobs back to `depth`.
Parting sinking(float depth, float seconds) {
    const float settled = 1 - (std::exp(-7 * seconds) * std::cos(10 * seconds));
    return {.shift = {0, -depth * settled, 0}};
}

} // namespace

std::optional<Parting> partingOf(Presence presence, bool isCreature, float seconds) {
    switch (presence) {
    case Presence::InPlay:
        return Parting();
    case Presence::Waiting:
        return std::nullopt;
    case Presence::Bridge: {
        // It widens to fill the cell, so that it reads as floor and not as a box that could still be pushed.
        Parting parting = sinking(boxHeight + 0.01F, seconds);
        const float width = mix(1.0F, 1.13F, smoothStep(0, 0.4F, seconds));
        parting.scale = {width, 1, width};
        return parting;
    }
    case Presence::Sunk: {
        // Its top stays awash, to show that one more will make a bridge.
        Parting parting = sinking(isCreature ? 1.6F : boxHeight - liquidSurface - 0.035F, seconds);
        parting.shift.y =
            isCreature ? parting.shift.y : std::max(parting.shift.y, liquidSurface - boxHeight + 0.01F);
        parting.washStrength = 0.4F * smoothStep(0, 0.4F, seconds);
        return parting;
    }
    case Presence::Collected: {
        const float part = seconds / 0.32F;
        const Parting parting{.shift = {0, 1.1F * part, 0},
                              .scale = Vector3(1 - (part * part)),
                              .spin = 8 * part,
                              .washStrength = 0.6F * part};
        return part < 1 ? std::optional(parting) : std::nullopt;
    }
    case Presence::Left: {
        const float hop = 0.35F * std::sin(std::min(seconds / 0.35F, 1.0F) * pi);
        const float away = smoothStep(0.35F, 0.95F, seconds);
        const Parting parting{.shift = {0, hop + (1.2F * away), 0},
                              .scale = Vector3(1 - away),
                              .spin = 14 * away,
                              .washStrength = away};
        return away < 1 ? std::optional(parting) : std::nullopt;
    }
    case Presence::Stuck: {
        // It swells to fill the cell and turns to stone, so that it reads as wall.
        const float set = smoothStep(0, 0.4F, seconds);
        return Parting{.scale = mix(Vector3::UNIT_SCALE, Vector3(1.14F, 0.8F, 1.14F), set),
                       .wash = colorOf(0x7c766c),
                       .washStrength = 0.7F * set};
    }
    case Presence::Fell: {
        const float part = seconds / 0.9F;
        const Parting parting{
            .shift = {0, -6 * part * part, 0}, .scale = Vector3(1 - (part * part)), .spin = 5 * part};
        return part < 1 ? std::optional(parting) : std::nullopt;
    }
    case Presence::Crushed:
    case Presence::Smashed:
    case Presence::Jammed:
    case Presence::Struck:
    case Presence::Blasted:
    case Presence::Caught:
    case Presence::Dissolved:
    case Presence::Burnt: {
        // A box has burst into debris by now. A hero or monster is snuffed out like a candle.
        const float out = smoothStep(0, 0.6F, seconds);
        const Parting parting{.shift = {0, 1.3F * std::sin(out * pi / 2), 0},
                              .scale = Vector3(1 - (out * out)),
                              .spin = 6 * out,
                              .wash = Vector3(0.25F),
                              .washStrength = 0.8F * out};
        return isCreature && out < 1 ? std::optional(parting) : std::nullopt;
    }
    }
    return std::nullopt;
}

} // namespace tumblewick
