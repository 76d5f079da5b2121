#include "ui/runs.hpp"

#include "model/play_log.hpp"
#include "ui/qt_text.hpp"

namespace tumblewick::editor {
namespace {

constexpr Cell offTheMap{-1, -1};

} // namespace

Runs::Runs(Studio& studio, MapView& map, OnChange onChange)
    : m_studio(studio), m_map(map), m_onChange(std::move(onChange)),
      m_solutionBar(new SolutionBar([this]() -> SolutionRun& { return *solution(); }, [this] { stop(); })) {}

Activity Runs::activity() const {
    if (m_map.run() == nullptr) {
        return Activity::Editing;
    }
    return test() != nullptr ? Activity::Testing : Activity::Watching;
}

const char* Runs::titleNote() const {
    constexpr std::array states{" (testing)", " (solved)", " (lost)"};
    if (test() != nullptr) {
        return states.at(static_cast<std::size_t>(test()->view().outcome));
    }
    return solution() != nullptr ? " (solution)" : "";
}

Mixer& Runs::mixer() {
    return m_mixer ? *m_mixer : m_mixer.emplace(Output::openSpeakers());
}

void Runs::afterFrame(float seconds, WatchPanel& watch) {
    if (m_mixer) {
        m_mixer->update(seconds);
    }
    if (solution() != nullptr) {
        m_solutionBar->describe(*solution());
    } else if (test() != nullptr) {
        m_playBar->describe(*test());
        watch.follow(test()->play().session());
        if (test()->isOver()) {
            stop();
        }
    }
}

void Runs::toggleTest(bool fromPointer) {
    if (activity() == Activity::Editing) {
        startTest(fromPointer);
    } else {
        stop();
    }
}

void Runs::startTest(bool fromPointer) {
    m_map.setFocus();
    m_map.suspendPreview();
    m_studio.followHomes(std::numeric_limits<float>::max()); // A script may have been saved a moment ago.
    std::optional<Cell> start;
    if (fromPointer) {
        // Whoever chose this from the menu cannot be pointing at the map as well.
        const CellBox selected = m_studio.bench.selection().bounds(m_studio.bench.level());
        start = m_map.cellUnderPointer().value_or(selected.isEmpty() ? offTheMap : selected.first);
    }
    try {
        TestPlay play(m_studio.bench.level(), m_studio.file.path(), start);
        m_map.setRun(std::make_unique<TestRun>(std::move(play), m_map.graphics(), mixer()));
    } catch (const InputError& error) {
        refuse(error);
        return;
    } catch (const Refusal& refusal) {
        m_studio.tell(refusal.what());
        return;
    }
    m_studio.tell({});
    m_onChange(m_playBar, test()->view().stage->layout.isWired);
}

void Runs::keepResultOf(const TestPlay& play) {
    const World& world = play.session().world();
    m_map.setTrails(trailsOf(play.session().history()));
    if (std::optional<std::vector<xml::Node>> solutions = play.betterSolutions()) {
        m_studio.bench.setSolutions(std::move(*solutions));
        m_studio.tell(
            toQt("Solved in " + counted(world.state.moves, "move") + ", and stored as the solution."));
    } else if (world.state.outcome == Outcome::Won) {
        m_studio.tell(play.isFromStart() ? "Solved. The stored solution is as short, so it stays."
                                         : "Solved, but not from the start.");
    }
    if (const std::optional<Departure> departure = departureOf(world)) {
        m_studio.tell(toQt(travelText(*departure) + " The test stops here."));
    }
}

void Runs::watchSolution() {
    stop();
    m_map.setFocus();
    m_map.suspendPreview();
    try {
        const std::optional<SolverReport>& report = m_studio.solving.report();
        const bool isReported = report && report->solution;
        Problems problems(m_studio.file.path().string());
        const auto stage = isReported
                               ? report->stage
                               : makeStage(asSaved(m_studio.bench.level(), m_studio.file.path()), problems);
        Playback playback(stage, isReported ? *report->solution : stage->level.solutions.at(0));
        m_map.setRun(std::make_unique<SolutionRun>(std::move(playback), m_map.graphics(), mixer()));
    } catch (const InputError& error) {
        refuse(error);
        return;
    }
    m_onChange(m_solutionBar, false);
}

void Runs::refuse(const InputError& error) {
    m_studio.tell(toQt(cannotPlayText(error)));
    m_studio.showPanel("Problems");
    m_map.setFocus();
}

void Runs::stop() {
    const bool showedWatch = test() != nullptr && test()->view().stage->layout.isWired;
    if (test() != nullptr) {
        keepResultOf(test()->play());
    } else if (solution() != nullptr) {
        m_map.setTrails(trailsOf(solution()->playback().whole()));
    } else {
        return;
    }
    m_map.setRun(nullptr);
    m_onChange(nullptr, showedWatch);
}

} // namespace tumblewick::editor
