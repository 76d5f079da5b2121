#include "level/board_settings.hpp"
#include "rules/card_tables.hpp"
#include "rules/wired/parts.hpp"

namespace tumblewick {
namespace {

using NoteKind = BoardNote::Kind;

bool hasGems(const ElementRule& board) {
    return board.behaviour == Behaviour::MatchBoard;
}

/// What a note is to the level's wiring, and to drawing and sound.
struct Meaning {
    std::string_view ofGems;
    std::string_view ofBlocks;
    std::optional<EventKind> shown;
};

Meaning meaningOfNote(NoteKind kind) {
    switch (kind) {
    case NoteKind::Swapped:
        return {"on_swapped", "", EventKind::Swap};
    case NoteKind::Nudged:
        return {"on_no_match", "", EventKind::Nudge};
    case NoteKind::Pointed:
        return {"", "", EventKind::Point};
    case NoteKind::Matched:
        return {"on_matched"};
    case NoteKind::Cleared:
        return {"on_match", "on_lines", EventKind::Clear};
    case NoteKind::Chained:
        return {"on_chain"};
    case NoteKind::Scored:
        return {"on_score", "on_score"};
    case NoteKind::Settled:
        return {"on_settled", "on_settled"};
    case NoteKind::Shuffled:
        return {"on_shuffle", "", EventKind::Shuffle};
    case NoteKind::Slid:
        return {"", "", EventKind::Move};
    case NoteKind::Turned:
        return {"", "", EventKind::Turn};
    case NoteKind::Locked:
        return {"", "on_locked", EventKind::Land};
    case NoteKind::LeveledUp:
        return {"", "on_level_up", EventKind::LevelUp};
    case NoteKind::Won:
        return {"on_win", "on_win", EventKind::Complete};
    case NoteKind::Lost:
        break;
    }
    return {"on_out_of_moves", "on_game_over", EventKind::Fail};
}

void showNote(const Handle& board, const BoardNote& note, EventKind kind) {
    const State& state = board.tick.world.state;
    const std::int32_t number = board.tick.world.stage->boardNumberOf(board.number);
    const bool isOfGems = hasGems(board.rule());
    const BoardGrid& grid = isOfGems ? state.matchBoards[number].grid : state.fallingBoards[number].grid;
    board.announce(kind);
    Event& event = board.tick.report.events.back();
    event.amount = isOfGems ? state.matchBoards[number].chain : static_cast<std::int32_t>(note.value);
    event.cells = note.cells;
    for (const Cell cell : note.cells) {
        event.text += grid.at(cell);
    }
}

void tellNotes(const Handle& board, const BoardNotes& notes, std::int32_t who) {
    for (const BoardNote& note : notes) {
        const Meaning meaning = meaningOfNote(note.kind);
        const Cause cause{who, none, std::to_string(note.value), cellsText(note.cells)};
        if (meaning.shown) {
            showNote(board, note, *meaning.shown);
        }
        board.raise(hasGems(board.rule()) ? meaning.ofGems : meaning.ofBlocks, cause);
        if (note.kind == NoteKind::Won || note.kind == NoteKind::Lost) {
            board.state().latched = true;
            board.raise("on_finished", {who, none, toText(note.kind == NoteKind::Won)});
            board.setOn(note.kind == NoteKind::Won, cause);
        }
    }
}

/// Calls whichever of the two is for this board, with its game, and passes on what comes of it.
template <class WithGems, class WithBlocks>
void playBoard(const Handle& board, std::int32_t who, WithGems withGems, WithBlocks withBlocks) {
    World& world = board.tick.world;
    const std::int32_t number = world.stage->boardNumberOf(board.number);
    BoardNotes notes;
    if (hasGems(board.rule())) {
        withGems(MatchGame(world.stage->matchBoards[number], world.state.matchBoards[number], notes));
    } else {
        withBlocks(FallingGame(world.stage->fallingBoards[number], world.state.fallingBoards[number], notes));
    }
    tellNotes(board, notes, who);
}

std::int32_t userOf(const Element& board) {
    return board.busy ? board.count : none;
}

void passControlsTo(World& world, std::int32_t board) {
    for (const std::int32_t other : world.stage->layout.boardElements) {
        world.state.elements[other].busy = other == board;
    }
}

/// Whether whoever uses it has been moved off or has gone, or the board has.
bool hasLostUser(const Handle& board) {
    if (!board.state().works()) {
        return true;
    }
    const std::int32_t user = board.state().count;
    return user != none && (!board.tick.mover(user).isInPlay() ||
                            !board.rule().area.grown(1).contains(board.tick.mover(user).target));
}

void startBoardAgain(const Handle& board, const Cause& cause) {
    World& world = board.tick.world;
    const std::int32_t number = world.stage->boardNumberOf(board.number);
    playBoard(
        board, cause.who, [](MatchGame game) { game.startAgain(); },
        [&](const FallingGame& /*game*/) {
            FallingState& state = world.state.fallingBoards[number];
            state = startFalling(world.stage->fallingBoards[number], state.random);
        });
    board.state().latched = false;
    board.setOn(false, cause);
}

std::optional<BoardOrder> orderOfAction(const World& world, const Action& action, const Cause& cause) {
    switch (action.verb) {
    case Verb::Swap:
        return BoardOrder{OrderKind::Swap, cellGiven(world, action, 0, cause),
                          cellGiven(world, action, 2, cause)};
    case Verb::Move: {
        const std::optional<OrderKind> slide = slideNamed(textOf(world, action.values.front(), cause));
        return slide ? std::optional(BoardOrder{*slide}) : std::nullopt;
    }
    case Verb::Rotate:
        return BoardOrder{OrderKind::Rotate};
    case Verb::Drop:
        return BoardOrder{OrderKind::Drop};
    default:
        return BoardOrder{OrderKind::Hint};
    }
}

} // namespace

void arrangeBoards(World& world) {
    const Stage& stage = *world.stage;
    State& state = world.state;
    state.matchBoards.clear();
    state.fallingBoards.clear();
    state.cardTables.clear();
    for (const std::int32_t board : stage.layout.boardElements) {
        const ElementRule& rule = stage.layout.elements[board];
        const auto seed = static_cast<std::uint64_t>(rule.values().number("seed"));
        const Random random{seed == 0 ? state.playRandom.next() : seed};
        if (rule.piece->table) {
            state.cardTables.push_back(cards::startTable(rule.piece->table->rules, random));
        } else if (hasGems(rule)) {
            state.matchBoards.push_back(startMatch(stage.matchBoards[stage.boardNumberOf(board)], random));
        } else {
            state.fallingBoards.push_back(
                startFalling(stage.fallingBoards[stage.boardNumberOf(board)], random));
        }
        state.elements[board].count = none;
        state.elements[board].busy = board == stage.leadingBoard;
    }
}

BoardResult resultOf(const World& world, std::int32_t board) {
    const std::int32_t number = world.stage->boardNumberOf(board);
    if (world.stage->layout.elements[board].piece->table) {
        return world.state.cardTables[number].result;
    }
    return hasGems(world.stage->layout.elements[board]) ? world.state.matchBoards[number].result
                                                        : world.state.fallingBoards[number].result;
}

bool takesOrder(const World& world, std::int32_t board, const BoardOrder& order) {
    if (board == none || !isBoard(world.stage->layout.elements[board].behaviour) || world.awaitsButton()) {
        return false;
    }
    const Element& element = world.state.elements[board];
    const std::int32_t number = world.stage->boardNumberOf(board);
    if (!element.works() || element.latched || (!element.busy && world.stage->leadingBoard == none)) {
        return false;
    }
    if (world.stage->layout.elements[board].piece->table) {
        return cards::takesOrders(tableOf(world, number));
    }
    if (!hasGems(world.stage->layout.elements[board])) {
        return world.state.fallingBoards[number].takesOrders();
    }
    return order.kind == OrderKind::Cursor || order.kind == OrderKind::Pick ||
           world.state.matchBoards[number].takesSwaps();
}

bool giveOrder(const Handle& board, const BoardOrder& order, const Cause& cause) {
    if (isForCards(order.kind) != (board.rule().behaviour == Behaviour::CardTable)) {
        return false;
    }
    if (isForCards(order.kind)) {
        return giveTableOrder(board, order, cause);
    }
    bool isMove = false;
    const auto obey = [&](auto game) {
        isMove = game.obey(order);
    };
    playBoard(board, cause.who, obey, obey);
    return isMove;
}

void takeBoard(const Handle& board, const Cause& cause) {
    if (board.tick.world.stage->leadingBoard != none) {
        passControlsTo(board.tick.world, board.number);
        return;
    }
    board.state().busy = true;
    board.state().count = cause.who;
    board.announce(EventKind::Activate);
    board.raise("on_use", cause);
}

bool leaveBoard(const Handle& board, const Cause& cause) {
    World& world = board.tick.world;
    if (world.stage->leadingBoard == none) {
        board.state().busy = false;
        board.state().count = none;
        board.announce(EventKind::Deactivate);
        board.raise("on_leave", cause);
        return true;
    }
    std::vector<std::int32_t> others = world.stage->layout.boardElements;
    std::ranges::rotate(others, std::ranges::find(others, board.number) + 1);
    const auto next = std::ranges::find_if(others, [&](std::int32_t other) {
        return other != board.number && world.state.elements[other].works();
    });
    if (next != others.end()) {
        passControlsTo(world, *next);
    }
    return next != others.end();
}

void operateBoard(const Handle& board, const Action& action, const Cause& cause) {
    const auto nothing = [](const FallingGame& /*game*/) {
    };
    if (!hasCells(board.rule().behaviour)) {
        operateTable(board, action, cause);
    } else if (action.verb == Verb::Reset) {
        startBoardAgain(board, cause);
    } else if (action.verb == Verb::Shuffle) {
        playBoard(board, cause.who, [](MatchGame game) { game.shuffle(); }, nothing);
    } else if (action.verb == Verb::Deal) {
        playBoard(board, cause.who, [](MatchGame game) { game.deal(); }, nothing);
    } else if (const std::optional<BoardOrder> order = orderOfAction(board.tick.world, action, cause)) {
        giveOrder(board, *order, cause);
    }
}

void runBoards(Tick& tick) {
    for (const std::int32_t number : tick.world.stage->layout.boardElements) {
        const Handle board{tick, number};
        if (board.state().busy && hasLostUser(board)) {
            leaveBoard(board, {userOf(board.state())});
        }
        // The wiring runs once as the level opens, and no time passes then.
        if (!board.state().works() || tick.world.state.tick == 0) {
            continue;
        }
        if (board.rule().piece->table) {
            runTable(board, userOf(board.state()));
        } else {
            playBoard(
                board, userOf(board.state()), [](MatchGame game) { game.tick(); },
                [&](FallingGame game) { game.tick(board.state().busy); });
        }
    }
}

} // namespace tumblewick
