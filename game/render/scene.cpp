#include "render/scene.hpp"

#include "render/boards.hpp"
#include "render/debris.hpp"
#include "render/diorama.hpp"
#include "render/effects.hpp"
#include "render/graphics.hpp"
#include "render/mark_painter.hpp"
#include "render/picker.hpp"
#include "render/pieces.hpp"
#include "render/weather.hpp"
#include "rules/card_tables.hpp"

namespace tumblewick {

struct Scene::Parts {
    Graphics& graphics;
    View first; ///< What the scene began with.
    Assets& assets = graphics.assets();
    std::shared_ptr<const Stage> stage = first.stage;
    Landscape landscape{stage->level};
    Pieces pieces{first, landscape, assets};
    Boards boards{landscape, assets};
    Weather weather;
    Diorama diorama{assets, landscape, themeOf(stage->level)};
    Particles particles;
    std::map<const PieceType*, std::shared_ptr<const Model>> shards;
    Debris debris{landscape, particles};
    CameraRig rig{landscape.bounds(), landscape.heightRange()};
    Framing framing;
    std::vector<std::int32_t> company;
    std::optional<Viewpoint> viewpoint;
    Marks marks;
    MarkPainter markPainter{diorama.manager(), assets, landscape};
    bool showsHeroMarker = true;
    bool isAtTable = false;
    float time = 0;

    /// A small board is not blown up past a certain size, and one that a hero plays shows some of what it
    /// works.
    std::pair<Vector3, Vector3> closeUpOf(const Piece& board) const {
        if (board.table) { // Its cards must be read, so it fills the view.
            const FeltPlace felt(board, landscape);
            const Vector3 rail(0.1F, 0, 0.1F);
            return {felt.corner - rail, felt.corner + felt.size + rail};
        }
        constexpr float leastDepth = 7.5F;
        const CellBox cells = extentOf(board).grown(stage->leadingBoard == none ? 3 : 0);
        const Vector3 bed = raised(originOf(board, landscape).y);
        const Vector3 margin(0.5F, 0, std::max(0.5F, (leastDepth - static_cast<float>(cells.height())) / 2));
        const Vector3 half(0.5F, 0, 0.5F);
        return {centreOf(cells.first) - half - margin + bed, centreOf(cells.end) - half + margin + bed};
    }

    void placeCamera(const View& view, float aspect, float seconds) {
        if (viewpoint) {
            rig.place(*viewpoint, aspect);
        } else {
            const Vector3 hero = view.controlled == none ? Vector3::ZERO : pieces.positionOf(view.controlled);
            Ogre::AxisAlignedBox all(hero, hero);
            for (const std::int32_t object : company) {
                all.merge(pieces.positionOf(object));
            }
            rig.setSpread(all.getSize());
            rig.setCloseUp(view.boardInUse == none
                               ? std::nullopt
                               : std::optional(closeUpOf(stage->level.objects[view.boardInUse])));
            rig.update(framing, aspect, all.getCenter(), seconds);
        }
        diorama.placeCamera(rig);
        diorama.setDrifts(!graphics.isCalm());
    }

    void showEvents(const Frame& frame, const CellBox& visible) {
        if (frame.jump != Jump::None) {
            particles.clear();
            debris.clear();
        }
        for (const Event& event : frame.events) {
            if (event.piece != nullptr &&
                (!visible.contains(event.cell) || isBoard(event.piece->behaviour()) ||
                 isTablePart(event.piece->behaviour()))) {
                continue;
            }
            addEffectsOf(event, frame.current, landscape, particles);
            const bool burns = event.kind == EventKind::Burn || event.kind == EventKind::Blast;
            const bool breaks = burns || event.kind == EventKind::Crush || event.kind == EventKind::Collapse;
            if (const Model* shard = breaks ? shardOf(*event.piece->type) : nullptr) {
                debris.burst(*shard, event.cell, burns);
            }
        }
    }

    /// Null if it has none. Reading a model takes longer than a frame, so the level's own are read at the
    /// start.
    const Model* shardOf(const PieceType& type) {
        const auto [shard, isNew] = shards.try_emplace(&type);
        if (isNew && !type.look.debris.empty()) {
            shard->second = assets.model(debrisOf(type, stage->level.homes));
        }
        return shard->second.get();
    }
};

Scene::Scene(Graphics& graphics, const View& view) : m_parts(new Parts{graphics, view}) {
    for (const std::vector<Piece>* pieces : {&view.stage->level.tiles, &view.stage->level.objects}) {
        for (const Piece& piece : *pieces) {
            m_parts->shardOf(*piece.type);
        }
    }
}

Scene::~Scene() = default;

void Scene::setFraming(const Framing& framing) {
    m_parts->framing = framing;
}

void Scene::setGaze(const Gaze& gaze) {
    m_parts->rig.setGaze(gaze);
}

void Scene::setCompany(std::vector<std::int32_t> objects) {
    m_parts->company = std::move(objects);
}

void Scene::setMarks(Marks marks) {
    m_parts->marks = std::move(marks);
}

void Scene::setViewpoint(const std::optional<Viewpoint>& viewpoint) {
    m_parts->viewpoint = viewpoint;
}

void Scene::lookAtOpponent() {
    const std::int32_t inUse = m_parts->first.boardInUse;
    const Piece* board = inUse == none ? nullptr : &m_parts->stage->level.objects[inUse];
    if (board == nullptr || !board->table || board->table->rules.hands.size() < 2 ||
        !showsHero(board->table->rules, 1)) {
        return;
    }
    const FeltPlace felt(*board, m_parts->landscape);
    const Spot hero = Felt(*board).heroOf(1).centre;
    const Vector3 point = felt.pointAt({hero.x + 0.7F, hero.y + 0.15F});
    setViewpoint(Viewpoint{.focus = {point.x, point.z},
                           .height = point.y,
                           .distance = std::max(5.6F * felt.unit, 2.5F),
                           .pitch = Viewpoint::closeUpPitch});
}

void Scene::setShowsTokens(bool shows) {
    m_parts->pieces.setShowsTokens(shows);
}

void Scene::setShowsHeroMarker(bool shows) {
    m_parts->showsHeroMarker = shows;
}

void Scene::update(const Frame& frame, float seconds, float aspect) {
    Parts& parts = *m_parts;
    parts.time += seconds;
    parts.isAtTable = tableInUse(frame.current) != none;
    if (parts.landscape.follow(frame.current)) {
        parts.diorama.island().dropStaleChunks();
    }
    parts.pieces.update(frame, seconds);
    parts.weather.setCalm(parts.graphics.isCalm());
    parts.weather.update(frame, seconds);
    parts.placeCamera(frame.current, aspect, seconds);

    const CellBox visible = parts.landscape.clip(parts.rig.visibleCells());
    parts.showEvents(frame, visible);
    addAmbience(frame.current, parts.landscape, visible, seconds, parts.particles);
    parts.debris.update(seconds);
    parts.particles.update(seconds);

    Painter& painter = parts.diorama.painter();
    painter.setDarkness(parts.weather.atmosphere().darkness());
    parts.diorama.island().show(visible);
    parts.pieces.draw(painter, frame.current, visible, parts.rig.position(), seconds);
    if (parts.showsHeroMarker) {
        parts.pieces.drawMarker(painter, frame.current);
    }
    parts.boards.draw(painter, parts.particles, frame, parts.rig.visibleCells(), seconds,
                      parts.graphics.isCalm());
    parts.debris.draw(painter);
    drawFireballs(painter, frame, visible);
    parts.particles.draw(painter);
    parts.weather.draw(painter, parts.landscape, parts.rig.visibleCells());
    painter.submit();
    parts.markPainter.draw(parts.marks, frame.current.tiles->box(), visible);
}

Spot Scene::focus() const {
    const Vector3 point = m_parts->rig.focus();
    return {point.x, point.z};
}

ViewSpot Scene::spotShowing(Cell cell, std::int32_t height) const {
    return m_parts->rig.spotShowing(centreOf(cell) + raised(static_cast<float>(height) * heightStep));
}

ViewSpot Scene::spotShowing(Cell cell) const {
    return m_parts->rig.spotShowing(m_parts->landscape.footOf(cell));
}

Spot Scene::centre() const {
    return m_parts->rig.centre();
}

std::optional<Cell> Scene::cellUnder(const ViewSpot& point, const View& view) const {
    const Parts& parts = *m_parts;
    const auto [lowest, highest] = parts.landscape.heightRange();
    const Vector3 from = parts.rig.floorUnder(point.across, point.up, highest + tallestModel);
    const Vector3 to = parts.rig.floorUnder(point.across, point.up, lowest - 1);
    Picker picker;
    picker.aim(from, to);
    std::optional<Cell> picked;
    const CellBox crossed = parts.landscape.clip(CellBox::spanning(cellAt(from), cellAt(to)).grown(1));
    for (const Cell cell : crossed.cells()) {
        const Ground ground = parts.landscape.at(cell);
        const float top = std::max(ground.height(), parts.pieces.footOf(view, cell).y);
        const bool isBare = ground.terrain == Terrain::None && view.tileAt(cell).isSky() &&
                            view.stage->layout.decks.at(cell).empty();
        if (!isBare && picker.hitsColumn(cell, lowest - 0.1F, top)) {
            picked = cell;
        }
    }
    for (std::int32_t object = 0; object < std::ssize(view.objects); ++object) {
        const Behaviour behaviour = view.stage->level.objects[object].behaviour();
        const Mover& motion = view.objects[object].motion;
        const bool standsUp =
            isMover(behaviour) || behaviour == Behaviour::Pickup || behaviour == Behaviour::Raft;
        if (!standsUp || !motion.isInPlay() || !crossed.contains(motion.nearestCell())) {
            continue;
        }
        const Vector3 foot = parts.pieces.positionOf(object);
        const float reach = behaviour == Behaviour::Box ? 0.4F : 0.27F;
        if (picker.hitsBox(foot - Vector3(reach, 0, reach), foot + Vector3(reach, boxHeight, reach))) {
            picked = motion.nearestCell();
        }
    }
    return picked;
}

Cell Scene::boardCellUnder(const ViewSpot& point, const Piece& board) const {
    constexpr float gemHeight = 0.2F;
    const Vector3 origin = originOf(board, m_parts->landscape);
    return cellAt(m_parts->rig.floorUnder(point.across, point.up, origin.y + gemHeight) - origin);
}

Spot Scene::feltSpotUnder(const ViewSpot& point, const Piece& table) const {
    const FeltPlace felt(table, m_parts->landscape);
    return felt.spotAt(m_parts->rig.floorUnder(point.across, point.up, felt.corner.y));
}

bool Scene::hasSmallPrint() const {
    return m_parts->isAtTable;
}

std::vector<Spot> Scene::debrisLandings() const {
    std::vector<Spot> points;
    for (const Vector3& landing : m_parts->debris.landings()) {
        points.push_back({landing.x, landing.z});
    }
    return points;
}

Cameras Scene::prepareToDraw() {
    return m_parts->diorama.prepareToDraw(m_parts->weather.atmosphere(), m_parts->time);
}

} // namespace tumblewick
