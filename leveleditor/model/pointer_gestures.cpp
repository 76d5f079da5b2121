#include "model/gestures.hpp"
#include "model/links.hpp"

namespace tumblewick::editor {
namespace {

/// A click selects one thing, and each further click the next in that cell. A drag moves what it starts on if
/// that is selected or is an object, and otherwise selects a box.
class Select : public Gesture {
public:
    using Gesture::Gesture;

    void preview() override { hintAt(start().cell); }

    void moveTo(Cell cell) override {
        m_hasMoved = m_hasMoved || cell != start().cell;
        if (!m_hasMoved) {
            return;
        }
        bench().document.cancel();
        const Selection held = heldSelection();
        if (held.isEmpty()) {
            editHint().box = CellBox::spanning(start().cell, cell);
            editHint().selection = selectionIn(level(), bench().layers, hint().box);
            editHint().selection->add(start().withShift ? bench().selection : Selection());
            return;
        }
        const CellBox box = held.bounds(level());
        const CellBox corners{{}, level().box().end - Cell{box.width() - 1, box.height() - 1}};
        const Placement shift = Placement().putting(box, corners.nearestTo(box.first + cell - start().cell));
        editHint().selection = rearrange(bench().document, bench().layers, held, shift);
    }

    std::string finish() override {
        if (m_hasMoved) {
            bench().selection = hint().selection.value_or(bench().selection);
        } else if (start().withShift) {
            toggle();
        } else {
            cycle();
        }
        return "move";
    }

private:
    Selection heldSelection() const {
        const Selection& selection = bench().selection;
        const bool isOnSelection =
            selection.cells.contains(start().cell) ||
            std::ranges::any_of(level().objectsOver(CellBox::around(start().cell, 0)),
                                [&](ObjectNumber number) { return selection.objects.contains(number); });
        if (start().withShift) {
            return {};
        }
        if (isOnSelection) {
            return selection;
        }
        return start().object ? Selection{.objects = {*start().object}} : Selection();
    }

    /// Each thing in the cell, with the one under the pointer first.
    std::vector<Selection> choices() const {
        std::vector<ObjectNumber> objects = bench().layers.objectsAt(level(), start().cell);
        std::ranges::stable_partition(objects, [&](ObjectNumber number) { return number == start().object; });
        std::vector<Selection> choices;
        for (const ObjectNumber number : objects) {
            choices.push_back({.objects = {number}});
        }
        const Selection whole = selectionIn(level(), bench().layers, CellBox::around(start().cell, 0));
        if (!whole.cells.empty()) {
            choices.push_back({.cells = whole.cells});
        }
        return choices;
    }

    void cycle() {
        std::vector<Selection> all = choices();
        bench().selection.covered = {};
        const auto present = std::ranges::find(all, bench().selection);
        const auto next = present == all.end() || present + 1 == all.end() ? all.begin() : present + 1;
        bench().selection = all.empty() ? Selection() : std::move(*next);
    }

    void toggle() {
        const std::vector<Selection> all = choices();
        if (all.empty()) {
            return;
        }
        Selection& selection = bench().selection;
        selection.covered = {};
        const Selection& clicked = all.front();
        const std::size_t removed = clicked.objects.empty()
                                        ? selection.cells.erase(start().cell)
                                        : selection.objects.erase(*clicked.objects.begin());
        if (removed == 0) {
            selection.add(clicked);
        }
    }

    bool m_hasMoved = false;
};

class PickUp : public Gesture {
public:
    using Gesture::Gesture;

    void moveTo(Cell /*cell*/) override { hintAt(start().cell); }

    std::string finish() override {
        if (start().object || level().box().contains(start().cell)) {
            const Item& item =
                start().object ? level().object(*start().object) : level().tileAt(start().cell);
            if (item.type() == nullptr) {
                throw Refusal("This version does not know that piece.");
            }
            bench().brush = item.loose();
        }
        return {};
    }
};

class Link : public Gesture {
public:
    using Gesture::Gesture;

    void moveTo(Cell cell) override {
        bench().document.cancel();
        editHint().cells = {start().cell, cell};
        editHint().wire.reset();
        m_choices.clear();
        if (cell == start().cell) {
            return;
        }
        editHint().wire = {start().cell, cell};
        if (const std::optional<ObjectNumber> source = trigger()) {
            m_choices = wireChoices(level(), bench().layers, *source, cell);
        }
        if (m_choices.empty()) {
            link(bench().document, bench().layers, start().cell, cell);
        }
    }

    std::string finish() override {
        bench().wireChoices = std::move(m_choices);
        return "link";
    }

private:
    /// A box that happens to stand on a floor button leaves the drag to that, and a patroller has its route.
    std::optional<ObjectNumber> trigger() const {
        std::vector<ObjectNumber> objects = bench().layers.objectsAt(level(), start().cell);
        const auto rank = [&](ObjectNumber number) {
            return std::pair(editLayerOf(level().object(number)) != EditLayer::Logic,
                             number != start().object);
        };
        std::ranges::stable_sort(objects, {}, rank);
        const bool isOnLinkedTile = level().box().contains(start().cell) &&
                                    (editLayerOf(level().tileAt(start().cell)) == EditLayer::Logic ||
                                     level().tileAt(start().cell).is(Behaviour::Conveyor));
        for (const ObjectNumber number : objects) {
            const Item& object = level().object(number);
            if (hasOutputs(object) && object.property("route") == nullptr &&
                !(isOnLinkedTile && rank(number).first)) {
                return number;
            }
        }
        return std::nullopt;
    }

    std::vector<WireChoice> m_choices;
};

class Stamp : public Gesture {
public:
    using Gesture::Gesture;

    void moveTo(Cell cell) override {
        bench().document.cancel();
        const CellBox box = bench().stamp.cells.box();
        const Cell wanted = cell - Cell{(box.width() - 1) / 2, (box.height() - 1) / 2};
        // Only what is too large for the map makes it grow.
        const Cell last{std::max(level().box().width() - box.width(), 0),
                        std::max(level().box().height() - box.height(), 0)};
        const Cell topLeft = CellBox::spanning({}, last).nearestTo(wanted);
        editHint().box = Placement{topLeft}(box);
        m_pasted = paste(bench().document, bench().layers, bench().stamp, topLeft);
    }

    std::string finish() override {
        if (!start().withShift) {
            bench().selection = m_pasted;
            bench().tool = Tool::Select;
        }
        return "paste";
    }

private:
    Selection m_pasted;
};

} // namespace

std::unique_ptr<Gesture> selectGesture(Bench& bench, const Target& start) {
    std::unique_ptr<Gesture> resize = resizeGesture(bench, start);
    return resize ? std::move(resize) : std::make_unique<Select>(bench, start);
}

std::unique_ptr<Gesture> pickGesture(Bench& bench, const Target& start) {
    return std::make_unique<PickUp>(bench, start);
}

std::unique_ptr<Gesture> linkGesture(Bench& bench, const Target& start) {
    return std::make_unique<Link>(bench, start);
}

std::unique_ptr<Gesture> stampGesture(Bench& bench, const Target& start) {
    return std::make_unique<Stamp>(bench, start);
}

} // namespace tumblewick::editor
