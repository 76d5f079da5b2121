#pragma once

#include "model/gestures.hpp"

namespace tumblewick::editor {

/// How a tool is offered: in the menu, on the toolbar, and in the status bar while it is in hand.
struct ToolEntry {
    Tool tool;
    const char* name;
    const char* icon;
    const char* key; ///< Empty for one that is not chosen directly.
    const char* help;
};

/// In the order of Tool.
inline constexpr auto toolTable = std::to_array<ToolEntry>({
    {Tool::Select, "Select", "select", "V",
     "Click to select, again for what is beneath. Drag a piece to move it, or the ground for a box. Shift "
     "adds."},
    {Tool::Brush, "Brush", "brush", "B",
     "Drag to paint. R turns the brush, C varies it, and a right click picks one up."},
    {Tool::Line, "Line", "line", "L", "Drag from one end of the line to the other."},
    {Tool::Rectangle, "Rectangle", "rectangle", "O", "Drag from corner to corner for an outline."},
    {Tool::FilledRectangle, "Filled rectangle", "filled_rectangle", "Shift+O", "Drag from corner to corner."},
    {Tool::Fill, "Fill", "fill", "F", "Click to paint all the same tiles that touch."},
    {Tool::Eraser, "Eraser", "eraser", "E", "Takes off objects, then tiles down to floor, then the floor."},
    {Tool::Picker, "Picker", "picker", "I", "Click a piece to make it the brush."},
    {Tool::Raise, "Raise", "raise", "U", "Drag to raise the ground by a step. Stairs lead up."},
    {Tool::Lower, "Lower", "lower", "D", "Drag to lower the ground by a step."},
    {Tool::Link, "Link", "wire", "W",
     "Drag from a trigger to its target, a floor button to a gate or conveyor, a teleporter to another, or a "
     "patroller to its next stop."},
    {Tool::Stamp, "Paste", "stamp", "",
     "Click to put it down; with Shift, again and again. R turns it, H mirrors it, Esc drops it."},
    {Tool::BoardCells, "Board cells", "brush", "",
     "Drag over a board to paint its cells. The inspector has the paints, and Esc puts them down."},
});

} // namespace tumblewick::editor
