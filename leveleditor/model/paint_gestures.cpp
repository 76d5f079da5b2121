#include "model/gestures.hpp"
#include "model/painting.hpp"

#include <utility>

namespace tumblewick::editor {
namespace {

std::string paintingName(const Item& brush) {
    return (brush.layer() == Layer::Tile ? "paint " : "place ") + lowerCase(brush.name());
}

/// Follows the pointer cell by cell, however far it jumps.
class Stroke : public Gesture {
public:
    using Gesture::Gesture;

    void moveTo(Cell cell) final {
        const Cells path = pathBetween(m_last.value_or(cell), cell);
        for (std::size_t step = m_last ? 1 : 0; step < path.size(); ++step) {
            enter(path[step], std::exchange(m_last, path[step]));
        }
        hintAt(cell);
    }

protected:
    virtual void enter(Cell cell, std::optional<Cell> from) = 0;

    bool isFirstVisit(Cell cell) { return m_visited.insert(cell).second; }

private:
    std::optional<Cell> m_last;
    std::set<Cell, ReadingOrder> m_visited;
};

class BrushStroke : public Stroke {
public:
    using Stroke::Stroke;

    std::string finish() override { return paintingName(bench().brush); }

private:
    void enter(Cell cell, std::optional<Cell> from) override {
        const std::optional<Direction> heading =
            from && !start().withShift ? directionBetween(*from, cell) : std::nullopt;
        if (heading) { // Only now is it known which way the drag leaves that cell.
            paintAt(*from, m_heading, heading);
        }
        paintAt(cell, heading, std::nullopt);
        m_heading = heading;
    }

    void paintAt(Cell cell, std::optional<Direction> entering, std::optional<Direction> leaving) {
        paint(bench().document, bench().layers, followingDrag(bench().brush, entering, leaving), {cell});
    }

    std::optional<Direction> m_heading;
};

class EraserStroke : public Stroke {
public:
    EraserStroke(Bench& bench, const Target& start)
        : Stroke(bench, start), m_what(erasingAt(level(), bench.layers, start.cell)) {}

    // An object is marked instead of taken away, or the builder could not see what the pointer is on.
    void preview() override {
        if (m_what != Erasing::Objects) {
            Stroke::preview();
            return;
        }
        hintAt(start().cell);
        editHint().doomed = start().object.value_or(bench().layers.objectsAt(level(), start().cell).front());
    }

    std::string finish() override { return "erase"; }

private:
    void enter(Cell cell, std::optional<Cell> from) override {
        if (!isFirstVisit(cell)) {
            return;
        }
        if (!from && start().object) {
            bench().document.removeObject(*start().object);
        } else {
            erase(bench().document, bench().layers, m_what, cell);
        }
    }

    Erasing m_what;
};

class HeightStroke : public Stroke {
public:
    using Stroke::Stroke;

    std::string finish() override { return bench().tool == Tool::Raise ? "raise" : "lower"; }

private:
    // Only ground as high as the first cell moves, so a drag along a terrace's edge leaves it even.
    void enter(Cell cell, std::optional<Cell> /*from*/) override {
        if (!level().box().contains(cell) || isVoid(level(), cell) || !isFirstVisit(cell)) {
            return;
        }
        const std::string height = level().tileAt(cell).text("z");
        m_height = m_height.value_or(height);
        if (height == m_height) {
            raise(bench().document, bench().layers, {cell}, bench().tool == Tool::Raise ? 1 : -1);
        }
    }

    std::optional<std::string> m_height;
};

/// A line, a rectangle or a fill, which is made afresh for each place of the pointer.
class Shape : public Gesture {
public:
    using Gesture::Gesture;

    void moveTo(Cell cell) override {
        bench().document.cancel();
        const Cells cells = cellsTo(cell);
        const bool isPath = bench().tool == Tool::Line || bench().tool == Tool::Rectangle;
        editHint().cells = {cells.begin(), cells.end()};
        if (isPath && !start().withShift) {
            const bool isLoop = cells.size() > 2 && pathBetween(cells.back(), cells.front()).size() == 2;
            paintPath(bench().document, bench().layers, bench().brush, cells,
                      isLoop && bench().tool == Tool::Rectangle);
        } else {
            paint(bench().document, bench().layers, bench().brush, cells);
        }
    }

    std::string finish() override { return paintingName(bench().brush); }

private:
    Cells cellsTo(Cell end) const {
        if (bench().tool == Tool::Line) {
            return pathBetween(start().cell, end);
        }
        if (bench().tool == Tool::Rectangle) {
            return outlineBetween(start().cell, end);
        }
        Cells cells;
        if (bench().tool == Tool::FilledRectangle) {
            for (const Cell cell : CellBox::spanning(start().cell, end).within(level().box()).cells()) {
                cells.push_back(cell);
            }
        } else if (level().box().contains(end)) {
            cells = regionAround(end, level().box(), [&](Cell cell) {
                return level().keys().areAlike(level().keyAt(cell), level().keyAt(end));
            });
        }
        if (bench().brush.layer() == Layer::Object) { // Filling a room with coins should leave its hero be.
            std::erase_if(cells, [&](Cell cell) { return cell != end && !level().objectsAt(cell).empty(); });
        }
        return cells;
    }
};

} // namespace

std::unique_ptr<Gesture> paintGesture(Bench& bench, const Target& start) {
    if (bench.brush.canSpread() && paintsWithBrush(bench.tool)) {
        return areaGesture(bench, start);
    }
    switch (bench.tool) {
    case Tool::Brush:
        return std::make_unique<BrushStroke>(bench, start);
    case Tool::Eraser:
        return std::make_unique<EraserStroke>(bench, start);
    case Tool::Raise:
    case Tool::Lower:
        return std::make_unique<HeightStroke>(bench, start);
    default:
        return std::make_unique<Shape>(bench, start);
    }
}

} // namespace tumblewick::editor
