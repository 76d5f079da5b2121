#include "play/hint_steps.hpp"

namespace tumblewick {
namespace {

constexpr std::size_t mostSteps = 8;

HintStep stepAt(const World& world, Hero hero, std::optional<Command> command) {
    const std::int32_t mover = world.stage->moverOf(hero);
    const Cell cell = mover == none ? Cell() : world.state.movers[mover].target;
    return {command, hero, cell, mover == none ? 0 : world.heightAt(cell)};
}

/// For an input that `hero` has just given, from the world after it.
HintStep stepOfInput(const World& world, Hero hero, const Input& input) {
    HintStep step =
        stepAt(world, input.command == Command::Switch ? world.state.controlled : hero, input.command);
    if (input.command == Command::Order) {
        const ElementRule& board = world.stage->layout.elements[input.element];
        step.order = input.order;
        step.cell = board.area.nearestTo(board.piece->cell + input.order.other);
    } else if (input.command == Command::Press) {
        step.label = world.stage->layout.elements[input.element].piece->entries[input.button].text("label");
    }
    return step;
}

} // namespace

NextSteps nextStepsOf(const World& from, const Route& route) {
    NextSteps next;
    World world = from;
    TickReport report;
    while (world.isPlaying() && world.state.tick < route.lastTick) {
        const std::vector<Input> inputs = route.inputsAt(world.state.tick);
        const Hero hero = world.state.controlled;
        const bool canAct = world.canAct(hero) && world.boardUsedBy(hero) == none;
        const bool isWaiting = !next.steps.empty() && !next.steps.back().command;
        if (next.steps.size() >= mostSteps && !isWaiting && (canAct || !inputs.empty())) {
            break;
        }
        if (inputs.empty() && canAct) {
            if (!isWaiting) {
                next.steps.push_back(stepAt(world, hero, std::nullopt));
            }
            ++next.steps.back().ticks;
        }
        const std::int64_t tick = world.state.tick;
        advance(world, inputs, report);
        for (const Input& input : inputs) {
            next.route.inputs.push_back({tick, input});
            HintStep& step = next.steps.emplace_back(stepOfInput(world, hero, input));
            step.isMove = !report.taken.empty() && report.taken.front().effect != Effect::NoMove;
            step.tick = tick;
        }
    }
    next.route.lastTick = world.state.tick;
    return next;
}

} // namespace tumblewick
