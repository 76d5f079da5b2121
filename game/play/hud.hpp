#pragma once

#include "rules/view.hpp"

namespace tumblewick {

enum class Mood : std::uint8_t { Plain, Done, Urgent };

struct Counter {
    std::string icon; ///< A picture in media/textures/icons.
    std::string text;
    Mood mood = Mood::Plain;
};

struct HeroBadge {
    Hero hero = Hero::Pip;
    bool isControlled = false;
    bool hasLeft = false;
    std::string player; ///< When several share the level.
};

struct HeldItem {
    std::string icon;
    std::string label;
    std::int64_t count = 0;
};

struct DisplayLine {
    std::string text;
    std::string savedAs; ///< The name of the best to show beside it, if any.
};

/// One line of a board's scores and goals.
struct BoardLine {
    Counter counter;
    std::string label;
    std::optional<float> progress; ///< Toward a goal, from 0 to 1.
};

/// What to show over the level, in words and icons but with no layout.
struct Hud {
    std::vector<Counter> counters; ///< Only those that mean something in this level.
    std::vector<HeroBadge> heroes; ///< Empty for a lone hero.
    std::string sign;              ///< The text under the controlled hero's feet.
    std::vector<HeldItem> inventory;
    std::vector<DisplayLine> displays;
    bool canUse = false;
    std::vector<BoardLine> board; ///< Of the one in use.
};

Hud hudOf(const View& view);

/// The present values of the counters and displays that have a `save_best_as`, by that name.
std::map<std::string, std::int64_t> valuesToSave(const View& view);

/// 125 as "2:05".
std::string clockText(std::int64_t seconds);

} // namespace tumblewick
