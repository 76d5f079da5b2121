#include "rules/soundness.hpp"

#include "level/board_settings.hpp"
#include "rules/snapshot.hpp"

#include <utility>

namespace tumblewick {
namespace {

bool isIndex(std::int64_t number, std::size_t count) {
    return number >= 0 && std::cmp_less(number, count);
}

bool isSound(const Mover& mover, const Stage& stage) {
    const bool inRange = mover.facing <= Direction::West && mover.gait <= Gait::Flying &&
                         mover.urge <= Urge::Warp && mover.memory >= 0 && mover.presence <= Presence::Bridge;
    if (!inRange || !stage.sites.contains(mover.cell) || !stage.sites.contains(mover.target)) {
        return false;
    }
    if (!mover.isStepping()) {
        return mover.target == mover.cell && mover.progress == 0 && mover.duration == 0;
    }
    constexpr std::int32_t longestStep = 1'000'000;
    return mover.target == neighbour(mover.cell, mover.facing) && mover.progress >= 0 &&
           mover.progress < mover.duration && mover.duration <= longestStep;
}

bool isSound(const Fireball& fireball, const Stage& stage) {
    return fireball.heading <= Direction::West && fireball.progress >= 0 &&
           fireball.progress < timing::fireballStep && stage.sites.contains(fireball.cell) &&
           stage.sites.contains(fireball.nearestCell());
}

bool isSound(const ChangedTile& changed, const Stage& stage) {
    const std::int32_t rule = changed.tile.rule;
    const bool isStateless =
        isIndexInto(rule, stage.tiles) && stage.tiles[rule].behaviour <= Behaviour::Liquid;
    return stage.sites.contains(changed.cell) && (isStateless || rule == stage.level.cells[changed.cell]);
}

bool isSound(const Stance& stance, const Stage& stage) {
    return isIndexInto(stance.mover, stage.movers) && stage.sites.contains(stance.cell) &&
           stance.facing <= Direction::West;
}

bool isSound(const CardCause& cause, const Stage& stage) {
    if (!isIndexInto(cause.table, stage.cardTables)) {
        return cause.table == none;
    }
    const cards::TableRules& rules = stage.cardTable(cause.table).rules;
    const cards::Play& play = cause.play;
    return isNoneOrIndexInto(play.card, rules.cards) && isNoneOrIndexInto(play.hand, rules.hands) &&
           isNoneOrIndexInto(play.zone, rules.zones) && isNoneOrIndexInto(play.target.card, rules.cards) &&
           isNoneOrIndexInto(play.target.hero, rules.hands);
}

/// Whether a script that is to be woken will find its `self`.
bool hasSelf(const Action& action, const Cause& cause, const Stage& stage) {
    const Attachment* lua =
        action.verb == Verb::Call ? &stage.level.wiring->attachments[action.target.meaning] : nullptr;
    if (lua != nullptr && lua->owner == Attachment::Owner::Card) {
        return cause.atTable.table != none && cause.atTable.play.card != none;
    }
    const std::size_t cells = static_cast<std::size_t>(stage.sites.width()) * stage.sites.height();
    return lua == nullptr || lua->type == nullptr ||
           isIndex(cause.subject, lua->type->layer == Layer::Tile ? cells : stage.level.objects.size());
}

bool isSound(const std::pair<const std::int64_t, DelayedAction>& delayed, const Stage& stage) {
    const Cause& cause = delayed.second.cause;
    return isIndexInto(delayed.second.number, stage.level.wiring->delayed) && isSound(cause.atTable, stage) &&
           hasSelf(*stage.level.wiring->delayed[delayed.second.number].action, cause, stage) &&
           isNoneOrIndexInto(cause.who, stage.movers) && isNoneOrIndexInto(cause.direction, allDirections);
}

template <class Range>
bool areSound(const Range& range, const Stage& stage) {
    return std::ranges::all_of(range, [&](const auto& item) { return isSound(item, stage); });
}

bool isRoomSound(const Room& room, const Stage& stage) {
    return areSound(room.entrances, stage) &&
           std::ranges::all_of(room.moments, [&](const Shared<RoomMoment>& moment) {
               return areSound(moment->movers, stage) && areSound(moment->tiles, stage);
           });
}

bool isElementSound(const Element& element, const ElementRule& rule, const Stage& stage) {
    switch (rule.behaviour) {
    case Behaviour::PushButton:
        return isIndexInto(element.count, stage.movers);
    case Behaviour::Sequence:
        return element.count == 0 || isIndexInto(element.count, stage.level.wiring->of(rule.object).ids);
    case Behaviour::Lift:
        return element.count >= rule.values().number("minz") &&
               element.count <= std::max(rule.values().number("minz"), rule.values().number("maxz"));
    default:
        return !isBoard(rule.behaviour) || isNoneOrIndexInto(element.count, stage.movers);
    }
}

bool isGridSound(const BoardGrid& grid, const BoardGrid& painted, std::string_view paints) {
    return grid.columns == painted.columns && grid.cells.size() == painted.cells.size() &&
           (paints.empty() || grid.cells.find_first_not_of(paints) == std::string::npos);
}

bool isCount(std::int64_t number) {
    return number >= 0 && number <= highestBoardScore;
}

bool isBoardSound(const MatchState& board, const MatchRules& rules) {
    const bool hasSwapped = board.phase == MatchPhase::Swapping || board.phase == MatchPhase::Nudging;
    return isGridSound(board.grid, rules.painted, paintsOf(Behaviour::MatchBoard)) &&
           isGridSound(board.travels, rules.painted, "") && board.phase <= MatchPhase::Shuffling &&
           board.result <= BoardResult::Lost && board.grid.contains(board.cursor) &&
           (!hasSwapped || areNeighbouringGems(board.grid, board.swapped, board.swappedWith)) &&
           std::ranges::all_of(board.cleared, isCount) &&
           std::ranges::all_of(std::array<std::int64_t, 5>{board.elapsed, board.duration, board.chain,
                                                           board.swaps, board.score},
                               isCount);
}

bool isBoardSound(const FallingState& board, const FallingRules& rules) {
    const Tetromino& piece = board.piece;
    const std::array<std::int64_t, 7> counts{board.ticksResting, board.resets, board.clearTicksLeft,
                                             board.piecesLocked, board.score,  board.lines,
                                             board.level};
    const bool isPieceInRange = isOneOf(piece.shape, shapeLetters) && isIndex(piece.rotation, 4) &&
                                rules.painted.box().grown(2).contains(piece.at);
    return isGridSound(board.grid, rules.painted, paintsOf(Behaviour::FallingBoard)) &&
           board.result <= BoardResult::Lost &&
           (!piece.isThere() || (isPieceInRange && piece.fitsIn(board.grid))) &&
           std::ranges::all_of(counts, isCount) && board.queue.size() > FallingRules::mostPreviews &&
           board.queue.find_first_not_of(shapeLetters) == std::string::npos && board.microsecondsPerRow > 0 &&
           isCount(board.microsecondsFallen);
}

bool areBoardsSound(const State& state, const Stage& stage) {
    const auto isSoundBoard = [](const auto& board, const auto& rules) {
        return isBoardSound(board, rules);
    };
    for (std::int32_t number = 0; number < std::ssize(state.cardTables); ++number) {
        if (!isTableSound(state.cardTables[number], stage.cardTable(number).rules)) {
            return false;
        }
    }
    return std::ranges::equal(state.matchBoards, stage.matchBoards, isSoundBoard) &&
           std::ranges::equal(state.fallingBoards, stage.fallingBoards, isSoundBoard);
}

bool isFixtureSound(const Fixture& fixture, const Piece* piece) {
    return fixture.presence <= Presence::Bridge &&
           (!fixture.covered || piece->behaviour() == Behaviour::Goal);
}

bool isWiringSound(const State& state, const Stage& stage) {
    for (std::size_t number = 0; number < state.elements.size(); ++number) {
        if (!isElementSound(state.elements[number], stage.layout.elements[number], stage)) {
            return false;
        }
    }
    return areSound(state.delayed, stage) && isNoneOrIndexInto(state.leftBy, state.elements) &&
           std::ranges::all_of(state.rooms, [&](const Room& room) { return isRoomSound(room, stage); });
}

} // namespace

bool isSound(const State& state, const Stage& stage) {
    for (const Cell cell : stage.sites.cells()) {
        if (!isSound(ChangedTile{cell, (*state.tiles)[cell]}, stage)) {
            return false;
        }
    }
    const auto isOnMap = [&](Cell cell) {
        return stage.sites.contains(cell);
    };
    return isWiringSound(state, stage) &&
           std::ranges::equal(state.fixtures, stage.fixtures, isFixtureSound) &&
           state.makers.size() == stage.makers.size() && std::ranges::all_of(state.rafts, isOnMap) &&
           state.outcome <= Outcome::Lost && state.controlled <= Hero::Bram &&
           (stage.moverOf(state.controlled) != none || stage.leadingBoard != none) &&
           areBoardsSound(state, stage) && areSound(state.movers, stage) && areSound(state.fireballs, stage);
}

} // namespace tumblewick
