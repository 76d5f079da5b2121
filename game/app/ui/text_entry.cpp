#include "app/ui/text_entry.hpp"

#include "app/ui/widgets.hpp"
#include "base/encoding.hpp"

namespace tumblewick {
namespace {

constexpr std::string_view screenKeys = "ABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789-.'";
constexpr std::size_t keysInRow = 13;
constexpr std::size_t mostLetters = 32;

class TextEntry : public Dialog {
public:
    TextEntry(Mixer& mixer, InputDevices& input, TextRequest request)
        : Dialog(mixer, request.prompt), m_input(input), m_request(std::move(request)) {
        std::vector<MenuItem> items;
        for (const char key : screenKeys) {
            items.push_back({"", {key}, [this, key] {
                                 typeOnScreen(key);
                             }});
        }
        items.push_back({"", "Space", [this] {
                             type(" ");
                         }});
        items.push_back({"", "Erase", [this] {
                             erase();
                         }});
        items.push_back({"", "Clear", [this] {
                             setText("");
                         }});
        items.push_back({"", "Done", [this] {
                             finish();
                         }});
        const std::size_t done = items.size() - 1;
        menu().setItems(std::move(items), done);
        m_input.setTyping(true);
    }

    ~TextEntry() override { m_input.setTyping(false); }

    void handle(const InputEvent& event) override {
        if (event.kind == InputEvent::Kind::Text) {
            type(event.text);
        } else if (event.presses(Control::Back) &&
                   (!m_request.text.empty() || m_input.lastUsed() == Device::Keys)) {
            erase();
        } else {
            Dialog::handle(event);
        }
    }

    void draw(Canvas& canvas) override {
        constexpr float height = 316;
        constexpr float pitch = 56;
        // At the foot of the screen, so that a search shows its first results.
        const Rect panel = drawBackground(canvas, (keysInRow * pitch) + 42, height,
                                          1 - (((height / 2) + 10) / canvas.area().height));
        const float left = panel.x + 28;
        const float promptWidth = canvas.widthOf(m_request.prompt, TextSize::Body) + 18;
        const Rect field{left + promptWidth, panel.y + 18, panel.width - 56 - promptWidth, 46};
        canvas.text(m_request.prompt, {left, field.centre().y}, {TextSize::Body, tones::gold});
        canvas.fill(field, tones::night.faded(0.7F), 14);
        canvas.text(m_request.text, {field.x + 16, field.centre().y}, {TextSize::Body, tones::cream},
                    field.width - 36);
        const float caret = std::min(canvas.widthOf(m_request.text, TextSize::Body), field.width - 36);
        canvas.fill({field.x + 18 + caret, field.y + 10, 2, 26}, tones::gold);
        for (std::size_t key = 0; key < screenKeys.size(); ++key) {
            const std::size_t row = key / keysInRow;
            const Rect face{left + (pitch * static_cast<float>(key % keysInRow)),
                            panel.y + 80 + (54 * static_cast<float>(row)), pitch - 10, 42};
            menu().place(canvas, key, face);
            const Tone ink = drawFace(canvas, face, 12, menu().glowOf(key));
            canvas.text(menu().items()[key].label, face.centre(), {TextSize::Body, ink, Align::Centre});
        }
        menu().drawRow(canvas, {left, panel.y + 246, panel.width - 52, 46}, screenKeys.size());
    }

private:
    void setText(const std::string& text) {
        m_request.text = toUtf8(toCodePoints(text).substr(0, mostLetters));
        if (m_request.onChange) {
            m_request.onChange(m_request.text);
        }
    }

    void type(const std::string& letters) { setText(m_request.text + letters); }

    /// There is no Shift, so each word gets a capital.
    void typeOnScreen(char key) {
        const bool startsWord = m_request.text.empty() || m_request.text.back() == ' ';
        type({startsWord ? key : lowerCase(key)});
    }

    void erase() {
        const std::u32string letters = toCodePoints(m_request.text);
        setText(toUtf8(letters.substr(0, std::max<std::size_t>(letters.size(), 1) - 1)));
    }

    void finish() {
        close();
        if (m_request.onDone) {
            m_request.onDone(std::string(trimmed(m_request.text)));
        }
    }

    InputDevices& m_input;
    TextRequest m_request;
};

} // namespace

std::unique_ptr<Dialog> makeTextEntry(Mixer& mixer, InputDevices& input, TextRequest request) {
    return std::make_unique<TextEntry>(mixer, input, std::move(request));
}

} // namespace tumblewick
