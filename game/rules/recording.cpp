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

/// Plays the attempt again, to learn which waits the notation implies and which must be written out.
class Recorder {
public:
    explicit Recorder(World start) : m_world(std::move(start)) {}

    void addTick(std::int64_t tickBefore, const std::vector<Input>& inputs) {
        const std::int64_t wait = tickBefore - m_world.state.tick;
        const bool couldHaveActed =
            idleUntil(tickBefore, [](const World& world) { return world.canAct(world.state.controlled); });
        const bool isPlain = inputs.size() == 1 && inputs.front().hero == m_world.state.controlled;
        if (!isPlain || couldHaveActed || wait > timing::longestWait) {
            m_writer.add("t", wait);
        }
        m_writer.add(isPlain ? std::string(1, letterOf(inputs.front().command)) : together(inputs));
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
            words.push_back(fmt::format("@{} {}", heroNames[hero], letterOf(input.command)));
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
        inputs.push_back({entry.input.command, entry.input.hero});
        if (number + 1 == entries.size() || entries[number + 1].time != entry.time) {
            recorder.addTick(history.tickBefore(entry), inputs);
            inputs.clear();
        }
    }
    return recorder.finish(history.world().state.tick);
}

std::string recordedMovesWithoutPauses(const History& history) {
    MoveWriter writer;
    for (const History::Entry& entry : history.attempt()) {
        if (entry.input.effect != Effect::NoMove || entry.input.command == Command::Switch) {
            writer.add(std::string(1, letterOf(entry.input.command)));
        }
    }
    return writer.finish();
}

std::string recordedLurd(const History& history) {
    std::string lurd;
    for (const History::Entry& entry : history.attempt()) {
        const char letter = letterOf(entry.input.command);
        if (entry.input.effect != Effect::NoMove) {
            lurd += entry.input.effect == Effect::Push ? upperCase(letter) : letter;
        }
    }
    return lurd;
}

} // namespace tumblewick
