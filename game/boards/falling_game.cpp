#include "boards/falling_game.hpp"

namespace tumblewick {
namespace {

constexpr std::int64_t microsecondsPerTick = 10'000;

void fillQueue(const FallingRules& rules, FallingState& state) {
    while (state.queue.size() <= FallingRules::mostPreviews) {
        std::vector<char> round(rules.pieces.begin(), rules.pieces.end());
        state.random.shuffle(round);
        state.queue.append(round.begin(), round.end());
    }
}

/// False if it has no room.
bool takeNextPiece(const FallingRules& rules, FallingState& state) {
    const Tetromino next = Tetromino::entering(state.queue.front(), state.grid.columns);
    if (!next.fitsIn(state.grid)) {
        return false;
    }
    state.piece = next;
    state.queue.erase(0, 1);
    fillQueue(rules, state);
    return true;
}

} // namespace

std::int64_t FallingRules::microsecondsPerRow(std::int64_t level) const {
    std::int64_t time = fallMilliseconds * 1000;
    for (; level > 1 && time > 1 && speedupThousandths < 1000; --level) {
        time = time * speedupThousandths / 1000;
    }
    return std::max<std::int64_t>(time, 1);
}

FallingState startFalling(const FallingRules& rules, Random random) {
    FallingState state{.grid = rules.painted,
                       .random = random,
                       .microsecondsPerRow = rules.microsecondsPerRow(rules.firstLevel),
                       .level = rules.firstLevel};
    fillQueue(rules, state);
    state.clearTicksLeft = takeNextPiece(rules, state) ? 0 : 1;
    return state;
}

std::vector<int> fullRowsOf(const BoardGrid& grid) {
    std::vector<int> rows;
    for (int row = 0; row < grid.rows(); ++row) {
        const std::string_view cells =
            std::string_view(grid.cells).substr(grid.indexOf({0, row}), grid.columns);
        if (cells.find(emptyCell) == std::string_view::npos) {
            rows.push_back(row);
        }
    }
    return rows;
}

void removeFullRows(BoardGrid& grid) {
    for (const int row : fullRowsOf(grid)) {
        grid.cells.erase(grid.indexOf({0, row}), grid.columns);
        grid.cells.insert(0, grid.columns, emptyCell);
    }
}

bool FallingGame::obey(const BoardOrder& order) {
    if (!m_state.takesOrders()) {
        return false;
    }
    Tetromino& piece = m_state.piece;
    switch (order.kind) {
    case OrderKind::Left:
    case OrderKind::Right:
        return shiftTo(piece.moved({order.kind == OrderKind::Left ? -1 : 1, 0}), BoardNote::Kind::Slid);
    case OrderKind::Rotate:
        return shiftTo(piece.turnedIn(m_state.grid, hasResetsLeft() || !m_state.hasTouched),
                       BoardNote::Kind::Turned);
    case OrderKind::Down:
        if (isResting()) {
            return false;
        }
        ++piece.at.y;
        m_state.microsecondsFallen = 0;
        return true;
    case OrderKind::Drop: {
        const int from = piece.at.y;
        piece = piece.landedIn(m_state.grid);
        lock(piece.at.y - from);
        return true;
    }
    default:
        return false;
    }
}

/// A piece that has touched anything has only so many fresh waits, and once they are gone it cannot climb. So
/// it always locks in the end.
bool FallingGame::shiftTo(std::optional<Tetromino> piece, BoardNote::Kind kind) {
    if (!piece || !piece->fitsIn(m_state.grid)) {
        return false;
    }
    m_state.hasTouched = m_state.hasTouched || isResting() || piece->at.y < m_state.piece.at.y;
    m_state.piece = *piece;
    if (m_state.hasTouched && hasResetsLeft()) {
        ++m_state.resets;
        m_state.ticksResting = 0;
    }
    note(kind);
    return true;
}

void FallingGame::tick(bool isPlayed) {
    if (m_state.isClearing()) {
        if (--m_state.clearTicksLeft == 0) {
            removeFullRows(m_state.grid);
            bringNext();
        }
    } else if (isPlayed && m_state.takesOrders()) {
        fall();
    }
}

void FallingGame::fall() {
    if (isResting()) {
        m_state.hasTouched = true;
        if (++m_state.ticksResting >= m_rules.lockTicks) {
            lock(0);
        }
        return;
    }
    // Time is kept while it rests, or turning to and fro over a ledge could keep it up for ever.
    m_state.microsecondsFallen += microsecondsPerTick;
    while (m_state.microsecondsFallen >= m_state.microsecondsPerRow && !isResting()) {
        m_state.microsecondsFallen -= m_state.microsecondsPerRow;
        ++m_state.piece.at.y;
        m_state.ticksResting = 0;
    }
    m_state.microsecondsFallen %= m_state.microsecondsPerRow;
}

void FallingGame::lock(int rowsDropped) {
    const std::array<Cell, 4> cells = m_state.piece.cells();
    for (const Cell cell : cells) {
        m_state.grid[cell] = m_state.piece.shape;
    }
    m_state.piece = {};
    m_state.microsecondsFallen = 0;
    m_state.hasTouched = false;
    m_state.ticksResting = 0;
    m_state.resets = 0;
    ++m_state.piecesLocked;
    note(BoardNote::Kind::Locked, rowsDropped, {cells.begin(), cells.end()});
    if (const std::vector<int> rows = fullRowsOf(m_state.grid); !rows.empty()) {
        scoreRows(rows);
        m_state.clearTicksLeft = std::max(m_rules.clearTicks, 1);
    } else {
        bringNext();
    }
}

void FallingGame::scoreRows(const std::vector<int>& rows) {
    // More than four can only be with rows that were painted full.
    constexpr std::array<std::int64_t, 4> worths{1, 3, 5, 8};
    const std::int64_t points =
        m_rules.points * m_state.level * worths.at(std::min(rows.size(), worths.size()) - 1);
    std::vector<Cell> cells;
    for (const int row : rows) {
        for (int column = 0; column < m_state.grid.columns; ++column) {
            cells.push_back({column, row});
        }
    }
    m_state.score = std::min(m_state.score + points, highestBoardScore);
    m_state.lines += std::ssize(rows);
    note(BoardNote::Kind::Cleared, std::ssize(rows), std::move(cells));
    note(BoardNote::Kind::Scored, points);
    const std::int64_t level =
        m_rules.firstLevel + (m_rules.linesPerLevel > 0 ? m_state.lines / m_rules.linesPerLevel : 0);
    if (level > m_state.level) {
        note(BoardNote::Kind::LeveledUp, level - m_state.level);
        m_state.level = level;
        m_state.microsecondsPerRow = m_rules.microsecondsPerRow(level);
    }
}

void FallingGame::bringNext() {
    note(BoardNote::Kind::Settled);
    if (m_rules.targetLines > 0 && m_state.lines >= m_rules.targetLines) {
        m_state.result = BoardResult::Won;
        note(BoardNote::Kind::Won, m_state.score);
    } else if (!takeNextPiece(m_rules, m_state)) {
        m_state.result = BoardResult::Lost;
        note(BoardNote::Kind::Lost, m_state.score);
    }
}

void FallingGame::note(BoardNote::Kind kind, std::int64_t value, std::vector<Cell> cells) {
    m_notes.push_back({kind, value, std::move(cells)});
}

} // namespace tumblewick
