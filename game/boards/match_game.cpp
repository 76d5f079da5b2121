#include "boards/match_game.hpp"

#include "boards/gem_dealing.hpp"

#include <utility>

namespace tumblewick {
namespace {

constexpr int swapTicks = 16;
constexpr int nudgeTicks = 26;
constexpr int shuffleTicks = 60;

// With few kinds a chain could go on for ever. So past the first of these, new gems avoid matches, and at the
// second the board is dealt again.
constexpr int calmingChain = 12;
constexpr int longestChain = 30;

/// As a stone falls: the square root of the distance, rounded up.
int ticksToFall(int rows, int ticksForOne) {
    std::int64_t ticks = ticksForOne;
    while (ticks * ticks < std::int64_t{rows} * ticksForOne * ticksForOne) {
        ++ticks;
    }
    return static_cast<int>(ticks);
}

/// If no deal will do, it is filled all the same, and is stuck.
BoardGrid dealtAnyhow(const MatchRules& rules, Random& random) {
    if (std::optional<BoardGrid> grid = dealt(rules.painted, rules.kinds, rules.matchLength, random)) {
        return std::move(*grid);
    }
    BoardGrid grid = rules.painted;
    for (const Cell cell : grid.box().cells()) {
        grid[cell] =
            grid[cell] == fixedBlock ? fixedBlock : rules.kinds[(cell.x + cell.y) % rules.kinds.size()];
    }
    return grid;
}

} // namespace

MatchState startMatch(const MatchRules& rules, Random random) {
    MatchState state{.grid = rules.deals ? dealtAnyhow(rules, random) : rules.painted,
                     .travels = BoardGrid::filled(rules.painted.columns, rules.painted.rows(), 0),
                     .random = random,
                     .cursor = {(rules.painted.columns - 1) / 2, (rules.painted.rows() - 1) / 2}};
    // One tick of a copy that has just finished falling shows whether there is anything to settle.
    MatchState trial = state;
    BoardNotes unused;
    trial.phase = MatchPhase::Falling;
    MatchGame(rules, trial, unused).tick();
    // A deal needs no settling, and one that has failed could never settle.
    state.phase = trial.isBusy() && !rules.deals ? MatchPhase::Falling : MatchPhase::Resting;
    state.isStuck = !state.isBusy() && trial.isStuck;
    return state;
}

bool meetsGoals(const MatchRules& rules, const MatchState& state) {
    return rules.hasGoals() && state.score >= rules.targetScore &&
           std::ranges::equal(state.cleared, rules.collect, std::greater_equal());
}

std::vector<BoardOrder> swapsOpen(const MatchRules& rules, const BoardGrid& grid) {
    return swapsIn(grid, rules.takesOnlyMatchingSwaps ? std::optional(rules.matchLength) : std::nullopt);
}

bool MatchGame::obey(const BoardOrder& order) {
    if (order.kind == OrderKind::Swap) {
        return swap(order.cell, order.other);
    }
    if (order.kind == OrderKind::Hint) {
        m_state.showsHint = m_state.takesSwaps();
    } else if ((order.kind == OrderKind::Cursor || order.kind == OrderKind::Pick) &&
               m_state.grid.contains(order.cell)) {
        m_state.cursor = order.cell;
        m_state.hasPicked = order.kind == OrderKind::Pick && isGem(m_state.grid.at(order.cell));
        note(BoardNote::Kind::Pointed);
    }
    return false;
}

bool MatchGame::swap(Cell first, Cell second) {
    BoardGrid& grid = m_state.grid;
    if (!m_state.takesSwaps() || !areNeighbouringGems(grid, first, second)) {
        return false;
    }
    m_state.swapped = first;
    m_state.swappedWith = second;
    m_state.hasPicked = false;
    std::swap(grid[first], grid[second]);
    if (m_rules.takesOnlyMatchingSwaps && linesThroughBoth(grid, first, second, m_rules.matchLength) == 0) {
        std::swap(grid[first], grid[second]);
        begin(MatchPhase::Nudging, nudgeTicks);
        note(BoardNote::Kind::Nudged);
        return false;
    }
    m_state.cursor = second;
    m_state.showsHint = false;
    m_state.followsSwap = true;
    m_state.isBeyondShuffling = false;
    m_state.chain = 0;
    begin(MatchPhase::Swapping, swapTicks);
    note(BoardNote::Kind::Swapped, ++m_state.swaps, {first, second});
    return true;
}

void MatchGame::tick() {
    if (m_state.isBusy() && ++m_state.elapsed >= m_state.duration) {
        endPhase();
    }
}

void MatchGame::begin(MatchPhase phase, int ticks) {
    m_state.phase = phase;
    m_state.elapsed = 0;
    m_state.duration = ticks;
}

/// Matches are looked for only once every gem has landed, so none is made in passing.
void MatchGame::endPhase() {
    const MatchPhase ended = m_state.phase;
    for (const Cell cell : m_state.grid.box().cells()) {
        if (std::exchange(m_state.travels[cell], 0) != 0 && ended == MatchPhase::Clearing) {
            m_state.grid[cell] = emptyCell;
        }
    }
    begin(MatchPhase::Resting, 0);
    if (ended != MatchPhase::Nudging && !startFalling() && !startClearing()) {
        comeToRest();
    }
}

bool MatchGame::startFalling() {
    const BoardGrid& grid = m_state.grid;
    int farthest = 0;
    for (int column = 0; column < grid.columns; ++column) {
        for (int top = 0, row = 0; row <= grid.rows(); ++row) {
            if (grid.at({column, row}) == fixedBlock) {
                farthest = std::max(farthest, fallIn(column, top, row - 1));
                top = row + 1;
            }
        }
    }
    if (farthest > 0) {
        begin(MatchPhase::Falling, ticksToFall(farthest, m_rules.fallTicks));
    }
    return farthest > 0;
}

/// For a stretch of a column that has no block in it. Returns the farthest that a gem falls.
int MatchGame::fallIn(int column, int top, int bottom) {
    BoardGrid& grid = m_state.grid;
    int farthest = 0;
    int landing = bottom;
    for (int row = bottom; row >= top; --row) {
        if (grid.at({column, row}) != emptyCell) {
            std::swap(grid[{column, row}], grid[{column, landing}]);
            m_state.travels[{column, landing}] = static_cast<char>(landing - row);
            farthest = std::max(farthest, landing - row);
            --landing;
        }
    }
    const int gaps = landing - top + 1;
    for (; m_rules.refills && landing >= top; --landing) {
        grid[{column, landing}] = newGem({column, landing});
        m_state.travels[{column, landing}] = top == 0 ? static_cast<char>(gaps) : MatchState::inPlace;
        farthest = gaps;
    }
    return farthest;
}

char MatchGame::newGem(Cell cell) {
    const std::string& kinds = m_rules.kinds;
    const std::size_t first = m_state.random.below(static_cast<int>(kinds.size()));
    for (std::size_t tried = 0; m_state.chain >= calmingChain && tried < kinds.size(); ++tried) {
        m_state.grid[cell] = kinds[(first + tried) % kinds.size()];
        if (linesThrough(m_state.grid, cell, m_rules.matchLength) == 0) {
            return m_state.grid[cell];
        }
    }
    return kinds[first];
}

bool MatchGame::startClearing() {
    std::vector<std::vector<Cell>> groups = matchesIn(m_state.grid, m_rules.matchLength);
    if (groups.empty()) {
        return false;
    }
    if (m_state.chain >= longestChain) {
        rearrange(dealt(m_state.grid, m_rules.kinds, m_rules.matchLength, m_state.random));
        return m_state.isBusy();
    }
    ++m_state.chain;
    std::vector<Cell> all;
    for (std::vector<Cell>& group : groups) {
        const int kind = kindOfGem(m_state.grid.at(group.front()));
        m_state.cleared.at(kind) += std::ssize(group);
        for (const Cell cell : group) {
            m_state.travels[cell] = MatchState::inPlace;
            all.push_back(cell);
        }
        note(BoardNote::Kind::Matched, kind, std::move(group));
    }
    const std::int64_t points = m_rules.points * std::ssize(all) * m_state.chain;
    m_state.score = std::min(m_state.score + points, highestBoardScore);
    note(BoardNote::Kind::Cleared, std::ssize(all), all);
    note(BoardNote::Kind::Scored, points);
    if (m_state.chain > 1) {
        note(BoardNote::Kind::Chained, m_state.chain);
    }
    begin(MatchPhase::Clearing, m_rules.clearTicks);
    return true;
}

void MatchGame::comeToRest() {
    m_state.hasPicked = m_state.hasPicked && isGem(m_state.grid.at(m_state.cursor));
    if (std::exchange(m_state.followsSwap, false)) {
        note(BoardNote::Kind::Settled, m_state.chain);
    }
    if (meetsGoals(m_rules, m_state)) {
        m_state.result = BoardResult::Won;
        note(BoardNote::Kind::Won, m_state.score);
    } else if (m_rules.moves > 0 && m_state.swaps >= m_rules.moves) {
        m_state.result = BoardResult::Lost;
        note(BoardNote::Kind::Lost, m_state.score);
    } else if (swapsOpen(m_rules, m_state.grid).empty()) {
        if (m_rules.shufflesWhenStuck) {
            shuffle();
        }
        m_state.isStuck = !m_state.isBusy();
    }
}

void MatchGame::shuffle() {
    if (!m_state.takesSwaps() || m_state.isBeyondShuffling) {
        return;
    }
    std::optional<BoardGrid> grid = shuffled(m_state.grid, m_rules.matchLength, m_state.random);
    if (!grid && m_rules.refills) { // Other gems may do where these will not.
        grid = dealt(m_state.grid, m_rules.kinds, m_rules.matchLength, m_state.random);
    }
    m_state.isBeyondShuffling = !grid;
    rearrange(std::move(grid));
}

void MatchGame::deal() {
    if (m_state.takesSwaps()) {
        rearrange(dealtAnyhow(m_rules, m_state.random));
    }
}

void MatchGame::startAgain() {
    // Not while it shuffles, or a loop of actions could deal thousands of times in a tick.
    if (m_state.phase != MatchPhase::Shuffling) {
        m_state = startMatch(m_rules, m_state.random);
        begin(MatchPhase::Shuffling, shuffleTicks);
    }
}

void MatchGame::rearrange(std::optional<BoardGrid> grid) {
    if (grid) {
        m_state.grid = std::move(*grid);
        m_state.isStuck = false;
        m_state.isBeyondShuffling = false;
        m_state.hasPicked = false;
        m_state.showsHint = false;
        begin(MatchPhase::Shuffling, shuffleTicks);
        note(BoardNote::Kind::Shuffled);
    }
}

void MatchGame::note(BoardNote::Kind kind, std::int64_t value, std::vector<Cell> cells) {
    m_notes.push_back({kind, value, std::move(cells)});
}

} // namespace tumblewick
