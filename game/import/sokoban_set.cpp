// A Sokoban collection as a level set.

#include "base/hash.hpp"
#include "import/sokoban.hpp"

#include <fmt/core.h>

namespace tumblewick {
namespace {

/// Progress is filed under the board itself, so it survives renaming, reordering and another file format.
std::string idOf(const SokobanPuzzle& puzzle) {
    return hashText(hashBytes(joined(puzzle.rows, "\n")));
}

} // namespace

ImportedSet importSokoban(SokobanCollection read, const Path& file, Problems& problems) {
    const auto collection = std::make_shared<SokobanCollection>(std::move(read));
    std::erase_if(collection->puzzles,
                  [&](SokobanPuzzle& puzzle) { return !finishPuzzle(puzzle, problems); });
    if (collection->puzzles.empty()) {
        problems.fatal(1, "this is neither a Tumblewick level, nor a classic one, nor element lines, nor a "
                          "Sokoban file with a board that can be played");
    }
    problems.throwIfFatal();

    Pack pack{.id = "sokoban",
              .title = collection->title.empty() ? file.stem().string() : collection->title,
              .author = collection->author,
              .description = collection->notes,
              .worlds = {PackWorld()}};
    for (SokobanPuzzle& puzzle : collection->puzzles) {
        const std::size_t number = pack.levels.size() + 1;
        puzzle.title = puzzle.title.empty() ? fmt::format("Level {}", number) : puzzle.title;
        puzzle.author = puzzle.author.empty() ? collection->author : puzzle.author;
        pack.levels.push_back({.file = importedLevelName(number),
                               .id = idOf(puzzle),
                               .placeInWorld = static_cast<int>(number) - 1,
                               .line = puzzle.line});
    }
    const auto makeLevel = [collection, file](std::size_t number) {
        return levelOf(collection->puzzles.at(number), file);
    };
    return {std::move(pack), makeLevel};
}

} // namespace tumblewick
