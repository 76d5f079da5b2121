#pragma once

#include "app/canvas.hpp"
#include "app/input.hpp"
#include "audio/mixer.hpp"

#include <functional>

namespace tumblewick {

struct MenuItem {
    std::string icon;
    std::string label;
    std::function<void()> choose;
    bool isLocked = false;
    Rect rect; ///< Set by whoever lays the menu out.
};

/// Things to choose from, with one focus that keys, a gamepad and the mouse all move.
class Menu {
public:
    explicit Menu(Mixer& mixer) : m_mixer(mixer) {}

    void setItems(std::vector<MenuItem> items, std::size_t focus = 0);
    std::vector<MenuItem>& items() { return m_items; }

    std::size_t focus() const { return m_focus; }

    /// Eases to 1 while the item has the focus.
    float glowOf(std::size_t item) const { return m_glows.at(item); }

    /// Pointer positions are in the canvas's units.
    void handle(const InputEvent& event);
    void update(float seconds);

    /// Puts the item there, and draws it as a button.
    void drawItem(Canvas& canvas, std::size_t item, const Rect& rect);

    /// Lays the items out evenly down or across `area`, and draws them as buttons.
    void drawColumn(Canvas& canvas, const Rect& area);
    void drawRow(Canvas& canvas, const Rect& area);

private:
    void step(Control direction);
    void moveFocus(std::size_t item);
    void choose();

    Mixer& m_mixer;
    std::vector<MenuItem> m_items;
    std::vector<float> m_glows;
    std::size_t m_focus = 0;
};

} // namespace tumblewick
