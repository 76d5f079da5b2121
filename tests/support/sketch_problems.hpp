#pragma once

#include "support/scratch_folder.hpp"
#include "support/sketch.hpp"

namespace tumblewick {

/// What is wrong with the level that `read` gives, one to a line; after "refused: " if it cannot be played.
template <class Read>
std::string problemsOfLevel(const Path& file, Read read) {
    Problems problems(file.string());
    try {
        makeStage(read(), problems);
    } catch (const InputError& error) {
        return std::string("refused: ") + error.what();
    }
    return textOf(problems);
}

inline std::string problemsOf(const Sketch& sketch, const Path& file = "sketch.xml") {
    return problemsOfLevel(file, [&] { return parseLevel(xmlOf(sketch), file); });
}

} // namespace tumblewick
