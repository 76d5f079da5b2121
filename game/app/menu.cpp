#include "app/menu.hpp"

#include "app/widgets.hpp"
#include "base/grid.hpp"
#include "level/sounds.hpp"

#include <cmath>

namespace tumblewick {
namespace {

constexpr float betweenButtons = 16;

} // namespace

void Menu::setItems(std::vector<MenuItem> items, std::size_t focus) {
    m_items = std::move(items);
    m_glows.assign(m_items.size(), 0);
    m_focus = focus;
    m_glows.at(focus) = 1;
}

void Menu::handle(const InputEvent& event) {
    using Kind = InputEvent::Kind;
    if ((event.kind == Kind::Press || event.kind == Kind::Repeat) && isDirection(event.control)) {
        step(event.control);
    } else if (event.presses(Control::Use) || event.presses(Control::Wait)) {
        choose();
    } else if (event.kind == Kind::PointerMove || event.kind == Kind::Click) {
        const auto under = std::ranges::find_if(
            m_items, [&](const MenuItem& item) { return item.rect.contains({event.x, event.y}); });
        if (under == m_items.end()) {
            return;
        }
        moveFocus(under - m_items.begin());
        if (event.kind == Kind::Click) {
            choose();
        }
    }
}

void Menu::update(float seconds) {
    for (std::size_t item = 0; item < m_glows.size(); ++item) {
        m_glows[item] = eased(m_glows[item], item == m_focus ? 1 : 0, 20, seconds);
    }
}

void Menu::drawColumn(Canvas& canvas, const Rect& area) {
    const float pitch = (area.height + betweenButtons) / static_cast<float>(m_items.size());
    for (std::size_t item = 0; item < m_items.size(); ++item) {
        drawItem(canvas, item,
                 {area.x, area.y + (pitch * static_cast<float>(item)), area.width, pitch - betweenButtons});
    }
}

void Menu::drawRow(Canvas& canvas, const Rect& area) {
    const float pitch = (area.width + betweenButtons) / static_cast<float>(m_items.size());
    for (std::size_t item = 0; item < m_items.size(); ++item) {
        drawItem(canvas, item,
                 {area.x + (pitch * static_cast<float>(item)), area.y, pitch - betweenButtons, area.height});
    }
}

void Menu::drawItem(Canvas& canvas, std::size_t item, const Rect& rect) {
    m_items[item].rect = rect;
    drawButton(canvas, rect, m_items[item].icon, m_items[item].label, m_glows[item]);
}

/// Goes to the nearest item that lies that way, preferring those straight ahead.
void Menu::step(Control direction) {
    const Cell way = neighbour({}, static_cast<Direction>(direction));
    const Point from = m_items[m_focus].rect.centre();
    std::size_t nearest = m_focus;
    float leastCost = FLT_MAX;
    for (std::size_t item = 0; item < m_items.size(); ++item) {
        const float across = m_items[item].rect.centre().x - from.x;
        const float down = m_items[item].rect.centre().y - from.y;
        const float ahead = (across * static_cast<float>(way.x)) + (down * static_cast<float>(way.y));
        const float aside = std::abs(way.x == 0 ? across : down);
        const bool leavesRow = way.x != 0 && aside > 1;
        const float cost = (ahead * 4) + aside;
        if (ahead > 1 && !leavesRow && cost < leastCost) {
            leastCost = cost;
            nearest = item;
        }
    }
    moveFocus(nearest);
}

void Menu::moveFocus(std::size_t item) {
    if (item != m_focus) {
        m_focus = item;
        m_mixer.play(stockSound("menu_move.ogg"));
    }
}

void Menu::choose() {
    const MenuItem item = m_items[m_focus]; // A copy, since choosing may replace the items.
    m_mixer.play(stockSound(item.isLocked ? "menu_refuse.ogg" : "menu_select.ogg"));
    if (!item.isLocked) {
        item.choose();
    }
}

} // namespace tumblewick
