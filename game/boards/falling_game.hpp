#pragma once

#include "boards/shapes.hpp"

namespace tumblewick {

/// What never changes about a falling board.
struct FallingRules {
    static constexpr std::size_t mostPreviews = 6;

    BoardGrid painted;
    std::string pieces{shapeLetters}; ///< One round of them.
    std::int64_t fallMilliseconds = 800;
    std::int64_t speedupThousandths = 800;
    int lockTicks = 50;
    int lockResets = 15;
    int clearTicks = 30;
    std::int64_t points = 100;
    std::int64_t firstLevel = 1;
    std::int64_t linesPerLevel = 10; ///< 0 if the level never rises.
    std::int64_t targetLines = 0;
    std::size_t preview = 3;

    /// How long a row takes at that level. It is never 0.
    std::int64_t microsecondsPerRow(std::int64_t level) const;
};

struct FallingState {
    BoardGrid grid; ///< What has landed. Full rows stay in it while they clear.
    Tetromino piece;
    std::string queue; ///< The shapes to come.
    Random random;
    std::int64_t microsecondsPerRow = 1;
    std::int64_t microsecondsFallen = 0; ///< Toward the next row.
    bool hasTouched = false;             ///< The piece has rested on something.
    std::int32_t ticksResting = 0;
    std::int32_t resets = 0;
    std::int32_t clearTicksLeft = 0;
    std::int64_t piecesLocked = 0;
    std::int64_t score = 0;
    std::int64_t lines = 0;
    std::int64_t level = 1;
    BoardResult result = BoardResult::Playing;

    bool isClearing() const { return clearTicksLeft > 0; }
    bool takesOrders() const { return piece.isThere() && result == BoardResult::Playing; }
    bool operator==(const FallingState&) const = default;
};

TUMBLEWICK_FIELDS(FallingState, grid, piece, queue, random, microsecondsPerRow, microsecondsFallen,
                  hasTouched, ticksResting, resets, clearTicksLeft, piecesLocked, score, lines, level, result)

/// If the first piece has no room, it is left for the first tick to find that.
FallingState startFalling(const FallingRules& rules, Random random);

std::vector<int> fullRowsOf(const BoardGrid& grid);

/// The rows above drop down.
void removeFullRows(BoardGrid& grid);

/// Changes a falling board, and notes what happens. All three must outlive it.
class FallingGame {
public:
    FallingGame(const FallingRules& rules, FallingState& state, BoardNotes& notes)
        : m_rules(rules), m_state(state), m_notes(notes) {}

    /// True if it did anything.
    bool obey(const BoardOrder& order);

    /// While nobody is playing, rows finish clearing but the piece hangs where it is.
    void tick(bool isPlayed);

private:
    bool isResting() const { return !m_state.piece.moved({0, 1}).fitsIn(m_state.grid); }
    bool hasResetsLeft() const { return m_state.resets < m_rules.lockResets; }
    bool shiftTo(std::optional<Tetromino> piece, BoardNote::Kind kind);
    void fall();
    void lock(int rowsDropped);
    void scoreRows(const std::vector<int>& rows);
    void bringNext();
    void note(BoardNote::Kind kind, std::int64_t value = 0, std::vector<Cell> cells = {});

    const FallingRules& m_rules;
    FallingState& m_state;
    BoardNotes& m_notes;
};

} // namespace tumblewick
