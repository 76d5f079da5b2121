#pragma once

#include "rules/phases.hpp"

// The wiring's part of a tick, for rules/ alone. An Element's fields mean:
//
//   behaviour        on                 latched       busy        count           due
//   push button      held               spent                     who holds it
//   lever, plate     on
//   key trigger      turned             spent
//   counter          at its count       spent                     its count
//   timer            running            spent                                     it fires
//   logic gate       satisfied
//   sequences        complete           spent                     step, or bits
//   item             collected
//   detector         occupied
//   door             held open          locked        in use                      it is still
//   lift             running            going down    waiting     its height      its next step
//   platform         in place                                                     it comes or goes
//   source           playing                                      restarts        it repeats
//   display, panel   shown                                        its value
//   board            won                over          in use      who uses it
namespace tumblewick {

/// An element during a tick.
struct Handle {
    Tick& tick;
    std::int32_t number;

    const ElementRule& rule() const { return tick.world.stage->layout.elements[number]; }
    const Values& values() const { return rule().values(); }
    Element& state() const { return tick.world.state.elements[number]; }
    const Connections& connections() const { return tick.world.stage->level.wiring->of(rule().object); }

    void announce(EventKind kind) const { tick.announce(kind, rule().piece, rule().piece->cell); }

    /// For a trigger's own sound.
    void announce(EventKind kind, const Cause& cause) const {
        announce(kind);
        keepToItsHero(tick, *rule().piece, cause, tick.report.events.size() - 1);
    }

    void raise(std::string_view event, const Cause& cause) const {
        tumblewick::raise(tick, rule().object, event, cause);
    }
    void setOn(bool on, const Cause& cause) const { tumblewick::setOn(tick, number, on, cause); }

    /// It rings after that many milliseconds, but on the next tick at the soonest.
    void setAlarm(std::int64_t milliseconds) const;
    void clearAlarm() const;
};

/// Counts stop here, so that they never overflow.
constexpr std::int64_t largestCount = 1'000'000'000;

// phase.cpp

void arrangeElements(const Stage& stage, State& state);
void indexElements(World& world);
void startElements(Tick& tick);

/// What cells do to the movers that actions have put down since the last call.
void meetCellsAgain(Tick& tick);

/// The whole phase: late inputs, areas, alarms and delays, and all the actions that they set off.
void runWiring(Tick& tick);

// scripts.cpp

/// Runs the jobs that have been raised. What an action sets off runs before the action that follows it.
void runJobs(Tick& tick);
void raiseDelayedActions(Tick& tick);

/// For each that is in the level and enabled.
void raiseForAll(Tick& tick, const std::vector<std::int32_t>& objects, std::string_view event,
                 const Cause& cause);

// lua_calls.cpp

/// For an action that is a Call. What the function sets off runs once it has returned.
lua::Datum callLua(Tick& tick, const Action& call, const Cause& cause);

/// Likewise for one that may only show and sound.
void callLuaHook(const World& world, const Action& call, const Cause& cause, std::vector<Event>& events);

/// What a card's can_play answers; true if it has none, or that goes wrong. With a tick, that is reported.
bool luaAllows(const World& world, std::int32_t table, const cards::Play& play, Tick* tick = nullptr);

/// Shows what the scripts' top levels have printed, and raises each object's on_start.
void startLua(Tick& tick);

// evaluation.cpp

/// A mover is in the cell ahead from halfway.
Cell cellOf(const World& world, std::int32_t object);

Value readingOf(const World& world, std::int32_t object, Reading reading, std::string_view name,
                const Cause& cause);
std::string textOf(const World& world, const Phrase& phrase, const Cause& cause);
std::optional<std::int64_t> numberOf(const World& world, const Phrase& phrase, const Cause& cause);

/// From the action's value at `place` and the next. One that is no number gives a cell off the map.
Cell cellGiven(const World& world, const Action& action, std::size_t place, const Cause& cause);

/// Null if no branch of the `if` holds.
const Branch* branchTaken(const World& world, const Action& action, const Cause& cause);

// verbs.cpp

/// Any action but `if`, now.
void perform(Tick& tick, const Action& action, const Cause& cause);

/// What `speak` or `play_sound` reports; nothing for other actions.
std::optional<Event> eventOf(const World& world, const Action& action, const Cause& cause);

// triggers.cpp

/// Runs on_activate, unless it is disabled or spent.
void fire(const Handle& trigger, const Cause& cause);

void activate(const Handle& trigger, const Cause& cause);
void deactivate(const Handle& trigger, const Cause& cause);
void reset(const Handle& element, const Cause& cause);
void startTimer(const Handle& timer);
void startIfAutomatic(const Handle& timer);
void stopTimer(const Handle& timer);
void ringTimer(const Handle& timer);
void releaseButton(const Handle& button);
void pickUp(const Handle& item, const Cause& cause);

/// Whether its inputs no longer match its state.
bool isOutOfDate(const World& world, std::int32_t gate);
void raiseTest(const Handle& gate, const Cause& cause);
void flipGate(const Handle& gate, const Cause& cause);

// counting.cpp

std::int32_t firstCount(const Piece& piece);

/// For a counter or a display. It does not fire.
void setCount(const Handle& element, std::int64_t count, const Cause& cause);

void addToCount(const Handle& element, std::int64_t amount, const Cause& cause);
void giveInput(const Handle& sequence, const std::string& id, const Cause& cause);
void setBit(const Handle& sequence, std::int64_t bit, const Cause& cause);
void setHeld(World& world, const std::string& item, std::int64_t count);
std::int64_t heldOf(const World& world, const std::string& item);

// use.cpp

/// A room as it is before a move that a hero in it may be about to make.
struct RoomMove {
    std::int32_t room = none;
    RoomMoment moment;
};

void countMove(Tick& tick, TakenInput& input, Effect effect, const std::optional<RoomMove>& inRoom);

/// Use, Back, a panel's buttons and a room's undo wait for the wiring's phase, like all that they set off.
void takeLateInputs(Tick& tick);

// doors.cpp

inline bool isOpen(const Element& door) {
    return door.on || door.busy;
}

void setHeldOpen(const Handle& door, bool isHeld, const Cause& cause);
void setLocked(const Handle& door, bool isLocked, const Cause& cause);
void settleDoors(Tick& tick);

// decks.cpp

/// After a lift or a platform has moved, come or gone.
void carryRiders(const Handle& deck);

void startLift(const Handle& lift);
void stopLift(const Handle& lift);
void setLiftWaiting(const Handle& lift, bool waits);
void setLiftAlarm(const Handle& lift);
void ringLift(const Handle& lift);
void setPlatform(const Handle& platform, bool isInPlace, const Cause& cause);
void setPlatformAlarm(const Handle& platform);

// sensors.cpp

Tread treadOf(const World& world, std::int32_t mover);

/// The elements whose areas hold the tread.
std::vector<std::int32_t> areasAt(const World& world, const Tread& tread);
void addToCrowd(Crowd& crowd, const MoverRule& mover, std::int32_t change);

/// Tells plates, detectors, doors, rooms and travelpoints of the movers that have stirred.
void runSensors(Tick& tick);

/// For a detector that has only now come to work.
void noticeWhatIsInside(const Handle& detector);

void settleSensor(const Handle& sensor, const Cause& cause);

// presence.cpp

void setEnabled(const Handle& element, bool isEnabled, const Cause& cause);
void setPresent(const Handle& element, bool isPresent, const Cause& cause);

// travel.cpp

/// Puts a hero, a box or a monster down there. False if there is no room.
bool teleport(Tick& tick, std::int32_t number, Cell cell);
void travel(const Handle& point, std::int32_t hero);

/// Moves the controlled hero of a world that has not begun.
void startAt(World& world, std::optional<Cell> cell);

/// The hero that the event is about, or else the one who is controlled; or none.
std::int32_t heroOf(const World& world, const Cause& cause);

// boards.cpp

/// Deals each from its own seed, or else from the play's generator.
void arrangeBoards(World& world);
BoardResult resultOf(const World& world, std::int32_t board);
bool takesOrder(const World& world, std::int32_t board, const BoardOrder& order);

/// True if it was a move.
bool giveOrder(const Handle& board, const BoardOrder& order, const Cause& cause);
void takeBoard(const Handle& board, const Cause& cause);

/// In a level with no hero, that goes on to the next board. False if it changes nothing.
bool leaveBoard(const Handle& board, const Cause& cause);

/// Any of the actions that only boards take, or `reset`.
void operateBoard(const Handle& board, const Action& action, const Cause& cause);
void runBoards(Tick& tick);

// cards.cpp

void runTable(const Handle& table, std::int32_t who);

/// True if it was a move.
bool giveTableOrder(const Handle& table, const BoardOrder& order, const Cause& cause);

/// Any action of a card table or of one of its parts.
void operateTable(const Handle& element, const Action& action, const Cause& cause);

/// Lets `change` work on the game of a table or of one of its parts, unless that is over or disabled.
void changeTable(const Handle& element, const Cause& cause, const std::function<void(cards::Game&)>& change);

/// `name` is mana or max_mana.
void setMana(const Handle& hand, const std::string& name, std::int64_t number);

// board_readings.cpp

/// `name` is one that the board's interface lists.
Value readingOfBoard(const World& world, std::int32_t object, const std::string& name);

// showing.cpp

void setShown(const Handle& element, bool isShown, const Cause& cause);
void setPlaying(const Handle& source, bool plays);
void ringSource(const Handle& source);
void send(Tick& tick, std::string_view message, const Cause& cause);

// rooms.cpp

std::int64_t movesInRoom(const World& world, std::int32_t room);
RoomMove roomAsItIs(const World& world, std::int32_t room);
std::optional<RoomMove> roomBeforeMove(const World& world, Hero hero);
void rememberMove(World& world, const RoomMove& move);
void noteEntrance(const Handle& room, std::int32_t hero);

/// False if there is nothing to put back, or no room for it.
bool undoInRoom(const Handle& room);
bool restartRoom(const Handle& room);

} // namespace tumblewick
