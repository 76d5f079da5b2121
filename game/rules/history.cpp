#include "rules/history.hpp"

namespace tumblewick {
namespace {

constexpr std::size_t checkpointBudgetBytes = std::size_t{32} * 1024 * 1024;
constexpr std::size_t fewestCheckpoints = 16;

/// An undo replays at most this many ticks, unless the world is so large that copying it costs more.
constexpr std::size_t closestSpacing = 128;
constexpr std::size_t bytesCopiedPerTick = 512;

} // namespace

History::History(std::shared_ptr<const Stage> stage, std::uint64_t playSeed) {
    m_world = startWorld(std::move(stage), playSeed, m_report);
    for (const Event& event : m_report.events) {
        m_saidAtStart.push_back(event.text);
    }
    m_checkpoints.push_back({0, m_world});
    m_checkpointSpacing =
        static_cast<Time>(std::max(closestSpacing, m_world.footprint() / bytesCopiedPerTick));
    m_mostCheckpoints = std::max(fewestCheckpoints, checkpointBudgetBytes / m_world.footprint());
}

const TickReport& History::advance(std::span<const Input> inputs) {
    const bool wasPlaying = m_world.isPlaying();
    tumblewick::advance(m_world, inputs, m_report);
    if (!wasPlaying) {
        return m_report;
    }
    dropFuture();
    for (const TakenInput& input : m_report.taken) {
        m_entries.push_back({m_now, input});
    }
    for (const Event& event : m_report.events) {
        if (event.kind == EventKind::Say) {
            m_sayings.push_back({m_now, event.text});
        }
    }
    finishStep();
    return m_report;
}

void History::restart() {
    dropFuture();
    m_entries.push_back({.time = m_now, .isRestart = true});
    m_world = start();
    finishStep();
}

bool History::undo() {
    if (m_now == 0) {
        return false;
    }
    const auto past = entriesBetween(0, m_now);
    const auto lastMove = std::find_if(past.rbegin(), past.rend(), [](const Entry& entry) {
        return entry.isRestart || entry.input.effect != Effect::NoMove;
    });
    m_redoTimes.push_back(m_now);
    goTo(lastMove == past.rend() ? 0 : lastMove->time);
    return true;
}

bool History::rewind(std::int64_t ticks) {
    if (m_world.state.tick == 0) {
        return false;
    }
    m_redoTimes.clear(); // They lead to moments between moves, which a rewind has left behind.
    goTo(m_now - std::min(ticks, m_world.state.tick));
    return true;
}

bool History::redo() {
    if (m_redoTimes.empty()) {
        return false;
    }
    goTo(m_redoTimes.back());
    m_redoTimes.pop_back();
    return true;
}

std::span<const History::Entry> History::attempt() const {
    return entriesBetween(m_now - m_world.state.tick, m_now);
}

std::vector<std::string> History::said() const {
    std::vector<std::string> texts = m_saidAtStart;
    for (const Saying& saying : m_sayings) {
        if (saying.time >= m_now - m_world.state.tick && saying.time < m_now) {
            texts.push_back(saying.text);
        }
    }
    return texts;
}

std::span<const History::Entry> History::entriesBetween(Time first, Time end) const {
    return {std::ranges::lower_bound(m_entries, first, {}, &Entry::time),
            std::ranges::lower_bound(m_entries, end, {}, &Entry::time)};
}

void History::dropFuture() {
    while (!m_entries.empty() && m_entries.back().time >= m_now) {
        m_entries.pop_back();
    }
    while (!m_sayings.empty() && m_sayings.back().time >= m_now) {
        m_sayings.pop_back();
    }
    m_redoTimes.clear();
}

void History::goTo(Time time) {
    if (time < m_now) {
        while (m_checkpoints.back().time > time) {
            m_checkpoints.pop_back();
        }
        m_world = m_checkpoints.back().world;
        m_now = m_checkpoints.back().time;
    }
    std::span<const Entry> entries = entriesBetween(m_now, time);
    std::vector<Input> inputs;
    while (m_now < time) {
        bool restarts = false;
        inputs.clear();
        for (; !entries.empty() && entries.front().time == m_now; entries = entries.subspan(1)) {
            restarts = entries.front().isRestart;
            inputs.push_back({entries.front().input.command, entries.front().input.hero});
        }
        if (restarts) {
            m_world = start();
        } else {
            tumblewick::advance(m_world, inputs, m_report);
        }
        finishStep();
    }
}

void History::finishStep() {
    ++m_now;
    if (m_now - m_checkpoints.back().time < m_checkpointSpacing) {
        return;
    }
    m_checkpoints.push_back({m_now, m_world});
    if (m_checkpoints.size() <= m_mostCheckpoints) {
        return;
    }
    // Dropping every other one from the older half leaves them densest where undo is likeliest.
    std::vector<Checkpoint> kept;
    for (std::size_t number = 0; number < m_checkpoints.size(); ++number) {
        if (number % 2 == 0 || number > m_checkpoints.size() / 2) {
            kept.push_back(std::move(m_checkpoints[number]));
        }
    }
    m_checkpoints = std::move(kept);
}

} // namespace tumblewick
