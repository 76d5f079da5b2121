#pragma once

#include "model/clip.hpp"
#include "model/shapes.hpp"
#include "model/wire_choices.hpp"

namespace tumblewick::editor {

enum class Tool : std::uint8_t {
    Select,
    Brush,
    Line,
    Rectangle,
    FilledRectangle,
    Fill,
    Eraser,
    Picker,
    Raise,
    Lower,
    Link,
    Stamp,
    BoardCells,
};

constexpr bool paintsWithBrush(Tool tool) {
    return tool >= Tool::Brush && tool <= Tool::Fill;
}

/// What tools work on, and with.
struct Bench {
    Document document;
    Item brush;
    Layers layers;
    Selection selection;
    Clip stamp;
    Tool tool = Tool::Brush;
    std::vector<WireChoice> wireChoices; ///< Left by a drag from a trigger, for the builder to pick from.
    char boardPaint = fixedBlock;
};

/// What the pointer is on.
struct Target {
    Cell cell;
    std::optional<ObjectNumber> object;
    bool withShift = false;

    bool operator==(const Target&) const = default;
};

/// What a gesture shows besides its pending changes.
struct Hint {
    std::set<Cell, ReadingOrder> cells; ///< Those that it covers.
    CellBox box;                        ///< The same, where they are a rectangle.
    std::optional<std::pair<Cell, Cell>> wire;
    std::optional<ObjectNumber> doomed; ///< What a click would erase.
    std::optional<Selection> selection; ///< Where the selection is being moved to.
};

/// One use of a tool, from press to release. It makes its edit as it goes and leaves that pending. Any of its
/// calls may throw Refusal.
class Gesture {
public:
    Gesture(Bench& bench, const Target& start) : m_bench(bench), m_start(start) {}
    Gesture(const Gesture&) = delete;
    Gesture& operator=(const Gesture&) = delete;
    virtual ~Gesture() = default;

    /// Shows what a press would do, before there is one.
    virtual void preview() { moveTo(m_start.cell); }

    /// First with the cell where it starts, then with each new cell under the pointer.
    virtual void moveTo(Cell cell) = 0;

    /// Does whatever is not an edit, such as selecting, and returns the name of the undo step.
    virtual std::string finish() = 0;

    const Hint& hint() const { return m_hint; }

protected:
    Bench& bench() const { return m_bench; }
    const Contents& level() const { return m_bench.document.contents(); }
    const Target& start() const { return m_start; }
    Hint& editHint() { return m_hint; }
    void hintAt(Cell cell) { m_hint.box = CellBox::around(cell, 0); }

private:
    Bench& m_bench;
    Target m_start;
    Hint m_hint;
};

// In paint_gestures.cpp: the brush, shapes, fill, eraser, raise and lower.
std::unique_ptr<Gesture> paintGesture(Bench& bench, const Target& start);

// In area_gestures.cpp:

/// For a brush that can spread: one object over the rectangle of the drag.
std::unique_ptr<Gesture> areaGesture(Bench& bench, const Target& start);

/// The cells just outside the corners of the one selected area, clockwise from the north-west; or none.
std::vector<Cell> handlesOf(const Contents& level, const Selection& selection);

/// Null unless the target is on a handle.
std::unique_ptr<Gesture> resizeGesture(Bench& bench, const Target& start);

// In board_gesture.cpp: paints the cells of the board that it starts on.
std::unique_ptr<Gesture> boardGesture(Bench& bench, const Target& start);

// In pointer_gestures.cpp:
std::unique_ptr<Gesture> selectGesture(Bench& bench, const Target& start);
std::unique_ptr<Gesture> pickGesture(Bench& bench, const Target& start);
std::unique_ptr<Gesture> linkGesture(Bench& bench, const Target& start);
std::unique_ptr<Gesture> stampGesture(Bench& bench, const Target& start);

} // namespace tumblewick::editor
