#include "ui/plans.hpp"

namespace tumblewick::editor {
namespace {

constexpr std::uint32_t selectionColor = 0x6fe3ff;
constexpr std::uint32_t toolColor = 0xffe27a;
constexpr std::uint32_t errorColor = 0xff4a3d;
constexpr std::uint32_t warningColor = 0xff9d2e;
constexpr std::uint32_t passableColor = 0x7dffa8;
constexpr std::uint32_t blockedColor = 0xd98cff;
constexpr std::uint32_t detectorColor = 0xb04dff;
constexpr std::uint32_t soundColor = 0x4dd8c0;
constexpr std::uint32_t roomColor = 0xffffff;
constexpr std::array<std::uint32_t, 4> heroColors{0xffb83d, 0x8fe36b, 0xc79bff, 0x6fb4ff};

const Selection& shownSelection(const Workbench& bench) {
    return bench.hint().selection ? *bench.hint().selection : bench.selection();
}

std::set<ObjectNumber> previewedObjects(const Workbench& bench) {
    std::set<ObjectNumber> numbers;
    for (const Change& change : bench.document().pending()) {
        if (const auto* object = std::get_if<ObjectChange>(&change);
            object != nullptr && bench.tool() != Tool::Select) {
            numbers.insert(object->number);
        }
    }
    return numbers;
}

AreaMark areaOf(const std::set<Cell, ReadingOrder>& cells, const CellBox& map, std::uint32_t color,
                float fill) {
    return {cells.empty() ? CellBox() : map, [&cells](Cell cell) { return cells.contains(cell); }, color,
            fill};
}

/// Tiles that fool the player must not fool the builder.
void markDisguises(const Contents& level, Marks& marks) {
    const auto disguised = [&level](Terrain looksLike, bool isGround) {
        return [&level, looksLike, isGround](Cell cell) {
            const PieceType& tile = *level.terrain().tileAt(cell).type;
            return tile.look.terrain == looksLike && tile.has(Trait::Ground) == isGround &&
                   tile.look.model.empty();
        };
    };
    marks.areas.push_back({level.box(), disguised(Terrain::Wall, true), passableColor, 0.3F});
    marks.areas.push_back({level.box(), disguised(Terrain::Floor, false), blockedColor, 0.4F});
}

void markSelection(const Workbench& bench, Marks& marks) {
    const Selection& selection = shownSelection(bench);
    std::set<Cell, ReadingOrder> underObjects;
    for (const ObjectNumber number : selection.objects) {
        const auto object = bench.level().objects().find(number);
        if (object != bench.level().objects().end() && object->second->cell() &&
            !selection.cells.contains(*object->second->cell())) {
            underObjects.insert(*object->second->cell());
        }
    }
    marks.areas.push_back(areaOf(selection.cells, bench.level().box(), selectionColor, 0.25F));
    if (!underObjects.empty()) {
        marks.areas.push_back({bench.level().box(),
                               [underObjects](Cell cell) { return underObjects.contains(cell); },
                               selectionColor, 0});
    }
}

/// The shapes of detectors, sounds and puzzle rooms, which have no models.
void markUnseenAreas(const Contents& level, Marks& marks) {
    constexpr std::size_t mostAreas = 2000;
    for (const ObjectNumber number : level.areas() | std::views::take(mostAreas)) {
        const Item& object = level.object(number);
        const Piece& piece = object.piece();
        if (!piece.has(Trait::Bodiless) || !piece.isPlaced ||
            (!piece.bounds && !object.is(Behaviour::Detector))) {
            continue;
        }
        const std::uint32_t otherwise = object.is(Behaviour::MoveHistory) ? roomColor : soundColor;
        const CellBox cells = object.area().within(level.box());
        marks.areas.push_back({cells, [&piece](Cell cell) { return piece.covers(cell); },
                               object.is(Behaviour::Detector) ? detectorColor : otherwise,
                               object.is(Behaviour::Detector) ? 0.3F : 0.1F});
        for (const Cell cell : (piece.values.text("shape") == "rectangle" ? cells : CellBox()).cells()) {
            if (!cells.contains(neighbour(cell, opposite(piece.direction())))) {
                marks.arrows.push_back({cell, piece.direction(), 0xffffff});
            }
        }
    }
}

void markHandles(const Workbench& bench, Marks& marks) {
    constexpr std::array<Cell, 4> inward{{{1, 1}, {-1, 1}, {-1, -1}, {1, -1}}};
    for (const Cell handle : handlesOf(bench.level(), shownSelection(bench))) {
        marks.handles.push_back({handle, inward.at(marks.handles.size()), selectionColor});
    }
}

void markHint(const Workbench& bench, Marks& marks) {
    const Hint& hint = bench.hint();
    const bool isHarmful = bench.tool() == Tool::Eraser || !bench.refusal().empty();
    const std::uint32_t color = isHarmful ? errorColor : toolColor;
    marks.areas.push_back(areaOf(hint.cells, bench.level().box(), color, 0.16F));
    marks.areas.push_back({hint.box.within(bench.level().box()), {}, color, 0.16F});
    if (hint.wire) {
        marks.wires.push_back({hint.wire->first, hint.wire->second, color});
    }
}

} // namespace

Plan plainPlan(const Contents& level) {
    const auto objectsIn = [&level](const CellBox& cells) {
        std::vector<PlanObject> objects;
        for (const ObjectNumber number : level.objectsOver(cells.within(level.box()))) {
            if (level.object(number).type() != nullptr) {
                objects.push_back({number, &level.object(number).piece()});
            }
        }
        return objects;
    };
    return {&level.terrain(), 0, objectsIn, [](const PieceType& /*tile*/) {
                return true;
            }};
}

Plan planOf(const Workbench& bench, const Findings& findings) {
    const Layers layers = bench.layers();
    Plan plan = plainPlan(bench.level());
    plan.revision = bench.document().liveRevision();
    plan.showsIsland = layers.shows(EditLayer::Tiles);
    plan.showsTile = [layers](const PieceType& tile) {
        return layers.shows(editLayerOf(tile));
    };
    plan.objectsIn = [&bench, layers, all = plan.objectsIn,
                      ghosts = previewedObjects(bench)](const CellBox& cells) {
        std::vector<PlanObject> objects = all(cells);
        std::erase_if(objects, [&](const PlanObject& object) {
            return !layers.shows(editLayerOf(*object.piece->type));
        });
        for (PlanObject& object : objects) {
            object.isPickable = layers.allows(editLayerOf(*object.piece->type));
            if (bench.hint().doomed == object.number) {
                object.highlight = Highlight::Doomed;
            } else if (shownSelection(bench).objects.contains(object.number)) {
                object.highlight = Highlight::Selected;
            } else if (ghosts.contains(object.number)) {
                object.highlight = Highlight::Ghost;
            }
        }
        return objects;
    };
    for (const Object& source : findings.ambience) {
        if (layers.shows(editLayerOf(*source))) {
            plan.ambience.push_back(&source->piece());
        }
    }
    return plan;
}

Marks marksOf(const Workbench& bench, const Findings& findings, const std::vector<Trail>& trails,
              bool showsUnseenAreas) {
    Marks marks{.showsEdge = true};
    const auto isResize = [](const Change& change) {
        return std::holds_alternative<MapChange>(change);
    };
    if (bench.tool() == Tool::Select && std::ranges::any_of(bench.document().pending(), isResize)) {
        return marks; // The findings' cells have shifted.
    }
    for (const Trail& trail : trails.empty() ? findings.proof.trails : trails) {
        marks.trails.push_back({trail.cells, heroColors.at(static_cast<std::size_t>(trail.hero))});
    }
    if (bench.layers().shows(EditLayer::Tiles)) {
        markDisguises(bench.level(), marks);
    }
    for (const Problem& problem : findings.problems) {
        if (problem.cell) {
            const bool isGrave = problem.severity > Severity::Warning || problem.cell == findings.proof.cell;
            marks.areas.push_back(
                {CellBox::around(*problem.cell, 0), {}, isGrave ? errorColor : warningColor, 0.35F});
        }
    }
    if (bench.layers().shows(EditLayer::Logic)) {
        for (const Wire& wire : findings.wires) {
            marks.wires.push_back({wire.from, wire.to, wire.color});
        }
    }
    if (showsUnseenAreas && bench.layers().shows(EditLayer::Logic)) {
        markUnseenAreas(bench.level(), marks);
    }
    markSelection(bench, marks);
    markHandles(bench, marks);
    markHint(bench, marks);
    return marks;
}

void markAnalysis(const SolverReport& report, const Workbench& bench, Marks& marks) {
    const auto mark = [&](const std::vector<Cell>& cells, std::uint32_t color) { // They are in reading order.
        const auto contains = [&cells](Cell cell) {
            return std::ranges::binary_search(cells, cell, ReadingOrder());
        };
        CellBox bounds;
        for (const Cell cell : cells) {
            bounds = bounds.including(cell);
        }
        marks.areas.insert(marks.areas.begin(), {bounds.within(bench.level().box()), contains, color, 0.3F});
    };
    mark(report.lostCells, errorColor);
    if (report.spares) {
        for (const SparePiece& spare : *report.spares) {
            mark(spare.cells, warningColor);
        }
    }
}

} // namespace tumblewick::editor
