#include "app/panels.hpp"

#include "app/widgets.hpp"
#include "play/hud.hpp"
#include "rules/timing.hpp"

#include <fmt/core.h>

#include <cmath>

namespace tumblewick {
namespace {

constexpr float margin = 36;
constexpr float buttonHeight = 56;

/// Dims the level, and slides a panel up into place.
Rect openPanel(Canvas& canvas, float width, float height, float shown, float dimming) {
    canvas.setOpacity(shown);
    canvas.fill(canvas.area(), tones::night.faded(dimming));
    const Rect panel = Rect::around(canvas.area().centre(), width, height).moved(0, 40 * (1 - shown));
    drawPanel(canvas, panel);
    return panel;
}

void drawButtonRow(Canvas& canvas, Menu& menu, const Rect& panel) {
    menu.drawRow(canvas, {panel.x + margin, panel.bottom() - margin - buttonHeight,
                          panel.width - (2 * margin), buttonHeight});
}

struct Result {
    std::string icon;
    std::string value;
    std::string label;
    bool isNewBest = false;
};

std::vector<Result> resultsOf(const View& view, const std::optional<Record>& before) {
    const Stage& stage = *view.stage;
    std::vector<Result> results{
        {"steps", std::to_string(view.moves), "moves", before && view.moves < before->moves}};
    if (stage.goalCount > 0) {
        results.push_back(
            {"crate", std::to_string(view.pushes), "pushes", before && view.pushes < before->pushes});
    }
    if (stage.hasClock) {
        results.push_back({"clock", clockText(view.secondsLeft), "left"});
    } else {
        const std::string taken = clockText(view.tick / timing::ticksPerSecond);
        results.push_back(
            {"clock", taken, "taken", before && view.tick + timing::ticksPerSecond <= before->ticks});
    }
    if (stage.bonusCount > 0) {
        results.push_back(
            {"bonus", fmt::format("{} / {}", stage.bonusCount - view.bonusLeft, stage.bonusCount), "bonus"});
    }
    if (stage.hasClock || stage.bonusCount > 0) {
        results.push_back(
            {"score", withThousands(view.score), "points", before && view.score > before->score});
    }
    return results;
}

void drawResult(Canvas& canvas, const Result& result, const Rect& tile) {
    const float middle = tile.centre().x;
    canvas.fill(tile, tones::night.faded(0.45F), 18);
    canvas.icon(result.icon, {middle, tile.y + 36}, 48);
    canvas.text(result.value, {middle, tile.y + 80}, {TextSize::Body, tones::cream, Align::Centre},
                tile.width - 8);
    canvas.text(result.isNewBest ? "new best!" : result.label, {middle, tile.y + 106},
                {TextSize::Small, result.isNewBest ? tones::leaf : tones::lilac, Align::Centre});
}

void drawCheeringHeroes(Canvas& canvas, const Stage& stage, Point centre, float seconds) {
    constexpr float spacing = 92;
    std::vector<Hero> heroes;
    std::ranges::copy_if(allHeroes, std::back_inserter(heroes),
                         [&](Hero hero) { return stage.moverOf(hero) != none; });
    centre.x -= spacing * static_cast<float>(heroes.size() - 1) / 2;
    for (const Hero hero : heroes) {
        const Point place{centre.x, centre.y - (14 * std::abs(std::sin((seconds * 4.5F) + (centre.x / 70))))};
        canvas.fill(Rect::around(place, 98, 98), tones::gold, 49);
        canvas.icon(std::string(heroNames[hero]), place, 94);
        centre.x += spacing;
    }
}

/// Falls past both sides of the panel.
void drawConfetti(Canvas& canvas, const Rect& panel, float seconds) {
    constexpr int slips = 70;
    constexpr int brightColors = 6;
    const float drop = canvas.area().height + 40;
    Random random;
    const auto upTo = [&](int most) {
        return static_cast<float>(random.below(most));
    };
    for (int slip = 0; slip < slips; ++slip) {
        const float flutter = (seconds * (3 + upTo(4))) + upTo(7);
        const float aside = 24 + upTo(290) + (12 * std::sin(flutter / 2));
        const float start = upTo(1000);
        const float fallen = std::fmod(start + (seconds * (70 + upTo(90))), drop) - 20;
        const Point place{slip % 2 == 0 ? panel.x - aside : panel.right() + aside, fallen};
        const Tone tone{rgbOf(static_cast<Color>(random.below(brightColors)))};
        canvas.fill(Rect::around(place, 3 + (10 * std::abs(std::sin(flutter))),
                                 5 + (9 * std::abs(std::cos(flutter)))),
                    tone, 3);
    }
}

} // namespace

void drawPausePanel(Canvas& canvas, Menu& menu, const InputDevices& input, const Blueprint& level,
                    float shown) {
    const Rect panel = openPanel(canvas, 680, 544, shown, 0.5F);
    const float middle = panel.centre().x;
    const std::string& author = level.settings.text("author");
    const std::string credit = level.title() + (isBlank(author) ? "" : ", by " + author);
    canvas.text("Paused", {middle, panel.y + 56}, {TextSize::Heading, tones::gold, Align::Centre});
    canvas.text(credit, {middle, panel.y + 100}, {TextSize::Small, tones::lilac, Align::Centre},
                panel.width - (2 * margin));
    menu.drawColumn(canvas, {panel.x + margin, panel.y + 144, 270, 360});

    const Rect well{middle, panel.y + 144, (panel.width / 2) - margin, 364};
    canvas.fill(well, tones::night.faded(0.45F), 18);
    constexpr std::array<std::pair<Control, const char*>, 9> controls{
        {{Control::Up, "Move and push"},
         {Control::Use, "Use"},
         {Control::Switch, "Switch hero"},
         {Control::Undo, "Undo (hold for more)"},
         {Control::Redo, "Redo"},
         {Control::Rewind, "Rewind (hold)"},
         {Control::Restart, "Restart"},
         {Control::Wait, "Let time run"},
         {Control::Hint, "Hint"}}};
    float y = well.y + 30;
    for (const auto& [control, action] : controls) {
        const std::vector<Hint> cap{{input.nameOf(control), ""}};
        drawHints(canvas, cap, {well.x + 108 - widthOfHints(canvas, cap), y});
        canvas.text(action, {well.x + 112, y}, {TextSize::Small, tones::cream});
        y += 38;
    }
}

void drawWinPanel(Canvas& canvas, Menu& menu, const View& view, const std::optional<Record>& before,
                  float shown, float seconds) {
    const Rect panel = openPanel(canvas, 640, 404, shown, 0.3F);
    const float middle = panel.centre().x;
    const bool isPerfect = view.stage->bonusCount > 0 && view.bonusLeft == 0;
    drawConfetti(canvas, panel, seconds);
    drawCheeringHeroes(canvas, *view.stage, {middle, panel.y - 6}, seconds);
    const std::string heading = isPerfect ? "Perfect!" : "Solved!";
    for (const float side : {-1.0F, 1.0F}) {
        const float away = (canvas.widthOf(heading, TextSize::Heading) / 2) + 40;
        canvas.icon(isPerfect ? "perfect" : "check", {middle + (side * away), panel.y + 80}, 48);
    }
    canvas.text(heading, {middle, panel.y + 80}, {TextSize::Heading, tones::gold, Align::Centre});
    canvas.text(view.stage->level.title(), {middle, panel.y + 122},
                {TextSize::Body, tones::lilac, Align::Centre}, panel.width - (2 * margin));

    const std::vector<Result> results = resultsOf(view, before);
    const auto count = static_cast<float>(results.size());
    const float pitch = std::min(160.0F, (panel.width - (2 * margin) + 12) / count);
    Rect tile{middle - (((count * pitch) - 12) / 2), panel.y + 158, pitch - 12, 128};
    for (const Result& result : results) {
        drawResult(canvas, result, tile);
        tile = tile.moved(pitch, 0);
    }
    drawButtonRow(canvas, menu, panel);
}

void drawLosePanel(Canvas& canvas, Menu& menu, const View& view, float shown) {
    const Rect panel = openPanel(canvas, 740, 240, shown, 0.3F);
    canvas.text("Snuffed out!", {panel.centre().x, panel.y + 56},
                {TextSize::Heading, tones::coral, Align::Centre});
    canvas.text(causeOfLoss(view), {panel.centre().x, panel.y + 106},
                {TextSize::Body, tones::cream, Align::Centre});
    drawButtonRow(canvas, menu, panel);
}

void drawSetbackPanel(Canvas& canvas, Menu& menu, const Setback& setback, float shown) {
    constexpr float widest = 560;
    const std::vector<std::string> lines = canvas.wrap(setback.text, TextSize::Body, widest, 4);
    const float textHeight = static_cast<float>(lines.size()) * lineSpacing(TextSize::Body);
    const Rect panel = openPanel(canvas, widest + (2 * margin), 210 + textHeight, shown, 0.3F);
    const float middle = panel.centre().x;
    canvas.icon("hint", {middle - (canvas.widthOf(setback.heading, TextSize::Heading) / 2) - 8, panel.y + 54},
                40, tones::gold);
    canvas.text(setback.heading, {middle + 24, panel.y + 56},
                {TextSize::Heading, tones::gold, Align::Centre});
    drawLines(canvas, lines, {middle, panel.y + 106}, {TextSize::Body, tones::cream, Align::Centre}, widest);
    drawButtonRow(canvas, menu, panel);
}

void drawLevelsPanel(Canvas& canvas, Menu& menu, const ShownText& shown, float opened) {
    constexpr float widest = 700;
    constexpr std::size_t mostInRow = 3;
    const std::string& title = shown.piece->values.text("title");
    const std::size_t buttons = menu.items().size();
    const std::size_t columns = buttons <= 4 * mostInRow ? std::min(buttons, mostInRow) : (buttons + 3) / 4;
    const std::size_t rows = (buttons + columns - 1) / columns;
    const std::vector<std::string> lines = canvas.wrap(shown.text, TextSize::Body, widest, 14 - (2 * rows));
    const float top = isBlank(title) ? 30 : 88;
    const float textHeight =
        isBlank(shown.text) ? 0 : (static_cast<float>(lines.size()) * lineSpacing(TextSize::Body)) + 20;
    const float rowPitch = buttonHeight + 14;

    const Rect panel =
        openPanel(canvas, widest + (2 * margin),
                  top + textHeight + (static_cast<float>(rows) * rowPitch) + 24, opened, 0.35F);
    const float middle = panel.centre().x;
    canvas.text(title, {middle, panel.y + 52}, {TextSize::Heading, tones::gold, Align::Centre}, widest);
    drawLines(canvas, lines, {middle, panel.y + top + 14}, {TextSize::Body, tones::cream, Align::Centre},
              widest);
    const float pitch = std::min(260.0F, (widest + 14) / static_cast<float>(columns));
    for (std::size_t button = 0; button < buttons; ++button) {
        const std::size_t row = button / columns;
        const auto inRow = static_cast<float>(std::min(columns, buttons - (row * columns)));
        const float across = static_cast<float>(button % columns) - ((inRow - 1) / 2);
        const Point centre{middle + (across * pitch), panel.y + top + textHeight +
                                                          (static_cast<float>(row) * rowPitch) +
                                                          (buttonHeight / 2)};
        menu.drawItem(canvas, button, Rect::around(centre, pitch - 14, buttonHeight));
    }
}

void drawNoticePanel(Canvas& canvas, Menu& menu, const std::string& notice, float shown) {
    constexpr float widest = 860;
    const std::size_t headlineEnd = std::min(notice.find('\n'), notice.size());
    const std::vector<std::string> headline =
        canvas.wrap(notice.substr(0, headlineEnd), TextSize::Body, widest, 3);
    const std::vector<std::string> details =
        canvas.wrap(notice.substr(headlineEnd), TextSize::Small, widest, 12);
    const float headlineHeight = (static_cast<float>(headline.size()) * lineSpacing(TextSize::Body)) + 12;
    const float detailsHeight = static_cast<float>(details.size()) * lineSpacing(TextSize::Small);

    const Rect panel =
        openPanel(canvas, widest + (2 * margin), 204 + headlineHeight + detailsHeight, shown, 0.55F);
    const float middle = panel.centre().x;
    canvas.icon("warning", {middle, panel.y + 52}, 52, tones::gold);
    drawLines(canvas, headline, {middle, panel.y + 108}, {TextSize::Body, tones::cream, Align::Centre},
              widest);
    drawLines(canvas, details, {panel.x + margin, panel.y + 108 + headlineHeight},
              {TextSize::Small, tones::lilac}, widest);
    menu.drawRow(canvas,
                 Rect::around({middle, panel.bottom() - margin - (buttonHeight / 2)}, 180, buttonHeight));
}

} // namespace tumblewick
