#pragma once

#include "model/gestures.hpp"

#include <utility>

namespace tumblewick::editor {

/// All of editing but the window: the pointer and commands go in, and edits come out, one undo step for each.
/// Nothing here throws Refusal; the last one is in refusal().
class Workbench {
public:
    explicit Workbench(Contents contents);

    /// Starts on another level with the same tool and brush.
    void open(Contents contents);

    /// See Document::rehome().
    void rehome(const Homes& homes);

    const Document& document() const { return m_bench.document; }
    const Contents& level() const { return document().contents(); }
    const Item& brush() const { return m_bench.brush; }
    const Layers& layers() const { return m_bench.layers; }
    const Selection& selection() const { return m_bench.selection; }
    Tool tool() const { return m_bench.tool; }
    const std::string& refusal() const { return m_refusal; }
    const Hint& hint() const;
    bool isDragging() const { return m_isDragging; }

    /// Rises with each change of tool, brush, layers, selection or committed level.
    std::uint64_t revision() const { return m_revision; }

    void setTool(Tool tool);

    /// Also takes up a tool that paints, if the present one does not.
    void setBrush(Item brush);
    /// Also takes up the tool that paints it. The selection stays.
    void setBoardPaint(char paint);
    char boardPaint() const { return m_bench.boardPaint; }

    void setLayers(const Layers& layers);

    /// Also takes up the select tool.
    void select(Selection selection);

    // The pointer. Find a target only after dropPreview(), or it may be the preview itself.
    void hover(const Target& target);
    void press(const Target& target);
    void drag(Cell cell);
    void release();
    void pickUp(const Target& target);

    /// What the last drag with the link tool could mean. Pass one's `apply` to edit().
    std::vector<WireChoice> takeWireChoices() { return std::exchange(m_bench.wireChoices, {}); }

    /// Also abandons a drag.
    void dropPreview();

    /// Makes one undo step of whatever `change` does. False if it was refused.
    bool edit(std::string name, const std::function<void(Bench&)>& change);

    /// Likewise, but leaves it pending, for a dialog to show its effect.
    bool tryOut(const std::function<void(Bench&)>& change);

    void undo();
    void redo();
    void setSolutions(std::vector<xml::Node> solutions);

    /// Moves the selection by one cell. False if that was refused.
    bool nudge(Direction direction);

    /// Turns or mirrors the stamp, the selection or the brush, whichever is in use.
    void turn(const Placement& turn);

    /// Gives the selection or the brush its next colour or style.
    void vary();

    void selectAll();
    void removeSelection();

    /// Holds the clip under the pointer until a click puts it down.
    void startPasting(Clip clip);

    /// Abandons a drag; or else leaves the select tool in hand, with nothing selected.
    void escape();

private:
    bool attempt(const std::function<void()>& action);
    std::unique_ptr<Gesture> gestureAt(const Target& target);
    bool worksOnSelection() const { return tool() == Tool::Select && !selection().isEmpty(); }
    void commit(std::string name, const Selection& before);
    void restoreSelection();
    void rereadWhatIsHeld();
    void settle();

    Bench m_bench;
    std::unique_ptr<Gesture> m_gesture;
    bool m_isDragging = false;
    Cell m_lastCell;
    Tool m_paintingTool = Tool::Brush;
    /// Before and after each edit that moved it, by the level's fingerprint, so that it goes back with an
    /// undo.
    std::map<std::uint64_t, Selection> m_selections;
    std::string m_refusal;
    std::uint64_t m_revision = 1;
};

} // namespace tumblewick::editor
