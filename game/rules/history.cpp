#include "rules/history.hpp"

namespace tumblewick {
namespace {

constexpr std::size_t checkpointBudgetBytes = std::size_t{32} * 1024 * 1024;
constexpr std::size_t sayingsBudgetBytes = std::size_t{16} * 1024 * 1024;
constexpr std::size_t fewestCheckpoints = 16;

/// An undo replays at most this many ticks, unless the world is so large that copying it costs more.
constexpr std::size_t closestSpacing = 128;
constexpr std::size_t bytesCopiedPerTick = 512;

bool isMove(const History::Entry& entry) {
    return entry.isRestart || entry.input.effect != Effect::NoMove;
}

History::Time spacingFor(const World& world) {
    return static_cast<History::Time>(std::max(closestSpacing, world.footprint() / bytesCopiedPerTick));
}

/// The settings of the whole level's move_history; null if it has none that works.
const Values* settingsOf(const World& world) {
    const std::int32_t element = world.stage->layout.history;
    return element != none && world.state.elements[element].works()
               ? &world.stage->layout.elements[element].values()
               : nullptr;
}

} // namespace

History::History(std::shared_ptr<const Stage> stage, std::uint64_t playSeed, const Arrival& arrival) {
    m_world = startWorld(std::move(stage), playSeed, m_startReport, arrival);
    begin();
}

History::History(World left, const Arrival& arrival) {
    m_world = resumedWorld(std::move(left), arrival, m_startReport);
    begin();
}

void History::begin() {
    m_jumpReport = m_startReport;
    noteTroubles(m_startReport);
    m_checkpoints.push_back({0, m_world});
    m_checkpointSpacing = spacingFor(m_world);
}

History History::opening() const {
    History fresh = *this;
    fresh.goTo(0);
    fresh.dropFuture();
    fresh.m_earliest = 0;
    fresh.m_jumpReport = m_startReport;
    return fresh;
}

void History::noteTroubles(const TickReport& report) {
    constexpr std::size_t mostKept = 20;
    constexpr std::size_t mostPrinted = 1000;
    for (const Event& event : report.events) {
        if (event.kind == EventKind::Print && m_printed.size() < mostPrinted) {
            m_printed.push_back(problemOf(event, m_world.stage->level));
        } else if (event.kind == EventKind::Trouble && m_troubles.size() < mostKept) {
            const Problem trouble = problemOf(event, m_world.stage->level);
            if (std::ranges::find(m_troubles, toString(trouble), toString) == m_troubles.end()) {
                m_troubles.push_back(trouble);
            }
        }
    }
}

/// The tick that asked is taken back first, with any input that it took, so that it is in no recording.
void History::jumpForScript() {
    TickReport asking = std::move(m_report);
    std::erase_if(asking.events, std::not_fn(isFromScript));
    // The world is one tick ahead of m_now, which goTo() would not notice.
    const Time before = std::exchange(m_now, m_checkpoints.back().time);
    m_world = m_checkpoints.back().world;
    goTo(before);
    m_jumpReport = {};
    if (asking.jump == Jump::Restart) {
        restart();
    } else {
        undo();
        dropFuture();
    }
    std::ranges::copy(m_jumpReport.events, std::back_inserter(asking.events));
    m_report = {.events = std::move(asking.events), .deeds = std::move(asking.deeds), .jump = asking.jump};
}

void History::forgetPastLimit() {
    const Values* settings = settingsOf(m_world);
    const std::int64_t limit = settings == nullptr ? 0 : settings->number("limit");
    if (limit <= 0) {
        return;
    }
    std::int64_t moves = 0;
    for (const Entry& entry : std::views::reverse(entriesBetween(m_earliest, m_now))) {
        if (isMove(entry) && ++moves > limit) {
            m_earliest = entry.time + 1;
            return;
        }
    }
}

void History::runHook(EventKind kind) {
    if (settingsOf(m_world) != nullptr) {
        std::ranges::move(eventsOfHook(m_world, m_world.stage->layout.history, kind, m_world.state.moves),
                          std::back_inserter(m_jumpReport.events));
    }
}

const TickReport& History::advance(std::span<const Input> inputs) {
    const bool wasPlaying = m_world.isPlaying();
    tumblewick::advance(m_world, inputs, m_report);
    if (!wasPlaying) {
        return m_report;
    }
    dropFuture();
    noteTroubles(m_report);
    if (m_report.jump != Jump::None) {
        jumpForScript();
        return m_report;
    }
    if (m_report.isRecorded) {
        m_recorded.push_back(m_now);
    }
    for (const TakenInput& input : m_report.taken) {
        m_entries.push_back({m_now, input});
    }
    for (const Event& event : m_report.events) {
        const std::size_t before = m_sayings.empty() ? 0 : m_sayings.back().bytesSoFar;
        if (event.kind == EventKind::Say && before < sayingsBudgetBytes) {
            m_sayings.push_back({m_now, event.text, before + sizeof(Saying) + event.text.size()});
        }
    }
    finishStep();
    if (!m_report.taken.empty()) {
        forgetPastLimit();
    }
    return m_report;
}

void History::restart() {
    const Values* settings = settingsOf(m_world);
    const std::int32_t room = m_world.roomOf(m_world.state.controlled);
    const bool reloads =
        (settings != nullptr && settings->flag("restart_reloads")) ||
        (room != none && m_world.stage->layout.elements[room].values().flag("restart_reloads"));
    dropFuture();
    m_entries.push_back({.time = m_now, .isRestart = true});
    m_world = start();
    finishStep();
    forgetPastLimit();
    m_earliest = reloads ? m_now : m_earliest;
    m_jumpReport = m_startReport;
    runHook(EventKind::Restart);
}

bool History::undo() {
    const auto inReach = entriesBetween(m_earliest, m_now);
    const auto lastMove = std::find_if(inReach.rbegin(), inReach.rend(), isMove);
    const auto recordsEnd = std::ranges::lower_bound(m_recorded, m_now);
    const Time last = std::max(lastMove == inReach.rend() ? -1 : lastMove->time,
                               recordsEnd == m_recorded.begin() ? -1 : *(recordsEnd - 1));
    // Past the moves that are remembered there is only the start, if that was not forgotten too.
    if (m_now == 0 || (last < m_earliest && m_earliest > 0)) {
        return false;
    }
    m_redoTimes.push_back(m_now);
    goTo(std::max<Time>(last, 0));
    m_jumpReport = {};
    runHook(EventKind::Undo);
    return true;
}

bool History::rewind(std::int64_t ticks) {
    const std::int64_t reach = ticksInReach();
    if (reach == 0) {
        return false;
    }
    m_redoTimes.clear(); // They lead to moments between moves, which a rewind has left behind.
    goTo(m_now - std::min(ticks, reach));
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
    return entriesBetween(m_now - ticksPlayed(), m_now);
}

std::vector<std::string> History::said() const {
    std::vector<std::string> texts;
    for (const Event& event : m_startReport.events) {
        if (event.kind == EventKind::Say) {
            texts.push_back(event.text);
        }
    }
    for (const Saying& saying : m_sayings) {
        if (saying.time >= m_now - ticksPlayed() && saying.time < m_now) {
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
    m_recorded.erase(std::ranges::lower_bound(m_recorded, m_now), m_recorded.end());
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
            inputs.push_back(entries.front().input.asInput());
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
    m_checkpointSpacing = spacingFor(m_world); // Delays and rooms can make a world grow.
    if (m_checkpoints.size() <= std::max(fewestCheckpoints, checkpointBudgetBytes / m_world.footprint())) {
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
