#include "app/screens/settings_dialog.hpp"

#include "app/ui/widgets.hpp"

namespace tumblewick {
namespace {

constexpr std::array settingsPages{"Play", "Picture", "Sound", "Controls"};
constexpr std::size_t controlsPage = 3;

constexpr std::array<const char*, controlNames.size()> controlLabels{
    "Up",   "Right",   "Down",   "Left",  "Use",  "Back",     "Switch hero", "Wait",    "Undo",
    "Redo", "Restart", "Rewind", "Pause", "Hint", "Top view", "Look",        "Zoom in", "Zoom out"};

std::string valueText(const Settings& settings, const Property& property) {
    if (property.type == ValueType::Boolean) {
        return settings.isOn(property.name) ? "On" : "Off";
    }
    const std::string text = toText(*settings.values().find(property.name));
    return property.type == ValueType::Choice ? capitalised(text) : text + "%";
}

ValueLook valueLook(const Settings& settings, const Property& property) {
    if (property.type == ValueType::Integer) {
        const auto above = static_cast<float>(settings.values().number(property.name) - property.minimum);
        return {.amount = above / static_cast<float>(property.maximum - property.minimum)};
    }
    return {.isLit = property.type == ValueType::Boolean && settings.isOn(property.name)};
}

/// The menu's items are the tabs, the page's own, and then the buttons at its foot.
class SettingsDialog : public Dialog {
public:
    explicit SettingsDialog(Shell& shell) : Dialog(shell.mixer(), "Settings"), m_shell(shell) { showPage(0); }

    void handle(const InputEvent& event) override {
        if (event.kind == InputEvent::Kind::Rebound) {
            m_shell.settings().save();
        } else if (m_shell.input().listensFor()) {
            return;
        } else if (event.presses(Control::Switch)) {
            showPage((m_page + 1) % settingsPages.size());
        } else {
            Dialog::handle(event);
        }
    }

    void draw(Canvas& canvas) override {
        const Rect panel = drawBackground(canvas, 1000, 530);
        const Rect inside = panel.grown(-28);
        menu().drawRow(canvas, {inside.x, inside.y, inside.width, 50}, 0, settingsPages.size());
        const Rect tab = menu().items()[m_page].rect;
        canvas.fill({tab.x + 30, tab.bottom() + 11, tab.width - 60, 5}, tones::gold, 3);

        const Rect body{inside.x, inside.y + 86, inside.width, 312};
        for (std::size_t row = 0; row < m_rows.size(); ++row) {
            drawSetting(canvas, row,
                        {body.x + 90, body.y + (76 * static_cast<float>(row)), body.width - 180, 60});
        }
        for (std::size_t control = 0; m_page == controlsPage && control < controlLabels.size(); ++control) {
            const std::size_t column = control / 6;
            drawBinding(canvas, control,
                        {body.x + (319 * static_cast<float>(column)),
                         body.y + (53 * static_cast<float>(control % 6)), 306, 43});
        }
        const std::size_t buttons = m_page == controlsPage ? 2 : 1;
        const float buttonsWidth = 160 * static_cast<float>(buttons);
        menu().drawRow(canvas, {inside.right() - buttonsWidth, inside.bottom() - 50, buttonsWidth, 50},
                       menu().items().size() - buttons);
        const float room = inside.width - buttonsWidth - 20;
        drawLines(canvas, canvas.wrap(help(), TextSize::Small, room, 2), {inside.x + 4, inside.bottom() - 32},
                  {TextSize::Small, tones::lilac}, room);
    }

private:
    void showPage(std::size_t page) {
        m_page = page;
        m_rows.clear();
        std::vector<MenuItem> items;
        items.reserve(settingsPages.size());
        for (std::size_t tab = 0; tab < settingsPages.size(); ++tab) {
            items.push_back({"", settingsPages.at(tab), [this, tab] {
                                 showPage(tab);
                             }});
        }
        Settings& settings = m_shell.settings();
        for (const Setting& setting : allSettings()) {
            if (setting.page == settingsPages.at(page)) {
                m_rows.push_back(&setting);
                items.push_back({.choose = [&] { settings.adjust(setting, 1, true); },
                                 .adjust =
                                     [&](int way) {
                                         settings.adjust(setting, way, false);
                                     }});
            }
        }
        if (page == controlsPage) {
            addBindings(items);
        }
        items.push_back(closingItem("Done"));
        menu().setItems(std::move(items), page);
    }

    void addBindings(std::vector<MenuItem>& items) {
        for (std::size_t control = 0; control < controlLabels.size(); ++control) {
            items.push_back({"", controlLabels.at(control), [this, control] {
                                 m_shell.input().listenFor(static_cast<Control>(control));
                             }});
        }
        items.push_back({"", "Reset", [&settings = m_shell.settings()] {
                             settings.bindings() = {};
                             settings.save();
                         }});
    }

    std::string help() {
        if (m_shell.input().listensFor()) {
            return "Press a key or a button. Esc, a click or a short wait leaves it as it was.";
        }
        if (m_page == controlsPage) {
            return "Choose a control to change its key or button. The arrows, Enter, Esc and the left stick "
                   "always work.";
        }
        const std::size_t row = menu().focus() - settingsPages.size();
        return row < m_rows.size() ? m_rows[row]->property.help : "";
    }

    void drawSetting(Canvas& canvas, std::size_t row, const Rect& face) {
        const Property& property = m_rows[row]->property;
        menu().drawValue(canvas, settingsPages.size() + row, face, m_rows[row]->label,
                         valueText(m_shell.settings(), property), valueLook(m_shell.settings(), property));
    }

    void drawBinding(Canvas& canvas, std::size_t number, const Rect& face) {
        const auto control = static_cast<Control>(number);
        const std::size_t item = settingsPages.size() + number;
        const float middle = face.centre().y;
        menu().place(canvas, item, face);
        const Tone ink = drawFace(canvas, face, 14, menu().glowOf(item));
        canvas.text(controlLabels.at(number), {face.x + 12, middle}, {TextSize::Small, ink});
        if (m_shell.input().listensFor() == control) {
            canvas.text("Press one...", {face.right() - 14, middle}, {TextSize::Small, ink, Align::Right});
            return;
        }
        drawKeyCap(canvas, m_shell.input().keyNameOf(control), {face.right() - 96, middle});
        const std::string button = m_shell.settings().bindings().buttonName(control);
        const float width = std::clamp(canvas.widthOf(button, TextSize::Small) + 14, 28.0F, 86.0F);
        const Rect cap = Rect::around({face.right() - 49, middle}, width, 28);
        canvas.fill(cap, tones::night, 14);
        canvas.text(button, cap.centre(), {TextSize::Small, tones::lilac, Align::Centre}, 82);
    }

    Shell& m_shell;
    std::size_t m_page = 0;
    std::vector<const Setting*> m_rows;
};

} // namespace

void openSettings(Shell& shell) {
    shell.open(std::make_unique<SettingsDialog>(shell));
}

} // namespace tumblewick
