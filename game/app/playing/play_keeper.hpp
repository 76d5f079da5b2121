#pragma once

#include "app/screen.hpp"
#include "play/journey.hpp"

namespace tumblewick {

/// A win, beside what it has to beat.
struct WinReport {
    Record win;
    std::optional<Record> before;
    std::int64_t par = 0;
};

/// Keeps one play in the profile: as a saved game while it goes on, and as a record and a replay once it is
/// won.
class PlayKeeper {
public:
    /// `level` is what the saved game is filed under. The shell, the journey and the history must outlive
    /// this.
    PlayKeeper(Shell& shell, LevelChoice level, Journey& journey, const History& history);

    /// Notes any assist that time has passed under, and saves now and then.
    void update(float seconds);

    /// Does nothing if there is nothing new.
    void save();

    void recordWin();
    const WinReport& report() const { return m_report; }

private:
    bool isAssisted() const;
    void tellOnce(const std::string& headline, const InputError& error);

    Shell& m_shell;
    LevelChoice m_level;
    Journey& m_journey;
    const History& m_history;
    History::Time m_lastTime;
    Aids m_savedAids;
    bool m_hasNews;
    float m_secondsSinceSave = 0;
    bool m_isOver = false;
    bool m_hasToldOfTrouble = false;
    WinReport m_report;
};

} // namespace tumblewick
