#include "solver/board_bot.hpp"

#include "boards/bots.hpp"
#include "rules/card_tables.hpp"

namespace tumblewick {
namespace {

constexpr int ticksBetweenOrders = 15;

std::vector<BoardOrder> turnOfBot(const World& world, std::int32_t board) {
    const std::int32_t number = world.stage->boardNumberOf(board);
    if (world.stage->layout.elements[board].behaviour == Behaviour::CardTable) {
        const cards::Table table = tableOf(world, number);
        return cards::takesOrders(table) ? std::vector{cards::orderOfComputer(table)}
                                         : std::vector<BoardOrder>();
    }
    if (world.stage->layout.elements[board].behaviour == Behaviour::MatchBoard) {
        const std::optional<BoardOrder> swap =
            bestSwap(world.stage->matchBoards[number], world.state.matchBoards[number]);
        return swap ? std::vector{*swap} : std::vector<BoardOrder>();
    }
    const std::vector<Placing> placings = placingsOf(world.state.fallingBoards[number]);
    return placings.empty() ? std::vector<BoardOrder>() : placings.front().orders();
}

std::int64_t piecesLockedIn(const World& world) {
    std::int64_t pieces = 0;
    for (const FallingState& board : world.state.fallingBoards) {
        pieces += board.piecesLocked;
    }
    return pieces;
}

} // namespace

Route playOfBot(World world, int mostTurns) {
    Route route;
    TickReport report;
    const auto idle = [&](int least) {
        for (int ticks = 0;
             world.isPlaying() && ticks < timing::longestWait && (ticks < least || world.hasBusyBoard());
             ++ticks) {
            advance(world, {}, report);
        }
    };
    idle(0);
    for (int turn = 0; turn < mostTurns && world.isPlaying(); ++turn) {
        const std::int32_t board = world.boardUsedBy(world.state.controlled);
        const std::vector<BoardOrder> orders =
            board == none ? std::vector<BoardOrder>() : turnOfBot(world, board);
        const std::int64_t lockedBefore = piecesLockedIn(world);
        for (const BoardOrder& order : orders) {
            const Input input{.command = Command::Order, .element = board, .order = order};
            const bool hasPieceLanded = piecesLockedIn(world) != lockedBefore;
            if (world.isPlaying() && !hasPieceLanded) {
                route.inputs.push_back({world.state.tick, input});
                advance(world, {&input, 1}, report);
                idle(ticksBetweenOrders);
            }
        }
        if (orders.empty() || world.state.elements[board].latched) {
            break;
        }
    }
    route.lastTick = world.state.tick;
    return route;
}

} // namespace tumblewick
