#include "render/plan_scene.hpp"

#include "level/board_settings.hpp"
#include "render/board_painter.hpp"
#include "render/diorama.hpp"
#include "render/graphics.hpp"
#include "render/mark_painter.hpp"
#include "render/picker.hpp"
#include "render/pieces.hpp"
#include "render/table_painter.hpp"
#include "render/weather.hpp"
#include "render/wired_pieces.hpp"

#include <utility>

namespace tumblewick {
namespace {

/// No model reaches farther from its cell.
constexpr int widestReach = 2;

std::pair<float, float> heightRangeOfKeys(const Blueprint& level) {
    std::pair<float, float> range;
    for (const Piece& tile : level.tiles) {
        const float base = static_cast<float>(tile.values.number("z")) * heightStep;
        range = {std::min(range.first, base), std::max(range.second, base)};
    }
    return range;
}

Paint paintFor(const Figure& figure, Highlight highlight, float time) {
    const float pulse = 0.08F * std::sin(time * 6);
    switch (highlight) {
    case Highlight::Selected:
        return {figure.tint(), colorOf(0x8fe8ff), 0.22F + pulse};
    case Highlight::Ghost:
        return {figure.tint(), colorOf(0xffffff), 0.3F + pulse};
    case Highlight::Doomed:
        return {figure.tint(), colorOf(0xff3b30), 0.55F};
    case Highlight::None:
        break;
    }
    return {figure.tint()};
}

/// The cells among these on which its model stands.
CellBox cellsOf(const Piece& object, const CellBox& among) {
    return (object.has(Trait::Bodiless) ? CellBox::around(object.cell, 0) : object.area()).within(among);
}

Standing standingAtStart(const Piece& object, const Landscape& landscape, Cell cell) {
    Standing standing = standingOf(object, static_cast<float>(object.values.number("minz")), landscape, cell);
    standing.yaw = object.behaviour() == Behaviour::Monster ? yawOf(object.direction()) : standing.yaw;
    return standing;
}

} // namespace

struct PlanScene::Parts {
    Assets& assets;
    Homes homes;
    std::uint64_t revision = 0;
    std::optional<Landscape> landscape;
    bool mayHaveStaleChunks = false;
    std::string look; ///< The theme and backdrop that the diorama was made for.
    std::optional<Diorama> diorama;
    std::optional<MarkPainter> markPainter;
    std::map<const PieceType*, std::map<std::vector<Value>, Figure>> figures;
    std::map<std::pair<std::vector<Value>, std::vector<std::string>>, MatchState> deals;
    Picker picker;
    Weather weather;
    float time = 0;

    const Figure& figureOf(const Piece& piece) {
        return figures[piece.type].try_emplace(piece.values.all(), piece, assets, homes).first->second;
    }

    void readLandscape(const Plan& plan) {
        homes = plan.terrain->homes;
        if (landscape && plan.revision == revision) {
            return;
        }
        revision = plan.revision;
        landscape = Landscape(*plan.terrain, heightRangeOfKeys(*plan.terrain));
        landscape->findTopStorey();
        mayHaveStaleChunks = true;
    }

    void dress(const Blueprint& level) {
        const std::string wanted = level.settings.text("theme") + " " + level.settings.text("backdrop");
        if (wanted != look || !diorama) {
            markPainter.reset();
            diorama.emplace(assets, *landscape, themeOf(level));
            markPainter.emplace(diorama->manager(), assets, *landscape);
            look = wanted;
        }
    }

    static bool hasModel(const Plan& plan, Cell cell) {
        const Piece& tile = plan.terrain->tileAt(cell);
        return (!tile.type->look.model.empty() || !tile.values.text("look").empty()) &&
               plan.showsTile(*tile.type);
    }

    void drawTile(const Blueprint& level, Cell cell) {
        Painter& painter = diorama->painter();
        const Piece& tile = level.tileAt(cell);
        const Figure& figure = figureOf(tile);
        const Vector3 base = landscape->baseOf(cell);
        const Pose pose{.time = timeAt(cell, time),
                        .travel = std::fmod(time, 1.0F),
                        .crossings = static_cast<float>(tile.values.number("crossings"))};
        figure.draw(painter, placed(base), pose, {figure.tint()});
        drawTileLight(painter, tile.behaviour(), base, figure.tint(), pose);
        if (isMaker(tile.behaviour())) {
            drawSample(painter, figureOf(pieceMadeBy(tile, *level.catalog)), base, pose.time);
        }
    }

    void drawBoard(const Piece& piece, const Paint& paint) {
        constexpr std::size_t mostDealsKept = 100;
        if (piece.table) {
            TablePainter(diorama->painter(), assets, piece, *landscape, homes).drawLayout(paint);
            return;
        }
        const BoardPainter board(diorama->painter(), assets, piece, *landscape, paint, time);
        if (piece.behaviour() == Behaviour::FallingBoard) {
            const FallingRules rules = fallingRulesOf(piece);
            FallingState state = startFalling(rules, sampleRandomOf(piece));
            state.piece = {};
            board.drawBlocks(rules, state, 0, {}, false);
            return;
        }
        if (deals.size() > mostDealsKept) {
            deals.clear();
        }
        const auto [deal, isNew] = deals.try_emplace({piece.values.all(), piece.rows});
        if (isNew) {
            deal->second = startMatch(matchRulesOf(piece), sampleRandomOf(piece));
        }
        board.drawGems({}, deal->second, 0, false);
    }

    void drawObject(const PlanObject& object, const CellBox& visible) {
        const Piece& piece = *object.piece;
        const Figure& figure = figureOf(piece);
        const Values& values = piece.values;
        const Element element{.enabled = !values.flag("disabled"),
                              .on = values.flag("state") || values.flag("visible")};
        const Paint paint = dulled(paintFor(figure, object.highlight, time),
                                   amountIf(!element.enabled || values.flag("absent")));
        if (isBoard(piece.behaviour())) {
            drawBoard(piece, paint);
            return;
        }
        Pose pose{.time = timeAt(piece.cell, time),
                  .lowered = amountIf(looksOn(piece, element)),
                  .locked = amountIf(values.flag("locked"))};
        for (const Cell cell : cellsOf(piece, visible).cells()) {
            const Standing standing = standingAtStart(piece, *landscape, cell);
            pose.stilts = standing.stilts;
            figure.draw(diorama->painter(), placed(standing.foot, standing.yaw), pose, paint);
            drawFloorLight(diorama->painter(), piece, figure, standing.foot, pose);
        }
    }

    std::optional<Vector3> hitsGround(const Plan& plan, Cell cell) {
        constexpr float sheet = 0.1F;
        const Ground ground = landscape->at(cell);
        const float top = plan.showsIsland ? std::max(ground.height(), ground.base()) : ground.base();
        const float bottom =
            ground.terrain == Terrain::None ? top : landscape->heightRange().first - heightStep;
        return picker.hitsColumn(cell, bottom - sheet, top);
    }
};

PlanScene::PlanScene(Graphics& graphics) : m_parts(new Parts{graphics.assets()}) {}

PlanScene::~PlanScene() = default;

void PlanScene::update(const Plan& plan, const Marks& marks, const Viewpoint& viewpoint, float seconds,
                       float aspect) {
    Parts& parts = *m_parts;
    parts.time += seconds;
    parts.readLandscape(plan);
    parts.dress(*plan.terrain);
    parts.weather.update(plan.ambience, seconds);
    CameraRig rig(CellBox{}, parts.landscape->heightRange());
    rig.place(viewpoint, aspect);
    parts.diorama->placeCamera(rig);
    parts.diorama->painter().setDarkness(parts.weather.atmosphere().darkness());

    const CellBox visible = rig.visibleCells();
    const std::vector<PlanObject> objects = plan.objectsIn(visible);
    std::vector<const Piece*> pieces;
    std::ranges::transform(objects, std::back_inserter(pieces), &PlanObject::piece);
    const bool hasOtherProps = parts.landscape->takeWallsUnder(pieces);
    Island& island = parts.diorama->island();
    if (std::exchange(parts.mayHaveStaleChunks, false) || hasOtherProps) {
        island.dropStaleChunks();
    }
    if (plan.showsIsland) {
        island.show(visible);
    } else {
        island.hide();
    }
    for (const Cell cell : parts.landscape->clip(visible).cells()) {
        if (Parts::hasModel(plan, cell)) {
            parts.drawTile(*plan.terrain, cell);
        }
    }
    for (const PlanObject& object : objects) {
        parts.drawObject(object, visible);
    }
    parts.weather.draw(parts.diorama->painter(), *parts.landscape, visible);
    parts.diorama->painter().submit();
    parts.markPainter->draw(marks, plan.terrain->cells.box(), visible);
}

Pick PlanScene::pick(const Plan& plan, const Viewpoint& viewpoint, const ViewSpot& point) {
    Parts& parts = *m_parts;
    parts.readLandscape(plan);
    const CameraRig rig(viewpoint, point.aspect);
    const auto [lowest, highest] = parts.landscape->heightRange();
    const Vector3 from = rig.floorUnder(point.across, point.up, highest + tallestModel);
    const Vector3 to = rig.floorUnder(point.across, point.up, lowest - 1);
    parts.picker.aim(from, to);

    Pick pick{cellAt(rig.floorUnder(point.across, point.up, 0))};
    const auto take = [&](const std::optional<Vector3>& hit, Cell cell, std::optional<std::int32_t> object) {
        if (hit) {
            pick = {cell, object, hit->y};
        }
    };
    const CellBox crossed = CellBox::spanning(cellAt(from), cellAt(to));
    for (const Cell cell : crossed.cells()) {
        take(parts.hitsGround(plan, cell), cell, std::nullopt);
        if (plan.terrain->cells.contains(cell) && Parts::hasModel(plan, cell)) {
            take(parts.picker.hitsFigure(parts.figureOf(plan.terrain->tileAt(cell)),
                                         parts.landscape->baseOf(cell), 0),
                 cell, std::nullopt);
        }
    }
    for (const PlanObject& object : plan.objectsIn(crossed.grown(widestReach))) {
        const Piece& piece = *object.piece;
        for (const Cell cell :
             (object.isPickable ? cellsOf(piece, crossed.grown(widestReach)) : CellBox()).cells()) {
            const Standing standing = standingAtStart(piece, *parts.landscape, cell);
            take(parts.picker.hitsFigure(parts.figureOf(piece), standing.foot, standing.yaw), cell,
                 object.number);
        }
    }
    return pick;
}

Cameras PlanScene::prepareToDraw() {
    return m_parts->diorama->prepareToDraw(m_parts->weather.atmosphere(), m_parts->time);
}

} // namespace tumblewick
