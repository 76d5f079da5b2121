#include "boards/bots.hpp"
#include "support/seeded.hpp"

#include <gmock/gmock.h>

namespace tumblewick {
namespace {

/// With holes, odd corners and blocks anywhere.
MatchRules anyMatchRules(Random& random) {
    MatchRules rules{.painted = BoardGrid::filled(1 + random.below(9), 1 + random.below(9), emptyCell),
                     .kinds = std::string("0123456").substr(0, 2 + random.below(6)),
                     .matchLength = 2 + random.below(3) + (random.below(2) * random.below(2)),
                     .clearTicks = random.below(3),
                     .fallTicks = random.below(3),
                     .deals = random.below(2) == 0,
                     .refills = random.below(4) > 0,
                     .takesOnlyMatchingSwaps = random.below(4) > 0,
                     .shufflesWhenStuck = random.below(4) > 0};
    const std::string paints = rules.kinds + rules.kinds + "." + std::string(random.below(3), fixedBlock);
    for (char& cell : rules.painted.cells) {
        cell = paints[random.below(static_cast<int>(paints.size()))];
    }
    return rules;
}

/// By looking at every line, and not as the rules do.
bool hasLine(const BoardGrid& grid, int length) {
    for (const Cell first : grid.box().cells()) {
        for (const Cell way : {Cell{1, 0}, Cell{0, 1}}) {
            int run = 0;
            for (Cell cell = first; isGem(grid.at(cell)) && grid.at(cell) == grid.at(first);
                 cell = cell + way) {
                ++run;
            }
            if (run >= length) {
                return true;
            }
        }
    }
    return false;
}

void settle(MatchGame& game, const MatchState& state) {
    for (int ticks = 0; ticks < 5000 && state.isBusy(); ++ticks) {
        game.tick();
    }
    RC_ASSERT(!state.isBusy());
}

void assertSettled(const MatchRules& rules, const MatchState& state) {
    for (const Cell cell : state.grid.box().cells()) {
        RC_ASSERT((state.grid.at(cell) == fixedBlock) == (rules.painted.at(cell) == fixedBlock));
        RC_ASSERT(state.grid.at(cell) != emptyCell ||
                  (!rules.refills && !isGem(state.grid.at(cell - Cell{0, 1}))));
    }
    RC_ASSERT(!hasLine(state.grid, rules.matchLength));
    RC_ASSERT(swapsOpen(rules, state.grid).empty() == state.isStuck);
}

TEST(GemProperty, ASettledBoardHasNoMatchNoGapAndKnowsIfItIsStuck) {
    checkOnSeeds([](Random& random) {
        const MatchRules rules = anyMatchRules(random);
        MatchState state = startMatch(rules, random);
        BoardNotes notes;
        MatchGame game(rules, state, notes);
        for (int turn = 0; turn < 6; ++turn) {
            settle(game, state);
            assertSettled(rules, state);
            const std::vector<BoardOrder> swaps = swapsOpen(rules, state.grid);
            if (!swaps.empty()) {
                RC_ASSERT(game.obey(swaps[random.below(static_cast<int>(swaps.size()))]));
            }
        }
    });
}

TEST(GemProperty, WithShufflingABoardThatCouldBeDealtAlwaysHasAMove) {
    checkOnSeeds([](Random& random) {
        MatchRules rules{.painted = BoardGrid::filled(3 + random.below(7), 3 + random.below(7), emptyCell),
                         .kinds = std::string("0123456789").substr(0, 2 + random.below(9)),
                         .clearTicks = 0,
                         .fallTicks = 0};
        rules.painted.cells[random.below(static_cast<int>(rules.painted.cells.size()))] = fixedBlock;
        MatchState state = startMatch(rules, random);
        BoardNotes notes;
        MatchGame game(rules, state, notes);
        for (int turn = 0; turn < 12; ++turn) {
            assertSettled(rules, state);
            RC_ASSERT(!state.isStuck);
            RC_ASSERT(game.obey(*bestSwap(rules, state)));
            settle(game, state);
        }
    });
}

TEST(BlockProperty, NoBlockIsLostOrDoubledAndThePieceAlwaysHasRoom) {
    checkOnSeeds([](Random& random) {
        const FallingRules rules{.painted =
                                     BoardGrid::filled(4 + random.below(3), 4 + random.below(14), emptyCell),
                                 .fallMilliseconds = random.below(200),
                                 .lockTicks = random.below(9),
                                 .clearTicks = random.below(3)};
        FallingState state = startFalling(rules, random);
        BoardNotes notes;
        FallingGame game(rules, state, notes);
        for (int tick = 0; tick < 400; ++tick) {
            game.obey({static_cast<OrderKind>(random.below(6))});
            game.tick(true);
            const std::int64_t blocks =
                std::ssize(state.grid.cells) - std::ranges::count(state.grid.cells, emptyCell);
            RC_ASSERT(state.isClearing() ||
                      blocks == (4 * state.piecesLocked) - (state.lines * state.grid.columns));
            if (state.piece.isThere()) {
                RC_ASSERT(state.piece.fitsIn(state.grid));
            }
        }
    });
}

} // namespace
} // namespace tumblewick
