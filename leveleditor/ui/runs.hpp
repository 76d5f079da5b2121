#pragma once

#include "ui/map_view.hpp"
#include "ui/play_bar.hpp"
#include "ui/solution_bar.hpp"
#include "ui/status_line.hpp"
#include "ui/watch_panel.hpp"

namespace tumblewick::editor {

/// Starts and stops test plays and the playing back of solutions.
class Runs {
public:
    /// Told which bar belongs under the map, or null once editing goes on; and whether the watch panel is
    /// involved.
    using OnChange = std::function<void(QWidget* bar, bool isWatched)>;

    Runs(Studio& studio, MapView& map, OnChange onChange);

    /// The caller must give them a parent.
    std::array<QWidget*, 2> bars() const { return {m_playBar, m_solutionBar}; }

    Activity activity() const;

    /// For the window's title.
    const char* titleNote() const;

    /// Stops whatever runs, or else starts a test.
    void toggleTest(bool fromPointer);

    /// See Studio::watchSolution.
    void watchSolution();

    void stop();
    void afterFrame(float seconds, WatchPanel& watch);

private:
    TestRun* test() const { return dynamic_cast<TestRun*>(m_map.run()); }
    SolutionRun* solution() const { return dynamic_cast<SolutionRun*>(m_map.run()); }
    Mixer& mixer();
    void startTest(bool fromPointer);
    void keepResultOf(const TestPlay& play);
    void refuse(const InputError& error);

    Studio& m_studio;
    MapView& m_map;
    OnChange m_onChange;
    std::optional<Mixer> m_mixer; ///< Opened for the first run.
    PlayBar* m_playBar = new PlayBar;
    SolutionBar* m_solutionBar;
};

} // namespace tumblewick::editor
