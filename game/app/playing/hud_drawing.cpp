#include "app/playing/hud_drawing.hpp"

#include "app/playing/board_hud.hpp"
#include "rules/card_tables.hpp"

namespace tumblewick {
namespace {

constexpr float barMiddle = 38;
constexpr float plateHeight = 44;
constexpr Rect pauseButton{18, 16, 44, 44};

Point placeOfBadge(std::size_t number) {
    return {46, 108 + (62 * static_cast<float>(number))};
}

Tone toneOf(Mood mood) {
    constexpr std::array byMood{tones::cream, tones::leaf, tones::coral};
    return byMood.at(static_cast<std::size_t>(mood));
}

/// As wide as if every digit were a nought, so that a running counter does not jiggle its neighbours.
float steadyWidth(Canvas& canvas, std::string text) {
    std::ranges::replace_if(text, isDigit, '0');
    return canvas.widthOf(text, TextSize::Body) + 4;
}

} // namespace

Framing framingFor(const View& view, const Rect& area) {
    if (view.boardInUse == none) {
        return {.left = 0.06F, .top = 0.085F, .right = 0.94F, .bottom = 0.93F};
    }
    if (tableInUse(view) != none) {
        return {.left = 0.045F, .top = 0.012F, .right = 0.955F, .bottom = 1 - (50 / area.height)};
    }
    const float side = (boardPanelRight + 10) / area.width;
    return {.left = side, .top = 0.02F, .right = 1 - (side / 1.5F), .bottom = 1 - (62 / area.height)};
}

HudDrawing::HudDrawing(std::string title, std::string number)
    : m_title(std::move(title)), m_number(std::move(number)) {
    if (m_title.find(m_number) != std::string::npos) { // Imported levels are often named by their numbers.
        m_number.clear();
    }
}

void HudDrawing::update(Hud hud, bool isWaiting, float seconds) {
    for (const Counter& counter : hud.counters) {
        const auto before = std::ranges::find(m_hud.counters, counter.icon, &Counter::icon);
        const bool isRoutine =
            counter.icon == "steps" || (counter.icon == "clock" && counter.mood != Mood::Urgent);
        const bool pops = !isRoutine && before != m_hud.counters.end() && before->text != counter.text;
        m_pops[counter.icon] = pops ? 1 : eased(m_pops[counter.icon], 0, 7, seconds);
    }
    for (const HeldItem& item : hud.inventory) {
        const auto before = std::ranges::find(m_hud.inventory, item.label, &HeldItem::label);
        float& pop = m_pops["item " + item.label];
        pop = before == m_hud.inventory.end() || before->count != item.count ? 1 : eased(pop, 0, 7, seconds);
    }
    m_useShown = eased(m_useShown, hud.canUse ? 1 : 0, 14, seconds);
    m_hud = std::move(hud);
    m_sign = m_hud.sign.empty() ? m_sign : m_hud.sign;
    // It fades out slowly, for a player who walks over a sign without stopping.
    m_signShown = m_hud.sign.empty() ? std::max(0.0F, m_signShown - (seconds * 2.5F))
                                     : eased(m_signShown, 3, 6, seconds);
    m_isWaiting = isWaiting;
}

void HudDrawing::draw(Canvas& canvas) const {
    drawTitle(canvas);
    drawCounters(canvas);
    drawHeroes(canvas);
    drawBelongings(canvas);
    drawBoardPanel(canvas, m_hud.board);
}

std::optional<Hero> HudDrawing::heroAt(Point point) const {
    for (std::size_t number = 0; number < m_hud.heroes.size(); ++number) {
        if (Rect::around(placeOfBadge(number), 60, 60).contains(point)) {
            return m_hud.heroes[number].hero;
        }
    }
    return std::nullopt;
}

void HudDrawing::drawPrompts(Canvas& canvas, const InputDevices& input, const View& view) const {
    if (view.boardInUse != none) {
        drawKeys(canvas, hintsForBoard(view, input));
        return;
    }
    const float signOpacity = std::min(m_signShown, 1.0F);
    canvas.setOpacity(std::max(0.0F, 1 - (4 * signOpacity)));
    drawControls(canvas, input);
    canvas.setOpacity(signOpacity);
    drawSign(canvas);
    canvas.setOpacity(m_useShown);
    drawHintPlate(canvas, {hintFor(input, Control::Use, "Use")},
                  {canvas.area().right() - 96, canvas.area().bottom() - 32});
    canvas.setOpacity(1);
}

void HudDrawing::drawTitle(Canvas& canvas) const {
    constexpr float widest = 330;
    const float numberWidth = m_number.empty() ? 0 : canvas.widthOf(m_number, TextSize::Body) + 14;
    const float titleWidth = std::min(canvas.widthOf(m_title, TextSize::Body), widest);
    const Rect plate{pauseButton.right() + 8, barMiddle - (plateHeight / 2), numberWidth + titleWidth + 40,
                     plateHeight};
    drawPlate(canvas, plate);
    canvas.text(m_number, {plate.x + 20, barMiddle}, {TextSize::Body, tones::gold});
    canvas.text(m_title, {plate.x + 20 + numberWidth, barMiddle}, {TextSize::Body, tones::cream}, widest);
}

void HudDrawing::drawCounters(Canvas& canvas) const {
    float right = canvas.area().right() - 18;
    for (const Counter& counter : std::views::reverse(m_hud.counters)) {
        const float width = steadyWidth(canvas, counter.text) + 64;
        const Rect plate{right - width, barMiddle - (plateHeight / 2), width, plateHeight};
        drawPlate(canvas, plate);
        canvas.icon(counter.icon, {plate.x + 24, barMiddle}, 36 + (18 * m_pops.at(counter.icon)));
        // A clock that stands still is dimmed.
        const bool isHeld = counter.icon == "clock" && m_isWaiting;
        canvas.text(counter.text, {plate.x + 48, barMiddle},
                    {TextSize::Body, toneOf(counter.mood).faded(isHeld ? 0.55F : 1)});
        right = plate.x - 8;
    }
}

void HudDrawing::drawHeroes(Canvas& canvas) const {
    for (std::size_t number = 0; number < m_hud.heroes.size(); ++number) {
        const HeroBadge& badge = m_hud.heroes[number];
        const Point centre = placeOfBadge(number);
        const float size = badge.isControlled ? 60 : 48;
        if (!badge.player.empty()) {
            constexpr float widest = 190;
            const float width = std::min(canvas.widthOf(badge.player, TextSize::Small), widest);
            drawPlate(canvas, {centre.x, centre.y - 15, width + 52, 30});
            canvas.text(badge.player, {centre.x + 40, centre.y}, {TextSize::Small, tones::cream}, widest);
        }
        if (badge.isControlled) {
            canvas.fill(Rect::around(centre, size + 6, size + 6), tones::gold, size);
        }
        canvas.icon(std::string(heroNames[badge.hero]), centre, size,
                    Tone().faded(badge.hasLeft ? 0.55F : 1));
        if (badge.hasLeft) {
            canvas.icon("check", {centre.x + 17, centre.y + 16}, 26);
        }
    }
}

/// The displays and then the inventory, down the right side.
void HudDrawing::drawBelongings(Canvas& canvas) const {
    constexpr float widest = 340;
    constexpr float height = 38;
    const float right = canvas.area().right() - 18;
    float middle = barMiddle + 52;
    const auto drawLine = [&](const std::string& text, float indent) {
        const float width = std::min(steadyWidth(canvas, text), widest) + indent + 14;
        const Rect plate{right - width, middle - (height / 2), width, height};
        drawPlate(canvas, plate);
        canvas.text(text, {plate.x + indent, middle}, {TextSize::Body, tones::cream}, widest);
        middle += height + 6;
        return Point{plate.x + 24, plate.centre().y};
    };
    for (const DisplayLine& line : m_hud.displays) {
        drawLine(line.text, 18);
    }
    for (const HeldItem& item : m_hud.inventory) {
        const Point centre =
            drawLine(item.count > 1 ? item.label + " × " + withThousands(item.count) : item.label, 48);
        canvas.icon(item.icon, centre, 36 + (22 * m_pops.at("item " + item.label)));
    }
}

void HudDrawing::drawSign(Canvas& canvas) const {
    if (m_signShown <= 0) {
        return;
    }
    const float widest = std::min(960.0F, canvas.area().width - 210); // Clear of the mouse's buttons.
    // Two lines of the usual size would cover the level's nearest row.
    const TextSize size = canvas.widthOf(m_sign, TextSize::Body) > widest ? TextSize::Small : TextSize::Body;
    const std::vector<std::string> lines = canvas.wrap(m_sign, size, widest, 14);
    const float width = widthOfLines(canvas, lines, size, widest);
    const float spacing = lineSpacing(size);
    const float height = (static_cast<float>(lines.size()) * spacing) + 16;
    const Rect board = Rect::around({canvas.area().centre().x, canvas.area().bottom() - 12 - (height / 2)},
                                    width + 56, height);
    canvas.fill(board.grown(4).moved(0, 2), {0x7a4520}, 20);
    canvas.fill(board, {0xfff3d6}, {0xf3d9a4}, 16);
    drawLines(canvas, lines, {board.centre().x, board.y + 8 + (spacing / 2)},
              {size, {0x4a2a14}, Align::Centre}, widest);
}

void HudDrawing::drawControls(Canvas& canvas, const InputDevices& input) const {
    std::vector<KeyHint> hints{
        {input.lastUsed() == Device::Mouse ? "Click" : input.nameOfDirections(), "Move"}};
    if (std::ranges::count(m_hud.heroes, "", &HeroBadge::player) > 0) {
        hints.push_back(hintFor(input, Control::Switch, "Switch"));
    }
    hints.push_back(hintFor(input, Control::Undo, "Undo"));
    hints.push_back(hintFor(input, Control::Restart, "Restart"));
    hints.push_back(hintFor(input, Control::Look, "Look"));
    hints.push_back(hintFor(input, Control::Hint, "Hint"));
    drawKeys(canvas, std::move(hints));
}

void HudDrawing::drawKeys(Canvas& canvas, std::vector<KeyHint> hints) const {
    std::erase_if(hints, [this](const KeyHint& hint) {
        return m_isShared && (hint.control == Control::Undo || hint.control == Control::Hint);
    });
    drawHintPlate(canvas, hints, {canvas.area().centre().x, canvas.area().bottom() - 32});
}

void drawCaptions(Canvas& canvas, const Captions& captions, Keeping clear) {
    const bool isAtTop = clear == Keeping::HandOfCards;
    const float widest = isAtTop ? 620 : 900;
    const float spacing = lineSpacing(TextSize::Body);
    float fromEdge = clear == Keeping::Sign ? 76 : 12;
    for (const Caption& caption : std::views::reverse(captions.lines())) {
        const std::vector<std::string> lines = canvas.wrap(caption.text, TextSize::Body, widest, 4);
        const float height = (static_cast<float>(lines.size()) * spacing) + 14;
        const float shown = std::min({caption.age * 8, caption.secondsLeft * 2, 1.0F});
        const float middle = fromEdge + (height / 2);
        const Rect plate =
            Rect::around({canvas.area().centre().x, isAtTop ? middle : canvas.area().bottom() - middle},
                         widthOfLines(canvas, lines, TextSize::Body, widest) + 76, height);
        canvas.setOpacity(shown);
        canvas.fill(plate, tones::night.faded(0.88F), 18);
        canvas.icon(caption.isTrouble ? "warning" : "speech", {plate.x + 26, plate.centre().y}, 24,
                    caption.isTrouble ? tones::coral : tones::gold);
        drawLines(canvas, lines, {plate.centre().x + 14, plate.y + 7 + (spacing / 2)},
                  {TextSize::Body, tones::cream, Align::Centre}, widest);
        fromEdge += height + 6;
    }
    canvas.setOpacity(1);
}

void drawSoundCaptions(Canvas& canvas, const SoundCaptions& captions) {
    constexpr float height = 30;
    float middle = canvas.area().bottom() - 130;
    for (const SoundCaption& caption : std::views::reverse(captions.lines())) {
        const float width = canvas.widthOf(caption.text, TextSize::Small) + 52;
        const Rect plate{canvas.area().right() - 18 - width, middle - (height / 2), width, height};
        canvas.setOpacity(std::min(caption.secondsLeft * 2, 1.0F));
        canvas.fill(plate, tones::night.faded(0.88F), 10);
        canvas.icon(caption.side ? "arrow_" + std::string(nameOf(*caption.side)) : "sound",
                    {plate.x + 20, middle}, 18, tones::gold);
        canvas.text(caption.text, {plate.x + 38, middle}, {TextSize::Small, tones::cream});
        middle -= height + 4;
    }
    canvas.setOpacity(1);
}

void drawMouseButtons(Canvas& canvas, bool hasPointer, bool isAtBoard) {
    const auto drawOne = [&](const Rect& rect, const char* icon, const char* label, Control control) {
        drawPlate(canvas, rect);
        canvas.icon(icon, rect.centre(), 22, tones::cream);
        canvas.addTarget({label, rect.grown(2), false, control});
    };
    drawOne(pauseButton, "pause", "Pause", Control::Pause);
    if (!hasPointer) {
        return;
    }
    const Rect lowest{pauseButton.x, canvas.area().bottom() - 56, 44, 44};
    drawOne(lowest, "undo", "Undo", Control::Undo);
    drawOne(lowest.moved(0, -48), "redo", "Redo", Control::Redo);
    drawOne(lowest.moved(0, -96), "rewind", "Rewind", Control::Rewind);
    if (isAtBoard) {
        return;
    }
    drawOne(lowest.moved(0, -144), "hourglass", "Wait", Control::Wait);
    drawOne(lowest.moved(0, -192), "watch", "Top view", Control::Overhead);
}

} // namespace tumblewick
