#include "app/panels.hpp"

#include "app/widgets.hpp"
#include "play/hud.hpp"
#include "rules/timing.hpp"

#include <fmt/core.h>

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

} // namespace

void drawPausePanel(Canvas& canvas, Menu& menu, const InputDevices& input, const Blueprint& level,
                    float shown) {
    const Rect panel = openPanel(canvas, 680, 464, shown, 0.5F);
    const float middle = panel.centre().x;
    const std::string& author = level.settings.text("author");
    const std::string credit = level.title() + (isBlank(author) ? "" : ", by " + author);
    canvas.text("Paused", {middle, panel.y + 56}, {TextSize::Heading, tones::gold, Align::Centre});
    canvas.text(credit, {middle, panel.y + 100}, {TextSize::Small, tones::lilac, Align::Centre},
                panel.width - (2 * margin));
    menu.drawColumn(canvas, {panel.x + margin, panel.y + 144, 270, 280});

    const Rect well{middle, panel.y + 144, (panel.width / 2) - margin, 284};
    canvas.fill(well, tones::night.faded(0.45F), 18);
    constexpr std::array<std::pair<Control, const char*>, 6> controls{
        {{Control::Up, "Move and push"},
         {Control::Switch, "Switch hero"},
         {Control::Undo, "Undo (hold for more)"},
         {Control::Redo, "Redo"},
         {Control::Restart, "Restart"},
         {Control::Wait, "Let time run"}}};
    float y = well.y + 37;
    for (const auto& [control, action] : controls) {
        const std::vector<Hint> cap{{input.nameOf(control), ""}};
        drawHints(canvas, cap, {well.x + 108 - widthOfHints(canvas, cap), y});
        canvas.text(action, {well.x + 112, y}, {TextSize::Small, tones::cream});
        y += 42;
    }
}

void drawWinPanel(Canvas& canvas, Menu& menu, const View& view, const std::optional<Record>& before,
                  float shown) {
    const Rect panel = openPanel(canvas, 640, 404, shown, 0.3F);
    const float middle = panel.centre().x;
    const bool isPerfect = view.stage->bonusCount > 0 && view.bonusLeft == 0;
    canvas.icon(isPerfect ? "perfect" : "check", {middle, panel.y}, 96 * shown);
    canvas.text(isPerfect ? "Perfect!" : "Solved!", {middle, panel.y + 80},
                {TextSize::Heading, tones::gold, Align::Centre});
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
    const Rect panel = openPanel(canvas, 600, 240, shown, 0.3F);
    canvas.text("Snuffed out!", {panel.centre().x, panel.y + 56},
                {TextSize::Heading, tones::coral, Align::Centre});
    canvas.text(causeOfLoss(view), {panel.centre().x, panel.y + 106},
                {TextSize::Body, tones::cream, Align::Centre});
    drawButtonRow(canvas, menu, panel);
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
