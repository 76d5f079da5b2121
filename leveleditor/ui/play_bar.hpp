#pragma once

#include "rules/view.hpp"

#include <QWidget>

class QLabel;

namespace tumblewick::editor {

/// What the game's HUD would say, under the map during a test play.
class PlayBar : public QWidget {
public:
    PlayBar();

    void describe(const View& view, bool isFromStart);

private:
    QLabel* m_counters;
    QLabel* m_message;
};

} // namespace tumblewick::editor
