#pragma once

#include "boards/gem_patterns.hpp"

namespace tumblewick {

using GemCounts = std::array<std::int64_t, gemKinds>;

/// What never changes about a match board. Times are in ticks.
struct MatchRules {
    BoardGrid painted;
    std::string kinds = "012345"; ///< Of the gems that are dealt.
    int matchLength = 3;
    int clearTicks = 25;
    int fallTicks = 14; ///< For one cell. Gems speed up, so four cells take twice that.
    bool deals = true;
    bool refills = true;
    bool takesOnlyMatchingSwaps = true;
    bool shufflesWhenStuck = true;
    std::int64_t points = 10;
    std::int64_t moves = 0; ///< 0 for no limit.
    std::int64_t targetScore = 0;
    GemCounts collect{};

    bool hasGoals() const { return targetScore > 0 || collect != GemCounts(); }
};

/// The grid changes as a phase begins, except that gems stay in it while they clear.
enum class MatchPhase : std::uint8_t { Resting, Swapping, Nudging, Clearing, Falling, Shuffling };

struct MatchState {
    /// In `travels`, for a gem that is clearing, or is growing under a block.
    static constexpr char inPlace = 127;

    BoardGrid grid;
    BoardGrid travels; ///< How many rows each gem is falling, to come to its cell.
    Random random;
    MatchPhase phase = MatchPhase::Resting;
    std::int32_t elapsed = 0;
    std::int32_t duration = 0;
    Cell swapped = noCell; ///< In the last swap or nudge.
    Cell swappedWith = noCell;
    Cell cursor;
    bool hasPicked = false; ///< The gem under the cursor.
    bool showsHint = false;
    bool followsSwap = false; ///< What is going on began with one.
    bool isStuck = false;
    bool isBeyondShuffling = false; ///< It has failed on these gems, and is too slow to try again.
    std::int32_t chain = 0;         ///< The clears since the last swap.
    std::int64_t swaps = 0;
    std::int64_t score = 0;
    GemCounts cleared{};
    BoardResult result = BoardResult::Playing;

    bool isBusy() const { return phase != MatchPhase::Resting; }
    bool takesSwaps() const { return !isBusy() && result == BoardResult::Playing; }
    bool operator==(const MatchState&) const = default;
};

TUMBLEWICK_FIELDS(MatchState, grid, travels, random, phase, elapsed, duration, swapped, swappedWith, cursor,
                  hasPicked, showsHint, followsSwap, isStuck, isBeyondShuffling, chain, swaps, score, cleared,
                  result)

/// Dealt, or as painted. One that is painted with gaps, matches or no move is busy until it has settled.
MatchState startMatch(const MatchRules& rules, Random random);

bool meetsGoals(const MatchRules& rules, const MatchState& state);

/// The swaps that would be taken.
std::vector<BoardOrder> swapsOpen(const MatchRules& rules, const BoardGrid& grid);

/// Changes a match board, and notes what happens. All three must outlive it.
class MatchGame {
public:
    MatchGame(const MatchRules& rules, MatchState& state, BoardNotes& notes)
        : m_rules(rules), m_state(state), m_notes(notes) {}

    /// True if it made a swap. A nudge is none.
    bool obey(const BoardOrder& order);

    void tick();

    /// Each does nothing unless the board takes swaps.
    void shuffle();
    void deal();

    /// A new game, from where the generator has got to.
    void startAgain();

private:
    bool swap(Cell first, Cell second);
    void begin(MatchPhase phase, int ticks);
    void endPhase();
    bool startFalling();
    int fallIn(int column, int top, int bottom);
    char newGem(Cell cell);
    bool startClearing();
    void comeToRest();
    void rearrange(std::optional<BoardGrid> grid);
    void note(BoardNote::Kind kind, std::int64_t value = 0, std::vector<Cell> cells = {});

    const MatchRules& m_rules;
    MatchState& m_state;
    BoardNotes& m_notes;
};

} // namespace tumblewick
