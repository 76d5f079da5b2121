#include "boards/bots.hpp"

namespace tumblewick {
namespace {

int worthOfSwap(const MatchRules& rules, const MatchState& state, const BoardOrder& swap) {
    constexpr int worthOfWanted = 3;
    BoardGrid grid = state.grid;
    std::swap(grid[swap.cell], grid[swap.other]);
    int worth = 0;
    for (const std::vector<Cell>& group : matchesIn(grid, rules.matchLength)) {
        const int kind = kindOfGem(grid.at(group.front()));
        worth += static_cast<int>(group.size()) *
                 (state.cleared.at(kind) < rules.collect.at(kind) ? worthOfWanted : 1);
    }
    return worth;
}

/// Lower is better: it counts height, holes, and steps between columns.
int untidinessOf(BoardGrid grid, const Tetromino& landed) {
    constexpr int perHeight = 5;
    constexpr int perHole = 36;
    constexpr int perStep = 4;
    for (const Cell cell : landed.cells()) {
        grid[cell] = landed.shape;
    }
    removeFullRows(grid);
    int untidiness = 0;
    for (int column = 0, lastHeight = 0; column < grid.columns; ++column) {
        int height = 0;
        for (int row = 0; row < grid.rows(); ++row) {
            const bool isEmpty = grid.at({column, row}) == emptyCell;
            untidiness += isEmpty && height > 0 ? perHole : 0;
            height = std::max(height, isEmpty ? 0 : grid.rows() - row);
        }
        untidiness += (perHeight * height) + (column == 0 ? 0 : perStep * std::abs(height - lastHeight));
        lastHeight = height;
    }
    return untidiness - (perHeight * landed.at.y);
}

} // namespace

std::optional<BoardOrder> bestSwap(const MatchRules& rules, const MatchState& state) {
    std::vector<BoardOrder> swaps = swapsIn(state.grid, rules.matchLength);
    if (swaps.empty()) {
        swaps = swapsOpen(rules, state.grid);
        return swaps.empty() ? std::nullopt : std::optional(swaps[state.swaps % std::ssize(swaps)]);
    }
    std::ranges::reverse(swaps); // Of equals max() takes the first, which is then the lowest on the board.
    return std::ranges::max(swaps, {},
                            [&](const BoardOrder& swap) { return worthOfSwap(rules, state, swap); });
}

std::vector<BoardOrder> Placing::orders() const {
    std::vector<BoardOrder> orders(turns, {OrderKind::Rotate});
    orders.insert(orders.end(), std::abs(slides), {slides < 0 ? OrderKind::Left : OrderKind::Right});
    orders.push_back({OrderKind::Drop});
    return orders;
}

std::vector<Placing> placingsOf(const FallingState& state) {
    struct Candidate {
        Placing placing;
        std::array<Cell, 4> cells;
        int untidiness;
    };
    std::vector<Candidate> candidates;
    const auto consider = [&](const Tetromino& piece, Placing placing) {
        const Tetromino landed = piece.landedIn(state.grid);
        std::array<Cell, 4> cells = landed.cells();
        std::ranges::sort(cells, ReadingOrder());
        if (std::ranges::find(candidates, cells, &Candidate::cells) == candidates.end()) {
            candidates.push_back({placing, cells, untidinessOf(state.grid, landed)});
        }
    };
    std::optional<Tetromino> turned = state.takesOrders() ? std::optional(state.piece) : std::nullopt;
    for (int turns = 0; turns < 4 && turned; ++turns, turned = turned->turnedIn(state.grid)) {
        for (const int way : {-1, 1}) {
            for (int slides = 0; turned->moved({slides, 0}).fitsIn(state.grid); slides += way) {
                consider(turned->moved({slides, 0}), {turns, slides});
            }
        }
    }
    std::ranges::stable_sort(candidates, {}, &Candidate::untidiness);
    std::vector<Placing> placings;
    std::ranges::transform(candidates, std::back_inserter(placings), &Candidate::placing);
    return placings;
}

} // namespace tumblewick
