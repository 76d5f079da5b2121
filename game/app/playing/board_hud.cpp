#include "app/playing/board_hud.hpp"

#include "level/card_table.hpp"

namespace tumblewick {
namespace {

std::vector<KeyHint> hintsForTable(const cards::TableRules& rules, const InputDevices& input) {
    if (input.lastUsed() == Device::Mouse) {
        return {{"Drag", "Play a card"}};
    }
    std::vector<KeyHint> hints{{input.nameOfDirections(), "Choose"}, hintFor(input, Control::Use, "Play")};
    if (std::ranges::any_of(rules.decks, &cards::DeckRules::drawsOnClick)) {
        hints.push_back(hintFor(input, Control::Down, "Draw"));
    }
    if (!rules.sides.empty()) {
        hints.push_back(hintFor(input, Control::Switch, "End turn"));
    }
    return hints;
}

} // namespace

void drawBoardPanel(Canvas& canvas, const std::vector<BoardLine>& lines) {
    constexpr float width = 228;
    constexpr std::array byMood{tones::cream, tones::leaf, tones::coral};
    if (lines.empty()) {
        return;
    }
    const auto count = static_cast<float>(lines.size());
    const float pitch = std::min(76.0F, (canvas.area().height - 190) / count);
    const bool isRoomy = pitch > 60;
    const Rect panel =
        Rect::around({boardPanelRight - (width / 2), canvas.area().centre().y}, width, (pitch * count) + 24);
    drawPanel(canvas, panel, 24);
    float middle = panel.y + 12 + (pitch / 2);
    for (const BoardLine& line : lines) {
        const Tone tone = byMood.at(static_cast<std::size_t>(line.counter.mood));
        const float left = panel.x + 72;
        const float room = width - 88;
        const bool fits = canvas.widthOf(line.counter.text, TextSize::Body) <= room;
        canvas.icon(line.counter.icon, {panel.x + 38, middle}, std::min(46.0F, pitch - 4));
        canvas.text(isRoomy ? line.label : "", {left, middle - 19}, {TextSize::Small, tones::lilac}, room);
        canvas.text(line.counter.text, {left, middle + (isRoomy ? 4.0F : 0.0F)},
                    {fits ? TextSize::Body : TextSize::Small, tone}, room);
        if (line.progress && isRoomy) {
            canvas.fill({left, middle + 21, room, 7}, tones::night, 4);
            canvas.fill({left, middle + 21, room * *line.progress, 7},
                        *line.progress < 1 ? tones::gold : tones::leaf, 4);
        }
        middle += pitch;
    }
}

Control meaningOf(Control pressed, const View& view, const InputDevices& input) {
    const bool turns = pressed == Control::Wait && view.boardInUse != none &&
                       !view.stage->level.objects[view.boardInUse].table &&
                       input.lastUsed() == Device::Gamepad;
    return turns ? Control::Switch : pressed;
}

std::vector<KeyHint> hintsForBoard(const View& view, const InputDevices& input) {
    const Piece& board = view.stage->level.objects[view.boardInUse];
    const bool byMouse = input.lastUsed() == Device::Mouse;
    const auto hintOfAction = [&](const char* setting, const char* action) {
        return hintFor(input, board.values.text(setting) == "fire" ? Control::Switch : Control::Use, action);
    };
    std::vector<KeyHint> hints;
    if (board.table) {
        hints = hintsForTable(board.table->rules, input);
    } else if (board.behaviour() == Behaviour::MatchBoard && byMouse) {
        hints = {{"Drag", "Swap"}};
    } else if (board.behaviour() == Behaviour::MatchBoard) {
        hints = {hintOfAction("pick_action", "Pick up"), {input.nameOfDirections(), "Move or swap"}};
    } else if (byMouse) {
        hints = {{"Point", "Slide"}, {"Wheel", "Turn", Control::Up}, {"Click", "Drop"}};
    } else {
        hints = {{input.nameOfDirections(), "Slide"},
                 hintFor(input, Control::Up, "Turn"),
                 hintOfAction("drop_action", "Drop")};
    }
    hints.push_back(hintFor(input, Control::Undo, "Undo"));
    hints.push_back(hintFor(input, Control::Hint, "Hint"));
    if (view.controlled != none || view.stage->layout.boardElements.size() > 1) {
        hints.push_back(hintFor(input, Control::Back, view.controlled == none ? "Next board" : "Step back"));
    }
    return hints;
}

} // namespace tumblewick
