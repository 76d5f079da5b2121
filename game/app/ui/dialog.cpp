#include "app/ui/dialog.hpp"

#include "app/ui/widgets.hpp"
#include "level/sounds.hpp"

namespace tumblewick {
namespace {

class Notice : public Dialog {
public:
    Notice(Mixer& mixer, std::string text, std::optional<MenuItem> choice)
        : Dialog(mixer, ""), m_text(std::move(text)) {
        std::vector<MenuItem> items{closingItem(choice ? "Cancel" : "OK")};
        if (choice) {
            items.push_back({choice->icon, choice->label, [this, choose = choice->choose] {
                                 close();
                                 choose();
                             }});
        }
        menu().setItems(std::move(items));
    }

    void draw(Canvas& canvas) override {
        constexpr float widest = 860;
        const std::size_t headlineEnd = std::min(m_text.find('\n'), m_text.size());
        const std::vector<std::string> headline =
            canvas.wrap(m_text.substr(0, headlineEnd), TextSize::Body, widest, 3);
        const std::vector<std::string> details =
            canvas.wrap(m_text.substr(headlineEnd), TextSize::Small, widest, 11);
        const float headlineHeight = (static_cast<float>(headline.size()) * lineSpacing(TextSize::Body)) + 12;
        const float detailsHeight = static_cast<float>(details.size()) * lineSpacing(TextSize::Small);

        const Rect panel = drawBackground(canvas, widest + 72, 204 + headlineHeight + detailsHeight);
        const float middle = panel.centre().x;
        const bool isBrief = details.size() == 1;
        canvas.icon("warning", {middle, panel.y + 52}, 52, tones::gold);
        drawLines(canvas, headline, {middle, panel.y + 108}, {TextSize::Body, tones::cream, Align::Centre},
                  widest);
        drawLines(canvas, details, {isBrief ? middle : panel.x + 36, panel.y + 108 + headlineHeight},
                  {TextSize::Small, tones::lilac, isBrief ? Align::Centre : Align::Left}, widest);
        menu().drawRow(canvas, Rect::around({middle, panel.bottom() - 64},
                                            190 * static_cast<float>(menu().items().size()), 56));
    }

private:
    std::string m_text;
};

} // namespace

void Dialog::handle(const InputEvent& event) {
    if (event.backsOut()) {
        m_mixer.play(stockSound("menu_back.ogg"));
        close();
    } else {
        m_menu.handle(event);
    }
}

void Dialog::update(float seconds) {
    m_shown = eased(m_shown, 1, 14, seconds);
    m_menu.update(seconds);
}

MenuItem Dialog::closingItem(std::string label) {
    return {"", std::move(label), [this] {
                close();
            }};
}

Rect Dialog::drawBackground(Canvas& canvas, float width, float height, float place) const {
    return openPanel(canvas, {width, height}, m_shown, place == 0.5F ? 0.55F : 0.2F, place);
}

std::unique_ptr<Dialog> makeNotice(Mixer& mixer, std::string text, std::optional<MenuItem> choice) {
    return std::make_unique<Notice>(mixer, std::move(text), std::move(choice));
}

} // namespace tumblewick
