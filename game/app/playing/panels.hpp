#pragma once

#include "app/playing/play_keeper.hpp"
#include "app/ui/menu.hpp"
#include "play/hints.hpp"
#include "rules/view.hpp"

// The panels that open over a level. `shown` eases from 0 to 1 as one opens.
namespace tumblewick {

void drawPausePanel(Canvas& canvas, Menu& menu, const InputDevices& input, const View& view, float shown);

void drawWinPanel(Canvas& canvas, Menu& menu, const View& view, const WinReport& report, float shown,
                  float seconds);

/// It keeps clear of where the hero died.
void drawLosePanel(Canvas& canvas, Menu& menu, const View& view, const Scene& scene, float shown);

void drawSetbackPanel(Canvas& canvas, Menu& menu, const Setback& setback, float shown);

/// One of the level's own.
void drawPanelOfLevel(Canvas& canvas, Menu& menu, const ShownText& shown, float opened);

} // namespace tumblewick
