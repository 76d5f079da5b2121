#pragma once

#include "model/play_log.hpp"
#include "play/session.hpp"
#include "ui/studio.hpp"

class QPlainTextEdit;
class QTreeWidget;

namespace tumblewick::editor {

/// The elements' values and a log of what fired, during a test play and until the next.
class WatchPanel : public Panel {
public:
    WatchPanel();

    /// It shows a play, and nothing of the level being edited.
    void refresh() override {}

    void clear();

    /// Call once for each frame of the play.
    void follow(const Session& session);

private:
    QTreeWidget* m_values;
    QPlainTextEdit* m_log;
    PlayLog m_playLog;
    std::vector<LiveValues> m_shown;
    std::int64_t m_shownTick = -1;
};

} // namespace tumblewick::editor
