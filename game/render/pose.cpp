#include "render/pose.hpp"

namespace tumblewick {
namespace {

Transform turned(const Vector3& axis, float radians) {
    return {Vector3::ZERO, turn(axis, radians)};
}

Transform reach(float amount, const Pose& pose) {
    const float swing = amount * std::sin(pose.stride) * pose.walking * (1 - pose.pushing);
    const float side = amount < 0 ? 1.0F : -1.0F; // The left hand is at +X.
    const float wave = 1.5F + (0.3F * std::sin(pose.time * 16));
    const Ogre::Quaternion rotation = turn(Vector3::UNIT_Y, -side * 1.1F * pose.pushing) *
                                      turn(Vector3::UNIT_Z, side * wave * pose.cheering) *
                                      turn(Vector3::UNIT_X, -swing - (0.6F * pose.pushing));
    return {{0, 0, 0.14F * pose.pushing}, rotation};
}

} // namespace

Transform waddle(float amount, const Pose& pose) {
    const float step = std::sin(pose.stride) * pose.walking;
    const float breath = 0.018F * std::sin(pose.time * 2.6F);
    const float lean = (0.1F * pose.walking) + (0.27F * pose.pushing);
    // Standing still, it glances to each side now and then.
    const float glance =
        smoothStep(0.55F, 0.9F, std::abs(std::sin(pose.time * 0.45F))) * std::sin(pose.time * 0.45F);
    const Ogre::Quaternion rotation = turn(Vector3::UNIT_Y, 0.4F * glance * (1 - pose.walking)) *
                                      turn(Vector3::UNIT_X, lean) * turn(Vector3::UNIT_Z, amount * step);
    return {
        {0, 0.045F * std::abs(step), 0.04F * pose.pushing}, rotation, {1 - breath, 1 + breath, 1 - breath}};
}

Transform movementOf(const Motion& motion, const Pose& pose) {
    const float amount = motion.amount;
    switch (motion.kind) {
    case MotionKind::Spin:
        return turned(Vector3::UNIT_Y, 2 * pi * amount * pose.time);
    case MotionKind::Flip: {
        const float angle = 2 * pi * amount * pose.time;
        const float hurried = angle - (0.5F * std::sin(2 * angle));
        return turned(Vector3::UNIT_X, -0.5F) *
               turned(Vector3::UNIT_Y, hurried - (0.3F * std::sin(2 * hurried)));
    }
    case MotionKind::Bob:
        return placed({0, amount * std::sin(pose.time * 2.4F), 0});
    case MotionKind::Sink:
        return placed({0, -amount * pose.lowered, 0});
    case MotionKind::Dial:
        return turned(Vector3::UNIT_Y, 2 * pi * amount * pose.dial);
    case MotionKind::Sway:
        return turned(Vector3::UNIT_Z,
                      amount * mix(0.3F * std::sin(pose.time * 3), std::cos(pose.stride), pose.walking));
    case MotionKind::Blink: {
        const float shut = smoothStep(0.09F, 0.02F, std::abs(std::fmod(pose.time, 3.7F) - 2));
        return placed(Vector3::ZERO, 0, {1, 1 - (0.9F * shut), 1});
    }
    case MotionKind::Swing: {
        const float lift = std::max(0.0F, amount * std::cos(pose.stride)) * 0.5F;
        return placed(Vector3(0, lift, amount * std::sin(pose.stride)) * pose.walking);
    }
    case MotionKind::Reach:
        return reach(amount, pose);
    case MotionKind::Waddle:
        return waddle(amount, pose);
    case MotionKind::Roll:
        return {Vector3::ZERO, pose.roll};
    case MotionKind::Run: {
        const float along = std::fmod(pose.travel + amount, 1.0F) - 0.5F;
        return placed({0, 0, along}, 0, {1, 1, smoothStep(0.5F, 0.38F, std::abs(along))});
    }
    case MotionKind::Flare:
        // It jumps from one angle to the next, as sparks do.
        return placed(Vector3::ZERO, std::floor(pose.time * 18) * 2.1F, Vector3(1 - pose.lowered));
    case MotionKind::Hop: {
        const float lift = std::abs(std::sin(pose.stride / 2)) * pose.walking;
        return placed({0, amount * lift, 0}, 0, {1, 0.8F + (0.35F * lift), 1});
    }
    case MotionKind::Pulse:
        return placed(Vector3::ZERO, 0, Vector3(1 + (amount * std::sin(pose.time * 12))));
    case MotionKind::Bite:
        return turned(Vector3::UNIT_X, amount * std::abs(std::sin(pose.time * 5)));
    case MotionKind::Wag:
        return turned(Vector3::UNIT_Y, amount * std::sin(pose.time * 7));
    case MotionKind::Swim: {
        const float radius = pose.hasRoomToSwim ? amount : 0.2F;
        const float angle = pose.time * (pose.hasRoomToSwim ? 0.5F : 1.3F);
        return turned(Vector3::UNIT_Y, angle) * placed({-radius, liquidSurface, 0});
    }
    case MotionKind::Rise: {
        const float size = smoothStep(0, 0.15F, pose.risen) * mix(1.0F, amount, pose.risen);
        return placed(raised(mix(-0.45F, 0.9F, pose.risen)), 0, Vector3(size));
    }
    case MotionKind::Shine:
        return placed(Vector3::ZERO, 0, Vector3(pose.shining * (1 + (0.05F * std::sin(pose.time * 4)))));
    case MotionKind::Tilt:
        return turned(Vector3::UNIT_Z, amount * ((2 * pose.lowered) - 1));
    case MotionKind::Hinge:
        return turned(Vector3::UNIT_Y, amount * pose.lowered);
    case MotionKind::Lit:
        return placed(Vector3::ZERO, 0, Vector3(smoothStep(0.02F, 1, pose.lowered)));
    case MotionKind::Barred:
        return placed(raised(0.5F * (1 - pose.locked)), 0, Vector3(smoothStep(0.02F, 1, pose.locked)));
    case MotionKind::Prop:
        return placed(Vector3::ZERO, 0, {1, std::max(pose.stilts, 0.01F), 1});
    case MotionKind::Recoil:
        return placed({0, 0, -amount * pose.recoil});
    case MotionKind::Wear:
        return placed(Vector3::ZERO, 0, Vector3(amountIf(pose.crossings >= amount)));
    }
    return Transform::IDENTITY;
}

} // namespace tumblewick
