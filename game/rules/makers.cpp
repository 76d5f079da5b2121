#include "rules/phases.hpp"

namespace tumblewick {
namespace {

/// False if no side was free.
bool sendOut(Tick& tick, const MakerRule& maker) {
    bool sentAny = false;
    for (const Direction side : allDirections) {
        const std::int32_t number = maker.reserves.at(static_cast<std::size_t>(side));
        const Cell cell = neighbour(maker.cell, side);
        if (number == none || tick.mover(number).isInPlay() ||
            !passes(tick.world, {number, maker.cell, side}) || !isVacant(tick.world, cell)) {
            continue;
        }
        bringIntoPlay(tick, number, cell, side);
        if (tick.ruleOf(number).hasLua) {
            forgetLuaState(tick.world, tick.world.stage->objectOfMover(number));
        }
        tick.announceOf(number, EventKind::Make);
        sentAny = true;
    }
    if (sentAny) {
        tick.announce(EventKind::Make, maker.piece, maker.cell);
    }
    return sentAny;
}

void runFactory(Tick& tick, const MakerRule& factory, std::int32_t& restLeft, bool isNeeded) {
    if (restLeft > 0) {
        --restLeft;
    } else if (isNeeded && sendOut(tick, factory)) {
        restLeft = factory.piece->cycle();
    }
}

void runMothership(Tick& tick, const MakerRule& ship, std::int32_t& riseLeft, bool isNeeded) {
    if (riseLeft == 0 && isNeeded) {
        riseLeft = ship.piece->cycle();
        tick.announce(EventKind::Rise, ship.piece, ship.cell);
    }
    if (riseLeft == 0) {
        return;
    }
    --riseLeft;
    if (riseLeft == 0) {
        sendOut(tick, ship);
    }
}

} // namespace

void runMakers(Tick& tick) {
    // Counted first, so that all the makers of one type act together.
    const std::vector<std::int32_t> population = tick.world.index.population;
    const std::vector<MakerRule>& makers = tick.world.stage->makers;
    for (std::size_t number = 0; number < makers.size(); ++number) {
        const MakerRule& maker = makers[number];
        if (!tick.world.works(*maker.piece)) {
            continue;
        }
        const auto run = maker.piece->behaviour() == Behaviour::Factory ? runFactory : runMothership;
        run(tick, maker, tick.world.state.makers[number], population[maker.census] == 0);
    }
}

} // namespace tumblewick
