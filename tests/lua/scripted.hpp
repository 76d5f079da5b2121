#pragma once

#include "support/sketch_problems.hpp"
#include "support/wired.hpp"

namespace tumblewick {

using Lines = std::vector<std::string>;

inline std::string script(const std::string& lua) {
    return "<script><![CDATA[" + lua + "]]></script>";
}

/// The level's own script starts on line 6 of its file, if `objects` is on one line.
inline Sketch scripted(const std::string& lua, Lines rows = {"@...E"}, const std::string& objects = {}) {
    return {std::move(rows), objects, "", script(lua)};
}

inline std::string scriptedObject(const std::string& type, const std::string& attributes,
                                  const std::string& lua) {
    return "<object type='" + type + "' " + attributes + ">" + script(lua) + "</object>";
}

inline std::string troublesIn(const History& history) {
    Lines lines;
    for (const Problem& problem : history.troubles()) {
        lines.push_back(toString(problem));
    }
    return joined(lines, "\n");
}

/// With spaces for tabs, and then any errors.
inline Lines printedIn(const History& history) {
    Lines lines;
    for (const Problem& problem : history.printed()) {
        lines.push_back(problem.text);
        std::ranges::replace(lines.back(), '\t', ' ');
    }
    if (!history.troubles().empty()) {
        lines.push_back(troublesIn(history));
    }
    return lines;
}

/// What these statements print as play starts.
inline std::string outputOf(const std::string& statements, const Lines& rows = {"@...E"},
                            const std::string& objects = {}) {
    return joined(
        printedIn(played(scripted("function on_start() " + statements + " end", rows, objects), "")), "|");
}

} // namespace tumblewick
