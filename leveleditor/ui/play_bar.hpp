#pragma once

#include "ui/test_run.hpp"

#include <QWidget>

class QLabel;

namespace tumblewick::editor {

/// What the game's HUD would say, under the map during a test play.
class PlayBar : public QWidget {
public:
    PlayBar();

    void describe(const TestRun& test);

private:
    QLabel* m_counters;
    QLabel* m_message;
};

} // namespace tumblewick::editor
