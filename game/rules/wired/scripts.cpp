#include "base/limits.hpp"
#include "rules/wired/parts.hpp"

#include <fmt/core.h>

// Turns events into jobs and runs those within the limits, with their delays. Lua is in lua_calls.cpp.
namespace tumblewick {
namespace {

const Piece* ownerOf(const Stage& stage, const Script& script) {
    return script.owner == unbound ? nullptr : &stage.level.objects[script.owner];
}

std::string nameInMessages(const Piece& object) {
    return object.id.empty() ? fmt::format("the {} of line {}", object.type->type, object.line) : object.id;
}

/// The scripts that have run again and again in this tick, in the order of their turns.
std::vector<const Script*> loopOf(const Tick& tick) {
    const std::vector<Deed>& deeds = tick.report.deeds;
    std::map<const Action*, int> runs;
    for (const Deed& deed : std::span(deeds).last(deeds.size() / 2)) {
        ++runs[deed.action];
    }
    std::vector<const Script*> loop;
    std::set<const Script*> listed;
    for (const Deed& deed : deeds) {
        if (runs[deed.action] > 1 && listed.insert(deed.script).second) {
            loop.push_back(deed.script);
        }
    }
    return loop;
}

Event troubleOf(const Stage& stage, const std::vector<const Script*>& loop, std::string text) {
    constexpr std::size_t mostNamed = 8;
    std::vector<std::string> names;
    for (const Script* script : loop) {
        const Piece* owner = ownerOf(stage, *script);
        const std::string name = owner == nullptr ? "the level" : nameInMessages(*owner);
        if (names.size() <= mostNamed && std::ranges::find(names, name) == names.end()) {
            names.push_back(names.size() == mostNamed ? "..." : name);
        }
    }
    if (!names.empty()) {
        text += "; these set each other off for ever: " + joined(names, " -> ") + " -> " + names.front();
    }
    return {.kind = EventKind::Trouble,
            .piece = loop.empty() ? nullptr : ownerOf(stage, *loop.front()),
            .text = std::move(text)};
}

/// The first loop of a tick is ended, with what it has delayed, and all else still runs. After that, or if
/// there is no loop to blame, nothing more does.
void stopAtLimit(Tick& tick, const std::vector<const Script*>& loop, int limit, std::string_view what) {
    const Stage& stage = *tick.world.stage;
    WiringWork& work = tick.wiring;
    tick.report.events.push_back(
        troubleOf(stage, loop,
                  fmt::format("the actions were stopped at the limit of {} {}", withThousands(limit), what)));
    work.isCutOff = loop.empty() || !work.stopped.empty();
    work.stopped.insert(loop.begin(), loop.end());
    work.actionsRun = 0;
    std::erase_if(tick.world.state.delayed, [&](const auto& entry) {
        return work.stopped.contains(stage.level.wiring->delayed[entry.second.number].script);
    });
}

bool mayRun(Tick& tick, const Script* script) {
    WiringWork& work = tick.wiring;
    if (work.actionsRun == limits::actionsInTick) {
        stopAtLimit(tick, loopOf(tick), limits::actionsInTick, "in one tick");
    }
    const bool runs = !work.isCutOff && !work.stopped.contains(script);
    work.actionsRun += runs ? 1 : 0;
    return runs;
}

void delay(Tick& tick, const Job& job, const Action& action) {
    State& state = tick.world.state;
    if (state.delayed.size() < limits::delayedActions) {
        state.delayed.emplace(state.tick + timing::ticksIn(action.delay),
                              DelayedAction{action.number, job.cause});
        return;
    }
    std::vector<const Script*> loop = loopOf(tick);
    if (std::ranges::find(loop, job.script) == loop.end()) {
        loop.push_back(job.script);
    }
    stopAtLimit(tick, loop, limits::delayedActions, "waiting at once");
}

/// Gates cannot go round without actions, but each action may reach a great many of them.
void testGate(Tick& tick, const Job& job) {
    constexpr int mostTests = 1'000'000;
    if (++tick.wiring.gatesTested == mostTests) {
        stopAtLimit(tick, {}, mostTests, "tests of logic gates in one tick");
    }
    if (!tick.wiring.isCutOff && isOutOfDate(tick.world, job.element)) {
        flipGate({tick, job.element}, job.cause);
    }
}

void runNextAction(Tick& tick, Job& job) {
    const Action& action = job.actions.front();
    job.actions = job.actions.subspan(1);
    if (!mayRun(tick, job.script)) {
        job.actions = {};
        return;
    }
    if (action.delay > 0 && job.kind != Job::Kind::RunDelayed) {
        delay(tick, job, action);
        return;
    }
    tick.report.deeds.push_back({job.script, &action, tick.world.state.tick});
    const std::size_t firstEvent = tick.report.events.size();
    if (action.verb == Verb::Call) {
        callLua(tick, action, job.cause);
    } else if (action.verb != Verb::If) {
        perform(tick, action, job.cause);
    } else if (const Branch* branch = branchTaken(tick.world, action, job.cause)) {
        tick.wiring.raised.push_back({.script = job.script, .actions = branch->actions, .cause = job.cause});
    }
    const Piece* owner = ownerOf(*tick.world.stage, *job.script);
    if (owner != nullptr && tick.report.events.size() > firstEvent) {
        keepToItsHero(tick, *owner, job.cause, firstEvent);
    }
}

void runStep(Tick& tick, Job& job) {
    if (job.kind == Job::Kind::ResetCounter) {
        const Handle counter{tick, job.element};
        counter.state().latched = false;
        setCount(counter, firstCount(*counter.rule().piece), job.cause);
    } else if (job.kind == Job::Kind::TestGate) {
        testGate(tick, job);
    } else if (!job.actions.empty()) {
        runNextAction(tick, job);
    }
}

/// One Lua function serves all of an object's watches or buttons.
void raiseAmong(Tick& tick, const Connections& owner, std::string_view event, const Cause& cause,
                std::int32_t entry, std::int32_t subject) {
    for (const Script* script : owner.scripts) {
        const bool isForEntry =
            script->entry == entry || (script->entry == none && script->actions.front().verb == Verb::Call);
        if (script->event == event && isForEntry &&
            (script->link == unbound || tick.world.works(tick.world.stage->level.objects[script->link]))) {
            tick.wiring.raised.push_back({.script = script, .actions = script->actions, .cause = cause});
            tick.wiring.raised.back().cause.subject =
                script->actions.front().verb == Verb::Call ? subject : none;
        }
    }
}

} // namespace

void raise(Tick& tick, std::int32_t object, std::string_view event, const Cause& cause, std::int32_t entry) {
    const Stage& stage = *tick.world.stage;
    const Wiring& wiring = *stage.level.wiring;
    if (!wiring.ofTypes.empty() && object != unbound) {
        raiseAmong(tick, wiring.of(*stage.level.objects[object].type), event, cause, entry, object);
    }
    raiseAmong(tick, wiring.of(object), event, cause, entry, object);
}

void keepToItsHero(Tick& tick, const Piece& object, const Cause& cause, std::size_t firstEvent) {
    const bool isByHero = cause.who != none && tick.ruleOf(cause.who).hero;
    if (!isByHero || object.values.find("server_bound") == nullptr || object.values.flag("server_bound")) {
        return;
    }
    for (Event& event : std::span(tick.report.events).subspan(firstEvent)) {
        const bool isSpeechOrSound = event.kind == EventKind::Say || event.kind == EventKind::Sound;
        const bool isOwnSound =
            event.piece == &object && event.kind >= EventKind::Activate && event.kind <= EventKind::Fail;
        if ((isSpeechOrSound && event.piece == nullptr) || isOwnSound) {
            event.onlyFor = cause.who;
        }
    }
}

void raiseForTileScript(Tick& tick, std::int32_t mover, std::string_view event) {
    const Stage& stage = *tick.world.stage;
    const Cell cell = tick.mover(mover).cell;
    raiseAmong(tick, stage.level.wiring->of(*tick.world.tileAt(cell).piece->type), event, tick.causeBy(mover),
               none, (cell.y * stage.sites.width()) + cell.x);
}

void raiseForAll(Tick& tick, const std::vector<std::int32_t>& objects, std::string_view event,
                 const Cause& cause) {
    for (const std::int32_t object : objects) {
        if (object == unbound || tick.world.works(tick.world.stage->level.objects[object])) {
            raise(tick, object, event, cause);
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
