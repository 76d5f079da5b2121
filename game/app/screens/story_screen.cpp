#include "app/screens/story_screen.hpp"

#include "app/screens/showcase.hpp"
#include "app/ui/widgets.hpp"
#include "play/soundtrack.hpp"

#include <cmath>
#include <utility>

namespace tumblewick {
namespace {

class StoryScreen : public Screen {
public:
    StoryScreen(Shell& shell, Telling telling)
        : m_shell(shell), m_telling(std::move(telling)), m_menu(shell.mixer()) {
        showPage(0);
    }

    void handle(const InputEvent& event) override {
        if (event.backsOut()) {
            m_telling.afterwards();
        } else if (event.kind != InputEvent::Kind::Repeat) {
            m_menu.handle(event);
        }
    }

    void update(float seconds) override {
        m_secondsOnPage += seconds;
        m_menu.update(seconds);
        const Framing framing =
            isAtCredits() ? Framing{.left = 0.02F, .top = 0.1F, .right = 0.56F, .bottom = 0.92F}
                          : Framing{.left = 0.08F, .top = 0.06F, .right = 0.92F, .bottom = m_panelTop};
        showcase().update(framing, seconds, isAtCredits() || !m_showcase);
        if (m_showcase && !isAtCredits()) {
            playSounds(m_shell.mixer(), m_showcase->frame(), scene().focus(), {});
        }
    }

    void draw(Canvas& canvas) override {
        constexpr float fadeSeconds = 0.5F;
        const float dark = m_hasNewScene ? std::max(0.0F, 1 - (m_secondsOnPage / fadeSeconds)) : 0;
        canvas.fill(canvas.area(), tones::night.faded(dark));
        if (isAtCredits()) {
            drawCredits(canvas);
        } else {
            drawStory(canvas, m_telling.panels[m_page]);
        }
    }

    Scene& scene() override { return showcase().scene(); }
    std::string name() const override { return isAtCredits() ? "Credits" : "Story"; }

private:
    const Pack& pack() const { return m_telling.set->pack(); }
    bool isAtCredits() const { return m_page >= m_telling.panels.size(); }
    Showcase& showcase() { return m_showcase ? *m_showcase : m_shell.showcase(); }

    std::size_t pageCount() const {
        return m_telling.panels.size() + (m_telling.endsWithCredits && !isBlank(pack().credits) ? 1 : 0);
    }

    void showPage(std::size_t page) {
        m_page = page;
        m_secondsOnPage = 0;
        m_hasNewScene = false;
        m_shell.speech().hush();
        if (!isAtCredits()) {
            const StoryPanel& panel = m_telling.panels[page];
            showScene(panel.scene);
            m_shell.say(panel.title);
            m_shell.say(panel.text);
        }
        m_shell.mixer().playMusic(showcase().music());
        if (page + 1 >= pageCount()) {
            m_menu.setItems({{"play", isAtCredits() ? "Done" : "Go on", m_telling.afterwards}});
        } else {
            m_menu.setItems({{"play", "Next",
                              [this] {
                                  showPage(m_page + 1);
                              }},
                             {"next", "Skip", m_telling.afterwards}});
        }
    }

    /// A panel with no scene, or one that cannot be shown, is told over the scene before.
    void showScene(const std::string& file) {
        if (file.empty() || std::exchange(m_sceneFile, file) == file) {
            return;
        }
        try {
            m_showcase = std::make_unique<Showcase>(m_shell.graphics(), pack().folder / file);
            m_hasNewScene = true;
        } catch (const InputError& error) {
            report(error.problems());
        }
    }

    void drawStory(Canvas& canvas, const StoryPanel& story) {
        constexpr float widest = 730;
        const Rect area = canvas.area();
        const std::vector<std::string> lines = canvas.wrap(story.text, TextSize::Body, widest, 11);
        const float top = isBlank(story.title) ? 38 : 92;
        const float height =
            std::max(170.0F, top + 12 + (lineSpacing(TextSize::Body) * static_cast<float>(lines.size())));
        const Rect panel = Rect::around({area.centre().x, area.bottom() - 18 - (height / 2)}, 980, height);
        m_panelTop = std::max(0.4F, panel.y / area.height);
        drawPanel(canvas, panel);
        canvas.setOpacity(std::min(1.0F, m_secondsOnPage * 4));
        canvas.text(story.title, {panel.x + 34, panel.y + 44}, {TextSize::Heading, tones::gold}, widest);
        drawLines(canvas, lines, {panel.x + 34, panel.y + top}, {TextSize::Body, tones::cream}, widest);
        canvas.setOpacity(1);
        const float buttonsHeight = (62 * static_cast<float>(m_menu.items().size())) - 14;
        m_menu.drawColumn(canvas, Rect::around({panel.right() - 106, panel.centre().y}, 156, buttonsHeight));
    }

    /// A line that ends in a colon is a heading. They roll only if they do not fit.
    void drawCredits(Canvas& canvas) {
        constexpr float rollSpeed = 34;
        const Rect area = canvas.area();
        const Rect panel{area.width * 0.58F, 24, (area.width * 0.42F) - 24, area.height - 48};
        const Rect window{panel.x + 24, panel.y + 104, panel.width - 48, panel.height - 210};
        drawPanel(canvas, panel);
        const bool fits = canvas.widthOf(pack().title, TextSize::Heading) <= window.width;
        canvas.text(pack().title, {panel.centre().x, panel.y + 52},
                    {fits ? TextSize::Heading : TextSize::Body, tones::gold, Align::Centre}, window.width);

        const std::vector<std::string> lines =
            canvas.wrap(pack().credits, TextSize::Small, window.width, 200);
        const float spacing = lineSpacing(TextSize::Small);
        const float length = spacing * static_cast<float>(lines.size() + 3);
        const float rolled =
            length - (4 * spacing) > window.height ? std::max(0.0F, m_secondsOnPage - 2) * rollSpeed : 0;
        for (std::size_t line = 0; line < lines.size(); ++line) {
            const float unrolled = spacing * static_cast<float>(line + 1);
            // What rolls off the top comes round again from below.
            const float down = std::fmod(unrolled + length - std::fmod(rolled, length), length) - spacing;
            const float shown =
                std::clamp(std::min(down + spacing, window.height + spacing - down) / spacing, 0.0F, 1.0F);
            const Tone tone = lines[line].ends_with(':') ? tones::gold : tones::cream;
            canvas.text(lines[line], {panel.centre().x, window.y + down},
                        {TextSize::Small, tone.faded(shown), Align::Centre}, window.width);
        }
        m_menu.drawRow(canvas, Rect::around({panel.centre().x, panel.bottom() - 50}, 180, 50));
    }

    Shell& m_shell;
    Telling m_telling;
    Menu m_menu;
    std::size_t m_page = 0;
    float m_secondsOnPage = 0;
    float m_panelTop = 0.72F; ///< As a part of the way down.
    std::string m_sceneFile;
    std::unique_ptr<Showcase> m_showcase;
    bool m_hasNewScene = false;
};

} // namespace

std::unique_ptr<Screen> makeStoryScreen(Shell& shell, Telling telling) {
    return std::make_unique<StoryScreen>(shell, std::move(telling));
}

} // namespace tumblewick
