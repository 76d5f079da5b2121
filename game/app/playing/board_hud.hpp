#pragma once

#include "app/ui/widgets.hpp"
#include "play/hud.hpp"

namespace tumblewick {

/// What the panel of a board's goals takes of the screen's left side.
constexpr float boardPanelRight = 316;

void drawBoardPanel(Canvas& canvas, const std::vector<BoardLine>& lines);

/// For the board in use.
std::vector<Hint> hintsForBoard(const View& view, const InputDevices& input);

} // namespace tumblewick
