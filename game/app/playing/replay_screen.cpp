#include "app/playing/replay_screen.hpp"

#include "app/flow.hpp"
#include "app/playing/gaze_control.hpp"
#include "app/playing/hud_drawing.hpp"
#include "app/screens/level_status.hpp"
#include "app/ui/widgets.hpp"
#include "play/cues.hpp"
#include "play/playback.hpp"
#include "play/soundtrack.hpp"

namespace tumblewick {
namespace {

constexpr std::size_t playButton = 2;
constexpr std::size_t speedButton = 4;

class ReplayScreen : public Screen {
public:
    ReplayScreen(Shell& shell, LevelChoice level, History win)
        : m_shell(shell), m_level(std::move(level)), m_playback(std::move(win)),
          m_scene(shell.graphics(), view()), m_hud(view().stage->level.title(), numberText(m_level)),
          m_menu(shell.mixer()) {
        m_menu.setItems({iconItem("restart", "From the start", [this] { m_playback.startAgain(); }),
                         iconItem("undo", "Last move", [this] { step(false); }),
                         iconItem("pause", "Play or pause", [this] { playOrPause(); }),
                         iconItem("redo", "Next move", [this] { step(true); }),
                         {"", "",
                          [this] {
                              m_speed = m_speed == 4 ? 1 : m_speed * 2;
                          }},
                         {"", "Done",
                          [this] {
                              showLevels(m_shell, m_level);
                          }}},
                        playButton);
        shell.mixer().playMusic(musicOf(view().stage->level));
    }

    void handle(const InputEvent& event) override {
        if (event.backsOut()) {
            showLevels(m_shell, m_level);
        } else if (event.presses(Control::Undo) || event.presses(Control::Redo)) {
            step(event.control == Control::Redo);
        } else if (!m_gaze.handle(event, m_shell.area())) {
            m_menu.handle(event);
        }
    }

    void update(float seconds) override {
        const bool isRunning = !m_isPaused && !m_playback.isOver();
        m_playback.update(m_isPaused ? 0 : seconds * static_cast<float>(m_speed));
        Framing framing = framingFor(view(), m_shell.area());
        framing.bottom = 0.87F;
        m_scene.setFraming(framing);
        m_scene.update(m_playback.frame(), seconds, m_shell.graphics().size().aspect());
        m_hud.update(hudOf(view()), !isRunning, seconds);
        playSounds(m_shell.mixer(), m_playback.frame(), m_scene.focus(), m_scene.debrisLandings());
        m_menu.items()[playButton].icon = isRunning ? "pause" : "play";
        m_menu.items()[speedButton].label = std::to_string(m_speed) + "×";
        m_menu.update(seconds);
    }

    void draw(Canvas& canvas) override {
        m_hud.draw(canvas);
        drawPlate(canvas, {18, 16, 44, 44});
        canvas.icon("watch", {40, 38}, 26, tones::cream);
        const Rect bar = Rect::around({canvas.area().centre().x, canvas.area().bottom() - 54}, 660, 86);
        drawPanel(canvas, bar, 24);
        const Rect track{bar.x + 22, bar.y + 11, bar.width - 44, 7};
        const auto length =
            static_cast<float>(std::max<std::int64_t>(m_playback.whole().world().state.tick, 1));
        canvas.fill(track, tones::night, 4);
        canvas.fill(
            {track.x, track.y, track.width * static_cast<float>(m_playback.tick()) / length, track.height},
            tones::gold, 4);
        m_menu.drawRow(canvas, {track.x, bar.y + 29, track.width, 44});
        drawNameOfFocus(canvas, bar.y - 22);
    }

    Scene& scene() override { return m_scene; }
    std::string name() const override {
        return view().stage->level.title() + (m_playback.isOver() ? " (replay over)" : " (replay)");
    }

private:
    const View& view() const { return m_playback.frame().current; }

    /// The buttons have no room for their names.
    void drawNameOfFocus(Canvas& canvas, float middle) {
        const MenuItem& item = m_menu.items()[m_menu.focus()];
        const std::string name = m_menu.focus() == speedButton ? "Speed" : item.label;
        // Play has the focus while the player only watches, and needs no name.
        if (m_menu.focus() == playButton || m_menu.focus() > speedButton) {
            return;
        }
        const Point centre{item.rect.centre().x, middle};
        drawPlate(canvas, Rect::around(centre, canvas.widthOf(name, TextSize::Small) + 28, 32));
        canvas.text(name, centre, {TextSize::Small, tones::cream, Align::Centre});
    }

    void step(bool isForward) {
        m_isPaused = true;
        if (isForward) {
            m_playback.stepForward();
        } else {
            m_playback.stepBack();
        }
    }

    void playOrPause() {
        m_isPaused = !m_isPaused && !m_playback.isOver();
        if (m_playback.isOver()) {
            m_playback.startAgain();
        }
    }

    Shell& m_shell;
    LevelChoice m_level;
    Playback m_playback;
    Scene m_scene;
    GazeControl m_gaze{m_scene};
    HudDrawing m_hud;
    Menu m_menu;
    bool m_isPaused = false;
    int m_speed = 1;
};

} // namespace

std::unique_ptr<Screen> makeReplayScreen(Shell& shell, LevelChoice level, History win) {
    return std::make_unique<ReplayScreen>(shell, std::move(level), std::move(win));
}

} // namespace tumblewick
