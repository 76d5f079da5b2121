// What Lua can read of an object and do to it: all that the action language can, and a little more.

#include "level/board_settings.hpp"
#include "rules/wired/lua_api.hpp"

#include <fmt/format.h>

namespace tumblewick::api {
namespace {

/// Dealing a board, or finding its best swap.
constexpr std::int64_t costOfBoardCell = 20;

const Piece& pieceOf(const Use& use) {
    return use.context.stage().level.objects[use.self.number];
}

std::int32_t moverOf(const Use& use) {
    return use.context.stage().roles[use.self.number].mover;
}

void requireElement(const Context& context, std::int32_t object) {
    if (context.stage().layout.elementOf[object] == none) {
        throw lua::Mistake(fmt::format("the {} of line {} needs an id for that",
                                       context.stage().level.objects[object].type->type,
                                       context.stage().level.objects[object].line));
    }
}

void chargeForBoard(Context& context, const Piece& object) {
    if (hasCells(object.behaviour())) {
        context.cost += costOfBoardCell * object.area().width() * object.area().height();
    }
}

std::size_t numbersTakenBy(Verb verb, const Use& use) {
    if (verb == Verb::Swap) {
        return 4;
    }
    const bool isOptional = verb == Verb::Draw || verb == Verb::GainMana;
    return verb == Verb::Add || verb == Verb::SetBit || (isOptional && use.has(0)) ? 1 : 0;
}

bool canSlide(const World& world, std::int32_t number, Direction direction) {
    const Mover& mover = world.state.movers[number];
    const MoverRule& rule = world.stage->movers[number];
    if (!mover.isInPlay() || mover.isStepping() || mover.isAloft() || !world.isEnabled(rule.element)) {
        return false;
    }
    const Step step{number, mover.cell, direction, true};
    if (rule.isMonster) {
        return isOpenToMonster(world, {number, mover.cell, direction});
    }
    return rule.speedPercent > 0 && hasRoom(world, step, timing::carriedStep) &&
           (rule.hero || monsterAt(world, neighbour(mover.cell, direction)) == none);
}

Datum canGo(const Use& use) {
    const std::int32_t mover = moverOf(use);
    const Direction direction = use.direction(0);
    const bool isMonster = use.context.stage().movers[mover].isMonster;
    return isMonster
               ? use.world().state.movers[mover].isInPlay() && monsterCanGo(use.world(), mover, direction)
               : canSlide(use.world(), mover, direction);
}

Datum pushMover(const Use& use) {
    Tick& tick = use.context.change();
    const std::int32_t mover = moverOf(use);
    if (!canSlide(tick.world, mover, use.direction(0))) {
        return false;
    }
    if (tick.ruleOf(mover).isMonster) {
        beginOwnStep(tick, mover, use.direction(0), {});
    } else {
        beginStep(tick, mover, use.direction(0), Gait::Sliding, timing::carriedStep);
    }
    return true;
}

Datum teleportMover(const Use& use) {
    Tick& tick = use.context.change();
    const Cell cell = use.cell(0);
    return tick.mover(moverOf(use)).isInPlay() && teleport(tick, moverOf(use), cell);
}

Datum destroyMover(const Use& use) {
    Tick& tick = use.context.change();
    if (tick.mover(moverOf(use)).isInPlay()) {
        destroy(tick, moverOf(use), Presence::Smashed);
    }
    return {};
}

std::string boardText(const Use& use, const std::string& name) {
    return toText(readingOfBoard(use.world(), use.self.number, name));
}

Datum cellOfBoard(const Use& use) {
    const Cell cell = use.cell(0);
    const bool hasGems = use.name == "gem_at";
    const std::string held =
        boardText(use, fmt::format("{}_{}_{}", hasGems ? "gem" : "block", cell.x, cell.y));
    if (held.empty() || held.front() == emptyCell) {
        return {};
    }
    return hasGems && isDigit(held.front()) ? Datum(std::int64_t{held.front() - '0'}) : Datum(held);
}

Datum countOfKind(const Use& use) {
    const char* count = use.name == "cleared_of" ? "cleared" : "to_collect";
    return datumOf(readingOfBoard(use.world(), use.self.number, fmt::format("{}_{}", count, use.number(0))));
}

Datum findMove(const Use& use) {
    chargeForBoard(use.context, pieceOf(use));
    lua::List cells = cellsIn(boardText(use, "hint"));
    return cells.empty() ? Datum() : Datum(std::move(cells));
}

Datum cellsOfPiece(const Use& use) {
    return cellsIn(boardText(use, std::string(use.name)));
}

Datum dealFromSeed(const Use& use) {
    if (use.has(0)) {
        const std::int32_t board = use.context.stage().roles[use.self.number].board;
        use.context.change().world.state.matchBoards[board].random = {
            static_cast<std::uint64_t>(use.number(0))};
    }
    return doVerb(use);
}

/// For a property that has the name of a method.
Datum getProperty(const Use& use) {
    return readOfObject(use.context, use.self.number, use.text(0));
}

Datum objectHasTrait(const Use& use) {
    return hasTrait(use, pieceOf(use));
}

Method ownMethodOf(const Piece& object, std::string_view name) {
    static const Methods ofMovers{
        {"can_go", canGo}, {"push", pushMover}, {"teleport", teleportMover}, {"destroy", destroyMover}};
    static const Methods ofGems{{"gem_at", cellOfBoard},
                                {"cleared_of", countOfKind},
                                {"to_collect", countOfKind},
                                {"find_move", findMove},
                                {"deal", dealFromSeed}};
    static const Methods ofBlocks{
        {"block_at", cellOfBoard}, {"piece_cells", cellsOfPiece}, {"landing_cells", cellsOfPiece}};
    switch (object.behaviour()) {
    case Behaviour::MatchBoard:
        return methodIn(ofGems, name);
    case Behaviour::FallingBoard:
        return methodIn(ofBlocks, name);
    case Behaviour::Hand:
        return methodOfHand(name);
    case Behaviour::MoveHistory:
        return methodOfLevel({Kind::History}, name);
    default:
        return isMover(object.behaviour()) ? methodIn(ofMovers, name) : nullptr;
    }
}

/// What the action language has no name for, or has only as text.
std::optional<Datum> readOwn(Context& context, std::int32_t number, std::string_view name) {
    const Piece& object = context.stage().level.objects[number];
    const Behaviour behaviour = object.behaviour();
    if (name == "type" || name == "id") {
        const std::string& text = name == "id" ? object.id : object.type->type;
        return text.empty() ? Datum() : Datum(text);
    }
    if (name == "is_moving" && isMover(behaviour)) {
        return context.world.state.movers[context.stage().roles[number].mover].isUnderWay();
    }
    if (behaviour == Behaviour::MoveHistory && (name == "moves" || name == "can_undo")) {
        return readOfLevel(context, {Kind::Object, number}, name);
    }
    const bool isCell = behaviour == Behaviour::MatchBoard
                            ? name == "cursor" || name == "picked"
                            : behaviour == Behaviour::FallingBoard && name == "piece_at";
    if (isCell) {
        const lua::List cells = cellsIn(toText(readingOfBoard(context.world, number, std::string(name))));
        return cells.empty() ? Datum() : cells.front();
    }
    return isTablePart(behaviour) ? readOfTablePart(context, number, name) : std::nullopt;
}

} // namespace

Datum doVerb(const Use& use) {
    requireElement(use.context, use.self.number);
    chargeForBoard(use.context, pieceOf(use));
    Action action{.verb = *verbNames.find(use.name), .target = {.meaning = use.self.number}};
    for (std::size_t place = 0; place < numbersTakenBy(action.verb, use); ++place) {
        action.values.push_back(phraseOf(std::to_string(use.number(place))));
    }
    if (action.verb == Verb::SequenceInput) {
        action.detail.text = use.text(0);
    } else if (action.verb == Verb::Move) {
        action.values.push_back(phraseOf(use.text(0)));
        if (!slideNamed(use.text(0))) {
            use.refuse(0, R"("left", "right" or "down")");
        }
    }
    use.context.perform(action);
    return {};
}

Method methodOfObject(const Stage& stage, std::int32_t object, std::string_view name) {
    static const Methods ofAll{{"get", getProperty}, {"has", objectHasTrait}};
    const Piece& piece = stage.level.objects[object];
    if (const Method own = ownMethodOf(piece, name)) {
        return own;
    }
    const auto isNamed = [&](Verb verb) {
        return verbNames[verb] == name;
    };
    return std::ranges::any_of(verbsOf(*piece.type), isNamed) ? doVerb : methodIn(ofAll, name);
}

Datum readOfObject(Context& context, std::int32_t object, std::string_view name) {
    if (std::optional<Datum> own = readOwn(context, object, name)) {
        return std::move(*own);
    }
    const Piece& piece = context.stage().level.objects[object];
    if (!piece.isPlaced && (name == "x" || name == "y" || name == "z")) {
        return {};
    }
    if (name == "hint") {
        chargeForBoard(context, piece);
    }
    const std::vector<Readable> readables = readablesOf(*piece.type);
    std::vector<std::string> methods;
    if (findReadable(readables, name) == nullptr) { // Only the refusal needs them.
        for (const Verb verb : verbsOf(*piece.type)) {
            methods.emplace_back(verbNames[verb]);
        }
    }
    return readListed(context, {Kind::Object, object}, object, readables, name, std::move(methods));
}

void writeOfObject(Context& context, std::int32_t object, std::string_view name, const Datum& value) {
    requireElement(context, object);
    writeListed(context, object, readablesOf(*context.stage().level.objects[object].type), name, value);
}

} // namespace tumblewick::api
