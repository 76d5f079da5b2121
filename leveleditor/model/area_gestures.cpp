#include "model/gestures.hpp"
#include "model/painting.hpp"

namespace tumblewick::editor {
namespace {

class PlaceArea : public Gesture {
public:
    using Gesture::Gesture;

    void moveTo(Cell cell) override {
        bench().document.cancel();
        bench().layers.require(bench().brush);
        editHint().box = CellBox::spanning(start().cell, cell).within(level().box());
        if (!hint().box.isEmpty()) {
            const Item placed = bench().brush.at(hint().box.first);
            placeObject(bench().document, bench().layers,
                        cell == start().cell ? placed : placed.over(hint().box));
        }
    }

    std::string finish() override { return "place " + lowerCase(bench().brush.name()); }
};

class Resize : public Gesture {
public:
    Resize(Bench& bench, const Target& start)
        : Gesture(bench, start), m_number(*bench.selection.objects.begin()),
          m_before(level().object(m_number)) {}

    void preview() override { hintAt(start().cell); }

    void moveTo(Cell cell) override {
        bench().document.cancel();
        if (cell != start().cell) {
            bench().document.replaceObject(m_number, m_before.over(areaFor(cell)));
        }
    }

    std::string finish() override { return "resize"; }

private:
    CellBox areaFor(Cell handle) const {
        if (m_before.text("shape") == "sphere") {
            const Cell away = handle - *m_before.cell();
            return CellBox::around(*m_before.cell(),
                                   std::max(std::max(std::abs(away.x), std::abs(away.y)) - 1, 0));
        }
        CellBox area = m_before.area().within(level().box());
        if (start().cell.x < area.first.x) {
            area.first.x = std::min(handle.x + 1, area.end.x - 1);
        } else {
            area.end.x = std::max(handle.x, area.first.x + 1);
        }
        if (start().cell.y < area.first.y) {
            area.first.y = std::min(handle.y + 1, area.end.y - 1);
        } else {
            area.end.y = std::max(handle.y, area.first.y + 1);
        }
        return area.within(level().box());
    }

    ObjectNumber m_number;
    Item m_before;
};

} // namespace

std::unique_ptr<Gesture> areaGesture(Bench& bench, const Target& start) {
    return std::make_unique<PlaceArea>(bench, start);
}

std::vector<Cell> handlesOf(const Contents& level, const Selection& selection) {
    if (selection.objects.size() != 1 || !selection.cells.empty() ||
        !level.objects().contains(*selection.objects.begin())) {
        return {};
    }
    const Item& object = level.object(*selection.objects.begin());
    const CellBox area = object.area().within(level.box());
    if (!object.canSpread() || area.isEmpty()) {
        return {};
    }
    const Cell before = area.first - Cell{1, 1};
    return {before, {area.end.x, before.y}, area.end, {before.x, area.end.y}};
}

std::unique_ptr<Gesture> resizeGesture(Bench& bench, const Target& start) {
    const std::vector<Cell> handles = handlesOf(bench.document.contents(), bench.selection);
    const bool isOnHandle = std::ranges::find(handles, start.cell) != handles.end() && !start.withShift;
    return isOnHandle ? std::make_unique<Resize>(bench, start) : nullptr;
}

} // namespace tumblewick::editor
