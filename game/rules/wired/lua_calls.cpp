// Calls the functions of Lua scripts, and keeps their states in the world.

#include "rules/wired/lua_api.hpp"

#include <fmt/format.h>

namespace tumblewick {
namespace {

using api::Kind;
using api::Thing;
using lua::Datum;

Event printEventOf(const lua::Program* script, int line, std::string_view text) {
    return {.kind = EventKind::Print, .text = xml::storableText(text), .amount = line, .script = script};
}

class WorldHost : public lua::Host {
public:
    /// `printed` may be null.
    WorldHost(api::Context context, std::vector<Event>* printed) : m_context(context), m_printed(printed) {}

    const api::Context& context() const { return m_context; }

    std::optional<Thing> find(std::string_view name) override {
        return name == "self" ? api::selfOf(m_context) : m_context.stage().level.wiring->handleNamed(name);
    }

    void print(int line, std::string text) override {
        constexpr std::size_t mostEvents = 1000;
        constexpr std::size_t longestLine = 1000;
        if (m_printed != nullptr && m_printed->size() < mostEvents) {
            m_printed->push_back(
                printEventOf(m_context.attachment().program.get(), line, text.substr(0, longestLine)));
        }
    }

    bool hasMethod(Thing thing, std::string_view name) override { return methodOf(thing, name) != nullptr; }

    Datum call(Thing thing, std::string_view name, std::span<const Datum> arguments) override {
        return methodOf(thing, name)({m_context, thing, name, arguments});
    }

    Datum read(Thing thing, std::string_view name) override {
        if (thing.kind == Kind::Object) {
            return api::readOfObject(m_context, thing.number, name);
        }
        return (thing.kind == Kind::Card ? api::readOfCard : api::readOfLevel)(m_context, thing, name);
    }

    void write(Thing thing, std::string_view name, const Datum& value) override {
        if (thing.kind == Kind::Object) {
            api::writeOfObject(m_context, thing.number, name, value);
        } else {
            (thing.kind == Kind::Card ? api::writeOfCard : api::writeOfLevel)(m_context, thing, name, value);
        }
    }

    std::string nameOf(Thing thing) override { return api::nameOf(m_context.world, thing); }

    /// A question draws from a copy, so it gets the same answer however often it is asked.
    std::uint64_t random() override {
        if (m_context.tick != nullptr) {
            return generatorIn(m_context.tick->world.state).next();
        }
        m_copy = m_copy.value_or(generatorIn(m_context.world.state));
        return m_copy->next();
    }

    std::int64_t takeCost() override { return std::exchange(m_context.cost, 0); }

private:
    api::Method methodOf(Thing thing, std::string_view name) const {
        if (thing.kind == Kind::Object) {
            return api::methodOfObject(m_context.stage(), thing.number, name);
        }
        return thing.kind == Kind::Card ? api::methodOfCard(name) : api::methodOfLevel(thing, name);
    }

    /// At a card table, luck is the deal's; elsewhere it is the level's, as a monster's is.
    template <class AnyState>
    auto generatorIn(AnyState& state) const -> decltype((state.levelRandom)) {
        const std::int32_t owner = m_context.attachment().object;
        const bool isAtTable = owner != unbound && m_context.stage().level.objects[owner].isAboutCards();
        return isAtTable ? state.cardTables[m_context.stage().roles[owner].board].random : state.levelRandom;
    }

    api::Context m_context;
    std::vector<Event>* m_printed;
    std::optional<Random> m_copy;
};

std::int64_t keyOfState(std::int32_t attachment, std::int32_t subject) {
    return (std::int64_t{attachment} << 32U) + subject;
}

std::int64_t keyOfState(const api::Context& context) {
    const Attachment::Owner owner = context.attachment().owner;
    const std::int32_t ofCard = owner == Attachment::Owner::Card ? context.cause.atTable.play.card : 0;
    return keyOfState(context.call.target.meaning,
                      owner == Attachment::Owner::Type ? context.cause.subject : ofCard);
}

bool isStopped(const World& world, const Action& call) {
    return std::ranges::binary_search(world.state.stoppedLua, call.target.meaning);
}

std::string_view stateIn(const api::Context& context) {
    const auto found = context.world.state.luaStates.find(keyOfState(context));
    return found == context.world.state.luaStates.end() ? std::string_view() : found->second;
}

lua::Failure failureOfCall(const api::Context& context, lua::Failure::Kind kind, std::string text) {
    return {kind, context.attachment().program->functions.at(context.call.target.text), std::move(text)};
}

lua::Outcome runFunction(WorldHost& host) {
    const api::Context& context = host.context();
    const std::string before(stateIn(context)); // A copy, since a room's hook can run inside this.
    lua::Outcome outcome = lua::call(*context.attachment().program, context.call.target.text,
                                     api::eventOf(context), before, host);
    if (!outcome.failure && context.tick == nullptr && outcome.state != before) {
        outcome.failure = failureOfCall(context, lua::Failure::Kind::Error,
                                        context.call.target.text + " may not change state");
    }
    return outcome;
}

Event troubleOf(const api::Context& context, const lua::Failure& failure) {
    const bool isLimit = failure.kind == lua::Failure::Kind::Limit;
    return {.kind = EventKind::Trouble,
            .text = xml::storableText(isLimit ? failure.text : "in the script: " + failure.text),
            .amount = failure.line,
            .script = context.attachment().program.get()};
}

/// One that has run into a limit would only do so again and again, so it runs no more.
void settleCall(Tick& tick, const api::Context& context, lua::Outcome& outcome) {
    constexpr std::int64_t costOfStarting = 1000;
    tick.report.luaInstructions += outcome.instructions + costOfStarting;
    if (!outcome.failure && tick.report.luaInstructions > limits::scriptInstructionsInTick) {
        outcome.failure = failureOfCall(
            context, lua::Failure::Kind::Limit,
            fmt::format("the script was stopped at the limit of {} instructions for all scripts in one tick",
                        withThousands(limits::scriptInstructionsInTick)));
    }
    if (!outcome.failure) {
        return;
    }
    outcome.result = {};
    tick.report.events.push_back(troubleOf(context, *outcome.failure));
    if (outcome.failure->kind == lua::Failure::Kind::Limit) {
        insertInOrder(tick.world.state.stoppedLua, context.call.target.meaning);
    }
}

bool mayCall(const Tick& tick, const Action& call) {
    return !isStopped(tick.world, call) && tick.report.luaInstructions <= limits::scriptInstructionsInTick;
}

void keepState(Tick& tick, const api::Context& context, lua::Outcome& outcome) {
    std::map<std::int64_t, std::string>& states = tick.world.state.luaStates;
    std::size_t bytes = outcome.state.size();
    if (bytes > stateIn(context).size()) {
        tick.report.luaInstructions += std::ssize(states);
        for (const auto& [key, other] : states) {
            bytes += other.size();
        }
    }
    if (bytes > limits::scriptMegabytes << 20U) {
        outcome.failure = failureOfCall(context, lua::Failure::Kind::Limit,
                                        fmt::format("the script was stopped at the limit of {} MB for the "
                                                    "states of all scripts",
                                                    limits::scriptMegabytes));
    } else if (outcome.state.empty()) {
        states.erase(keyOfState(context));
    } else {
        states[keyOfState(context)] = std::move(outcome.state);
    }
}

} // namespace

Datum callLua(Tick& tick, const Action& call, const Cause& cause) {
    if (!mayCall(tick, call)) {
        return {};
    }
    WorldHost host({tick.world, &tick, &tick.report.events, call, cause}, &tick.report.events);
    lua::Outcome outcome = runFunction(host);
    if (!outcome.failure) {
        keepState(tick, host.context(), outcome);
    }
    settleCall(tick, host.context(), outcome);
    return outcome.result;
}

void callLuaHook(const World& world, const Action& call, const Cause& cause, std::vector<Event>& events) {
    WorldHost host({world, nullptr, &events, call, cause}, &events);
    const lua::Outcome outcome = isStopped(world, call) ? lua::Outcome() : runFunction(host);
    if (outcome.failure) {
        events.push_back(troubleOf(host.context(), *outcome.failure));
    }
}

bool luaAllows(const World& world, std::int32_t table, const cards::Play& play, Tick* tick) {
    const Stage& stage = *world.stage;
    const std::int32_t design = stage.cardTable(table).rules.cards[play.card].design;
    const Script* script =
        stage.level.wiring->attachments.empty()
            ? nullptr
            : stage.level.wiring->luaOf(stage.cardTables[table], nullptr, "can_play", design);
    if (script == nullptr || isStopped(world, script->actions.front()) ||
        (tick != nullptr && !mayCall(*tick, script->actions.front()))) {
        return true;
    }
    const Cause cause{.atTable = {table, {play.hand, play.card, play.zone}}};
    WorldHost host({world, nullptr, nullptr, script->actions.front(), cause},
                   tick == nullptr ? nullptr : &tick->report.events);
    lua::Outcome outcome = runFunction(host);
    if (tick != nullptr) {
        settleCall(*tick, host.context(), outcome);
    }
    return outcome.failure || outcome.result.isTrue();
}

std::optional<Direction> stepOfScript(Tick& tick, std::int32_t monster) {
    const Action& call = tick.ruleOf(monster).mind->actions.front();
    Cause cause = tick.causeBy(monster);
    cause.subject = tick.world.stage->objectOfMover(monster);
    const Datum answer = callLua(tick, call, cause);
    const std::string* word = std::get_if<std::string>(&answer);
    const std::optional<Direction> direction = word == nullptr ? std::nullopt : directionNamed(*word);
    if (!direction && answer.isTrue()) {
        const api::Context context{tick.world, &tick, nullptr, call, cause};
        tick.report.events.push_back(troubleOf(
            context, failureOfCall(context, lua::Failure::Kind::Error,
                                   R"(choose_step must return "north", "east", "south", "west" or nil)")));
    }
    return direction;
}

void forgetLuaState(World& world, std::int32_t object) {
    const Wiring& wiring = *world.stage->level.wiring;
    for (const Script* script : wiring.of(*world.stage->level.objects[object].type).scripts) {
        world.state.luaStates.erase(keyOfState(script->actions.front().target.meaning, object));
    }
}

void startLua(Tick& tick) {
    const Stage& stage = *tick.world.stage;
    for (const Printed& line : stage.level.wiring->printed) {
        tick.report.events.push_back(printEventOf(line.program, line.line, line.text));
    }
    if (stage.level.wiring->attachments.empty()) {
        return;
    }
    for (const ElementRule& rule : stage.layout.elements) {
        if (hasLua(*rule.piece) && tick.world.isPresent(rule.object)) {
            raise(tick, rule.object, "on_start", {});
        }
    }
}

} // namespace tumblewick
