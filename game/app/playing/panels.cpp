#include "app/playing/panels.hpp"

#include "app/playing/board_hud.hpp"
#include "app/ui/widgets.hpp"
#include "play/hud.hpp"
#include "play/loss.hpp"
#include "rules/timing.hpp"

#include <fmt/core.h>

#include <cmath>

namespace tumblewick {
namespace {

constexpr float margin = 36;
constexpr float buttonHeight = 56;

bool isDuel(const View& view) {
    return view.controlled == none && !view.cardTables.empty();
}

void drawButtonRow(Canvas& canvas, Menu& menu, const Rect& panel) {
    menu.drawRow(canvas, {panel.x + margin, panel.bottom() - margin - buttonHeight,
                          panel.width - (2 * margin), buttonHeight});
}

Figure resultOf(const char* icon, std::string value, const char* label, bool isNewBest = false) {
    return {icon, std::move(value), isNewBest ? "new best!" : label, isNewBest};
}

std::vector<Figure> resultsOf(const View& view, const WinReport& report) {
    const Stage& stage = *view.stage;
    const std::optional<Record>& before = report.before;
    std::vector<Figure> results{resultOf("steps", std::to_string(view.moves),
                                         view.moves == 1 ? "move" : "moves",
                                         before && view.moves < before->moves)};
    if (report.par > 0) {
        const bool meetsPar = report.win.meets(report.par);
        results.push_back({"par", std::to_string(report.par), meetsPar ? "par, met!" : "par", meetsPar});
    }
    if (stage.goalCount > 0) {
        results.push_back(resultOf("crate", std::to_string(view.pushes), view.pushes == 1 ? "push" : "pushes",
                                   before && view.pushes < before->pushes));
    }
    if (stage.hasClock) {
        results.push_back(resultOf("clock", clockText(view.secondsLeft), "left"));
    } else {
        const bool isQuicker = before && view.tick + timing::ticksPerSecond <= before->ticks;
        results.push_back(
            resultOf("clock", clockText(view.tick / timing::ticksPerSecond), "taken", isQuicker));
    }
    if (stage.bonusCount > 0) {
        results.push_back(resultOf(
            "bonus", fmt::format("{} / {}", stage.bonusCount - view.bonusLeft, stage.bonusCount), "bonus"));
    }
    if (stage.hasClock || stage.bonusCount > 0 || view.score > 0) {
        results.push_back(
            resultOf("score", withThousands(view.score), "points", before && view.score > before->score));
    }
    return results;
}

std::string helpText(const Aids& aids) {
    if (aids.hints && aids.assists) {
        return ", with hints and assists";
    }
    return aids.any() ? fmt::format(", with {}", aids.hints ? "hints" : "assists") : "";
}

void drawCheeringHeroes(Canvas& canvas, const Stage& stage, Point centre, float seconds) {
    constexpr float spacing = 116;
    std::vector<Hero> heroes;
    std::ranges::copy_if(allHeroes, std::back_inserter(heroes),
                         [&](Hero hero) { return stage.moverOf(hero) != none; });
    centre.x -= spacing * static_cast<float>(std::ssize(heroes) - 1) / 2;
    for (const Hero hero : heroes) {
        const Point place{centre.x, centre.y - (14 * std::abs(std::sin((seconds * 4.5F) + (centre.x / 70))))};
        canvas.fill(Rect::around(place, 124, 124), tones::gold, 62);
        canvas.icon(std::string(heroNames[hero]), place, 118);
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

std::vector<KeyHint> controlsFor(const View& view, const InputDevices& input) {
    if (view.boardInUse != none) {
        return hintsForBoard(view, input);
    }
    constexpr std::array<std::pair<Control, const char*>, 11> controls{{{Control::Use, "Use"},
                                                                        {Control::Switch, "Switch hero"},
                                                                        {Control::Undo, "Undo (hold: more)"},
                                                                        {Control::Redo, "Redo"},
                                                                        {Control::Rewind, "Rewind (hold)"},
                                                                        {Control::Restart, "Restart"},
                                                                        {Control::Wait, "Let time run"},
                                                                        {Control::Look, "Look around"},
                                                                        {Control::Overhead, "Top view"},
                                                                        {Control::ZoomIn, "Zoom in"},
                                                                        {Control::ZoomOut, "Zoom out"}}};
    std::vector<KeyHint> hints;
    hints.reserve(controls.size());
    for (const auto& [control, action] : controls) {
        hints.push_back(hintFor(input, control, action));
    }
    return hints;
}

} // namespace

void drawPausePanel(Canvas& canvas, Menu& menu, const InputDevices& input, const View& view, float shown) {
    const Blueprint& level = view.stage->level;
    const Rect panel = openPanel(canvas, {680, 544}, shown, 0.5F);
    const float middle = panel.centre().x;
    const std::string& author = level.settings.text("author");
    const std::string credit = level.title() + (isBlank(author) ? "" : ", by " + author);
    canvas.text("Paused", {middle, panel.y + 52}, {TextSize::Heading, tones::gold, Align::Centre});
    canvas.text(credit, {middle, panel.y + 94}, {TextSize::Small, tones::lilac, Align::Centre},
                panel.width - (2 * margin));
    menu.drawColumn(canvas, {panel.x + margin, panel.y + 130, 270, 384});

    const Rect well{middle, panel.y + 130, (panel.width / 2) - margin, 388};
    canvas.fill(well, tones::night.faded(0.45F), 18);
    float y = well.y + 27;
    for (const KeyHint& hint : controlsFor(view, input)) {
        drawKeyCap(canvas, hint.key, {well.x + 112, y});
        canvas.text(hint.action, {well.x + 124, y}, {TextSize::Small, tones::cream});
        y += 33.5F;
    }
}

void drawWinPanel(Canvas& canvas, Menu& menu, const View& view, const WinReport& report, float shown,
                  float seconds) {
    const Rect panel = openPanel(canvas, {740, 404}, shown, 0.3F);
    const float middle = panel.centre().x;
    const bool isPerfect = report.win.perfect;
    if (!canvas.isCalm()) {
        drawConfetti(canvas, panel, seconds);
    }
    drawCheeringHeroes(canvas, *view.stage, {middle, panel.y - 18}, canvas.isCalm() ? 0 : seconds);
    const std::string usualHeading = isDuel(view) ? "Victory!" : "Solved!";
    const std::string heading = isPerfect && !isDuel(view) ? "Perfect!" : usualHeading;
    const float stamp = canvas.isCalm() ? 1 : 1 + (2 * (1 - shown)); // They land as the panel does.
    for (const float side : {-1.0F, 1.0F}) {
        const float away = (canvas.widthOf(heading, TextSize::Heading) / 2) + 40;
        canvas.icon(isPerfect ? "perfect" : "score", {middle + (side * away), panel.y + 80}, 56 * stamp);
    }
    canvas.text(heading, {middle, panel.y + 80}, {TextSize::Heading, tones::gold, Align::Centre});
    canvas.text(view.stage->level.title() + helpText(report.win.aidsFor(Measure::Moves)),
                {middle, panel.y + 122}, {TextSize::Body, tones::lilac, Align::Centre},
                panel.width - (2 * margin));

    drawFigures(canvas, resultsOf(view, report),
                {panel.x + margin, panel.y + 158, panel.width - (2 * margin), 128});
    drawButtonRow(canvas, menu, panel);
}

void drawLosePanel(Canvas& canvas, Menu& menu, const View& view, const Scene& scene, float shown) {
    constexpr float height = 220;
    const std::optional<Cell> place = placeOfLoss(view);
    const float fromEdge = ((height / 2) + 20) / canvas.area().height;
    const bool diedHigh = !place || scene.spotShowing(*place).up > -0.1F;
    const Rect panel = openPanel(canvas, {740, height}, shown, 0.15F, diedHigh ? 1 - fromEdge : fromEdge);
    const std::string headingWithNoHero = isDuel(view) ? "Defeat" : "Game over";
    canvas.text(view.controlled == none ? headingWithNoHero : "Snuffed out!",
                {panel.centre().x, panel.y + 46}, {TextSize::Heading, tones::coral, Align::Centre});
    canvas.text(causeOfLoss(view), {panel.centre().x, panel.y + 92},
                {TextSize::Body, tones::cream, Align::Centre}, panel.width - margin);
    drawButtonRow(canvas, menu, panel);
}

void drawSetbackPanel(Canvas& canvas, Menu& menu, const Setback& setback, float shown) {
    constexpr float widest = 560;
    const std::vector<std::string> lines = canvas.wrap(setback.text, TextSize::Body, widest, 4);
    const float textHeight = static_cast<float>(lines.size()) * lineSpacing(TextSize::Body);
    const Rect panel = openPanel(canvas, {widest + (2 * margin), 210 + textHeight}, shown, 0.3F);
    const float middle = panel.centre().x;
    canvas.icon("hint", {middle - (canvas.widthOf(setback.heading, TextSize::Heading) / 2) - 8, panel.y + 54},
                40, tones::gold);
    canvas.text(setback.heading, {middle + 24, panel.y + 56},
                {TextSize::Heading, tones::gold, Align::Centre});
    drawLines(canvas, lines, {middle, panel.y + 106}, {TextSize::Body, tones::cream, Align::Centre}, widest);
    drawButtonRow(canvas, menu, panel);
}

void drawPanelOfLevel(Canvas& canvas, Menu& menu, const ShownText& shown, float opened) {
    constexpr float widest = 700;
    constexpr std::size_t mostInRow = 3;
    const std::string& title = shown.piece->values.text("title");
    const std::size_t buttons = menu.items().size();
    const std::size_t columns = buttons <= 4 * mostInRow ? std::min(buttons, mostInRow) : (buttons + 3) / 4;
    const std::size_t rows = (buttons + columns - 1) / columns;
    const auto linesThatFit =
        static_cast<std::size_t>(canvas.area().height / lineSpacing(TextSize::Body)) - 6;
    const std::vector<std::string> lines =
        canvas.wrap(shown.text, TextSize::Body, widest, linesThatFit - (2 * rows));
    const float top = isBlank(title) ? 30 : 88;
    const float textHeight =
        isBlank(shown.text) ? 0 : (static_cast<float>(lines.size()) * lineSpacing(TextSize::Body)) + 20;
    const float rowPitch = buttonHeight + 14;

    const Rect panel = openPanel(
        canvas, {widest + (2 * margin), top + textHeight + (static_cast<float>(rows) * rowPitch) + 24},
        opened, 0.35F);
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

} // namespace tumblewick
