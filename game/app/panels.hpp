#pragma once

#include "app/menu.hpp"
#include "app/profile.hpp"
#include "play/hints.hpp"
#include "rules/view.hpp"

// The panels that open over a level. `shown` eases from 0 to 1 as one opens.
namespace tumblewick {

void drawPausePanel(Canvas& canvas, Menu& menu, const InputDevices& input, const Blueprint& level,
                    float shown);

/// `before` is the level's record ahead of this win, if it had one.
void drawWinPanel(Canvas& canvas, Menu& menu, const View& view, const std::optional<Record>& before,
                  float shown, float seconds);

void drawLosePanel(Canvas& canvas, Menu& menu, const View& view, float shown);

void drawSetbackPanel(Canvas& canvas, Menu& menu, const Setback& setback, float shown);

/// One of the level's own.
void drawLevelsPanel(Canvas& canvas, Menu& menu, const ShownText& shown, float opened);

/// For trouble, such as a level that cannot be read.
void drawNoticePanel(Canvas& canvas, Menu& menu, const std::string& notice, float shown);

} // namespace tumblewick
