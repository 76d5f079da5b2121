#include "render/pose.hpp"

#include "base/hash.hpp"
#include "level/colors.hpp"
#include "render/fitting.hpp"

namespace tumblewick {
namespace {

/// Conveyor groups and heroes have colours of their own, so that neither passes for a gate's.
std::optional<std::uint32_t> ownColor(const std::string& word) {
    static const std::map<std::string, std::uint32_t> colors{{"1", 0xffa62b},    {"2", 0x2fd6a8},
                                                             {"pip", 0xffa82e},  {"moss", 0x62c83e},
                                                             {"juno", 0xa862f0}, {"bram", 0x4f9bf5}};
    const auto found = colors.find(word);
    return found == colors.end() ? std::nullopt : std::optional(found->second);
}

/// A colour's name stands for itself, and any other word always picks the same colour.
Color colorFor(const std::string& word) {
    constexpr std::uint64_t brightColors = 6;
    return colorNames.find(word).value_or(static_cast<Color>(hashBytes(word) % brightColors));
}

Transform turned(const Vector3& axis, float radians) {
    return {Vector3::ZERO, turn(axis, radians)};
}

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

Transform reach(float amount, const Pose& pose) {
    const float swing = amount * std::sin(pose.stride) * pose.walking * (1 - pose.pushing);
    const float side = amount < 0 ? 1.0F : -1.0F; // The left hand is at +X.
    const float wave = 1.5F + (0.3F * std::sin(pose.time * 16));
    const Ogre::Quaternion rotation = turn(Vector3::UNIT_Y, -side * 1.1F * pose.pushing) *
                                      turn(Vector3::UNIT_Z, side * wave * pose.cheering) *
                                      turn(Vector3::UNIT_X, -swing - (0.6F * pose.pushing));
    return {{0, 0, 0.14F * pose.pushing}, rotation};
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

} // namespace

Vector3 tintOf(const Piece& piece) {
    const std::string word = piece.colorWord();
    return colorOf(word.empty() ? piece.type->look.tint : ownColor(word).value_or(rgbOf(colorFor(word))));
}

Figure::Figure(const Piece& piece, Assets& assets, const Homes& homes)
    : m_look(&piece.type->look), m_tint(tintOf(piece)),
      // A monster is turned as it moves.
      m_facing(
          placed(Vector3::ZERO, piece.behaviour() == Behaviour::Monster ? 0 : yawOf(piece.direction()))) {
    if (hasOwnLook(piece) || !piece.values.text("scale").empty()) {
        takeModel(piece, assets, modelOf(piece, homes));
    } else if (!m_look->model.empty()) {
        m_model = {std::shared_ptr<void>(), &assets.stockModel(piece.modelName())};
    }
    for (const Variation& variation : m_look->variations) {
        if (!piece.values.is(variation.property, variation.value)) {
            m_hidden.push_back(variation.part);
        }
    }
    if (const std::string word = piece.colorWord(); !word.empty()) {
        m_symbol = assets.stockModel("symbols").find(ownColor(word) ? word : colorNames[colorFor(word)]);
    }
}

void Figure::takeModel(const Piece& piece, Assets& assets, const ModelChoice& choice) {
    m_model = assets.model(choice);
    if (!m_model) {
        m_model = {std::shared_ptr<void>(), choice.name.empty() ? nullptr : &assets.stockModel("stand_in")};
        m_facing = Transform::IDENTITY;
        return;
    }
    m_fitting = fittingOf(*m_model, choice, *piece.type);
    m_scale = m_fitting.linear().GetColumn(0).length();
    const auto movesPart = [this](const Motion& motion) {
        return m_model->find(motion.part) != nullptr;
    };
    m_waddles = (piece.behaviour() == Behaviour::Hero || piece.behaviour() == Behaviour::Monster) &&
                clipOf(m_model->clips, models::ClipKind::Walk).frameCount == 0 &&
                std::ranges::none_of(m_look->motions, movesPart);
}

float Figure::secondsToDie() const {
    constexpr float longest = 3;
    return m_model ? std::min(clipOf(m_model->clips, models::ClipKind::Die).seconds, longest) : 0;
}

Ogre::AxisAlignedBox Figure::bounds() const {
    Ogre::AxisAlignedBox box =
        m_model ? Ogre::AxisAlignedBox(m_model->low, m_model->high) : Ogre::AxisAlignedBox();
    box.transform(m_facing * m_fitting);
    return box;
}

template <class Visit>
void Figure::placeParts(const Transform& transform, const Pose& pose, Visit visit) const {
    if (m_model == nullptr) {
        return;
    }
    std::vector<Transform> placements;
    placements.reserve(m_model->parts.size());
    constexpr float usualWaddle = 0.16F;
    const Transform facing = transform * m_facing;
    const Transform whole = (m_waddles ? facing * waddle(usualWaddle, pose) : facing) * m_fitting;
    for (const Part& part : m_model->parts) {
        Transform placement = (part.parent < 0 ? whole : placements[part.parent]) * part.transform;
        for (const Motion& motion : m_look->motions) {
            if (motion.part == part.name) {
                Transform movement = movementOf(motion, pose);
                movement.setTrans(movement.getTrans() / m_scale); // It is in cells.
                placement = placement * movement;
            }
        }
        placements.push_back(placement);
        const bool isShrunkAway = (placement.linear().GetColumn(0) / m_scale).isZeroLength() ||
                                  (placement.linear().GetColumn(2) / m_scale).isZeroLength();
        if (!isShrunkAway && std::ranges::find(m_hidden, part.name) == m_hidden.end()) {
            visit(part, placement);
        }
    }
}

void Figure::drawLamplight(Painter& painter, const Vector3& foot, const Pose& pose) const {
    if (!m_model) {
        return;
    }
    const Vector3 warm = colorOf(0xffc878);
    for (const Lamp& lamp : m_model->lamps) {
        const float strength = (lamp.waitsForLastCoin ? pose.shining : 1) * painter.darkness();
        const float size = std::min(lamp.size * m_scale, 2.0F) * (1 + (0.04F * std::sin(pose.time * 6)));
        if (strength > 0.01F) {
            painter.drawFlat(Sprite::Glow, foot + raised(0.012F), 2.4F + (2 * size),
                             {warm, 0.6F * strength, 0.9F});
            painter.drawFacingCamera(Sprite::Glow, foot + (m_facing * m_fitting * lamp.centre), 3 * size, 0,
                                     {warm, 0.45F * strength, 0.9F});
        }
    }
}

std::vector<Vector3> Figure::points(const Pose& pose) const {
    std::vector<Vector3> points;
    placeParts(Transform::IDENTITY, pose, [&](const Part& part, const Transform& placement) {
        constexpr std::size_t enough = 5000;
        const std::vector<Vertex>& vertices = part.geometry.vertices;
        for (std::size_t number = 0; number < vertices.size(); number += 1 + (vertices.size() / enough)) {
            points.push_back(placement * vertices[number].position);
        }
    });
    return points;
}

void Figure::draw(Painter& painter, const Transform& transform, const Pose& pose, const Paint& paint) const {
    Paint posed = paint;
    posed.frames = m_model ? framesFor(m_model->clips, pose) : posed.frames;
    placeParts(transform, pose, [&](const Part& part, const Transform& placement) {
        painter.draw(part, placement, posed);
        if (m_symbol != nullptr && part.name == "symbol") {
            // Upright for the camera, whichever way the piece is turned.
            painter.draw(
                *m_symbol,
                placed(placement.getTrans(), 0, Vector3(placement.linear().GetColumn(0).length() / m_scale)),
                paint);
        }
    });
}

} // namespace tumblewick
