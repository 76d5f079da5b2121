#include "render/weather.hpp"

#include "render/chance.hpp"
#include "render/figure.hpp"

#include <utility>

namespace tumblewick {
namespace {

/// Mild enough that gates and buttons keep their own colours.
constexpr float lightStrength = 0.3F;

/// Zoomed far out, a cell's own drop would be too small to see and too costly to draw.
constexpr int mostDrops = 1500;

/// One flake or drop for each cell falls again and again, so nothing needs keeping between frames.
struct Drop {
    Vector3 landing;
    float fallen = 0; ///< From 0 to 1.
    float chance = 0; ///< Likewise, and fixed for this fall.
};

Drop dropOver(Cell cell, float falls) {
    Random random = randomOfCell(cell);
    const float own = falls + fractionFrom(random);
    random.state += static_cast<std::uint64_t>(own) << 16U;
    const float across = fractionFrom(random) - 0.5F;
    const float down = fractionFrom(random) - 0.5F;
    return {centreOf(cell) + Vector3(across, 0, down), own - std::floor(own), fractionFrom(random)};
}

void drawFlake(Painter& painter, const Drop& flake) {
    const float left = 1 - flake.fallen;
    const Vector3 drift(0.3F * std::sin((left * 9) + (flake.chance * 20)) - left, 4 * left, 0);
    const float opacity = smoothStep(0, 0.15F, flake.fallen) * smoothStep(0, 0.08F, left);
    painter.drawFacingCamera(Sprite::Puff, flake.landing + drift, mix(0.1F, 0.2F, flake.chance),
                             flake.chance * 6, {.opacity = opacity});
}

void drawRaindrop(Painter& painter, const Drop& drop, bool splashes) {
    constexpr float landsAt = 0.7F;
    const Vector3 color = colorOf(0xd8ecff);
    if (drop.fallen < landsAt) {
        const float left = 1 - (drop.fallen / landsAt);
        painter.drawStreak(drop.landing + Vector3(-0.6F * left, 5 * left, 0), 0.07F, 0.9F, 0.2F,
                           {color, 0.8F});
    } else if (splashes) {
        const float spread = (drop.fallen - landsAt) / (1 - landsAt);
        painter.drawFlat(Sprite::Ring, drop.landing + raised(0.03F), 0.15F + (0.4F * spread),
                         {color, 1 - (spread * spread)});
    }
}

} // namespace

void Weather::update(const Frame& frame, float seconds) {
    const Stage& stage = *frame.current.stage;
    std::vector<const Piece*> sources = stage.weathers;
    sources.insert(sources.end(), stage.lights.begin(), stage.lights.end());
    std::erase_if(sources, [&](const Piece* source) {
        return !frame.current.objects[stage.objectIndexOf(*source)].works();
    });
    update(sources, seconds);
    if (std::ranges::find(frame.events, EventKind::Thunder, &Event::kind) != frame.events.end()) {
        m_sinceFlash = 0;
    }
}

void Weather::update(const std::vector<const Piece*>& sources, float seconds) {
    m_time += seconds;
    m_sinceFlash += seconds;
    const auto has = [&](std::string_view kind) {
        return std::ranges::any_of(sources,
                                   [&](const Piece* source) { return source->values.text("kind") == kind; });
    };
    m_snows = has("snow");
    m_rains = has("rain");
    m_storms = has("lightning");
    m_cycles = has("color_cycle");
    // A level starts in its weather.
    const float passed = std::exchange(m_hasBegun, true) ? seconds : secondsToSnap;
    easeToward(m_overcast, m_rains || m_storms ? 0.8F : 0.55F * amountIf(m_snows), 1.5F, passed);
    easeToward(m_snowCover, amountIf(m_snows), 1, passed);
    m_light = Vector3::UNIT_SCALE;
    for (const Piece* source : sources) {
        if (source->behaviour() == Behaviour::Light) {
            const bool isNight = colorNames.find(source->values.text("color")) == Color::Black;
            m_light *= isNight ? Vector3(0.52F, 0.58F, 0.8F)
                               : mix(Vector3(1.1F), tintOf(*source), lightStrength + 0.1F);
        }
    }
}

void Weather::draw(Painter& painter, const Landscape& landscape, const CellBox& cells) const {
    if ((!m_snows && !m_rains) || cells.width() * cells.height() > mostDrops) {
        return;
    }
    for (const Cell cell : cells.cells()) {
        const Ground ground = landscape.at(cell);
        const auto onGround = [&](Drop drop) {
            drop.landing.y = ground.height();
            return drop;
        };
        if (m_snows) {
            drawFlake(painter, onGround(dropOver(cell, m_time * 0.25F)));
        }
        if (m_rains && (cell.x + cell.y) % 2 == 0) {
            drawRaindrop(painter, onGround(dropOver(cell, m_time * 1.5F)), ground.terrain != Terrain::None);
        }
    }
}

Vector3 Weather::mood() const {
    Vector3 mood = m_light;
    if (m_rains || m_storms) {
        mood *= Vector3(0.9F, 0.93F, 0.98F);
    }
    if (m_isCalm) {
        return mood;
    }
    if (m_cycles) {
        const float angle = (m_time * 0.7F) + 1;
        const Vector3 wave(std::sin(angle), std::sin(angle + (2 * pi / 3)), std::sin(angle + (4 * pi / 3)));
        mood *= Vector3(0.95F) + (wave * 0.45F * lightStrength);
    }
    const float flash = std::exp(-6 * m_sinceFlash) * (0.7F + (0.3F * std::cos(m_sinceFlash * 28)));
    return mood + Vector3(0.8F * flash);
}

} // namespace tumblewick
