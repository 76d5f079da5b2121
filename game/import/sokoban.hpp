#pragma once

#include "import/import.hpp"

namespace tumblewick {

/// A board in plain XSB characters: # wall, @ player, $ box, . goal, + and * for those on a goal, space.
using Rows = std::vector<std::string>;

struct SokobanPuzzle {
    Rows rows;
    std::string title;
    std::string author;
    std::string notes;
    std::vector<std::string> solutions;
    int line = 1;
    std::string fault; ///< Why it cannot be played, if its reader already knows.
};

struct SokobanCollection {
    std::string title;
    std::string author;
    std::string notes;
    std::vector<SokobanPuzzle> puzzles;

    /// Throws InputError past the limit on a pack's files.
    void add(SokobanPuzzle puzzle, const std::string& file);
};

/// .txt, .xsb and .sok files. Throws InputError past a limit.
SokobanCollection readSokobanText(const std::string& text, Problems& problems);

/// The XML of .slc files. Throws InputError past a limit.
SokobanCollection readSlc(const xml::Node& root, Problems& problems);

/// A puzzle that cannot be played is left out, with an error. Throws InputError if none can.
ImportedSet importSokoban(SokobanCollection read, const Path& file, Problems& problems);

/// Trims the board and checks it and its solutions. False, with an error, if it cannot be played.
bool finishPuzzle(SokobanPuzzle& puzzle, Problems& problems);

/// The puzzle must have passed finishPuzzle.
Level levelOf(const SokobanPuzzle& puzzle, const Path& file);

/// Whether these moves win the puzzle. False too if it cannot be played or they are not moves.
bool solves(const std::string& moves, const SokobanPuzzle& puzzle);

} // namespace tumblewick
