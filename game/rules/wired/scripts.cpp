#include "base/limits.hpp"
#include "rules/wired/parts.hpp"

#include <fmt/core.h>

namespace tumblewick {
namespace {

const Piece* ownerOf(const Stage& stage, const Script& script) {
    return script.owner == unbound ? nullptr : &stage.level.objects[script.owner];
}

std::string nameOf(const Piece& object) {
    return object.id.empty() ? fmt::format("the {} of line {}", object.type->type, object.line) : object.id;
}

/// The objects whose actions have run again and again in this tick, in the order of their turns.
std::vector<const Piece*> loopOf(const Tick& tick) {
    const std::vector<Deed>& deeds = tick.report.deeds;
    const std::span<const Deed> recent = std::span(deeds).last(deeds.size() / 2);
    std::map<const Action*, int> runs;
    for (const Deed& deed : recent) {
        ++runs[deed.action];
    }
    std::vector<const Piece*> loop;
    std::set<const Piece*> listed{nullptr};
    for (const Deed& deed : deeds) {
        const Piece* owner = ownerOf(*tick.world.stage, *deed.script);
        if (runs[deed.action] > 1 && listed.insert(owner).second) {
            loop.push_back(owner);
        }
    }
    return loop;
}

void reportLimit(Tick& tick) {
    constexpr std::size_t mostNamed = 8;
    const std::vector<const Piece*> loop = loopOf(tick);
    std::vector<std::string> names;
    for (const Piece* object : loop | std::views::take(mostNamed)) {
        names.push_back(nameOf(*object));
    }
    std::string text = fmt::format("the actions were stopped at the limit of {} in one tick",
                                   withThousands(limits::actionsInTick));
    if (!loop.empty()) {
        names.push_back(loop.size() > mostNamed ? "..." : names.front());
        text += "; these set each other off for ever: " + joined(names, " -> ");
    }
    tick.report.events.push_back(
        {.kind = EventKind::Trouble, .piece = loop.empty() ? nullptr : loop.front(), .text = text});
}

/// False once the tick has had all the actions that it may.
bool countAction(Tick& tick) {
    if (tick.wiring.actionsRun == limits::actionsInTick) {
        reportLimit(tick);
    }
    tick.wiring.actionsRun = std::min(tick.wiring.actionsRun + 1, limits::actionsInTick + 1);
    return tick.wiring.actionsRun <= limits::actionsInTick;
}

void delay(Tick& tick, const Job& job, const Action& action) {
    State& state = tick.world.state;
    if (state.delayed.size() < limits::delayedActions) {
        state.delayed.emplace(state.tick + timing::ticksIn(action.delay),
                              DelayedAction{action.number, job.cause});
        return;
    }
    const Piece* owner = ownerOf(*tick.world.stage, *job.script);
    tick.report.events.push_back(
        {.kind = EventKind::Trouble,
         .piece = owner,
         .text = fmt::format("the actions of {} were stopped at the limit of {} waiting at once",
                             owner == nullptr ? "the level" : nameOf(*owner),
                             withThousands(limits::delayedActions))});
    tick.wiring.actionsRun = limits::actionsInTick + 1;
}

void runNextAction(Tick& tick, Job& job) {
    const Action& action = job.actions.front();
    job.actions = job.actions.subspan(1);
    if (!countAction(tick)) {
        job.actions = {};
        return;
    }
    if (action.delay > 0 && job.kind != Job::Kind::RunDelayed) {
        delay(tick, job, action);
        return;
    }
    tick.report.deeds.push_back({job.script, &action, tick.world.state.tick});
    if (action.verb != Verb::If) {
        perform(tick, action, job.cause);
    } else if (const Branch* branch = branchTaken(tick.world, action, job.cause)) {
        tick.wiring.raised.push_back({.script = job.script, .actions = branch->actions, .cause = job.cause});
    }
}

void runStep(Tick& tick, Job& job) {
    if (job.kind == Job::Kind::ResetCounter) {
        const Handle counter{tick, job.element};
        counter.state().latched = false;
        setCount(counter, firstCount(*counter.rule().piece), job.cause);
    } else if (job.kind == Job::Kind::TestGate) {
        if (isOutOfDate(tick.world, job.element) && countAction(tick)) {
            flipGate({tick, job.element}, job.cause);
        }
    } else if (!job.actions.empty()) {
        runNextAction(tick, job);
    }
}

} // namespace

void raise(Tick& tick, std::int32_t object, std::string_view event, const Cause& cause, std::int32_t entry) {
    const Stage& stage = *tick.world.stage;
    for (const Script* script : stage.level.wiring->of(object).scripts) {
        if (script->event == event && script->entry == entry &&
            (script->link == unbound || tick.world.works(stage.level.objects[script->link]))) {
            tick.wiring.raised.push_back({.script = script, .actions = script->actions, .cause = cause});
        }
    }
}

// On a stack of our own, so that a chain of any length cannot overflow the real one.
void runJobs(Tick& tick) {
    std::vector<Job> stack;
    std::vector<Job>& raised = tick.wiring.raised;
    while (!stack.empty() || !raised.empty()) {
        std::move(raised.rbegin(), raised.rend(), std::back_inserter(stack));
        raised.clear();
        runStep(tick, stack.back());
        if (stack.back().actions.empty()) {
            stack.pop_back();
        }
    }
}

void raiseDelayedActions(Tick& tick) {
    State& state = tick.world.state;
    while (!state.delayed.empty() && state.delayed.begin()->first <= state.tick) {
        const DelayedAction& due = state.delayed.begin()->second;
        const Wiring::Delayed& source = tick.world.stage->level.wiring->delayed[due.number];
        tick.wiring.raised.push_back(
            {Job::Kind::RunDelayed, none, source.script, {source.action, 1}, due.cause});
        state.delayed.erase(state.delayed.begin());
    }
}

} // namespace tumblewick
