#include "render/figure.hpp"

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
        m_model = borrowed(assets.stockModel(piece.modelName()));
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
        m_model = choice.name.empty() ? nullptr : borrowed(assets.stockModel("stand_in"));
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
            const float size = placement.linear().GetColumn(0).length() / m_scale;
            painter.draw(*m_symbol, placed(placement.getTrans(), 0, Vector3(size)), paint);
        }
    });
}

} // namespace tumblewick
