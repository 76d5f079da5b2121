#include "render/scene.hpp"

#include "render/debris.hpp"
#include "render/diorama.hpp"
#include "render/effects.hpp"
#include "render/graphics.hpp"
#include "render/pieces.hpp"
#include "render/weather.hpp"

namespace tumblewick {

struct Scene::Parts {
    Assets& assets;
    View first;
    std::shared_ptr<const Stage> stage = first.stage;
    Landscape landscape{stage->level};
    Pieces pieces{first, landscape, assets};
    Weather weather;
    Diorama diorama{assets, landscape, themeOf(stage->level)};
    Particles particles;
    Debris debris{landscape, particles};
    CameraRig rig{landscape.bounds(), landscape.heightRange()};
    Framing framing;
    std::optional<Viewpoint> viewpoint;
    bool showsTokens = false;
    bool marksControlled = true;
    float time = 0;

    void placeCamera(const View& view, float aspect, float seconds) {
        if (viewpoint) {
            rig.place(*viewpoint, aspect);
        } else {
            const Vector3 hero = view.controlled == none ? Vector3::ZERO : pieces.positionOf(view.controlled);
            rig.update(framing, aspect, hero, seconds);
        }
        diorama.placeCamera(rig, aspect);
    }

    void showEvents(const Frame& frame, const CellBox& visible) {
        if (frame.jump != Jump::None) {
            particles.clear();
            debris.clear();
        }
        for (const Event& event : frame.events) {
            if (event.piece != nullptr && !visible.contains(event.cell)) {
                continue;
            }
            addEffectsOf(event, frame.current, landscape, particles);
            const bool burns = event.kind == EventKind::Burn || event.kind == EventKind::Blast;
            const bool breaks = burns || event.kind == EventKind::Crush || event.kind == EventKind::Collapse;
            if (breaks && !event.piece->type->look.debris.empty()) {
                debris.burst(assets.stockModel(event.piece->type->look.debris), event.cell, burns);
            }
        }
    }
};

Scene::Scene(Graphics& graphics, const View& view) : m_parts(new Parts{graphics.assets(), view}) {}

Scene::~Scene() = default;

void Scene::setFraming(const Framing& framing) {
    m_parts->framing = framing;
}

void Scene::setViewpoint(const std::optional<Viewpoint>& viewpoint) {
    m_parts->viewpoint = viewpoint;
}

void Scene::setShowsTokens(bool shows) {
    m_parts->showsTokens = shows;
}

void Scene::setMarksControlledHero(bool marks) {
    m_parts->marksControlled = marks;
}

void Scene::update(const Frame& frame, float seconds, float aspect) {
    Parts& parts = *m_parts;
    parts.time += seconds;
    parts.pieces.update(frame, seconds);
    parts.weather.update(frame, seconds);
    parts.placeCamera(frame.current, aspect, seconds);

    const CellBox visible = parts.landscape.clip(parts.rig.visibleCells());
    parts.showEvents(frame, visible);
    addAmbience(frame.current, parts.landscape, visible, seconds, parts.particles);
    parts.debris.update(seconds);
    parts.particles.update(seconds);

    Painter& painter = parts.diorama.painter();
    parts.diorama.island().show(visible);
    parts.pieces.draw(painter, frame.current, visible, parts.showsTokens);
    if (parts.marksControlled) {
        parts.pieces.drawMarker(painter, frame.current);
    }
    parts.debris.draw(painter);
    drawFireballs(painter, frame, visible);
    parts.particles.draw(painter);
    parts.weather.draw(painter, parts.landscape, parts.rig.visibleCells());
    painter.submit();
}

Spot Scene::focus() const {
    const Vector3 point = m_parts->rig.focus();
    return {point.x, point.z};
}

ViewSpot Scene::spotShowing(Cell cell, std::int32_t height) const {
    return m_parts->rig.spotShowing(centreOf(cell) + raised(static_cast<float>(height) * heightStep));
}

std::vector<Spot> Scene::debrisLandings() const {
    std::vector<Spot> points;
    for (const Vector3& landing : m_parts->debris.landings()) {
        points.push_back({landing.x, landing.z});
    }
    return points;
}

Ogre::Camera& Scene::prepareToDraw() {
    return m_parts->diorama.prepareToDraw(m_parts->weather.mood(), m_parts->time);
}

} // namespace tumblewick
