#include "app/play_screen.hpp"

#include "app/hint_drawing.hpp"
#include "app/hud_drawing.hpp"
#include "app/play_menus.hpp"
#include "app/widgets.hpp"
#include "level/sounds.hpp"
#include "play/captions.hpp"
#include "play/cues.hpp"
#include "play/session.hpp"
#include "play/soundtrack.hpp"

#include <utility>

namespace tumblewick {
namespace {

/// Time to see the heroes cheer, or what went wrong, before a panel covers it.
constexpr float secondsBeforePanel = 1.1F;

constexpr float secondsBeforeTravel = 0.35F;

class PlayScreen : public Screen {
public:
    PlayScreen(Shell& shell, LevelChoice level, History history, Journey journey, const std::string& greeting)
        : m_shell(shell), m_level(level), m_journey(std::move(journey)), m_session(std::move(history)),
          m_scene(shell.graphics(), view()),
          m_hud(blueprint().title(), set().size() > 1 ? std::to_string(level.number + 1) : ""),
          m_bests(shell.profile(), m_journey.set()) {
        m_scene.setFraming({.left = 0.06F, .top = 0.085F, .right = 0.94F, .bottom = 0.93F});
        shell.mixer().playMusic(musicOf(blueprint()));
        if (!isBlank(greeting)) {
            m_captions.add(greeting);
        }
    }

    void handle(const InputEvent& event) override {
        if (event.kind == InputEvent::Kind::FocusLost) {
            m_session.interrupt();
        } else if (event.kind == InputEvent::Kind::Release) {
            m_session.release(event.control);
        } else if (event.presses(Control::Hint) && m_menus.panel() != Panel::Win &&
                   m_menus.panel() != Panel::Setback) {
            m_menus.askForHint();
        } else if (m_hints.phase() == Hints::Phase::Thinking &&
                   (event.presses(Control::Pause) || event.presses(Control::Back))) {
            m_hints.dismiss();
        } else if (m_menus.panel() == Panel::None) {
            handleInPlay(event);
        } else {
            m_menus.handle(event);
        }
    }

    void update(float seconds) override {
        m_session.setStepMode(m_shell.stepMode());
        m_session.update(seconds);
        m_scene.update(m_session.frame(), seconds, m_shell.graphics().size().aspect());
        m_bests.update(view(), seconds);
        m_hud.update(hudWithBests(), m_session.isWaiting(), seconds);
        playSounds(m_shell.mixer(), m_session.frame(), m_scene.focus(), m_scene.debrisLandings());
        speak(m_captions.update(m_session.frame(), seconds));
        const std::vector<Problem>& troubles = m_session.history().troubles();
        report({troubles.begin() + std::exchange(m_troublesTold, std::ssize(troubles)), troubles.end()});
        followHints(seconds);
        followOutcome(seconds);
        m_menus.update(seconds);
    }

    void draw(Canvas& canvas) override {
        if (m_session.isRewinding()) {
            canvas.fill(canvas.area(), tones::lightPlum.faded(0.25F));
            canvas.icon("undo", {canvas.area().centre().x, 44}, 56, tones::cream);
        }
        if (m_menus.panel() != Panel::Win) {
            m_hud.draw(canvas, m_shell.input(),
                       m_menus.panel() == Panel::None && m_hints.phase() == Hints::Phase::None);
        }
        if (m_menus.panel() != Panel::Pause) {
            drawCaptions(canvas, m_captions, m_menus.panel() == Panel::None);
        }
        m_menus.draw(canvas, m_recordBefore, m_secondsOver);
        if (m_menus.panel() == Panel::None || m_menus.panel() == Panel::OfLevel) {
            drawHint(canvas, m_hints, m_scene, m_shell.input(), m_secondsOfHint);
        }
    }

    Scene& scene() override { return m_scene; }

    std::string name() const override {
        constexpr std::array states{"", " (paused)", " (solved)", " (lost)", " (panel)", " (stuck)"};
        const bool showsSteps = m_menus.panel() == Panel::None && m_hints.phase() == Hints::Phase::Steps;
        return blueprint().title() +
               (showsSteps ? " (hint)" : states.at(static_cast<std::size_t>(m_menus.panel())));
    }

private:
    const View& view() const { return m_session.frame().current; }
    const Blueprint& blueprint() const { return view().stage->level; }
    const LevelSet& set() const { return *m_shell.sets()[m_level.set]; }

    void speak(const std::vector<std::string>& texts) {
        if (m_session.frame().jump != Jump::None) {
            m_shell.speech().hush();
        }
        for (const std::string& text : texts) {
            m_menus.say(text);
        }
    }

    Hud hudWithBests() const {
        Hud hud = hudOf(view());
        for (DisplayLine& line : hud.displays) {
            line.text +=
                line.savedAs.empty() ? "" : "  (best " + withThousands(m_bests.of(line.savedAs)) + ")";
        }
        return hud;
    }

    void followHints(float seconds) {
        const Hints::Phase before = m_hints.phase();
        m_hints.update();
        m_secondsOfHint = before == Hints::Phase::None ? 0 : m_secondsOfHint + seconds;
        if (before == Hints::Phase::Setback && m_menus.panel() != Panel::Setback) {
            m_hints.dismiss();
        }
        if (before != Hints::Phase::Thinking || m_hints.phase() <= Hints::Phase::Thinking) {
            return;
        }
        m_shell.mixer().play(
            stockSound(m_hints.phase() == Hints::Phase::Steps ? "hint.ogg" : "menu_refuse.ogg"));
        if (m_hints.phase() == Hints::Phase::Setback) {
            m_menus.openSetbackPanel();
        }
    }

    void followOutcome(float seconds) {
        const std::vector<Event>& events = m_session.frame().events;
        const bool leaves = view().hasLeftForAnother && m_secondsOver <= secondsBeforeTravel &&
                            m_secondsOver + seconds > secondsBeforeTravel;
        if (leaves || std::ranges::find(events, EventKind::Win, &Event::kind) != events.end()) {
            recordWin();
        }
        if (leaves) {
            m_shell.travel(m_level, m_journey, m_session.world());
        }
        m_secondsOver = view().outcome == Outcome::Playing ? 0 : m_secondsOver + seconds;
        if (m_menus.panel() == Panel::None && m_secondsOver > secondsBeforePanel &&
            m_hints.phase() == Hints::Phase::None) {
            m_menus.openEndPanel();
        }
    }

    void handleInPlay(const InputEvent& event) {
        const bool clicksPause =
            event.kind == InputEvent::Kind::Click && HudDrawing::pauseButton().contains({event.x, event.y});
        const bool pauses = clicksPause || event.presses(Control::Pause);
        if (view().hasLeftForAnother && m_secondsOver <= secondsBeforeTravel) {
            return;
        }
        if (view().outcome != Outcome::Playing && (pauses || event.presses(Control::Use))) {
            m_menus.openEndPanel();
        } else if (pauses) {
            m_menus.openPausePanel();
        } else if (event.kind == InputEvent::Kind::Press) {
            m_session.press(event.control);
        }
    }

    void recordWin() {
        const std::string key = m_journey.set().keyOf(m_journey.number());
        if (const Record* before = m_shell.profile().find(key)) {
            m_recordBefore = *before;
        }
        const bool perfect = view().stage->bonusCount > 0 && view().bonusLeft == 0;
        m_shell.profile().addWin(key, {view().score, view().moves, view().pushes, view().tick, perfect});
    }

    Shell& m_shell;
    LevelChoice m_level;
    Journey m_journey;
    Session m_session;
    Hints m_hints{m_session};
    Scene m_scene;
    HudDrawing m_hud;
    float m_secondsOver = 0;
    float m_secondsOfHint = 0;
    std::optional<Record> m_recordBefore;
    Captions m_captions;
    KeptBests m_bests;
    PlayMenus m_menus{m_shell, m_level, m_session, m_hints, m_bests};
    std::ptrdiff_t m_troublesTold = 0;
};

} // namespace

std::unique_ptr<Screen> makePlayScreen(Shell& shell, LevelChoice level, History history,
                                       const std::optional<Journey>& journey, const std::string& greeting) {
    return std::make_unique<PlayScreen>(shell, level, std::move(history),
                                        journey.value_or(Journey(shell.sets()[level.set], level.number)),
                                        greeting);
}

} // namespace tumblewick
