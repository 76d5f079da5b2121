// What Lua can do to the level as a whole.

#include "level/binder.hpp"
#include "rules/wired/lua_api.hpp"

#include <fmt/format.h>

namespace tumblewick::api {
namespace {

Datum speak(const Use& use) {
    use.context.perform({.verb = Verb::Speak, .values = {phraseOf(use.text(0))}});
    return {};
}

Datum playSound(const Use& use) {
    use.context.perform({.verb = Verb::PlaySound, .target = {use.text(0)}});
    return {};
}

Datum sendMessage(const Use& use) {
    constexpr std::size_t longestName = 1000;
    constexpr std::int64_t costOfHearer = 100;
    use.context.cost += std::ssize(use.context.stage().layout.luaHearers) * costOfHearer;
    use.context.perform({.verb = Verb::Send,
                         .target = {xml::storableText(use.text(0).substr(0, longestName))},
                         .values = {phraseOf(use.has(1) ? use.text(1) : "")}});
    return {};
}

Datum endLevel(const Use& use) {
    use.context.perform({.verb = *verbNames.find(use.name)});
    return {};
}

Datum teleportHero(const Use& use) {
    const std::int32_t hero = heroOf(use.world(), use.context.cause);
    const Cell cell = use.cell(0);
    return hero != none && teleport(use.context.change(), hero, cell);
}

Datum wakeLater(const Use& use) {
    constexpr std::size_t longestValue = 1000;
    State& state = use.context.change().world.state;
    const std::int32_t waking = use.context.attachment().waking;
    if (waking == unbound) {
        throw lua::Mistake("wake needs the script to have a function on_wake");
    }
    if (state.delayed.size() >= limits::delayedActions) {
        throw lua::Mistake(fmt::format("wake is past the limit of {} actions waiting at once",
                                       withThousands(limits::delayedActions)));
    }
    Cause cause = use.context.cause;
    cause.value = use.has(1) ? xml::storableText(use.text(1).substr(0, longestValue)) : "";
    const std::int64_t ticks = std::max<std::int64_t>(timing::ticksIn(std::max(use.number(0), 0)), 1);
    state.delayed.emplace(state.tick + ticks, DelayedAction{waking, std::move(cause)});
    return {};
}

Datum findHero(const Use& use) {
    const std::optional<Hero> hero = use.has(0) ? heroNames.find(use.text(0)) : use.world().state.controlled;
    if (!hero) {
        use.refuse(0, "one of " + joined(heroNames.list(), ", "));
    }
    return datumOfMover(use.context.stage(), use.world().moverOf(*hero));
}

template <class IsWanted>
Datum objectsWhere(const Use& use, IsWanted isWanted) {
    const std::vector<Piece>& objects = use.context.stage().level.objects;
    use.context.cost += std::ssize(objects) / 4;
    lua::List found;
    for (std::int32_t object = 0; object < std::ssize(objects); ++object) {
        if (use.world().isPresent(object) && isWanted(object, objects[object])) {
            found.push_back(datumOfObject(object));
        }
    }
    use.context.cost += 4 * std::ssize(found);
    return found;
}

Datum listObjects(const Use& use) {
    const Catalog& catalog = *use.context.stage().level.catalog;
    const PieceType* type = use.has(0) ? catalog.find(Layer::Object, use.text(0)) : nullptr;
    if (use.has(0) && type == nullptr) {
        throw lua::Mistake(catalog.explainUnknown(Layer::Object, use.text(0).substr(0, longestHinted)));
    }
    return objectsWhere(use, [&](std::int32_t /*number*/, const Piece& object) {
        return type == nullptr || object.type == type;
    });
}

Datum listObjectsAt(const Use& use) {
    const Cell cell = use.cell(0);
    return objectsWhere(use, [&](std::int32_t number, const Piece& object) {
        const bool hasArea = object.has(Trait::Area) || isBoard(object.behaviour());
        return object.isPlaced &&
               (hasArea ? object.area().contains(cell) : cellOf(use.world(), number) == cell);
    });
}

Datum findTile(const Use& use) {
    const Cell cell = use.cell(0);
    return use.context.stage().sites.contains(cell) ? Datum(Thing{Kind::Tile, cell.x, cell.y}) : Datum();
}

/// Only tiles with no state of their own can come and go.
Datum layTile(const Use& use) {
    Tick& tick = use.context.change();
    const Stage& stage = use.context.stage();
    const Cell cell = use.cell(0);
    const auto laid = stage.laidTiles.find(use.text(2));
    if (laid == stage.laidTiles.end()) {
        use.refuse(2, "a plain tile or a liquid, whose type is written whole in a script");
    }
    if (!stage.sites.contains(cell) || tick.world.tileBeneath(cell).behaviour > Behaviour::Liquid) {
        return false;
    }
    const TileRule& tile = stage.tiles[laid->second];
    if (!tile.isGround && !tile.isSky() && tile.behaviour == Behaviour::Plain &&
        !isVacant(tick.world, cell)) {
        return false;
    }
    tick.world.state.tiles.edit()[cell] = {.rule = laid->second};
    for (const std::int32_t mover : {tick.world.index.occupants[cell], tick.world.index.monsters[cell]}) {
        if (mover != none && !tick.mover(mover).isStepping()) {
            meetGround(tick, mover);
        }
    }
    return true;
}

/// The puzzle room that it stands for, as an element; or none for the whole level.
std::int32_t roomOfHistory(const World& world, Thing history) {
    if (history.kind == Kind::History) {
        return world.roomOf(world.state.controlled);
    }
    const bool hasArea = world.stage->level.objects[history.number].bounds.has_value();
    return hasArea ? world.stage->layout.elementOf[history.number] : none;
}

std::int64_t costOfRoom(const World& world) {
    return static_cast<std::int64_t>(world.footprint() / 16);
}

Datum goBack(const Use& use) {
    Tick& tick = use.context.change();
    const bool isUndo = use.name == "undo";
    const std::int32_t room = roomOfHistory(tick.world, use.self);
    if (room != none) {
        use.context.cost += costOfRoom(tick.world);
        return (isUndo ? undoInRoom : restartRoom)({tick, room});
    }
    if (tick.world.state.tick == 0) {
        return false;
    }
    tick.report.jump = isUndo ? Jump::Undo : Jump::Restart;
    tick.wiring.loses = true;
    return true;
}

Datum recordMove(const Use& use) {
    Tick& tick = use.context.change();
    const std::int32_t room = roomOfHistory(tick.world, use.self);
    if (room != none) {
        use.context.cost += costOfRoom(tick.world);
        rememberMove(tick.world, roomAsItIs(tick.world, room));
    }
    ++tick.world.state.moves;
    tick.report.isRecorded = true;
    return {};
}

Datum readOfHistory(const World& world, Thing history, std::string_view name) {
    const std::int32_t room = roomOfHistory(world, history);
    const std::int64_t moves = room == none ? world.state.moves : movesInRoom(world, room);
    if (name != "moves" && name != "can_undo") {
        refuseProperty(world, history, name, {"moves", "can_undo", "undo", "restart", "record"});
    }
    return name == "moves" ? Datum(moves) : Datum(moves > 0);
}

const Piece& pieceOfTile(const World& world, Thing tile) {
    return *world.tileBeneath({tile.number, tile.place}).piece;
}

Datum tileHasTrait(const Use& use) {
    return hasTrait(use, pieceOfTile(use.world(), use.self));
}

Datum readOfTile(const World& world, Thing tile, std::string_view name) {
    const Piece& piece = pieceOfTile(world, tile);
    if (name == "x" || name == "y") {
        return std::int64_t{name == "x" ? tile.number : tile.place};
    }
    if (name == "z") {
        return std::int64_t{world.heightAt({tile.number, tile.place})};
    }
    if (name == "type") {
        return piece.type->type;
    }
    if (piece.values.find(name) == nullptr) {
        std::vector<std::string> known{"type", "x", "y", "has"};
        std::ranges::transform(piece.type->properties, std::back_inserter(known), &Property::name);
        refuseProperty(world, tile, name, known);
    }
    return datumOf(*piece.values.find(name));
}

} // namespace

Method methodOfLevel(Thing thing, std::string_view name) {
    static const Methods ofGame{
        {"speak", speak},    {"play_sound", playSound}, {"send", sendMessage},
        {"win", endLevel},   {"lose", endLevel},        {"teleport", teleportHero},
        {"wake", wakeLater}, {"hero", findHero},        {"objects", listObjects},
        {"tile", findTile},  {"set_tile", layTile},     {"objects_at", listObjectsAt}};
    static const Methods ofHistory{{"undo", goBack}, {"restart", goBack}, {"record", recordMove}};
    static const Methods ofTile{{"has", tileHasTrait}};
    if (thing.kind == Kind::Game || thing.kind == Kind::Tile) {
        return methodIn(thing.kind == Kind::Game ? ofGame : ofTile, name);
    }
    return thing.kind == Kind::History || thing.kind == Kind::Object ? methodIn(ofHistory, name) : nullptr;
}

Datum readOfLevel(const Context& context, Thing thing, std::string_view name) {
    switch (thing.kind) {
    case Kind::Level:
        return readListed(context, thing, meaningOf(BuiltIn::Level), readablesOf(BuiltIn::Level), name);
    case Kind::Inventory:
        return heldOf(context.world, std::string(name));
    case Kind::Tile:
        return readOfTile(context.world, thing, name);
    default:
        return readOfHistory(context.world, thing, name);
    }
}

void writeOfLevel(Context& context, Thing thing, std::string_view name, const Datum& value) {
    constexpr std::size_t mostItems = 1000;
    constexpr std::size_t longestName = 100;
    if (thing.kind != Kind::Inventory) {
        writeListed(context, meaningOf(BuiltIn::Level),
                    thing.kind == Kind::Level ? readablesOf(BuiltIn::Level) : std::vector<Readable>(), name,
                    value);
        return;
    }
    const std::string item(name);
    const Inventory& inventory = context.world.state.inventory;
    if (!inventory.contains(item) && (inventory.size() >= mostItems || item.size() > longestName ||
                                      isBlank(item) || xml::storableText(item) != item)) {
        throw lua::Mistake(
            "the inventory holds at most 1,000 kinds of item, each named by up to 100 bytes of text");
    }
    const Use assignment{context, thing, name, {&value, 1}};
    setHeld(context.change().world, item, assignment.number(0));
}

} // namespace tumblewick::api
