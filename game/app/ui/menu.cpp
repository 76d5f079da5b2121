#include "app/ui/menu.hpp"

#include "app/ui/widgets.hpp"
#include "base/grid.hpp"
#include "level/sounds.hpp"

#include <cmath>

namespace tumblewick {
namespace {

constexpr float betweenButtons = 14;

/// How poor a choice a scattered item is for a key that points `ahead`. One that a road leads to comes before
/// all others, and one that lies more aside than ahead comes after them.
float costOfScattered(float ahead, float aside, bool isLinked) {
    if (isLinked && aside < ahead * 3) {
        return aside / ahead;
    }
    return 10 + ahead + (aside * 2) + (aside > ahead ? 500.0F : 0.0F);
}

} // namespace

MenuItem iconItem(std::string icon, std::string label, std::function<void()> choose) {
    return {
        .icon = std::move(icon), .label = std::move(label), .choose = std::move(choose), .showsLabel = false};
}

void Menu::setItems(std::vector<MenuItem> items, std::size_t focus) {
    m_items = std::move(items);
    m_glows.assign(m_items.size(), 0);
    m_focus = focus;
    m_glows.at(focus) = 1;
}

void Menu::handle(const InputEvent& event) {
    using Kind = InputEvent::Kind;
    const bool isSideways = event.control == Control::Left || event.control == Control::Right;
    if (event.isPressOrRepeat() && isSideways && m_items[m_focus].adjust) {
        adjust(event.control == Control::Left ? -1 : 1);
    } else if (event.isPressOrRepeat() && isDirection(event.control)) {
        step(event.control);
    } else if (event.presses(Control::Use) || event.presses(Control::Wait)) {
        choose();
    } else if (event.kind == Kind::PointerMove || event.kind == Kind::Click) {
        point(event);
    }
}

void Menu::point(const InputEvent& event) {
    const Point pointer{event.x, event.y};
    const auto under =
        std::ranges::find_if(m_items, [&](const MenuItem& item) { return item.rect.contains(pointer); });
    if (under == m_items.end()) {
        return;
    }
    moveFocus(under - m_items.begin());
    if (event.kind != InputEvent::Kind::Click) {
        return;
    }
    const Rect value = valueArea(under->rect);
    if (under->adjust && value.contains(pointer)) {
        adjust(pointer.x < value.centre().x ? -1 : 1);
    } else {
        choose();
    }
}

void Menu::adjust(int way) {
    const MenuItem item = m_items[m_focus];
    item.adjust(way);
    m_mixer.play(stockSound("menu_move.ogg")); // Afterwards, so that a new volume is heard.
}

void Menu::update(float seconds) {
    for (std::size_t item = 0; item < m_glows.size(); ++item) {
        m_glows[item] = eased(m_glows[item], item == m_focus ? 1 : 0, 20, seconds);
    }
}

void Menu::drawColumn(Canvas& canvas, const Rect& area, std::size_t first, std::size_t count) {
    count = std::min(count, m_items.size() - first);
    const float pitch = (area.height + betweenButtons) / static_cast<float>(count);
    for (std::size_t item = 0; item < count; ++item) {
        drawItem(canvas, first + item,
                 {area.x, area.y + (pitch * static_cast<float>(item)), area.width, pitch - betweenButtons});
    }
}

void Menu::drawRow(Canvas& canvas, const Rect& area, std::size_t first, std::size_t count) {
    count = std::min(count, m_items.size() - first);
    const float pitch = (area.width + betweenButtons) / static_cast<float>(std::max<std::size_t>(count, 1));
    for (std::size_t item = 0; item < count; ++item) {
        drawItem(canvas, first + item,
                 {area.x + (pitch * static_cast<float>(item)), area.y, pitch - betweenButtons, area.height});
    }
}

void Menu::place(Canvas& canvas, std::size_t item, const Rect& rect) {
    m_items[item].rect = rect;
    canvas.addTarget({m_items[item].label, rect, item == m_focus});
}

void Menu::drawItem(Canvas& canvas, std::size_t item, const Rect& rect) {
    place(canvas, item, rect);
    drawButton(canvas, rect, m_items[item].icon, m_items[item].showsLabel ? m_items[item].label : "",
               m_glows[item]);
}

void Menu::drawValue(Canvas& canvas, std::size_t item, const Rect& rect, const std::string& label,
                     const std::string& value, const ValueLook& look) {
    m_items[item].label = label + ": " + value;
    place(canvas, item, rect);
    const Tone ink = drawFace(canvas, rect, 18, m_glows[item]);
    const Rect area = valueArea(rect);
    canvas.text(label, {rect.x + 24, rect.centre().y}, {TextSize::Body, ink}, area.x - rect.x - 24);

    const Rect well = Rect::around(area.centre(), area.width - 120, std::min(36.0F, rect.height - 10));
    canvas.fill(well, tones::night, 12);
    const Rect gauge{well.x + 10, well.bottom() - 7, well.width - 20, 4};
    if (const float filled = look.amount.value_or(0); filled > 0) {
        canvas.fill(gauge, tones::lightPlum, 2);
        canvas.fill({gauge.x, gauge.y, std::max(4.0F, gauge.width * filled), gauge.height}, tones::leaf, 2);
    } else if (look.isLit) {
        canvas.fill(well, {0x2f8a4c}, 12);
    }
    const float room = well.width - 24;
    const bool fits = canvas.widthOf(value, TextSize::Body) <= room;
    canvas.text(value, well.moved(0, look.amount ? -3 : 0).centre(),
                {fits ? TextSize::Body : TextSize::Small, tones::cream, Align::Centre}, room);
    if (m_items[item].adjust) {
        canvas.icon("arrow_west", {area.x + 32, area.centre().y}, 24, ink);
        canvas.icon("arrow_east", {area.right() - 32, area.centre().y}, 24, ink);
    }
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
        const bool leavesRow = !m_isScattered && way.x != 0 && aside > 1;
        const bool isLinked = std::ranges::count(m_items[m_focus].links, item) > 0;
        const float cost = m_isScattered ? costOfScattered(ahead, aside, isLinked) : (ahead * 4) + aside;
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
