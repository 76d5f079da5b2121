#include "app/screens/level_status.hpp"

#include "app/player/plays.hpp"
#include "app/ui/widgets.hpp"

#include <fmt/core.h>

namespace tumblewick {

LevelStatus statusOf(Shell& shell, const LevelChoice& level) {
    const SetProgress progress = shell.progressIn(*level.set);
    const Record* record = progress.recordOf(level.number);
    return {level, record == nullptr ? std::nullopt : std::optional(*record),
            progress.whyLocked(level.number), isFile(savedGameFile(shell.profile(), level.key()))};
}

std::string numberText(const LevelChoice& level) {
    if (level.set->pack().worlds.size() > 1) {
        return fmt::format("{}-{}", level.entry().world + 1, level.entry().placeInWorld + 1);
    }
    return level.set->size() > 1 ? std::to_string(level.number + 1) : "";
}

std::string summaryOf(const LevelStatus& status) {
    if (status.isLocked()) {
        return status.whyLocked;
    }
    std::vector<std::string> parts;
    if (status.record) {
        parts.push_back("Best: " + counted(status.record->moves, "move"));
    }
    if (const std::int64_t par = status.level.entry().par; par > 0) {
        parts.push_back("Par: " + counted(par, "move"));
    }
    if (status.hasSavedGame) {
        parts.emplace_back("Under way");
    }
    return joined(parts, "  ·  ");
}

void drawEarnedMarks(Canvas& canvas, const LevelStatus& status, Point centre, float size) {
    if (!status.record) {
        return;
    }
    std::vector<std::string> marks{"check"};
    if (status.record->perfect) {
        marks.emplace_back("perfect");
    }
    if (status.record->meets(status.level.entry().par)) {
        marks.emplace_back("par");
    }
    const float pitch = size * 0.8F;
    centre.x -= pitch * static_cast<float>(marks.size() - 1) / 2;
    for (const std::string& mark : marks) {
        canvas.icon(mark, centre, size);
        centre.x += pitch;
    }
}

void drawAids(Canvas& canvas, const Aids& aids, Point right) {
    constexpr float size = 18;
    right.x -= size / 2;
    if (aids.assists) {
        canvas.icon("hourglass", right, size, tones::lilac);
        right.x -= size;
    }
    if (aids.hints) {
        canvas.icon("hint", right, size, tones::lilac);
    }
}

} // namespace tumblewick
