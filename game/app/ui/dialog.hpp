#pragma once

#include "app/ui/menu.hpp"

namespace tumblewick {

/// A panel over the screen, which takes all input until it is closed.
class Dialog {
public:
    /// `name` is for the window's title; empty to leave that alone.
    Dialog(Mixer& mixer, std::string name) : m_mixer(mixer), m_menu(mixer), m_name(std::move(name)) {}
    Dialog(const Dialog&) = delete;
    Dialog& operator=(const Dialog&) = delete;
    virtual ~Dialog() = default;

    /// Back and Pause close it, and the rest goes to its menu.
    virtual void handle(const InputEvent& event);
    void update(float seconds);
    virtual void draw(Canvas& canvas) = 0;

    const std::string& name() const { return m_name; }
    bool isClosed() const { return m_isClosed; }

protected:
    Menu& menu() { return m_menu; }
    void close() { m_isClosed = true; }
    MenuItem closingItem(std::string label);

    /// Dims the screen and draws the empty panel, whose middle is at `place`, as a part of the way down. One
    /// that stands off the middle does so to show what is behind it, and so dims that less.
    Rect drawBackground(Canvas& canvas, float width, float height, float place = 0.5F) const;

private:
    Mixer& m_mixer;
    Menu m_menu;
    std::string m_name;
    float m_shown = 0;
    bool m_isClosed = false;
};

/// Its first line is a headline, and the rest are details. With a `choice`, it asks whether to do that.
std::unique_ptr<Dialog> makeNotice(Mixer& mixer, std::string text, std::optional<MenuItem> choice = {});

} // namespace tumblewick
