#include "app/level_list_screen.hpp"

#include "app/level_cards.hpp"
#include "app/menu.hpp"
#include "app/showcase.hpp"
#include "app/widgets.hpp"
#include "level/sounds.hpp"

#include <fmt/core.h>

namespace tumblewick {
namespace {

constexpr std::size_t columns = 5;
constexpr std::size_t cardsOnPage = columns * 2;
constexpr float betweenCards = 18;
constexpr float pageWidth = (columns * (LevelCard::width + betweenCards)) - betweenCards;

/// The menu's items are the page's cards, then the buttons: Back, one for each set, and any for turning
/// pages.
class LevelListScreen : public Screen {
public:
    LevelListScreen(Shell& shell, LevelChoice focus) : m_shell(shell), m_menu(shell.mixer()) {
        showPageWith(focus);
        shell.mixer().playMusic(shell.showcase().music());
    }

    void handle(const InputEvent& event) override {
        if (event.presses(Control::Pause) || event.presses(Control::Back)) {
            m_shell.mixer().play(stockSound("menu_back.ogg"));
            m_shell.showTitle();
        } else if (event.presses(Control::Switch)) {
            m_shell.mixer().play(stockSound("menu_move.ogg"));
            showSet((m_set + 1) % m_shell.sets().size());
        } else if (!turnPageFor(event)) {
            m_menu.handle(event);
        }
    }

    void update(float seconds) override {
        m_menu.update(seconds);
        const auto unloaded = std::ranges::find_if_not(m_cards, &LevelCard::isLoaded);
        if (unloaded != m_cards.end()) {
            unloaded->load(m_shell.graphics());
        }
        for (LevelCard& card : m_cards) {
            card.update(seconds);
        }
        m_shell.showcase().update({.left = 0.1F, .top = 0.15F, .right = 0.9F, .bottom = 0.98F}, seconds);
    }

    void draw(Canvas& canvas) override {
        canvas.fill(canvas.area(), tones::night.faded(0.8F));
        const Rect page = Rect::around(canvas.area().centre(), pageWidth, 660);
        drawButtons(canvas, page);
        drawHeading(canvas, page);
        for (std::size_t card = 0; card < m_cards.size(); ++card) {
            const std::size_t row = card / columns;
            const Rect place{page.x +
                                 (static_cast<float>(card % columns) * (LevelCard::width + betweenCards)),
                             page.y + 132 + (static_cast<float>(row) * (LevelCard::height + betweenCards)),
                             LevelCard::width, LevelCard::height};
            m_menu.items()[card].rect = place;
            m_cards[card].draw(canvas, place, m_menu.glowOf(card));
        }
        const InputDevices& input = m_shell.input();
        drawHints(canvas, {{input.nameOf(Control::Use), "Play"}, {input.nameOf(Control::Switch), "Next set"}},
                  {page.x + 4, page.bottom() - 24});
    }

    Scene& scene() override { return m_shell.showcase().scene(); }
    std::string name() const override { return "Levels of " + set().pack().title; }

private:
    const LevelSet& set() const { return *m_shell.sets()[m_set]; }
    std::size_t pageCount() const { return (set().size() + cardsOnPage - 1) / cardsOnPage; }

    void showSet(std::size_t number) {
        showPageWith({number, firstUnsolved(*m_shell.sets()[number], m_shell.profile()).value_or(0)});
    }

    void showPageWith(LevelChoice focus) {
        m_set = focus.set;
        m_page = focus.number / cardsOnPage;
        m_solved = solvedCount(set(), m_shell.profile());
        m_cards.clear();
        std::vector<MenuItem> items;
        for (std::size_t number = m_page * cardsOnPage; number < set().size() && m_cards.size() < cardsOnPage;
             ++number) {
            const LevelCard& card = m_cards.emplace_back(set(), number, m_shell.profile());
            items.push_back(
                {.choose = [this, number] { m_shell.play({m_set, number}); }, .isLocked = !card.isOpen()});
        }
        items.push_back({"home", "", [this] {
                             m_shell.showTitle();
                         }});
        for (std::size_t number = 0; number < m_shell.sets().size(); ++number) {
            items.push_back({"", m_shell.sets()[number]->pack().title, [this, number] {
                                 showSet(number);
                             }});
        }
        if (pageCount() > 1) {
            items.push_back({"", "<", [this] {
                                 turnPage(pageCount() - 1, 0);
                             }});
            items.push_back({"", ">", [this] {
                                 turnPage(1, 0);
                             }});
        }
        m_menu.setItems(std::move(items), focus.number % cardsOnPage);
    }

    /// Pages go round, so all but one ahead is one back.
    void turnPage(std::size_t ahead, std::size_t card) {
        const std::size_t page = (m_page + ahead) % pageCount();
        showPageWith({m_set, std::min((page * cardsOnPage) + card, set().size() - 1)});
    }

    /// The wheel turns pages, and so does stepping off the side of one.
    bool turnPageFor(const InputEvent& event) {
        using Kind = InputEvent::Kind;
        const std::size_t card = m_menu.focus();
        const bool stepsFromCard =
            (event.kind == Kind::Press || event.kind == Kind::Repeat) && card < m_cards.size();
        const bool atRightEdge = card % columns == columns - 1 || card + 1 == m_cards.size();
        const std::size_t rowStart = stepsFromCard ? card - (card % columns) : 0;
        if (pageCount() == 1) {
            return false;
        }
        if ((stepsFromCard && event.control == Control::Right && atRightEdge) ||
            (event.kind == Kind::Scroll && event.y < 0)) {
            turnPage(1, rowStart);
        } else if ((stepsFromCard && event.control == Control::Left && card == rowStart) ||
                   (event.kind == Kind::Scroll && event.y > 0)) {
            turnPage(pageCount() - 1, rowStart + columns - 1);
        } else {
            return false;
        }
        m_shell.mixer().play(stockSound("menu_move.ogg"));
        return true;
    }

    void drawButtons(Canvas& canvas, const Rect& page) {
        std::size_t item = m_cards.size();
        m_menu.drawItem(canvas, item++, {page.x, page.y, 64, 54});
        const float pitch = (page.width - 76) / static_cast<float>(m_shell.sets().size());
        for (std::size_t number = 0; number < m_shell.sets().size(); ++number) {
            const Rect tab{page.x + 92 + (static_cast<float>(number) * pitch), page.y, pitch - 16, 54};
            m_menu.drawItem(canvas, item++, tab);
            if (number == m_set) {
                canvas.outline(tab.grown(1), tones::gold, 23, 3.5F);
            }
        }
        if (pageCount() > 1) {
            const float middle = page.bottom() - 24;
            m_menu.drawItem(canvas, item++, Rect::around({page.right() - 232, middle}, 56, 42));
            m_menu.drawItem(canvas, item, Rect::around({page.right() - 28, middle}, 56, 42));
            canvas.text(fmt::format("{} of {}", m_page + 1, pageCount()), {page.right() - 130, middle},
                        {TextSize::Body, tones::cream, Align::Centre});
        }
    }

    void drawHeading(Canvas& canvas, const Rect& page) {
        const std::string solved = fmt::format("{} of {} solved", m_solved, set().size());
        const float left = page.centre().x - (canvas.widthOf(solved, TextSize::Body) / 2);
        canvas.icon("check", {left - 4, page.bottom() - 24}, 34);
        canvas.text(solved, {left + 22, page.bottom() - 24}, {TextSize::Body, tones::cream});

        const Pack& pack = set().pack();
        std::string about = pack.description.substr(0, pack.description.find('\n'));
        const std::string& world = pack.worlds[pack.levels[m_page * cardsOnPage].world];
        about = world.empty() ? about : world;
        canvas.text(about, {page.x + 4, page.y + 96}, {TextSize::Body, tones::lilac}, 860);
        if (!pack.author.empty()) {
            canvas.text("by " + pack.author, {page.right(), page.y + 97},
                        {TextSize::Small, tones::lilac, Align::Right}, 310);
        }
    }

    Shell& m_shell;
    Menu m_menu;
    std::size_t m_set = 0;
    std::size_t m_page = 0;
    std::size_t m_solved = 0;
    std::vector<LevelCard> m_cards;
};

} // namespace

std::unique_ptr<Screen> makeLevelListScreen(Shell& shell, LevelChoice focus) {
    return std::make_unique<LevelListScreen>(shell, focus);
}

} // namespace tumblewick
