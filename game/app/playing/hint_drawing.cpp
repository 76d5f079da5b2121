#include "app/playing/hint_drawing.hpp"

#include "app/ui/widgets.hpp"

#include <fmt/core.h>

#include <cmath>

namespace tumblewick {
namespace {

constexpr float hintBarHeight = 58;
constexpr float chipHeight = 40;
constexpr float betweenChips = 6;
constexpr float widestLabel = 170;

struct Chip {
    std::string icon;
    std::string label;
    bool isPortrait = false;
};

Chip chipOfOrder(const BoardOrder& order) {
    switch (order.kind) {
    case OrderKind::Swap:
        return {"arrow_" +
                    std::string(nameOf(directionBetween(order.cell, order.other).value_or(Direction::East))),
                "Swap"};
    case OrderKind::Left:
        return {"arrow_west"};
    case OrderKind::Right:
        return {"arrow_east"};
    case OrderKind::Rotate:
        return {"restart", "Turn"};
    case OrderKind::Play:
        return {"use", "Card " + std::to_string(order.card + 1)};
    case OrderKind::Discard:
        return {"use", "Discard " + std::to_string(order.card + 1)};
    case OrderKind::Draw:
        return {"arrow_south", "Draw"};
    case OrderKind::EndTurn:
        return {"arrow_east", "End"};
    default:
        return {"arrow_south", order.kind == OrderKind::Drop ? "Drop" : ""};
    }
}

Chip chipOf(const HintStep& step) {
    if (!step.command) {
        return {"hourglass", fmt::format("Wait {:.1f} s", std::max(0.1, static_cast<double>(step.ticks) /
                                                                            timing::ticksPerSecond))};
    }
    if (const std::optional<Direction> direction = directionOf(*step.command)) {
        return {"arrow_" + std::string(nameOf(*direction))};
    }
    switch (*step.command) {
    case Command::Use:
        return {"use", "Use"};
    case Command::Switch:
        return {std::string(heroNames[step.hero]), "Switch", true};
    case Command::UndoRoom:
        return {"undo", "Undo"};
    case Command::RestartRoom:
        return {"restart", "Restart"};
    case Command::Back:
        return {"quit", "Back"};
    case Command::Order:
        return chipOfOrder(step.order);
    default:
        return {"use", step.label};
    }
}

float widthOfChip(Canvas& canvas, const Chip& chip) {
    return chipHeight +
           (chip.label.empty() ? 0 : std::min(canvas.widthOf(chip.label, TextSize::Small), widestLabel) + 12);
}

void drawChip(Canvas& canvas, const Chip& chip, const Rect& rect, bool isNext) {
    const Tone ink = isNext ? tones::plum : tones::cream;
    canvas.fill(rect, isNext ? tones::gold : tones::lightPlum, 12);
    canvas.icon(chip.icon, {rect.x + (chipHeight / 2), rect.centre().y}, chip.isPortrait ? 34 : 24,
                chip.isPortrait ? Tone() : ink);
    canvas.text(chip.label, {rect.x + chipHeight, rect.centre().y}, {TextSize::Small, ink}, widestLabel);
}

/// Returns where its contents start.
Point drawHintBar(Canvas& canvas, float contents, const std::vector<KeyHint>& keys, Tone lamp) {
    const float width = 62 + contents + 22 + widthOfHints(canvas, keys) + 22;
    const Rect bar =
        Rect::around({canvas.area().centre().x, canvas.area().bottom() - 39}, width, hintBarHeight);
    drawPanel(canvas, bar, 22);
    canvas.icon("hint", {bar.x + 33, bar.centre().y}, 34, lamp);
    drawHints(canvas, keys, {bar.x + 62 + contents + 22, bar.centre().y});
    return {bar.x + 62, bar.centre().y};
}

/// The last is drawn first, so that where steps share a place the earliest shows.
void drawMarks(Canvas& canvas, const std::vector<HintStep>& steps, const Scene& scene, float seconds) {
    const auto placeOf = [&](Cell cell, std::int32_t height) {
        return pointOf(scene.spotShowing(cell, height), canvas.area());
    };
    for (std::size_t number = steps.size(); number-- > 0;) {
        const HintStep& step = steps[number];
        // The gems move with each swap, so only the next one can be shown on them.
        if (step.command == Command::Order && (number > 0 || step.order.kind != OrderKind::Swap)) {
            continue;
        }
        const Point centre = placeOf(step.cell, step.height);
        const float cellWidth = placeOf(neighbour(step.cell, Direction::East), step.height).x - centre.x;
        const float size = std::clamp(cellWidth * 0.42F, 22.0F, 42.0F) *
                           (number == 0 ? 1.1F + (0.08F * std::sin(seconds * 6)) : 0.9F);
        // A step's mark lies on its cell's edge, where it hides least. What is done on the spot goes at the
        // corner.
        Point place{centre.x + (cellWidth * 0.4F), centre.y - (cellWidth * 0.35F)};
        std::optional<Direction> way = step.command ? directionOf(*step.command) : std::nullopt;
        way = step.command == Command::Order ? directionBetween(step.order.cell, step.order.other) : way;
        if (way) {
            const Point from = placeOf(neighbour(step.cell, opposite(*way)), step.height);
            place = {std::lerp(centre.x, from.x, 0.5F), std::lerp(centre.y, from.y, 0.5F)};
        }
        const Rect disc = Rect::around(place, size, size);
        const Chip chip = chipOf(step);
        canvas.fill(disc.grown(2.5F), tones::plum, size);
        canvas.fill(disc, number == 0 ? tones::gold : tones::cream, size);
        canvas.icon(chip.icon, disc.centre(), size * (chip.isPortrait ? 0.9F : 0.62F),
                    chip.isPortrait ? Tone() : tones::plum);
    }
}

void drawSteps(Canvas& canvas, const Hints& hints, const InputDevices& input) {
    const float widestRow = canvas.area().width - 400;
    std::vector<Chip> chips;
    float width = -betweenChips;
    for (const HintStep& step : hints.steps()) {
        const float more = widthOfChip(canvas, chipOf(step)) + betweenChips;
        if (width + more > widestRow) {
            break;
        }
        chips.push_back(chipOf(step));
        width += more;
    }
    const KeyHint key = hintFor(input, Control::Hint, hints.canPlaySteps() ? "Show me" : "More");
    Point left = drawHintBar(canvas, width, {key}, tones::gold);
    for (const Chip& chip : chips) {
        const Rect rect{left.x, left.y - (chipHeight / 2), widthOfChip(canvas, chip), chipHeight};
        drawChip(canvas, chip, rect, &chip == chips.data());
        left.x = rect.right() + betweenChips;
    }
}

} // namespace

void drawSolverHint(Canvas& canvas, const Hints& hints, const Scene& scene, const InputDevices& input,
                    float seconds) {
    if (hints.phase() == Hints::Phase::Thinking) {
        const std::string text = "Thinking...";
        const Point left = drawHintBar(
            canvas, canvas.widthOf(text, TextSize::Body), {hintFor(input, Control::Pause, "Never mind")},
            tones::lilac.toward(tones::gold, 0.5F + (0.5F * std::sin(seconds * 5))));
        canvas.text(text, left, {TextSize::Body, tones::cream});
    } else if (hints.phase() == Hints::Phase::Steps) {
        drawMarks(canvas, hints.steps(), scene, seconds);
        drawSteps(canvas, hints, input);
    }
}

} // namespace tumblewick
