#include "render/scene.hpp"

#include "render/camera_rig.hpp"
#include "render/debris.hpp"
#include "render/effects.hpp"
#include "render/graphics.hpp"
#include "render/island.hpp"
#include "render/ogre_scene.hpp"
#include "render/pieces.hpp"
#include "render/weather.hpp"

namespace tumblewick {

struct Scene::Parts {
    Assets& assets;
    View first;
    std::shared_ptr<const Stage> stage = first.stage;
    Theme theme = themeOf(stage->level);
    Landscape landscape{stage->level};
    Pieces pieces{first, landscape, assets};
    Weather weather;
    OgreScene ogre;
    Island island{ogre.manager(), assets, landscape, theme};
    Mesh backdrop{ogre.manager(), unitSquare(), Shader::Backdrop,
                  assets.material(Shader::Backdrop, theme.backdrop)};
    Painter painter{ogre.manager(), assets};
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
        ogre.camera().setAspectRatio(aspect);
        ogre.camera().getParentSceneNode()->setPosition(rig.position());
        ogre.camera().getParentSceneNode()->setOrientation(rig.orientation());
        painter.setCameraOrientation(rig.orientation());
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

    /// The picture covers the view whatever its shape, and drifts a little as if the island were afloat.
    void placeBackdrop() {
        constexpr float pictureAspect = 16.0F / 9;
        constexpr float shown = 0.94F;
        const float aspect = ogre.camera().getAspectRatio();
        const float drift = (1 - shown) / 2;
        setBackdropWindow(assets.material(Shader::Backdrop, theme.backdrop),
                          0.5F + (drift * std::sin(time * 0.09F)), 0.5F + (drift * std::sin(time * 0.13F)),
                          shown * std::min(aspect / pictureAspect, 1.0F),
                          shown * std::min(pictureAspect / aspect, 1.0F));
    }
};

Scene::Scene(Graphics& graphics, const View& view) : m_parts(new Parts{graphics.assets(), view}) {
    Ogre::Camera& camera = m_parts->ogre.camera();
    camera.setFOVy(Ogre::Radian(CameraRig::fieldOfView));
    camera.setNearClipDistance(2);
    camera.setFarClipDistance(800);
}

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

    parts.island.show(visible);
    parts.pieces.draw(parts.painter, frame.current, visible, parts.showsTokens);
    if (parts.marksControlled) {
        parts.pieces.drawMarker(parts.painter, frame.current);
    }
    parts.debris.draw(parts.painter);
    drawFireballs(parts.painter, frame, visible);
    parts.particles.draw(parts.painter);
    parts.weather.draw(parts.painter, parts.landscape, parts.rig.visibleCells());
    parts.painter.submit();
}

Spot Scene::focus() const {
    const Vector3 point = m_parts->rig.focus();
    return {point.x, point.z};
}

std::vector<Spot> Scene::debrisLandings() const {
    std::vector<Spot> points;
    for (const Vector3& landing : m_parts->debris.landings()) {
        points.push_back({landing.x, landing.z});
    }
    return points;
}

Ogre::Camera& Scene::prepareToDraw() {
    m_parts->placeBackdrop();
    m_parts->assets.light(m_parts->theme, m_parts->weather.mood(), m_parts->time);
    return m_parts->ogre.camera();
}

} // namespace tumblewick
