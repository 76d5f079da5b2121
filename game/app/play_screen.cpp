#include "app/play_screen.hpp"

#include "app/hud_drawing.hpp"
#include "app/panels.hpp"
#include "app/widgets.hpp"
#include "play/cues.hpp"
#include "play/session.hpp"
#include "play/soundtrack.hpp"

namespace tumblewick {
namespace {

/// Time to see the heroes cheer, or what went wrong, before a panel covers it.
constexpr float secondsBeforePanel = 1.1F;

enum class Panel : std::uint8_t { None, Pause, Win, Lose };

class PlayScreen : public Screen {
public:
    PlayScreen(Shell& shell, LevelChoice level, History history)
        : m_shell(shell), m_level(level), m_session(std::move(history)), m_scene(shell.graphics(), view()),
          m_hud(blueprint().title(), set().size() > 1 ? std::to_string(level.number + 1) : ""),
          m_menu(shell.mixer()) {
        m_scene.setFraming({.left = 0.06F, .top = 0.085F, .right = 0.94F, .bottom = 0.93F});
        shell.mixer().playMusic(musicOf(blueprint()));
    }

    void handle(const InputEvent& event) override {
        if (event.kind == InputEvent::Kind::FocusLost) {
            m_session.interrupt();
        } else if (event.kind == InputEvent::Kind::Release) {
            m_session.release(event.control);
        } else if (m_panel == Panel::None) {
            handleInPlay(event);
        } else {
            handleInPanel(event);
        }
    }

    void update(float seconds) override {
        m_session.setStepMode(m_shell.stepMode());
        m_session.update(seconds);
        m_scene.update(m_session.frame(), seconds, m_shell.graphics().size().aspect());
        m_hud.update(hudOf(view()), m_session.isWaiting(), seconds);
        playSounds(m_shell.mixer(), m_session.frame(), m_scene.focus(), m_scene.debrisLandings());
        const std::vector<Event>& events = m_session.frame().events;
        if (std::ranges::find(events, EventKind::Win, &Event::kind) != events.end()) {
            recordWin();
        }
        m_secondsOver = view().outcome == Outcome::Playing ? 0 : m_secondsOver + seconds;
        if (m_panel == Panel::None && m_secondsOver > secondsBeforePanel) {
            openEndPanel();
        }
        m_panelShown = eased(m_panelShown, 1, 14, seconds);
        m_menu.update(seconds);
    }

    void draw(Canvas& canvas) override {
        if (m_session.isRewinding()) {
            canvas.fill(canvas.area(), tones::lightPlum.faded(0.25F));
            canvas.icon("undo", {canvas.area().centre().x, 44}, 56, tones::cream);
        }
        if (m_panel != Panel::Win) {
            m_hud.draw(canvas, m_shell.input(), m_panel == Panel::None);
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
        case Panel::Lose:
            drawLosePanel(canvas, m_menu, view(), m_panelShown);
            break;
        }
    }

    Scene& scene() override { return m_scene; }

    std::string name() const override {
        constexpr std::array<const char*, 4> states{"", " (paused)", " (solved)", " (lost)"};
        return blueprint().title() + states.at(static_cast<std::size_t>(m_panel));
    }

private:
    const View& view() const { return m_session.frame().current; }
    const Blueprint& blueprint() const { return view().stage->level; }
    const LevelSet& set() const { return *m_shell.sets()[m_level.set]; }

    void handleInPlay(const InputEvent& event) {
        const bool clicksPause =
            event.kind == InputEvent::Kind::Click && HudDrawing::pauseButton().contains({event.x, event.y});
        const bool pauses = clicksPause || event.presses(Control::Pause);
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
        if (m_panel == Panel::Pause && backsOut) {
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

    void openPausePanel() {
        open(Panel::Pause, {{"play", "Resume",
                             [this] {
                                 m_panel = Panel::None;
                             }},
                            controlItem("restart", "Restart", Control::Restart),
                            {"hourglass", stepModeLabel(),
                             [this] {
                                 toggleStepMode();
                             }},
                            levelsItem(),
                            {"home", "Title screen", [this] {
                                 m_shell.showTitle();
                             }}});
    }

    void openEndPanel() {
        if (view().outcome == Outcome::Lost) {
            open(Panel::Lose, {controlItem("undo", "Undo", Control::Undo),
                               controlItem("restart", "Restart", Control::Restart), levelsItem()});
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
        const std::string key = set().keyOf(m_level.number);
        if (const Record* before = m_shell.profile().find(key)) {
            m_recordBefore = *before;
        }
        const bool perfect = view().stage->bonusCount > 0 && view().bonusLeft == 0;
        m_shell.profile().addWin(key, {view().score, view().moves, view().pushes, view().tick, perfect});
    }

    Shell& m_shell;
    LevelChoice m_level;
    Session m_session;
    Scene m_scene;
    HudDrawing m_hud;
    Menu m_menu;
    Panel m_panel = Panel::None;
    float m_panelShown = 0;
    float m_secondsOver = 0;
    std::optional<Record> m_recordBefore;
};

} // namespace

std::unique_ptr<Screen> makePlayScreen(Shell& shell, LevelChoice level, History history) {
    return std::make_unique<PlayScreen>(shell, level, std::move(history));
}

} // namespace tumblewick
