#pragma once

#include "rules/elements.hpp"
#include "support/sketch.hpp"

#include <gmock/gmock.h>

// For scenarios with elements.
namespace tumblewick {

using testing::ElementsAre;
using testing::HasSubstr;
using testing::IsEmpty;

/// An <object> with no place.
inline std::string element(const std::string& type, const std::string& attributes) {
    return "<object type='" + type + "' " + attributes + "/>";
}

/// What the reference, such as "door.locked", reads. Several may have spaces between, as the answers then do.
inline std::string read(const History& history, const std::string& references) {
    std::vector<std::string> answers;
    for (const std::string& reference : listItems(references, ' ')) {
        const std::vector<std::string> parts = listItems(reference, '.');
        answers.push_back(propertyOf(history.world(), parts.at(0), parts.at(1)));
    }
    return joined(answers, " ");
}

inline std::vector<std::string> saidAfter(const Sketch& sketch, std::string_view moves) {
    return played(sketch, moves).said();
}

/// A button under a hero who starts at 0,0.
inline std::string buttonThat(const std::string& actions) {
    return object("button", {0, 0}, "on_activate='" + actions + "'");
}

} // namespace tumblewick
