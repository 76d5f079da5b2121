#include "model/workbench.hpp"

#include "model/fields.hpp"

#include <utility>

namespace tumblewick::editor {
namespace {

Item firstBrush(const Catalog& catalog) {
    const PieceType* wall = catalog.find(Layer::Tile, "wall");
    return Item(plainPiece(wall == nullptr ? catalog.floorTile() : *wall));
}

Bench benchFor(Contents contents) {
    Item brush = firstBrush(*contents.catalog());
    return {Document(std::move(contents)), std::move(brush)};
}

/// Plain ice has nothing to turn, but a builder who turns it wants a corner.
Item turnedBrush(const Item& brush, const Placement& turn) {
    return brush.text("corner") == "none" ? brush.with("corner", "ne") : turn(brush);
}

} // namespace

Workbench::Workbench(Contents contents) : m_bench(benchFor(std::move(contents))) {}

void Workbench::open(Contents contents) {
    dropPreview();
    m_bench.document = Document(std::move(contents));
    m_bench.selection = {};
    m_selections.clear();
    rereadWhatIsHeld();
    settle();
}

void Workbench::rehome(const Homes& homes) {
    dropPreview();
    m_bench.document.rehome(homes);
    rereadWhatIsHeld();
    settle();
}

void Workbench::rereadWhatIsHeld() {
    const Catalog& catalog = *level().catalog();
    m_bench.brush = brush().under(catalog);
    if (brush().type() == nullptr) {
        m_bench.brush = firstBrush(catalog);
    }
    for (std::vector<Item>* items : {&m_bench.stamp.tiles, &m_bench.stamp.objects}) {
        for (Item& item : *items) {
            item = item.under(catalog);
        }
    }
    m_bench.wireChoices.clear();
}

const Hint& Workbench::hint() const {
    static const Hint none;
    return m_gesture ? m_gesture->hint() : none;
}

void Workbench::commit(std::string name, const Selection& before) {
    const std::uint64_t earlier = document().committedFingerprint();
    m_bench.document.commit(std::move(name));
    if (earlier != document().committedFingerprint() && before != selection()) {
        m_selections[earlier] = before;
        m_selections[document().committedFingerprint()] = selection();
    }
}

void Workbench::restoreSelection() {
    const auto found = m_selections.find(document().committedFingerprint());
    if (found != m_selections.end() && tool() == Tool::Select) {
        m_bench.selection = found->second;
    }
}

void Workbench::settle() {
    m_bench.selection.prune(level(), layers());
    ++m_revision;
}

bool Workbench::attempt(const std::function<void()>& action) {
    m_refusal.clear();
    try {
        action();
        return true;
    } catch (const Refusal& refusal) {
        m_refusal = refusal.what();
        m_bench.document.cancel();
        return false;
    }
}

void Workbench::setTool(Tool tool) {
    dropPreview();
    m_bench.tool = tool;
    m_paintingTool = paintsWithBrush(tool) ? tool : m_paintingTool;
    if (tool != Tool::Select && tool != Tool::BoardCells) {
        m_bench.selection = {};
    }
    settle();
}

void Workbench::setBrush(Item brush) {
    m_bench.brush = std::move(brush);
    // A builder who fills a floor and then takes a hero does not mean to fill with heroes.
    const bool isTile = m_bench.brush.layer() == Layer::Tile;
    setTool(isTile ? m_paintingTool : Tool::Brush);
}

void Workbench::setBoardPaint(char paint) {
    m_bench.boardPaint = paint;
    setTool(Tool::BoardCells);
}

void Workbench::setLayers(const Layers& layers) {
    dropPreview();
    m_bench.layers = layers;
    settle();
}

void Workbench::select(Selection selection) {
    m_bench.selection = std::move(selection);
    setTool(Tool::Select);
}

std::unique_ptr<Gesture> Workbench::gestureAt(const Target& target) {
    switch (tool()) {
    case Tool::Select:
        return selectGesture(m_bench, target);
    case Tool::Picker:
        return pickGesture(m_bench, target);
    case Tool::Link:
        return linkGesture(m_bench, target);
    case Tool::Stamp:
        return stampGesture(m_bench, target);
    case Tool::BoardCells:
        return boardGesture(m_bench, target);
    default:
        return paintGesture(m_bench, target);
    }
}

void Workbench::dropPreview() {
    m_gesture.reset();
    m_isDragging = false;
    m_bench.document.cancel();
}

void Workbench::hover(const Target& target) {
    dropPreview();
    m_gesture = gestureAt(target);
    attempt([&] { m_gesture->preview(); });
}

void Workbench::press(const Target& target) {
    dropPreview();
    m_gesture = gestureAt(target);
    m_isDragging = true;
    m_lastCell = target.cell;
    attempt([&] { m_gesture->moveTo(target.cell); });
}

void Workbench::drag(Cell cell) {
    // Far off the map a drag would only make long paths of cells that nothing is painted on.
    cell = level().box().grown(1).nearestTo(cell);
    if (m_isDragging && cell != m_lastCell) {
        m_lastCell = cell;
        attempt([&] { m_gesture->moveTo(cell); });
    }
}

void Workbench::release() {
    const auto finish = [&] {
        const Selection before = selection();
        commit(m_gesture->finish(), before);
    };
    if (m_isDragging && m_refusal.empty() && attempt(finish) && tool() == Tool::Picker) {
        setBrush(brush());
    }
    dropPreview();
    settle();
}

void Workbench::pickUp(const Target& target) {
    dropPreview();
    if (attempt([&] { pickGesture(m_bench, target)->finish(); })) {
        setBrush(brush());
    }
}

bool Workbench::tryOut(const std::function<void(Bench&)>& change) {
    dropPreview();
    return attempt([&] { change(m_bench); });
}

bool Workbench::edit(std::string name, const std::function<void(Bench&)>& change) {
    const Selection before = selection();
    const bool isDone = tryOut(change);
    commit(std::move(name), before);
    settle();
    return isDone;
}

void Workbench::undo() {
    // In the middle of a drag, the drag is what the builder wants rid of.
    if (!m_isDragging && m_bench.document.undo()) {
        restoreSelection();
    }
    dropPreview();
    settle();
}

void Workbench::redo() {
    dropPreview();
    if (m_bench.document.redo()) {
        restoreSelection();
    }
    settle();
}

void Workbench::setSolutions(std::vector<xml::Node> solutions) {
    dropPreview();
    m_bench.document.setSolutions(std::move(solutions));
    settle();
}

bool Workbench::nudge(Direction direction) {
    return edit("move", [&](Bench& bench) {
        bench.selection = rearrange(bench.document, layers(), selection(), {neighbour({}, direction)});
    });
}

void Workbench::turn(const Placement& turn) {
    edit(turn.isMirror() ? "mirror" : "turn", [&](Bench& bench) {
        if (tool() == Tool::Stamp) {
            bench.stamp = turned(bench.stamp, turn);
        } else if (!worksOnSelection()) {
            bench.brush = turnedBrush(bench.brush, turn);
        } else if (const CellBox box = selection().bounds(level()); !box.isEmpty()) {
            bench.selection =
                rearrange(bench.document, layers(), selection(), aboutMiddleOf(box, turn, level().box()));
        }
    });
}

void Workbench::vary() {
    edit("change", [&](Bench& bench) {
        if (!worksOnSelection()) {
            bench.brush = nextVariant(bench.brush);
            return;
        }
        for (const ObjectNumber number : selection().objects) {
            bench.document.replaceObject(number, nextVariant(level().object(number)));
        }
        for (const Cell cell : selection().cells) {
            bench.document.setTile(cell, bench.document.keyFor(nextVariant(level().tileAt(cell))));
        }
    });
}

void Workbench::selectAll() {
    dropPreview();
    select(selectionIn(level(), layers(), level().box()));
}

void Workbench::removeSelection() {
    edit("delete", [](Bench& bench) { removeSelected(bench.document, std::exchange(bench.selection, {})); });
}

void Workbench::startPasting(Clip clip) {
    m_bench.stamp = std::move(clip);
    setTool(Tool::Stamp);
}

void Workbench::escape() {
    if (m_isDragging) {
        dropPreview();
    } else {
        select({});
    }
}

} // namespace tumblewick::editor
