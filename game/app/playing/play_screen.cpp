#include "app/playing/play_screen.hpp"

#include "app/flow.hpp"
#include "app/playing/board_hud.hpp"
#include "app/playing/commentary.hpp"
#include "app/playing/hint_drawing.hpp"
#include "app/playing/hud_drawing.hpp"
#include "app/playing/play_menus.hpp"
#include "app/playing/pointing.hpp"
#include "app/screens/level_status.hpp"
#include "app/ui/widgets.hpp"
#include "level/sounds.hpp"
#include "play/cues.hpp"
#include "play/session.hpp"

#include <utility>

namespace tumblewick {
namespace {

constexpr float secondsBeforeTravel = 0.35F;

/// Of a list that only grows, those past the `told` that were reported before.
void reportNew(const std::vector<Problem>& problems, std::ptrdiff_t& told) {
    report({problems.begin() + std::exchange(told, std::ssize(problems)), problems.end()});
}

void drawRewinding(Canvas& canvas) {
    canvas.fill(canvas.area(), tones::lightPlum.faded(0.25F));
    const Rect plate = Rect::around({canvas.area().centre().x, 38}, 190, 44);
    drawPlate(canvas, plate);
    canvas.icon("rewind", {plate.x + 30, plate.centre().y}, 26, tones::gold);
    canvas.text("Rewinding", {plate.x + 54, plate.centre().y}, {TextSize::Body, tones::cream});
}

class PlayScreen : public Screen {
public:
    PlayScreen(Shell& shell, LevelChoice level, Outing outing, const std::string& greeting,
               const std::optional<Route>& route)
        : m_shell(shell), m_level(std::move(level)), m_journey(std::move(outing.journey)),
          m_session(std::move(outing.history)), m_scene(shell.graphics(), view()),
          m_hud(blueprint().title(), numberText(m_level)), m_bests(shell.profile(), m_journey.set()),
          m_wantsClock(shell.settings().isOn("clock")), m_fileChanged(timeOfChange(file())) {
        shell.mixer().playMusic(musicOf(blueprint()));
        if (route) {
            m_session.follow(*route);
        }
        if (!isBlank(greeting)) {
            m_commentary.addCaption(greeting);
        }
        for (const Problem& notice : blueprint().notices) {
            m_commentary.addCaption(placedText(notice), true);
        }
        for (const Problem& trouble :
             m_session.history().troubles()) { // Of the moves that were played again.
            m_commentary.addCaption(placedText(trouble), true);
        }
    }

    void handle(const InputEvent& event) override {
        if (event.kind == InputEvent::Kind::FocusLost) {
            m_session.interrupt();
        } else if (event.kind == InputEvent::Kind::Release) {
            m_session.release(event.control);
        } else if (event.kind == InputEvent::Kind::Unclick) {
            m_pointing.handle(event);
        } else if (event.presses(Control::Hint) && m_menus.panel() != Panel::Win &&
                   m_menus.panel() != Panel::Setback) {
            m_menus.askForHint();
        } else if (m_hints.phase() == Hints::Phase::Thinking && event.backsOut()) {
            m_hints.dismiss();
        } else if (m_menus.panel() == Panel::None) {
            handleInPlay(event);
        } else {
            m_menus.handle(event);
        }
    }

    void update(float seconds) override {
        const Settings& settings = m_shell.settings();
        m_session.setStepMode(settings.isOn("step_mode"));
        m_session.setSpeed(settings.part("game_speed"));
        if (isInPlay()) {
            m_session.letTableRun();
        }
        m_session.update(seconds);
        m_pointing.update(isInPlay() && view().outcome == Outcome::Playing, seconds);
        m_scene.setFraming(framingFor(view(), m_shell.area()));
        m_scene.update(m_session.frame(), isStill() ? 0 : seconds, m_shell.graphics().size().aspect());
        m_keeper.update(seconds);
        if (m_session.hasGoneBack()) {
            m_journey.noteGoingBack();
        }
        m_bests.update(view(), seconds, !m_journey.hasGoneBack() && !m_journey.aids().any());
        m_hud.update(hudWithBests(), m_session.isWaiting(), seconds);
        m_commentary.update(m_session.frame(), m_scene, seconds);
        reportNew(m_session.history().printed(), m_printedTold);
        reportNew(m_session.history().troubles(), m_troublesTold);
        followHints(seconds);
        followOutcome(seconds);
        followChanges(seconds);
        m_menus.update(seconds);
    }

    void draw(Canvas& canvas) override {
        if (m_session.isRewinding()) {
            drawRewinding(canvas);
        }
        if (m_menus.panel() != Panel::Win) {
            m_hud.draw(canvas);
        }
        if (isInPlay() && m_hints.phase() == Hints::Phase::None && !m_pointing.isLooking()) {
            m_hud.drawPrompts(canvas, m_shell.input(), view());
        }
        if (isInPlay()) {
            drawMouseButtons(canvas, m_pointing.hasPointer(), view().boardInUse != none);
        }
        if (m_menus.panel() != Panel::Pause) {
            m_commentary.showCaptions(canvas, view(), m_menus.panel() != Panel::None);
        }
        m_commentary.showSoundCaptions(canvas);
        m_pointing.draw(canvas);
        if (!m_shell.hasDialog()) {
            m_menus.draw(canvas, m_scene, m_keeper.report(), m_secondsOver);
        }
        if (m_menus.panel() == Panel::None || m_menus.panel() == Panel::OfLevel) {
            drawSolverHint(canvas, m_hints, m_scene, m_shell.input(), m_secondsOfHint);
        }
    }

    void leave() override { m_keeper.save(); }

    bool isStill() const override { return m_menus.panel() == Panel::Pause; }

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
    Path file() const { return m_journey.set().fileOf(m_journey.number()); }
    bool isInPlay() const { return m_menus.panel() == Panel::None && !m_shell.hasDialog(); }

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
        m_journey.aids().hints = m_journey.aids().hints || m_hints.hasHelped();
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
            m_keeper.recordWin();
        }
        if (leaves) {
            travel(m_shell, m_level, m_journey, m_session.history());
        }
        m_secondsOver = view().outcome == Outcome::Playing ? 0 : m_secondsOver + seconds;
        if (m_menus.panel() == Panel::None && m_secondsOver > secondsBeforeEndPanel &&
            m_hints.phase() == Hints::Phase::None) {
            m_menus.openEndPanel();
        }
    }

    /// A level that has been edited, or any of whose files has, or whose clock has been turned on or off, is
    /// played again up to here.
    void followChanges(float seconds) {
        // The dialog may be the one that says what is wrong with a file, and should go once that is mended.
        const bool isInMenu = m_shell.hasDialog() && !m_hasFailedToReload;
        if (isInMenu || view().outcome == Outcome::Won || view().hasLeftForAnother) {
            return;
        }
        const bool wantsClock = m_shell.settings().isOn("clock");
        const bool isRetimed =
            std::exchange(m_wantsClock, wantsClock) != wantsClock && blueprint().settings.number("time") > 0;
        const std::filesystem::file_time_type changed = timeOfChange(file());
        if ((std::exchange(m_fileChanged, changed) != changed && isFile(file())) || isRetimed ||
            m_homesWatch.noticesChange(seconds)) {
            m_hasFailedToReload = true; // Or else this screen is about to be replaced.
            reloadLevel(m_shell, m_level);
        }
    }

    void handleInPlay(const InputEvent& event) {
        m_hasFailedToReload = m_hasFailedToReload && event.kind != InputEvent::Kind::Press;
        const bool isClick = event.kind == InputEvent::Kind::Click;
        const std::optional<Hero> clickedHero = isClick ? m_hud.heroAt({event.x, event.y}) : std::nullopt;
        const bool isOver = view().outcome != Outcome::Playing;
        if (view().hasLeftForAnother && m_secondsOver <= secondsBeforeTravel) {
            return;
        }
        if (isOver && (isClick || event.presses(Control::Pause) || event.presses(Control::Use))) {
            m_menus.openEndPanel();
        } else if (clickedHero) {
            m_session.switchTo(*clickedHero);
        } else if (m_pointing.handle(event)) {
            return;
        } else if (event.presses(Control::Pause)) {
            if (!m_session.putCardBack()) {
                m_menus.openPausePanel();
            }
        } else if (event.kind == InputEvent::Kind::Press) {
            m_session.press(meaningOf(event.control, view(), m_shell.input()));
        }
    }

    Shell& m_shell;
    LevelChoice m_level;
    Journey m_journey;
    Session m_session;
    Hints m_hints{m_session};
    Scene m_scene;
    Pointing m_pointing{m_shell, m_session, m_scene};
    HudDrawing m_hud;
    float m_secondsOver = 0;
    float m_secondsOfHint = 0;
    Commentary m_commentary{m_shell};
    KeptBests m_bests;
    PlayKeeper m_keeper{m_shell, m_level, m_journey, m_session.history()};
    PlayMenus m_menus{m_shell, m_level, m_journey, m_session, m_hints, m_bests};
    std::ptrdiff_t m_troublesTold = 0;
    std::ptrdiff_t m_printedTold = 0;
    bool m_wantsClock;
    bool m_hasFailedToReload = false;
    std::filesystem::file_time_type m_fileChanged;
    HomesWatch m_homesWatch{blueprint().homes};
};

} // namespace

std::unique_ptr<Screen> makePlayScreen(Shell& shell, LevelChoice level, Outing outing,
                                       const std::string& greeting, const std::optional<Route>& route) {
    return std::make_unique<PlayScreen>(shell, std::move(level), std::move(outing), greeting, route);
}

} // namespace tumblewick
