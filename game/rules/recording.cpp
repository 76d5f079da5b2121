#include "rules/recording.hpp"

#include "rules/timing.hpp"

#include <fmt/core.h>

namespace tumblewick {
namespace {

/// Writes symbols, with a count for each run of three or more.
class MoveWriter {
public:
    void add(const std::string& symbol, std::int64_t count = 1) {
        if (count > 0 && symbol != m_symbol) {
            flush();
            m_symbol = symbol;
        }
        m_count += count;
    }

    std::string finish() {
        flush();
        return m_text;
    }

private:
    void flush() {
        if (m_count > 2) {
            m_text += fmt::format("{}{}", m_count, m_symbol);
        } else {
            for (std::int64_t written = 0; written < m_count; ++written) {
                m_text += m_symbol;
            }
        }
        m_count = 0;
    }

    std::string m_text;
    std::string m_symbol;
    std::int64_t m_count = 0;
};

/// A panel is named by its id if the notation can hold that, and otherwise as the one that is open.
std::string symbolOf(const Stage& stage, const Input& input) {
    if (input.command != Command::Press) {
        return {letterOf(input.command)};
    }
    const std::string& id = stage.layout.elements[input.panel].piece->id;
    const bool isWord = !id.empty() && id.find_first_of(" \t\n}") == std::string::npos;
    return fmt::format("{{{} press {}}}", isWord ? id : ".", input.button);
}

/// Plays the attempt again, to learn which waits the notation implies and which must be written out.
class Recorder {
public:
    explicit Recorder(World start) : m_world(std::move(start)) {}

    void addTick(std::int64_t tickBefore, const std::vector<Input>& inputs) {
        const std::int64_t wait = tickBefore - m_world.state.tick;
        const bool couldHaveActed =
            idleUntil(tickBefore, [](const World& world) { return world.canAct(world.state.controlled); });
        const bool isPlain = inputs.size() == 1 && inputs.front().hero == m_world.state.controlled;
        // Only a hero's own commands wait for that hero.
        if (!isPlain || inputs.front().command > Command::Switch || couldHaveActed ||
            wait > timing::longestWait) {
            m_writer.add("t", wait);
        }
        m_writer.add(isPlain ? symbolOf(*m_world.stage, inputs.front()) : together(inputs));
        advance(m_world, inputs, m_report);
    }

    std::string finish(std::int64_t lastTick) {
        const std::int64_t wait = lastTick - m_world.state.tick;
        const bool restedEarlier = idleUntil(lastTick, [](const World& world) { return world.isAtRest(); });
        if (restedEarlier || wait > timing::longestSettling || wouldGoOn()) {
            m_writer.add("t", wait);
        }
        if (wouldGoOn()) {
            m_writer.add("!");
        }
        return m_writer.finish();
    }

private:
    bool wouldGoOn() const { return m_world.isPlaying() && !m_world.isAtRest(); }

    /// Returns whether the condition held before any of those ticks.
    template <class Condition>
    bool idleUntil(std::int64_t tick, Condition condition) {
        bool held = false;
        while (m_world.state.tick < tick) {
            held = held || condition(m_world);
            advance(m_world, {}, m_report);
        }
        return held;
    }

    std::string together(const std::vector<Input>& inputs) const {
        std::vector<std::string> words;
        words.reserve(inputs.size());
        for (const Input& input : inputs) {
            const Hero hero = input.hero.value_or(m_world.state.controlled);
            words.push_back(fmt::format("@{} {}", heroNames[hero], symbolOf(*m_world.stage, input)));
        }
        return "[" + joined(words, " ") + "]";
    }

    World m_world;
    TickReport m_report;
    MoveWriter m_writer;
};

} // namespace

std::string recordedMoves(const History& history) {
    Recorder recorder(history.start());
    const std::span<const History::Entry> entries = history.attempt();
    std::vector<Input> inputs;
    for (std::size_t number = 0; number < entries.size(); ++number) {
        const History::Entry& entry = entries[number];
        inputs.push_back(entry.input.asInput());
        if (number + 1 == entries.size() || entries[number + 1].time != entry.time) {
            recorder.addTick(history.tickBefore(entry), inputs);
            inputs.clear();
        }
    }
    return recorder.finish(history.world().state.tick);
}

std::string recordedMovesWithoutPauses(const History& history) {
    MoveWriter writer;
    std::optional<Command> turn;
    for (const History::Entry& entry : history.attempt()) {
        const TakenInput& input = entry.input;
        if (input.effect == Effect::NoMove && input.command != Command::Switch) {
            turn = directionOf(input.command) ? input.command : turn;
            continue;
        }
        if (turn && input.command == Command::Use) { // That blocked step chose what is used.
            writer.add({letterOf(*turn)});
        }
        turn.reset();
        writer.add(symbolOf(*history.world().stage, input.asInput()));
    }
    return writer.finish();
}

std::string recordedLurd(const History& history) {
    std::string lurd;
    for (const History::Entry& entry : history.attempt()) {
        if (entry.input.effect != Effect::NoMove && directionOf(entry.input.command)) {
            const char letter = letterOf(entry.input.command);
            lurd += entry.input.effect == Effect::Push ? upperCase(letter) : letter;
        }
    }
    return lurd;
}

} // namespace tumblewick
