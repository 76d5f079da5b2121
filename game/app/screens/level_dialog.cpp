#include "app/screens/level_dialog.hpp"

#include "app/editing.hpp"
#include "app/flow.hpp"
#include "app/player/plays.hpp"
#include "app/ui/widgets.hpp"
#include "play/hud.hpp"
#include "rules/timing.hpp"

namespace tumblewick {
namespace {

class LevelDialog : public Dialog {
public:
    LevelDialog(Shell& shell, LevelStatus status, std::string title)
        : Dialog(shell.mixer(), "Records of " + title), m_status(std::move(status)),
          m_title(std::move(title)) {
        const LevelChoice level = m_status.level;
        std::vector<MenuItem> items{{"play", m_status.hasSavedGame ? "Resume" : "Play", [&shell, level] {
                                         playLevel(shell, level);
                                     }}};
        if (m_status.hasSavedGame) {
            items.push_back({"restart", "Afresh", [&shell, level] {
                                 playAfresh(shell, level);
                             }});
        }
        items.push_back({"watch", "Watch", [&shell, level] { watchReplay(shell, level); },
                         !isFile(replayFile(shell.profile(), level.key()))});
        items.push_back({"pencil", "Edit", [&shell, level] {
                             editLevel(shell, *level.set, level.number);
                         }});
        items.push_back(closingItem("Close"));
        menu().setItems(std::move(items));
    }

    void draw(Canvas& canvas) override {
        const Rect panel = drawBackground(canvas, m_status.hasSavedGame ? 900 : 740, 400);
        const float middle = panel.centre().x;
        const Record& record = *m_status.record;
        canvas.text(m_title, {middle, panel.y + 52}, {TextSize::Heading, tones::gold, Align::Centre},
                    panel.width - 72);
        drawEarnedMarks(canvas, m_status, {middle, panel.y - 4}, 56);

        std::vector<Figure> figures{{"steps", withThousands(record.moves), "best moves"},
                                    {"clock", clockText(record.ticks / timing::ticksPerSecond), "best time"}};
        std::vector measures{Measure::Moves, Measure::Ticks};
        if (record.score != 0) { // Most levels have no score.
            figures.push_back({"score", withThousands(record.score), "best score"});
            measures.push_back(Measure::Score);
        }
        if (const std::int64_t par = m_status.level.entry().par; par > 0) {
            figures.push_back(
                {"par", withThousands(par), record.meets(par) ? "par, met" : "par", record.meets(par)});
        }
        const std::vector<Rect> tiles =
            drawFigures(canvas, figures, {panel.x + 36, panel.y + 100, panel.width - 72, 128});
        for (std::size_t tile = 0; tile < measures.size(); ++tile) {
            drawAids(canvas, record.aidsFor(measures.at(tile)),
                     {tiles[tile].right() - 8, tiles[tile].y + 18});
        }
        drawKeyToAids(canvas, {middle, panel.y + 266});
        menu().drawRow(canvas, {panel.x + 36, panel.bottom() - 92, panel.width - 72, 56});
    }

private:
    void drawKeyToAids(Canvas& canvas, Point centre) const {
        const Record& record = *m_status.record;
        const TextStyle style{TextSize::Small, tones::lilac};
        if (std::ranges::none_of(record.aids, &Aids::any)) {
            canvas.text("All your own work.", centre, {TextSize::Small, tones::lilac, Align::Centre});
            return;
        }
        const bool hadHints = std::ranges::any_of(record.aids, &Aids::hints);
        const bool hadAssists = std::ranges::any_of(record.aids, &Aids::assists);
        if (hadHints) {
            const float left = centre.x - (hadAssists ? 150 : 40);
            drawAids(canvas, {.hints = true}, {left, centre.y});
            canvas.text("with hints", {left + 6, centre.y}, style);
        }
        if (hadAssists) {
            const float left = centre.x + (hadHints ? 30.0F : -46.0F);
            drawAids(canvas, {.assists = true}, {left, centre.y});
            canvas.text("with assists", {left + 6, centre.y}, style);
        }
    }

    LevelStatus m_status;
    std::string m_title;
};

} // namespace

void chooseLevel(Shell& shell, const LevelStatus& status, const std::string& title) {
    if (status.record) {
        shell.open(std::make_unique<LevelDialog>(shell, status, title));
    } else {
        playLevel(shell, status.level);
    }
}

} // namespace tumblewick
