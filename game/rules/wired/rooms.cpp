#include "base/limits.hpp"
#include "rules/wired/parts.hpp"

// Puzzle rooms, where undo and restart put back only what is inside, and the hooks of any move_history.
namespace tumblewick {
namespace {

/// `world` may be const or not.
auto& roomOf(auto& world, std::int32_t element) {
    const std::vector<std::int32_t>& rooms = world.stage->layout.roomElements;
    return world.state.rooms[std::ranges::lower_bound(rooms, element) - rooms.begin()];
}

Tile firstTileAt(const World& world, Cell cell) {
    return {.rule = world.stage->level.cells[cell]};
}

RoomMoment momentOf(const World& world, const CellBox& area) {
    RoomMoment moment;
    for (std::int32_t number = 0; number < std::ssize(world.state.movers); ++number) {
        const Mover& mover = world.state.movers[number];
        if (mover.isInPlay() && !mover.isAloft() &&
            (area.contains(mover.cell) || area.contains(mover.target))) {
            moment.movers.push_back(
                {number, area.contains(mover.cell) ? mover.cell : mover.target, mover.facing});
        }
    }
    for (const Cell cell : area.cells()) {
        if ((*world.state.tiles)[cell] != firstTileAt(world, cell)) {
            moment.tiles.push_back({cell, (*world.state.tiles)[cell]});
        }
    }
    return moment;
}

/// Heroes who have gone elsewhere since stay there, and what an action has removed stays away.
bool staysOut(const World& world, const CellBox& area, std::int32_t number) {
    const Mover& mover = world.state.movers[number];
    const MoverRule& rule = world.stage->movers[number];
    if (rule.hero) {
        return !mover.isInPlay() || (!area.contains(mover.cell) && !area.contains(mover.target));
    }
    return mover.presence == Presence::Waiting && !rule.isReserve;
}

bool isFreeFor(const World& world, const std::vector<Stance>& stances, const std::set<std::int32_t>& lifted) {
    const auto givesWay = [&](std::int32_t other) {
        return other == none || lifted.contains(other);
    };
    // A hero may share a cell with a harmless monster, but a box with neither.
    std::set<std::pair<int, int>> closedToHeroes;
    std::set<std::pair<int, int>> closedToMonsters;
    return std::ranges::all_of(stances, [&](const Stance& stance) {
        const MoverRule& rule = world.stage->movers[stance.mover];
        const Cell cell = stance.cell;
        if (rule.has(Trait::Phantom)) {
            return true;
        }
        return givesWay(world.index.occupants[cell]) && givesWay(world.moverIn(cell)) &&
               givesWay(world.index.monsters[cell]) &&
               (rule.isMonster || closedToHeroes.emplace(cell.x, cell.y).second) &&
               (rule.hero || closedToMonsters.emplace(cell.x, cell.y).second);
    });
}

void putBackTiles(World& world, const CellBox& area, const std::vector<ChangedTile>& changed) {
    Grid<Tile>& tiles = world.state.tiles.edit();
    for (const Cell cell : area.cells()) {
        tiles[cell] = firstTileAt(world, cell);
    }
    for (const ChangedTile& tile : changed) {
        tiles[tile.cell] = tile.tile;
    }
}

/// A door may have been locked, or a platform have gone, since a hero stood there.
bool isSafeForHeroes(World world, const CellBox& area, const RoomMoment& moment) {
    putBackTiles(world, area, moment.tiles);
    return std::ranges::all_of(moment.movers, [&](const Stance& stance) {
        const MoverRule& rule = world.stage->movers[stance.mover];
        return !rule.hero || admits(world, stance.cell, rule, false, world.state.movers[stance.mover].cell);
    });
}

/// Standing still: only what holds it up or what it holds down has a say.
void putDown(Tick& tick, const Stance& stance) {
    if (tick.ruleOf(stance.mover).isMonster && tick.mover(stance.mover).presence != Presence::Waiting) {
        tick.world.state.score -= pointsForMonster; // It was not destroyed after all.
    }
    bringIntoPlay(tick, stance.mover, stance.cell, stance.facing);
    tick.arrived.pop_back();
    tick.wiring.placed.push_back(stance.mover);
    noteButtonArrival(tick, stance.mover);
    coverGoals(tick, stance.mover);
}

/// `gone` are taken out of play.
bool putBack(const Handle& room, RoomMoment moment, const std::vector<std::int32_t>& gone = {}) {
    Tick& tick = room.tick;
    const CellBox& area = room.rule().area;
    std::erase_if(moment.movers,
                  [&](const Stance& stance) { return staysOut(tick.world, area, stance.mover); });
    std::set<std::int32_t> lifted(gone.begin(), gone.end());
    for (const Stance& stance : moment.movers) {
        lifted.insert(stance.mover);
    }
    if (!isFreeFor(tick.world, moment.movers, lifted) || !isSafeForHeroes(tick.world, area, moment)) {
        return false;
    }
    tick.wiring.isQuiet = true;
    for (const std::int32_t mover : lifted) {
        if (tick.mover(mover).isInPlay()) {
            removeFromPlay(tick, mover, Presence::Waiting);
        }
    }
    putBackTiles(tick.world, area, moment.tiles);
    for (const Stance& stance : moment.movers) {
        putDown(tick, stance);
    }
    runSensors(tick);
    tick.wiring.isQuiet = false;
    for (const Stance& stance : momentOf(tick.world, area).movers) {
        if (tick.mover(stance.mover).isInPlay() && !tick.mover(stance.mover).isStepping()) {
            meetGround(tick, stance.mover);
        }
    }
    return true;
}

void runHook(const Handle& room, EventKind kind) {
    const std::int64_t moves = movesInRoom(room.tick.world, room.number);
    std::ranges::move(eventsOfHook(room.tick.world, room.number, kind, moves),
                      std::back_inserter(room.tick.report.events));
}

void addEventsOf(const World& world, const Actions& actions, const Cause& cause, std::vector<Event>& events) {
    for (const Action& action : actions) {
        if (action.verb == Verb::Call) {
            callLuaHook(world, action, cause, events);
        } else if (const Branch* branch = branchTaken(world, action, cause)) {
            addEventsOf(world, branch->actions, cause, events);
        } else if (std::optional<Event> event = eventOf(world, action, cause)) {
            events.push_back(std::move(*event));
        }
    }
}

/// Where a hero came in; or just before that, if a box belongs there.
Stance entranceOf(const Room& room, std::int32_t hero, const std::vector<Stance>& others,
                  const Stance& present) {
    const auto found = std::ranges::find(room.entrances, hero, &Stance::mover);
    Stance entrance = found == room.entrances.end() ? present : *found;
    if (std::ranges::find(others, entrance.cell, &Stance::cell) != others.end()) {
        entrance.cell = neighbour(entrance.cell, opposite(entrance.facing));
    }
    return entrance;
}

} // namespace

std::int32_t roomTaking(const World& world, Hero hero, Command command) {
    const std::int32_t room = world.roomOf(hero);
    const bool reloads = room != none && command == Command::RestartRoom &&
                         world.stage->layout.elements[room].values().flag("restart_reloads");
    return reloads ? none : room;
}

std::int64_t movesInRoom(const World& world, std::int32_t room) {
    return std::ssize(roomOf(world, room).moments);
}

RoomMove roomAsItIs(const World& world, std::int32_t room) {
    return {room, momentOf(world, world.stage->layout.elements[room].area)};
}

std::optional<RoomMove> roomBeforeMove(const World& world, Hero hero) {
    const std::int32_t room = world.roomOf(hero);
    if (room == none) {
        return std::nullopt;
    }
    return roomAsItIs(world, room);
}

void rememberMove(World& world, const RoomMove& move) {
    const std::int64_t limit = world.stage->layout.elements[move.room].values().number("limit");
    std::vector<Shared<RoomMoment>>& moments = roomOf(world, move.room).moments;
    moments.emplace_back(move.moment);
    if (moments.size() > limits::roomMoves || (limit > 0 && std::ssize(moments) > limit)) {
        moments.erase(moments.begin());
    }
}

void noteEntrance(const Handle& room, std::int32_t hero) {
    std::vector<Stance>& entrances = roomOf(room.tick.world, room.number).entrances;
    std::erase_if(entrances, [&](const Stance& entrance) { return entrance.mover == hero; });
    entrances.push_back({hero, room.tick.mover(hero).cell, room.tick.mover(hero).facing});
}

bool undoInRoom(const Handle& room) {
    std::vector<Shared<RoomMoment>>& moments = roomOf(room.tick.world, room.number).moments;
    if (moments.empty() || !putBack(room, *moments.back())) {
        return false;
    }
    moments.pop_back();
    runHook(room, EventKind::Undo);
    return true;
}

bool restartRoom(const Handle& room) {
    World& world = room.tick.world;
    const CellBox& area = room.rule().area;
    const RoomMove move = roomAsItIs(world, room.number);
    RoomMoment start;
    for (std::int32_t number = 0; number < std::ssize(world.state.movers); ++number) {
        const MoverRule& rule = world.stage->movers[number];
        if (!rule.isReserve && area.contains(rule.piece->cell)) {
            start.movers.push_back({number, rule.piece->cell, rule.piece->direction()});
        }
    }
    std::vector<std::int32_t> made;
    for (const Stance& visitor : move.moment.movers) {
        const MoverRule& rule = world.stage->movers[visitor.mover];
        if (rule.isReserve) {
            made.push_back(visitor.mover);
        } else if (!area.contains(rule.piece->cell)) {
            const Stance home{visitor.mover, rule.piece->cell, rule.piece->direction()};
            const Stance back =
                rule.hero ? entranceOf(roomOf(world, room.number), visitor.mover, start.movers, visitor)
                          : home;
            start.movers.push_back(world.index.occupants.contains(back.cell) ? back : home);
        }
    }
    if (!putBack(room, start, made)) {
        return false;
    }
    rememberMove(world, move);
    runHook(room, EventKind::Restart);
    return true;
}

std::vector<Event> eventsOfHook(const World& world, std::int32_t element, EventKind kind,
                                std::int64_t moves) {
    const ElementRule& rule = world.stage->layout.elements[element];
    std::vector<Event> events{{kind, rule.piece}};
    const Wiring& wiring = *world.stage->level.wiring;
    for (const Connections* owner : {&wiring.of(*rule.piece->type), &wiring.of(rule.object)}) {
        for (const Script* script : owner->scripts) {
            if (script->event == (kind == EventKind::Undo ? "on_undo" : "on_restart")) {
                addEventsOf(world, script->actions, {.value = std::to_string(moves), .subject = rule.object},
                            events);
            }
        }
    }
    return events;
}

} // namespace tumblewick
