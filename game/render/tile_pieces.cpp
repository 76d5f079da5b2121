#include "render/tile_pieces.hpp"

namespace tumblewick {
namespace {

/// How far a hazard is out: it stirs as a warning before it strikes, and falls back quickly afterwards.
float strikeOf(const TileRule& hazard, std::int64_t tick, float blend) {
    constexpr float warningTicks = 35;
    const float toStrike = static_cast<float>(hazard.ticksToStrike(tick)) + 1 - blend;
    const float sinceEnd = static_cast<float>(hazard.cycle - hazard.piece->type->rhythm.beat) - toStrike;
    const float warning =
        smoothStep(warningTicks, warningTicks - 8, toStrike) * (0.27F + (0.06F * std::sin(toStrike * 1.3F)));
    const float fallingBack = tick > hazard.cycle ? smoothStep(6, -1, sinceEnd) : 0;
    return tick == 0 ? 0 : std::max({warning, smoothStep(4, 0, toStrike), fallingBack});
}

} // namespace

void drawTileLight(Painter& painter, Behaviour behaviour, const Vector3& centre, const Vector3& tint,
                   const Pose& pose) {
    if (isGate(behaviour)) {
        painter.drawFlat(Sprite::Shadow, centre + Vector3(0.12F, 0.008F, -0.02F), 1.45F,
                         Ink::shadow(0.3F * (1 - pose.lowered)));
    } else if (behaviour == Behaviour::Cannon || behaviour == Behaviour::Factory) {
        painter.drawFlat(Sprite::Shadow, centre + Vector3(0.12F, 0.008F, -0.02F), 1.45F, Ink::shadow(0.35F));
    } else if (behaviour == Behaviour::Button && pose.lowered > 0.01F) {
        painter.drawFlat(Sprite::Glow, centre + Vector3(0, 0.012F, 0), 2, {tint, 0.55F * pose.lowered, 0.8F});
    }
}

void drawSample(Painter& painter, const Figure& sample, const Vector3& centre, float time) {
    const Transform onShow = placed(centre + raised(0.62F), 0.5F * std::sin(time), Vector3(0.5F));
    sample.draw(painter, onShow, {.time = time}, {.tint = sample.tint()});
}

TilePieces::TilePieces(const View& view, const Landscape& landscape, Assets& assets)
    : m_landscape(landscape), m_buttons(view.buttons.size()) {
    const Blueprint& level = view.stage->level;
    for (const Piece& tile : level.tiles) {
        if (tile.behaviour() == Behaviour::Factory) {
            m_samples.emplace(m_figures.size(),
                              Figure(pieceMadeBy(tile, *level.catalog), assets, level.homes));
        }
        m_figures.emplace_back(tile, assets, level.homes);
    }
}

void TilePieces::update(const Frame& frame, float seconds) {
    const View& view = frame.current;
    m_time += seconds;
    m_blend = frame.blend;
    for (std::size_t button = 0; button < m_buttons.size(); ++button) {
        easeToward(m_buttons[button], amountIf(view.buttons[button].down), 30, seconds);
    }
    // Slower than its riders really go, since arrows at that speed would only flicker.
    constexpr float beltCellsPerSecond = 1.4F;
    for (std::size_t circuit = 0; circuit < circuitCount; ++circuit) {
        easeToward(m_circuits.at(circuit), amountIf(view.circuitsOn.at(circuit)), 16, seconds);
        const float travel =
            m_beltTravel.at(circuit) + (beltCellsPerSecond * seconds * (1 - m_circuits.at(circuit)));
        m_beltTravel.at(circuit) = std::fmod(travel, 1.0F);
    }
}

Pose TilePieces::poseOf(const View& view, Cell cell) const {
    const TileRule& tile = view.tileAt(cell);
    Pose pose{.time = timeAt(cell, m_time)};
    switch (tile.behaviour) {
    case Behaviour::Button: {
        const std::int32_t button = view.stage->sites[cell].button;
        pose.lowered = m_buttons[button];
        pose.dial = static_cast<float>(view.buttons[button].ticksLeft) / timing::timerButton;
        break;
    }
    case Behaviour::ExitGate:
    case Behaviour::ColorGate:
        pose.lowered = m_circuits.at(tile.circuit);
        break;
    case Behaviour::Conveyor:
        pose.travel = m_beltTravel.at(tile.circuit);
        break;
    case Behaviour::Bridge:
        pose.crossings = static_cast<float>(tile.crossings - (*view.tiles)[cell].uses);
        break;
    case Behaviour::Hazard:
        pose.lowered = 1 - strikeOf(tile, view.tick, m_blend);
        break;
    case Behaviour::Cannon:
        pose.recoil =
            view.tick < tile.cycle ? 0 : smoothStep(30, 0, static_cast<float>(view.tick % tile.cycle));
        break;
    case Behaviour::Trampoline:
        pose.lowered = 0.25F + (0.25F * std::sin(pose.time * 5));
        break;
    default:
        break;
    }
    return pose;
}

void TilePieces::draw(Painter& painter, const View& view, const CellBox& visible,
                      Sightlines& sightlines) const {
    for (const Cell cell : visible.cells()) {
        const TileRule& tile = view.tileAt(cell);
        const Tile& state = (*view.tiles)[cell];
        const Figure& figure = m_figures[state.rule];
        if (!figure.hasModel()) {
            continue;
        }
        const Pose pose = poseOf(view, cell);
        const bool isBelt = tile.behaviour == Behaviour::Conveyor;
        const float yaw = isBelt && state.uses != 0 ? pi : 0;
        const float brightness = isBelt ? 1 - (0.55F * m_circuits.at(tile.circuit)) : 1;
        const Vector3 centre = m_landscape.baseOf(cell);
        figure.draw(painter, placed(centre, yaw), pose, {.tint = figure.tint() * brightness});
        const bool mustShow = tile.behaviour == Behaviour::Hazard || tile.behaviour == Behaviour::Cannon ||
                              tile.behaviour == Behaviour::Button;
        if (mustShow && sightlines.watch(centre + raised(0.1F))) {
            sightlines.showThrough(painter, figure, placed(centre, yaw), pose, {.tint = figure.tint()});
        }
        drawTileLight(painter, tile.behaviour, centre, figure.tint(), pose);
        if (const auto sample = m_samples.find(state.rule); sample != m_samples.end()) {
            drawSample(painter, sample->second, centre, pose.time);
        }
    }
}

} // namespace tumblewick
