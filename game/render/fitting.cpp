#include "render/fitting.hpp"

#include "render/pose.hpp"

#include <OgreAxisAlignedBox.h>

namespace tumblewick {
namespace {

using models::Clip;
using models::ClipKind;

Ogre::Quaternion standingTurn(UpAxis up) {
    switch (up) {
    case UpAxis::Z:
    case UpAxis::MinusZ:
        return turn(Vector3::UNIT_X, up == UpAxis::Z ? -pi / 2 : pi / 2);
    case UpAxis::X:
    case UpAxis::MinusX:
        return turn(Vector3::UNIT_Z, up == UpAxis::X ? pi / 2 : -pi / 2);
    default:
        return turn(Vector3::UNIT_Z, up == UpAxis::Y ? 0 : pi);
    }
}

/// A box may become a bridge, so it must be no taller than ours.
float scaleToFitAs(const PieceType& type, const Vector3& size) {
    const models::Triple sides{size.x, size.y, size.z};
    if (type.behaviour == Behaviour::Box) {
        return models::scaleToFit(sides, 0.88F, boxHeight);
    }
    if (type.behaviour == Behaviour::Pickup || type.behaviour == Behaviour::Item) {
        return models::scaleToFit(sides, 0.6F, 0.7F);
    }
    return type.layer == Layer::Tile ? models::scaleToFit(sides, 1, 1) : models::scaleToFit(sides);
}

/// In frames, with a fraction. `part` runs from 0 to 1.
float placeIn(const Clip& clip, float part) {
    return static_cast<float>(clip.firstFrame) + (part * static_cast<float>(clip.frameCount - 1));
}

float looped(float rounds) {
    return rounds - std::floor(rounds);
}

} // namespace

Transform fittingOf(const Model& model, const ModelChoice& choice, const PieceType& type) {
    const Transform upright(Vector3::ZERO, standingTurn(choice.up));
    const Transform turned = placed(Vector3::ZERO, -choice.rotation * pi / 180);
    if (!choice.scale.fitsCell || choice.file->isStock()) {
        return turned * placed(Vector3::ZERO, 0, Vector3(choice.scale.factor)) * upright;
    }
    Ogre::AxisAlignedBox box(model.low, model.high);
    box.transform(upright);
    const float scale = choice.scale.factor * scaleToFitAs(type, box.getSize());
    const Vector3 foot(box.getCenter().x, box.getMinimum().y, box.getCenter().z);
    constexpr float clearOfFloor = 0.003F; // Or a flat one would flicker.
    return turned * placed(raised(clearOfFloor) - (foot * scale), 0, Vector3(scale)) * upright;
}

std::array<float, 4> framesFor(const models::Clips& clips, const Pose& pose) {
    const auto has = [&](ClipKind kind) {
        return clipOf(clips, kind).frameCount > 0;
    };
    const auto byTime = [&](ClipKind kind) {
        return placeIn(clipOf(clips, kind), looped(pose.time / clipOf(clips, kind).seconds));
    };
    const ClipKind going = has(ClipKind::Push) && (pose.pushing > 0.5F || !has(ClipKind::Walk))
                               ? ClipKind::Push
                               : ClipKind::Walk;

    // With no idle clip, it stands as the first clip that it has begins.
    const float standing = has(ClipKind::Idle) ? byTime(ClipKind::Idle) : 0;
    float doing = standing;
    float share = 1;
    if (has(ClipKind::Die) && pose.secondsDead > 0) {
        const Clip& dying = clipOf(clips, ClipKind::Die);
        doing = placeIn(dying, std::min(pose.secondsDead / dying.seconds, 1.0F));
    } else if (has(ClipKind::Cheer) && pose.cheering > 0.02F) {
        doing = byTime(ClipKind::Cheer);
        share = pose.cheering;
    } else if (has(going) && std::max(pose.walking, pose.pushing) > 0.02F) {
        // By distance, so that its feet keep pace with the floor: once round in two cells.
        doing = placeIn(clipOf(clips, going), looped(pose.stride / (4 * pi)));
        share = has(ClipKind::Walk) ? std::max(pose.walking, pose.pushing) : pose.pushing;
    } else if (!has(ClipKind::Idle)) {
        return {};
    }
    if (share < 0.95F) {
        return {std::round(standing), std::round(doing), share, 1};
    }
    return {std::floor(doing), std::ceil(doing), doing - std::floor(doing), 1};
}

} // namespace tumblewick
