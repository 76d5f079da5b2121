#include "app/playing/play_keeper.hpp"

#include "app/player/plays.hpp"
#include "rules/view.hpp"

#include <utility>

namespace tumblewick {

PlayKeeper::PlayKeeper(Shell& shell, LevelChoice level, Journey& journey, const History& history)
    : m_shell(shell), m_level(std::move(level)), m_journey(journey), m_history(history),
      m_lastTime(history.now()), m_savedAids(journey.aids()), m_hasNews(journey.hasTravelled()) {
    if (!shell.isUnattended()) {
        shell.profile().setBookmark({m_level.key(), m_level.set->path()});
    }
}

bool PlayKeeper::isAssisted() const {
    const Settings& settings = m_shell.settings();
    const Stage& stage = *m_history.world().stage;
    const bool lacksItsClock = !stage.hasClock && stage.level.settings.number("time") > 0;
    return lacksItsClock || settings.isOn("step_mode") || settings.part("game_speed") < 1;
}

void PlayKeeper::update(float seconds) {
    constexpr float secondsBetweenSaves = 10;
    if (m_history.now() > m_lastTime && isAssisted()) {
        m_journey.aids().assists = true;
    }
    m_hasNews = std::exchange(m_lastTime, m_history.now()) != m_history.now() || m_hasNews;
    m_secondsSinceSave += seconds;
    if (m_secondsSinceSave > secondsBetweenSaves) {
        save();
    }
}

void PlayKeeper::save() {
    m_secondsSinceSave = 0;
    const bool hasNewAids = std::exchange(m_savedAids, m_journey.aids()) != m_journey.aids();
    const bool hasNews = std::exchange(m_hasNews, false) || m_lastTime != m_history.now() || hasNewAids;
    if (!hasNews || m_isOver || m_shell.isUnattended()) {
        return;
    }
    const World& world = m_history.world();
    if (world.stage->leadingBoard != none && world.state.outcome == Outcome::Lost) {
        forgetSavedGame(m_shell.profile(), m_level.key()); // The next play is a new deal.
        return;
    }
    try {
        saveFile(savedGameFile(m_shell.profile(), m_level.key()),
                 savedPlayText(m_journey.recordOf(m_history)));
    } catch (const InputError& error) {
        tellOnce("Your game could not be saved.", error);
    }
}

void PlayKeeper::recordWin() {
    if (std::exchange(m_isOver, true)) {
        return;
    }
    const View view = viewOf(m_history.world());
    const std::string key = m_journey.set().keyOf(m_journey.number());
    m_report.win = {view.score, view.moves, view.pushes, view.tick,
                    view.stage->bonusCount > 0 && view.bonusLeft == 0};
    m_report.win.aids.fill(m_journey.aids());
    m_report.par = m_journey.set().pack().levels.at(m_journey.number()).par;
    if (const Record* before = m_shell.profile().find(key)) {
        m_report.before = *before;
    }
    if (m_shell.isUnattended()) {
        return;
    }
    try {
        keepWin(m_shell.profile(), key, m_report.win, m_journey.recordOf(m_history));
    } catch (const InputError& error) {
        tellOnce("Your replay could not be saved.", error);
    }
    // Only now, or a crash in between would cost both the saved game and the win.
    forgetSavedGame(m_shell.profile(), m_level.key());
}

void PlayKeeper::tellOnce(const std::string& headline, const InputError& error) {
    if (!std::exchange(m_hasToldOfTrouble, true)) {
        m_shell.notify(headline + "\n" + error.what());
    }
}

} // namespace tumblewick
