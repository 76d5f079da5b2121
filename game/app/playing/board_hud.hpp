#pragma once

#include "app/ui/widgets.hpp"
#include "play/hud.hpp"

namespace tumblewick {

/// What the panel of a board's goals takes of the screen's left side.
constexpr float boardPanelRight = 316;

void drawBoardPanel(Canvas& canvas, const std::vector<BoardLine>& lines);

/// Wait is Space, which drops a piece, but also the pad's button beside the one that does, which turns it.
Control meaningOf(Control pressed, const View& view, const InputDevices& input);

/// For the board in use.
std::vector<KeyHint> hintsForBoard(const View& view, const InputDevices& input);

} // namespace tumblewick
