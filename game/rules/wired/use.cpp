#include "rules/wired/parts.hpp"

// The inputs that wait for the wiring's phase: Use, Back, a panel's button, an order, and a room's undo.
namespace tumblewick {
namespace {

std::string itemWantedBy(const ElementRule& keyhole) {
    return std::string(trimmed(keyhole.values().text("required_item")));
}

/// The elements of a cell, with the doors last.
std::vector<std::int32_t> inOrderOfUse(const World& world, Cell cell) {
    const Layout& layout = world.stage->layout;
    std::vector<std::int32_t> elements = layout.bodies.at(cell);
    std::ranges::stable_partition(elements, [&](std::int32_t element) {
        return layout.elements[element].behaviour != Behaviour::Door;
    });
    return elements;
}

bool isUsable(const World& world, std::int32_t number, bool isUnderfoot) {
    const ElementRule& rule = world.stage->layout.elements[number];
    const Element& element = world.state.elements[number];
    if (!element.works() || element.latched) {
        return false;
    }
    switch (rule.behaviour) {
    case Behaviour::PushButton:
    case Behaviour::Lever:
        return true;
    case Behaviour::KeyTrigger:
        return heldOf(world, itemWantedBy(rule)) > 0;
    case Behaviour::Item:
        return !element.on;
    case Behaviour::Door:
        return !isOpen(element) && !rule.values().flag("automatic");
    case Behaviour::Travelpoint:
        return isUnderfoot;
    default:
        return isBoard(rule.behaviour) && !element.busy;
    }
}

/// The hero's own cell, and the one faced unless that is up or down a cliff.
std::vector<Cell> cellsInReach(const World& world, std::int32_t hero) {
    const Mover& mover = world.state.movers[hero];
    const Cell ahead = neighbour(mover.cell, mover.facing);
    if (world.index.occupants.contains(ahead) && riseOf(world, {hero, mover.cell, mover.facing}) == 0) {
        return {mover.cell, ahead};
    }
    return {mover.cell};
}

std::optional<Cell> cellToUse(const World& world, std::int32_t hero) {
    for (const Cell cell : cellsInReach(world, hero)) {
        const bool isUnderfoot = cell == world.state.movers[hero].cell;
        if (world.stage->layout.bodies.anyAt(
                cell, [&](std::int32_t element) { return isUsable(world, element, isUnderfoot); })) {
            return cell;
        }
    }
    return std::nullopt;
}

void useElement(const Handle& element, const Cause& cause) {
    World& world = element.tick.world;
    switch (element.rule().behaviour) {
    case Behaviour::PushButton:
        element.state().on = true;
        element.state().count = cause.who;
        insertInOrder(world.index.heldButtons, element.number);
        fire(element, cause);
        break;
    case Behaviour::Lever:
        (element.state().on ? deactivate : activate)(element, cause);
        break;
    case Behaviour::KeyTrigger: {
        const std::string item = itemWantedBy(element.rule());
        setHeld(world, item, heldOf(world, item) - (element.values().flag("consume_item") ? 1 : 0));
        fire(element, cause);
        break;
    }
    case Behaviour::Item:
        pickUp(element, cause);
        break;
    case Behaviour::Door:
        setHeldOpen(element, true, cause);
        break;
    case Behaviour::Travelpoint:
        travel(element, cause.who);
        break;
    default:
        takeBoard(element, cause);
    }
}

/// Tells the player why Use did nothing, if there is a reason to tell.
void refuse(Tick& tick, std::int32_t hero) {
    for (const Cell cell : cellsInReach(tick.world, hero)) {
        for (const std::int32_t number : inOrderOfUse(tick.world, cell)) {
            const Handle element{tick, number};
            const Element& state = element.state();
            const bool lacksKey = element.rule().behaviour == Behaviour::KeyTrigger && !state.latched;
            const bool isLocked =
                element.rule().behaviour == Behaviour::Door && state.latched && !isOpen(state);
            if (state.works() && (lacksKey || isLocked)) {
                element.announce(EventKind::Refuse);
                tick.report.events.back().text = lacksKey ? itemWantedBy(element.rule()) : "";
                tick.report.events.back().onlyFor = hero;
                return;
            }
        }
    }
}

void use(Tick& tick, TakenInput& input) {
    const std::int32_t hero = tick.world.moverOf(input.hero);
    if (hero == none || tick.world.boardUsedBy(input.hero) != none) {
        return;
    }
    const std::optional<Cell> cell = cellToUse(tick.world, hero);
    if (!cell) {
        refuse(tick, hero);
        return;
    }
    countMove(tick, input, Effect::Move, roomBeforeMove(tick.world, input.hero));
    const bool isUnderfoot = *cell == tick.mover(hero).cell;
    const Cause cause = tick.causeBy(hero);
    std::vector<std::int32_t> reached = inOrderOfUse(tick.world, *cell);
    // Doors aside, what this Use brings into play waits for the next, or a key put in would come back out.
    std::erase_if(reached, [&](std::int32_t element) {
        return tick.world.stage->layout.elements[element].behaviour != Behaviour::Door &&
               !isUsable(tick.world, element, isUnderfoot);
    });
    for (const std::int32_t element : reached) {
        if (isUsable(tick.world, element, isUnderfoot)) {
            useElement({tick, element}, cause);
            runJobs(tick); // So that a keyhole has unlocked its door by the door's turn.
        }
    }
}

void press(Tick& tick, TakenInput& input) {
    if (canPress(tick.world, input.element, input.button)) {
        const Handle panel{tick, input.element};
        const Cause cause{tick.world.moverOf(input.hero), none, std::to_string(input.button)};
        countMove(tick, input, Effect::Move, {});
        setShown(panel, false, cause);
        raise(tick, panel.rule().object, "on_press", cause, input.button);
    }
}

void goBack(Tick& tick, TakenInput& input) {
    const Handle panel{tick, tick.world.openPanel()};
    const Handle board{tick, tick.world.boardUsedBy(input.hero)};
    const Cause cause{tick.world.moverOf(input.hero)};
    if (panel.number != none && !tick.world.awaitsButton()) {
        countMove(tick, input, Effect::Move, {});
        setShown(panel, false, cause);
    } else if (panel.number == none && board.number != none && leaveBoard(board, cause)) {
        countMove(tick, input, Effect::Move, {});
    }
}

void order(Tick& tick, TakenInput& input) {
    const Handle board{tick, input.element};
    // Asked again, since an earlier input of this tick may have changed the board.
    if (!takesOrder(tick.world, board.number, input.order)) {
        return;
    }
    if (!board.state().busy) {
        takeBoard(board, {});
    }
    if (giveOrder(board, input.order, {board.state().count})) {
        countMove(tick, input, Effect::Move, {});
    }
}

void putRoomBack(Tick& tick, TakenInput& input) {
    const Handle room{tick, tick.world.roomOf(input.hero)};
    const auto putBack = input.command == Command::UndoRoom ? undoInRoom : restartRoom;
    if (room.number != none && putBack(room)) {
        countMove(tick, input, Effect::Move, {});
    }
}

} // namespace

void countMove(Tick& tick, TakenInput& input, Effect effect, const std::optional<RoomMove>& inRoom) {
    input.effect = effect;
    tick.world.state.moves += effect == Effect::NoMove ? 0 : 1;
    tick.world.state.pushes += effect == Effect::Push ? 1 : 0;
    if (inRoom && effect != Effect::NoMove) {
        rememberMove(tick.world, *inRoom);
    }
}

void takeLateInputs(Tick& tick) {
    for (const std::size_t number : tick.wiring.lateInputs) {
        TakenInput& input = tick.report.taken[number];
        switch (input.command) {
        case Command::Use:
            use(tick, input);
            break;
        case Command::Press:
            press(tick, input);
            break;
        case Command::Order:
            order(tick, input);
            break;
        case Command::Back:
            goBack(tick, input);
            break;
        default:
            putRoomBack(tick, input);
        }
        runJobs(tick);
    }
}

bool canUse(const World& world, Hero hero) {
    return world.canAct(hero) && world.boardUsedBy(hero) == none && cellToUse(world, world.moverOf(hero));
}

bool canPress(const World& world, std::int32_t panel, std::int32_t button) {
    return panel != none && world.state.elements[panel].works() && world.state.elements[panel].on &&
           button >= 0 && button < std::ssize(world.stage->layout.elements[panel].piece->entries);
}

} // namespace tumblewick
