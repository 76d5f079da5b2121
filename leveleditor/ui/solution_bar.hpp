#pragma once

#include "ui/solution_run.hpp"

#include <QWidget>

class QLabel;
class QSlider;
class QToolButton;

namespace tumblewick::editor {

/// The scrubber under the map while a solution is played back.
class SolutionBar : public QWidget {
public:
    /// `run` gives the one that is on show, and is called only while there is one.
    SolutionBar(const std::function<SolutionRun&()>& run, const std::function<void()>& close);

    void describe(const SolutionRun& run);

private:
    QToolButton* m_play;
    QSlider* m_slider;
    QLabel* m_place;
    bool m_showsPause = false;
};

} // namespace tumblewick::editor
