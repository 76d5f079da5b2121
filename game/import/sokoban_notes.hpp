#pragma once

#include "import/sokoban.hpp"

#include <span>

// The text around the boards of a Sokoban file.
namespace tumblewick {

enum class NoteKind : std::uint8_t {
    Plain,    ///< May be a title.
    Title,    ///< "Title: ..."
    Author,   ///< "Author: ..."
    SetTitle, ///< "Collection: ..."
    Solution,
    Remark, ///< A comment block or some other "Key: value", which is never a title.
};

struct Note {
    NoteKind kind = NoteKind::Plain;
    std::string text;
};

/// Lines with no blank line between them.
struct Paragraph {
    std::vector<Note> notes;
    bool touchesBoardAbove = false;
    bool touchesBoardBelow = false;
};

/// All the text between two boards, or before the first or after the last.
using Gap = std::vector<Paragraph>;

struct TextLine {
    std::string_view text;
    bool inCommentBlock = false;
};

/// Marks the lines from each "Comment:" to its "Comment-End:", which may hold anything, boards included.
std::vector<TextLine> markCommentBlocks(const std::vector<std::string_view>& lines);

/// `above` is the puzzle that the text follows, if any: a bare line of moves is a solution only if it wins
/// that.
Gap readGap(std::span<const TextLine> lines, const SokobanPuzzle* above, bool hasBoardBelow);

/// Gives each note to the puzzle that it is about, or to the collection. There is one more gap than puzzles.
void assignNotes(const std::vector<Gap>& gaps, SokobanCollection& collection);

} // namespace tumblewick
