#include "app/play_screen.hpp"

#include "app/hint_drawing.hpp"
#include "app/hud_drawing.hpp"
#include "app/kept_bests.hpp"
#include "app/panels.hpp"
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

enum class Panel : std::uint8_t { None, Pause, Win, Lose, OfLevel, Setback };

class PlayScreen : public Screen {
public:
    PlayScreen(Shell& shell, LevelChoice level, History history, Journey journey, const std::string& greeting)
        : m_shell(shell), m_level(level), m_journey(std::move(journey)), m_session(std::move(history)),
          m_scene(shell.graphics(), view()),
          m_hud(blueprint().title(), set().size() > 1 ? std::to_string(level.number + 1) : ""),
          m_menu(shell.mixer()), m_bests(shell.profile(), m_journey.set()) {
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
        } else if (event.presses(Control::Hint) && m_panel != Panel::Win && m_panel != Panel::Setback) {
            askForHint();
        } else if (m_hints.phase() == Hints::Phase::Thinking &&
                   (event.presses(Control::Pause) || event.presses(Control::Back))) {
            m_hints.dismiss();
        } else if (m_panel == Panel::None) {
            handleInPlay(event);
        } else if (m_panel == Panel::OfLevel) {
            handleInLevelsPanel(event);
        } else {
            handleInPanel(event);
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
        followLevelsPanel();
        m_panelShown = eased(m_panelShown, 1, 14, seconds);
        m_menu.update(seconds);
    }

    void draw(Canvas& canvas) override {
        if (m_session.isRewinding()) {
            canvas.fill(canvas.area(), tones::lightPlum.faded(0.25F));
            canvas.icon("undo", {canvas.area().centre().x, 44}, 56, tones::cream);
        }
        if (m_panel != Panel::Win) {
            m_hud.draw(canvas, m_shell.input(),
                       m_panel == Panel::None && m_hints.phase() == Hints::Phase::None);
        }
        if (m_panel != Panel::Pause) {
            drawCaptions(canvas, m_captions, m_panel == Panel::None);
        }
        switch (m_panel) {
        case Panel::None:
            break;
        case Panel::Pause:
            drawPausePanel(canvas, m_menu, m_shell.input(), blueprint(), m_panelShown);
            break;
        case Panel::Win:
            drawWinPanel(canvas, m_menu, view(), m_recordBefore, m_panelShown, m_secondsOver);
            break;
        case Panel::OfLevel:
            drawLevelsPanel(canvas, m_menu, m_levelsPanel, m_panelShown);
            break;
        case Panel::Lose:
            drawLosePanel(canvas, m_menu, view(), m_panelShown);
            break;
        case Panel::Setback:
            drawSetbackPanel(canvas, m_menu, m_hints.setback(), m_panelShown);
            break;
        }
        if (m_panel == Panel::None || m_panel == Panel::OfLevel) {
            drawHint(canvas, m_hints, m_scene, m_shell.input(), m_secondsOfHint);
        }
    }

    Scene& scene() override { return m_scene; }

    std::string name() const override {
        constexpr std::array states{"", " (paused)", " (solved)", " (lost)", " (panel)", " (stuck)"};
        const bool showsSteps = m_panel == Panel::None && m_hints.phase() == Hints::Phase::Steps;
        return blueprint().title() + (showsSteps ? " (hint)" : states.at(static_cast<std::size_t>(m_panel)));
    }

private:
    const View& view() const { return m_session.frame().current; }
    const Blueprint& blueprint() const { return view().stage->level; }
    const LevelSet& set() const { return *m_shell.sets()[m_level.set]; }

    void speak(const std::vector<std::string>& texts) {
        if (m_session.frame().jump != Jump::None) {
            m_shell.speech().hush();
        }
        for (const std::string& text : m_shell.profile().speaks() ? texts : std::vector<std::string>()) {
            m_shell.speech().say(text);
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

    void askForHint() {
        m_panel = m_panel == Panel::OfLevel ? m_panel : Panel::None;
        m_hints.ask();
    }

    void followHints(float seconds) {
        const Hints::Phase before = m_hints.phase();
        m_hints.update();
        m_secondsOfHint = before == Hints::Phase::None ? 0 : m_secondsOfHint + seconds;
        if (before == Hints::Phase::Setback && m_panel != Panel::Setback) {
            m_hints.dismiss();
        }
        if (before != Hints::Phase::Thinking || m_hints.phase() <= Hints::Phase::Thinking) {
            return;
        }
        m_shell.mixer().play(
            stockSound(m_hints.phase() == Hints::Phase::Steps ? "hint.ogg" : "menu_refuse.ogg"));
        if (m_hints.phase() == Hints::Phase::Setback) {
            openSetbackPanel();
        }
    }

    void openSetbackPanel() {
        const std::string& offer = m_hints.setback().offer;
        const MenuItem rewind{"undo", offer, [this] {
                                  m_panel = Panel::None;
                                  m_hints.goBack();
                              }};
        open(Panel::Setback, {offer.empty() ? restartItem() : rewind, resumeItem("Stay here")});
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
        if (m_panel == Panel::None && m_secondsOver > secondsBeforePanel &&
            m_hints.phase() == Hints::Phase::None) {
            openEndPanel();
        }
    }

    /// Keeps the menu in step with whichever panel the level has open.
    void followLevelsPanel() {
        const std::optional<ShownText>& panel = view().panel;
        if (m_panel == Panel::OfLevel &&
            (!panel || panel->piece != m_levelsPanel.piece || view().outcome != Outcome::Playing)) {
            m_panel = Panel::None;
        }
        if (!panel || view().outcome != Outcome::Playing) {
            return;
        }
        m_levelsPanel = *panel;
        if (m_panel != Panel::None) {
            return;
        }
        std::vector<MenuItem> items;
        for (const Values& button : panel->piece->entries) {
            const std::string needed(trimmed(button.text("needs_saved")));
            const bool isLocked = !needed.empty() && m_bests.of(needed) <= 0;
            const auto number = static_cast<std::int32_t>(items.size());
            items.push_back({isLocked ? "lock" : "", button.text("label"),
                             [this, number] { m_session.pressButton(number); }, isLocked});
        }
        if (items.empty()) {
            items.push_back({"", "OK", [this] {
                                 m_session.press(Control::Back);
                             }});
        }
        open(Panel::OfLevel, std::move(items));
        speak({panel->piece->values.text("title"), panel->text});
    }

    void handleInLevelsPanel(const InputEvent& event) {
        if (event.presses(Control::Pause)) {
            openPausePanel();
        } else if (event.presses(Control::Back) || event.presses(Control::Undo) ||
                   event.presses(Control::Restart)) {
            m_session.press(event.control);
        } else if (event.kind != InputEvent::Kind::Repeat) {
            m_menu.handle(event);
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
            openEndPanel();
        } else if (pauses) {
            openPausePanel();
        } else if (event.kind == InputEvent::Kind::Press) {
            m_session.press(event.control);
        }
    }

    void handleInPanel(const InputEvent& event) {
        const bool backsOut = event.presses(Control::Pause) || event.presses(Control::Back);
        const bool goesBack =
            event.presses(Control::Undo) || event.presses(Control::Restart) || event.presses(Control::Rewind);
        if ((m_panel == Panel::Pause || m_panel == Panel::Setback) && backsOut) {
            m_panel = Panel::None;
        } else if (backsOut) {
            m_shell.showLevels(m_level);
        } else if (m_panel == Panel::Win && event.presses(Control::Restart)) {
            m_shell.play(m_level);
        } else if (m_panel != Panel::Win && goesBack) {
            m_panel = Panel::None;
            m_session.press(event.control);
        } else if (event.kind !=
                   InputEvent::Kind::Repeat) { // The key that made the last step may still be down.
            m_menu.handle(event);
        }
    }

    MenuItem controlItem(std::string icon, std::string label, Control control) {
        return {std::move(icon), std::move(label), [this, control] {
                    m_panel = Panel::None;
                    m_session.press(control);
                    m_session.release(control);
                }};
    }

    MenuItem resumeItem(std::string label) {
        return {"play", std::move(label), [this] {
                    m_panel = Panel::None;
                }};
    }

    MenuItem hintItem() {
        return {"hint", "Hint", [this] {
                    askForHint();
                }};
    }

    MenuItem restartItem() {
        return {"restart", "Restart", [this] {
                    m_panel = Panel::None;
                    m_session.restartLevel();
                }};
    }

    MenuItem levelsItem() {
        return {"grid", "Levels", [this] {
                    m_shell.showLevels(m_level);
                }};
    }

    void open(Panel panel, std::vector<MenuItem> items) {
        m_session.interrupt();
        m_panel = panel;
        m_panelShown = 0;
        m_menu.setItems(std::move(items));
    }

    std::string stepModeLabel() const { return m_shell.stepMode() ? "Step mode: on" : "Step mode: off"; }

    void toggleStepMode() {
        m_shell.stepMode() = !m_shell.stepMode();
        m_menu.items()[m_menu.focus()].label = stepModeLabel();
    }

    std::string speechLabel() const { return m_shell.profile().speaks() ? "Speech: on" : "Speech: off"; }

    void toggleSpeech() {
        m_shell.profile().setSpeaks(!m_shell.profile().speaks());
        m_menu.items()[m_menu.focus()].label = speechLabel();
        m_shell.speech().hush();
        speak({speechLabel()});
    }

    void openPausePanel() {
        std::vector<MenuItem> items{resumeItem("Resume"),
                                    restartItem(),
                                    hintItem(),
                                    {"hourglass", stepModeLabel(),
                                     [this] {
                                         toggleStepMode();
                                     }},
                                    levelsItem(),
                                    {"home", "Title screen", [this] {
                                         m_shell.showTitle();
                                     }}};
        if (m_shell.speech().isInstalled()) {
            items.push_back({"speech", speechLabel(), [this] {
                                 toggleSpeech();
                             }});
        }
        open(Panel::Pause, std::move(items));
    }

    void openEndPanel() {
        if (view().outcome == Outcome::Lost) {
            open(Panel::Lose,
                 {controlItem("undo", "Undo", Control::Undo), restartItem(), hintItem(), levelsItem()});
            return;
        }
        std::vector<MenuItem> items{levelsItem()};
        const MenuItem again{"restart", "Again", [this] {
                                 m_shell.play(m_level);
                             }};
        const LevelChoice next{m_level.set, m_level.number + 1};
        if (next.number < set().size() && isOpen(set(), next.number, m_shell.profile())) {
            items = {{"next", "Next",
                      [this, next] {
                          m_shell.play(next);
                      }},
                     again,
                     levelsItem()};
        } else {
            items.push_back(again);
        }
        open(Panel::Win, std::move(items));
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
    Menu m_menu;
    Panel m_panel = Panel::None;
    float m_panelShown = 0;
    float m_secondsOver = 0;
    float m_secondsOfHint = 0;
    std::optional<Record> m_recordBefore;
    Captions m_captions;
    ShownText m_levelsPanel;
    KeptBests m_bests;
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
