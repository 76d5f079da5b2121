#pragma once

#include "base/grid.hpp"
#include "import/sokoban.hpp"

namespace tumblewick {

/// Counts and short rows let a small file stand for a huge one, so a reader pays for the cells that it
/// handles.
class CellBudget {
public:
    explicit CellBudget(std::string file) : m_file(std::move(file)) {}

    /// Throws InputError past the limit.
    void spend(std::size_t cells, int line);

private:
    std::string m_file;
    std::size_t m_spent = 0;
};

/// The rows that one line stands for, with counts expanded, "|" split and other spellings made plain. Nothing
/// if the line holds anything else. A row past the size limit is cut just past it, for the caller to refuse.
/// Throws InputError once the budget is spent.
std::optional<Rows> parseBoardLine(std::string_view line, int lineNumber, CellBudget& budget);

struct Census {
    int players = 0;
    int boxes = 0;
    int goals = 0;
    int looseBoxes = 0; ///< Not on a goal.

    void add(const Rows& rows);
    bool isEmpty() const { return players + boxes + goals == 0; }
};

Census censusOf(const Rows& rows);
/// Of the rectangle that holds the rows.
std::size_t cellCount(const Rows& rows);

bool isPastSizeLimit(const Rows& rows);

/// Without shared indentation, trailing spaces, or empty rows at the top and bottom.
Rows trimmedBoard(Rows rows);

/// Short rows are padded with spaces.
Grid<char> gridOf(const Rows& rows);

/// The cells that can be reached from the board's edge without crossing a wall.
Grid<bool> outsideOf(const Grid<char>& board);

/// Whether walls close in the player and every box and goal that is not already paired.
bool isWalledIn(const Rows& rows);

} // namespace tumblewick
