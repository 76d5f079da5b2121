#include "app/screens/shelf.hpp"

#include "app/screens/showcase.hpp"
#include "app/ui/widgets.hpp"
#include "level/sounds.hpp"

#include <fmt/core.h>

namespace tumblewick {
namespace {

constexpr float betweenCards = 20;
constexpr float aboveCards = 78;
constexpr float belowCards = 62;

struct ShelfLayout {
    std::size_t columns = 0;
    Point card;
    Rect page;
};

ShelfLayout layoutIn(const Rect& area) {
    const float height = std::min(area.height - 36, 596.0F);
    const float cardHeight = (height - aboveCards - belowCards - betweenCards) / 2;
    const float cardWidth = ((cardHeight - LevelCard::captionHeight - 8) * Thumbnail::aspect) + 16;
    const auto columns =
        std::min<std::size_t>(6, static_cast<std::size_t>((area.width - 20) / (cardWidth + betweenCards)));
    const float width = (static_cast<float>(columns) * (cardWidth + betweenCards)) - betweenCards;
    return {columns, {cardWidth, cardHeight}, Rect::around(area.centre(), width, height)};
}

} // namespace

Shelf::Shelf(Shell& shell, std::string heading, std::function<void()> goBack)
    : m_shell(shell), m_heading(std::move(heading)), m_goBack(std::move(goBack)),
      m_columns(layoutIn(shell.area()).columns), m_menu(shell.mixer()) {
    shell.mixer().playMusic(shell.showcase().music());
}

Scene& Shelf::scene() {
    return m_shell.showcase().scene();
}

void Shelf::setEntries(LibraryEntries entries, std::size_t focus) {
    m_entries = std::move(entries);
    showPageWith(focus < m_entries.size() ? focus : 0);
}

const LibraryEntry* Shelf::focusedEntry() const {
    return m_menu.focus() < m_cards.size() ? &m_entries[(m_page * cardsOnPage()) + m_menu.focus()] : nullptr;
}

void Shelf::handle(const InputEvent& event) {
    if (event.backsOut()) {
        m_shell.mixer().play(stockSound("menu_back.ogg"));
        m_goBack();
    } else if (!turnPageFor(event)) {
        m_menu.handle(event);
    }
}

void Shelf::update(float seconds) {
    if (const std::size_t columns = layoutIn(m_shell.area()).columns; columns != m_columns) {
        const std::size_t focus = (m_page * cardsOnPage()) + (focusedEntry() == nullptr ? 0 : m_menu.focus());
        m_columns = columns;
        showPageWith(focus);
    }
    m_menu.update(seconds);
    m_shell.showcase().update({.left = 0.1F, .top = 0.15F, .right = 0.9F, .bottom = 0.98F}, seconds);
}

void Shelf::showPageWith(std::size_t entry) {
    m_page = entry / cardsOnPage();
    m_cards.clear();
    for (const LibraryEntry& shown :
         m_entries | std::views::drop(m_page * cardsOnPage()) | std::views::take(cardsOnPage())) {
        m_cards.emplace_back(m_shell, shown);
    }
    std::vector<MenuItem> items;
    std::ranges::transform(m_cards, std::back_inserter(items), &LevelCard::item);
    items.push_back(iconItem("arrow_west", "Back", m_goBack));
    std::ranges::copy(m_buttons, std::back_inserter(items));
    if (pageCount() > 1) {
        items.push_back(iconItem("arrow_west", "Previous page", [this] { turnPage(pageCount() - 1, 0); }));
        items.push_back(iconItem("arrow_east", "Next page", [this] { turnPage(1, 0); }));
    }
    const std::size_t focus = m_cards.empty() ? items.size() - 1 : entry % cardsOnPage();
    m_menu.setItems(std::move(items), focus);
}

/// Pages go round, so all but one ahead is one back.
void Shelf::turnPage(std::size_t ahead, std::size_t card) {
    const std::size_t page = (m_page + ahead) % pageCount();
    showPageWith(std::min((page * cardsOnPage()) + card, m_entries.size() - 1));
}

/// The wheel and the zoom's keys turn pages, and so does stepping off the side of one.
bool Shelf::turnPageFor(const InputEvent& event) {
    const std::size_t card = m_menu.focus();
    const bool isOnCard = card < m_cards.size();
    const std::size_t rowStart = isOnCard ? card - (card % m_columns) : 0;
    const bool atRightEdge = isOnCard && (card % m_columns == m_columns - 1 || card + 1 == m_cards.size());
    const auto asks = [&](Control control) {
        return event.isPressOrRepeat() && event.control == control;
    };
    const float scroll = event.kind == InputEvent::Kind::Scroll ? event.y : 0;
    if (pageCount() <= 1) {
        return false;
    }
    if ((asks(Control::Right) && atRightEdge) || asks(Control::ZoomIn) || scroll < 0) {
        turnPage(1, rowStart);
    } else if ((asks(Control::Left) && isOnCard && card == rowStart) || asks(Control::ZoomOut) ||
               scroll > 0) {
        turnPage(pageCount() - 1, rowStart + m_columns - 1);
    } else {
        return false;
    }
    m_shell.mixer().play(stockSound("menu_move.ogg"));
    return true;
}

void Shelf::draw(Canvas& canvas) {
    const ShelfLayout layout = layoutIn(canvas.area());
    const Rect& page = layout.page;
    canvas.fill(canvas.area(), tones::night.faded(0.8F));
    drawTop(canvas, page);
    for (std::size_t card = 0; card < m_cards.size(); ++card) {
        const std::size_t row = card / m_columns;
        const Rect place{page.x + (static_cast<float>(card % m_columns) * (layout.card.x + betweenCards)),
                         page.y + aboveCards + (static_cast<float>(row) * (layout.card.y + betweenCards)),
                         layout.card.x, layout.card.y};
        m_menu.items()[card].label = m_cards[card].title();
        m_menu.place(canvas, card, place);
        m_cards[card].draw(canvas, place, m_menu.glowOf(card));
    }
    if (m_cards.empty()) {
        constexpr float widest = 820;
        const std::vector<std::string> lines = canvas.wrap(m_excuse, TextSize::Body, widest, 7);
        const Rect panel =
            Rect::around(page.centre(), widest + 80,
                         140 + (static_cast<float>(lines.size()) * lineSpacing(TextSize::Body)));
        drawPanel(canvas, panel);
        canvas.icon("pip", {panel.centre().x, panel.y + 60}, 76);
        drawLines(canvas, lines, {panel.centre().x, panel.y + 128},
                  {TextSize::Body, tones::cream, Align::Centre}, widest);
    }
    drawFoot(canvas, page);
}

void Shelf::drawTop(Canvas& canvas, const Rect& page) {
    constexpr float height = 52;
    const float buttonsWidth = 224 * static_cast<float>(m_buttons.size());
    const float room = page.width - 96 - buttonsWidth;
    const float headingWidth = std::min(canvas.widthOf(m_heading, TextSize::Heading), room);
    const float middle = page.y + (height / 2);
    m_menu.drawItem(canvas, m_cards.size(), {page.x, page.y, 64, height});
    canvas.text(m_heading, {page.x + 84, middle}, {TextSize::Heading, tones::gold}, room);
    if (room - headingWidth > 100) {
        canvas.text(m_remark, {page.x + 104 + headingWidth, middle + 6}, {TextSize::Small, tones::lilac},
                    room - headingWidth - 20);
    }
    m_menu.drawRow(canvas, {page.right() - buttonsWidth, page.y, buttonsWidth, height}, m_cards.size() + 1,
                   m_buttons.size());
}

void Shelf::drawFoot(Canvas& canvas, const Rect& page) {
    const float middle = page.bottom() - 21;
    if (focusedEntry() != nullptr) {
        canvas.text(m_cards[m_menu.focus()].about(), {page.x + 4, middle}, {TextSize::Body, tones::cream},
                    page.width - (pageCount() > 1 ? 290.0F : 8.0F));
    }
    if (pageCount() > 1) {
        const std::size_t last = m_menu.items().size() - 1;
        m_menu.drawItem(canvas, last - 1, Rect::around({page.right() - 242, middle}, 56, 42));
        m_menu.drawItem(canvas, last, Rect::around({page.right() - 28, middle}, 56, 42));
        canvas.text(fmt::format("{} of {}", m_page + 1, pageCount()), {page.right() - 135, middle},
                    {TextSize::Body, tones::cream, Align::Centre});
    }
}

} // namespace tumblewick
