#pragma once

#include "rules/elements.hpp"
#include "support/sketch.hpp"

#include <fmt/core.h>

namespace tumblewick {

/// A board with the id "b". `rows` has spaces between its rows.
inline std::string boardObject(std::string_view type, Cell cell, std::string_view rows,
                               std::string_view attributes) {
    std::string children;
    for (const std::string& row : listItems(rows, ' ')) {
        children += "<row>" + row + "</row>";
    }
    return fmt::format(R"(<object type="{}" id="b" x="{}" y="{}" {}>{}</object>)", type, cell.x, cell.y,
                       attributes, children);
}

/// A level with no hero and just these gems, which are never added to or shuffled.
inline Sketch paintedGems(std::string_view rows, const std::string& attributes = {}) {
    return {{"."},
            boardObject("match_board", {}, rows,
                        "deal='false' refill='false' shuffle_when_stuck='false' " + attributes)};
}

inline Sketch dealtGems(std::string_view attributes, std::string_view rows = {}) {
    return {{"."}, boardObject("match_board", {}, rows, attributes)};
}

inline Sketch well(std::string_view attributes, std::string_view rows = {}) {
    return {{"."}, boardObject("falling_board", {}, rows, attributes)};
}

inline std::int32_t firstBoardOf(const World& world) {
    return world.stage->layout.elements[world.stage->layout.boardElements.front()].object;
}

/// With spaces between its rows.
inline std::string gridIn(const History& history) {
    return joined(gridOf(history.world(), firstBoardOf(history.world())), " ");
}

inline std::string boardValue(const History& history, std::string_view name) {
    return propertyOf(history.world(), firstBoardOf(history.world()), name);
}

} // namespace tumblewick
