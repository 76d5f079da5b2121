#pragma once

#include "app/input/input.hpp"
#include "app/ui/canvas.hpp"
#include "audio/mixer.hpp"

#include <functional>

namespace tumblewick {

struct MenuItem {
    std::string icon;
    std::string label;
    std::function<void()> choose;
    bool isLocked = false;
    std::function<void(int)> adjust; ///< If it has a value, for Left and Right to change by -1 and 1.
    bool showsLabel = true;
    std::vector<std::size_t> links; ///< Items that a road joins it to, which the keys go to before any other.
    Rect rect;                      ///< Set by whoever lays the menu out.
};

/// A button that shows only its icon.
MenuItem iconItem(std::string icon, std::string label, std::function<void()> choose);

/// What is drawn behind a value, besides its text.
struct ValueLook {
    bool isLit = false;          ///< For a switch that is on.
    std::optional<float> amount; ///< For a slider: how full its gauge is, from 0 to 1.
};

/// Things to choose from, with one focus that keys, a gamepad and the mouse all move.
class Menu {
public:
    explicit Menu(Mixer& mixer) : m_mixer(mixer) {}

    void setItems(std::vector<MenuItem> items, std::size_t focus = 0);
    std::vector<MenuItem>& items() { return m_items; }

    std::size_t focus() const { return m_focus; }

    /// For items that do not stand in rows, such as the places on a map.
    void setScattered(bool isScattered) { m_isScattered = isScattered; }

    /// Eases to 1 while the item has the focus.
    float glowOf(std::size_t item) const { return m_glows.at(item); }

    /// Pointer positions are in the canvas's units.
    void handle(const InputEvent& event);
    void update(float seconds);

    /// Puts the item there, for the caller to draw.
    void place(Canvas& canvas, std::size_t item, const Rect& rect);

    /// Puts the item there, and draws it as a button.
    void drawItem(Canvas& canvas, std::size_t item, const Rect& rect);

    /// Puts the item there, and draws it as a label with a value, which has arrows if the item adjusts.
    void drawValue(Canvas& canvas, std::size_t item, const Rect& rect, const std::string& label,
                   const std::string& value, const ValueLook& look = {});

    /// Each lays items out evenly down or across `area`, and draws them as buttons: all from `first` on, or
    /// else `count` of them.
    void drawColumn(Canvas& canvas, const Rect& area, std::size_t first = 0, std::size_t count = SIZE_MAX);
    void drawRow(Canvas& canvas, const Rect& area, std::size_t first = 0, std::size_t count = SIZE_MAX);

    /// Where an item that adjusts shows its value. A click on its left half lowers that, and on its right
    /// raises it.
    static Rect valueArea(const Rect& item) { return {item.right() - 330, item.y, 330, item.height}; }

private:
    void step(Control direction);
    void moveFocus(std::size_t item);
    void choose();
    void adjust(int way);
    void point(const InputEvent& event);

    Mixer& m_mixer;
    std::vector<MenuItem> m_items;
    std::vector<float> m_glows;
    std::size_t m_focus = 0;
    bool m_isScattered = false;
};

} // namespace tumblewick
