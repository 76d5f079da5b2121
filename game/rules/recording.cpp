#include "rules/recording.hpp"

#include "rules/timing.hpp"

#include <fmt/core.h>

#include <utility>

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

/// A panel or a board is named by its id if the notation can hold that, and otherwise as the one in use.
std::string symbolOf(const Stage& stage, const Input& input) {
    if (input.command < Command::Press) {
        return {letterOf(input.command)};
    }
    const std::string& id = stage.layout.elements[input.element].piece->id;
    const bool isWord = !id.empty() && id.find_first_of(" \t\n}") == std::string::npos;
    const std::string command =
        input.command == Command::Press ? fmt::format("press {}", input.button) : toText(input.order);
    return fmt::format("{{{} {}}}", isWord ? id : ".", command);
}

/// The inputs must name their heroes.
std::string together(const Stage& stage, const std::vector<Input>& inputs) {
    std::vector<std::string> words;
    words.reserve(inputs.size());
    for (const Input& input : inputs) {
        words.push_back(fmt::format("@{} {}", heroNames[*input.hero], symbolOf(stage, input)));
    }
    return "[" + joined(words, " ") + "]";
}

/// Calls `visit` with the last entry and all the inputs of each tick that has any, and of each restart.
template <class Visit>
void forEachMoment(std::span<const History::Entry> entries, Visit visit) {
    std::vector<Input> inputs;
    for (std::size_t number = 0; number < entries.size(); ++number) {
        const History::Entry& entry = entries[number];
        inputs.push_back(entry.input.asInput());
        if (number + 1 == entries.size() || entries[number + 1].time != entry.time) {
            visit(entry, inputs);
            inputs.clear();
        }
    }
}

/// Plays the attempt again, to learn which waits the notation implies and which must be written out.
class Recorder {
public:
    explicit Recorder(World start) : m_world(std::move(start)) {}

    void addTick(std::int64_t tickBefore, const std::vector<Input>& inputs) {
        const std::int64_t wait = tickBefore - m_world.state.tick;
        const bool couldHaveActed =
            idleUntil(tickBefore, [&](const World& world) { return canTake(world, inputs.front()); });
        const bool isPlain = inputs.size() == 1 && inputs.front().hero == m_world.state.controlled;
        const bool waitsByItself =
            inputs.front().command <= Command::Switch || inputs.front().command == Command::Order;
        if (!isPlain || !waitsByItself || couldHaveActed || wait > timing::longestWait) {
            m_writer.add("t", wait);
        }
        m_writer.add(isPlain ? symbolOf(*m_world.stage, inputs.front()) : together(*m_world.stage, inputs));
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

    World m_world;
    TickReport m_report;
    MoveWriter m_writer;
};

} // namespace

std::string recordedMoves(const History& history) {
    Recorder recorder(history.start());
    forEachMoment(history.attempt(), [&](const History::Entry& entry, const std::vector<Input>& inputs) {
        recorder.addTick(history.tickBefore(entry), inputs);
    });
    return recorder.finish(history.world().state.tick);
}

std::vector<std::string> recordedAttempts(const History& history) {
    std::vector<std::string> attempts;
    MoveWriter writer;
    History::Time written = 0;
    forEachMoment(history.past(), [&](const History::Entry& entry, const std::vector<Input>& inputs) {
        writer.add("t", entry.time - written);
        written = entry.time + 1;
        if (entry.isRestart) {
            attempts.push_back(std::exchange(writer, {}).finish() + "!");
        } else if (isForRoom(entry.input.command)) { // These cannot stand between square brackets.
            writer.add(fmt::format("(@{} {})", heroNames[entry.input.hero], letterOf(entry.input.command)));
        } else {
            writer.add(together(*history.world().stage, inputs));
        }
    });
    writer.add("t", history.now() - written);
    attempts.push_back(writer.finish() + "!");
    return attempts;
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
