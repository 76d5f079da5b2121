#include "rules/phases.hpp"
#include "rules/timing.hpp"

namespace tumblewick {
namespace {

using Circuits = std::bitset<circuitCount>;

/// The button's own rule, even if a stuck box has since walled it over.
const TileRule& buttonAt(const World& world, Cell cell) {
    return world.stage->tiles[world.stage->level.cells[cell]];
}

void setButton(Tick& tick, Cell cell, bool down) {
    World& world = tick.world;
    Button& button = world.state.buttons[world.stage->sites[cell].button];
    if (button.down != down) {
        const TileRule& tile = buttonAt(world, cell);
        button.down = down;
        world.index.buttonsDown[tile.circuit] += down ? 1 : -1;
        tick.announce(down ? EventKind::Press : EventKind::Release, tile.piece, cell);
    }
}

void pressButtons(Tick& tick) {
    World& world = tick.world;
    for (const Cell cell : tick.buttonsArrivedAt) {
        setButton(tick, cell, true);
        if (buttonAt(world, cell).shape != ButtonShape::Timer) {
            continue;
        }
        const std::int32_t number = world.stage->sites[cell].button;
        insertInOrder(world.index.runningTimers, number);
        world.state.buttons[number].ticksLeft = timing::timerButton;
    }
    tick.buttonsArrivedAt.clear();
}

/// A mover holds a button until it arrives somewhere else, so a box pushed off one hands it to its pusher.
void releaseRoundButtons(Tick& tick) {
    for (const Cell cell : tick.buttonsLeft) {
        const auto holds = [&](std::int32_t mover) {
            return mover != none && tick.mover(mover).cell == cell &&
                   tick.ruleOf(mover).has(Trait::PressesButtons);
        };
        const bool held = holds(tick.world.index.occupants[cell]) || holds(tick.world.index.monsters[cell]);
        if (!held && buttonAt(tick.world, cell).shape == ButtonShape::Round) {
            setButton(tick, cell, false);
        }
    }
    tick.buttonsLeft.clear();
}

/// Returns the circuits that have just closed.
Circuits moveGates(Tick& tick) {
    World& world = tick.world;
    Circuits closed;
    for (Circuit circuit = 0; circuit < circuitCount; ++circuit) {
        const bool open =
            circuit == exitCircuit ? world.index.coinsLeft == 0 : world.index.buttonsDown[circuit] > 0;
        if (open == world.state.circuitsOn[circuit]) {
            continue;
        }
        world.state.circuitsOn[circuit] = open;
        closed[circuit] = !open;
        for (const Cell cell : world.stage->gates[circuit]) {
            tick.announce(open ? EventKind::Open : EventKind::Close, world.tileAt(cell).piece, cell);
        }
    }
    return closed;
}

void crushIfShutIn(Tick& tick, std::int32_t number, Circuits circuits) {
    const Mover& mover = tick.mover(number);
    const TileRule& tile = tick.world.tileAt(mover.nearestCell());
    if (mover.isInPlay() && !mover.isAloft() && !tick.ruleOf(number).has(Trait::Phantom) &&
        isGate(tile.behaviour) && circuits[tile.circuit] && !tick.world.state.circuitsOn[tile.circuit]) {
        destroy(tick, number, Presence::Crushed);
    }
}

} // namespace

void noteButtonArrival(Tick& tick, std::int32_t number) {
    const Cell cell = tick.mover(number).cell;
    if (tick.world.stage->sites[cell].button != none &&
        tick.ruleOf(number).piece->has(Trait::PressesButtons)) {
        tick.buttonsArrivedAt.push_back(cell);
    }
}

void noteButtonLeft(Tick& tick, Cell cell) {
    if (tick.world.stage->sites[cell].button != none) {
        tick.buttonsLeft.push_back(cell);
    }
}

void countDownButtons(Tick& tick) {
    constexpr int ticksBetweenSounds = 40;
    World& world = tick.world;
    for (const std::int32_t number : world.index.runningTimers) {
        const Cell cell = world.stage->buttons[number];
        const std::int32_t ticksLeft = --world.state.buttons[number].ticksLeft;
        if (ticksLeft == 0) {
            setButton(tick, cell, false);
        } else if (ticksLeft % ticksBetweenSounds == 0) {
            tick.announce(EventKind::Countdown, buttonAt(world, cell).piece, cell);
        }
    }
    std::erase_if(world.index.runningTimers,
                  [&](std::int32_t number) { return !world.state.buttons[number].down; });
}

void runButtonsAndGates(Tick& tick) {
    pressButtons(tick);
    // A crushed mover may have been holding a button, which can close more gates.
    do {
        releaseRoundButtons(tick);
        if (const Circuits closed = moveGates(tick); closed.any()) {
            for (std::int32_t number = 0; number < std::ssize(tick.world.state.movers); ++number) {
                crushIfShutIn(tick, number, closed);
                driftIfOnBelt(tick, number); // The circuit may have been a conveyor's.
            }
        }
        // A step cannot be called off, so one that began before the gate closed ends in it.
        for (const std::int32_t number : tick.halfway) {
            crushIfShutIn(tick, number, ~Circuits());
        }
        runBlasts(tick);
    } while (!tick.buttonsLeft.empty());
}

} // namespace tumblewick
