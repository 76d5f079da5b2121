#pragma once

#include "app/screen.hpp"

namespace tumblewick {

/// How one level stands for the player.
struct LevelStatus {
    LevelChoice level;
    std::optional<Record> record;
    std::string whyLocked; ///< Empty if it is open.
    bool hasSavedGame = false;

    bool isLocked() const { return !whyLocked.empty(); }
};

LevelStatus statusOf(Shell& shell, const LevelChoice& level);

/// Such as "3", or "3-7" in a set of several worlds. Empty for a level by itself.
std::string numberText(const LevelChoice& level);

/// One line: why it is locked, or its best, or its par.
std::string summaryOf(const LevelStatus& status);

/// The marks for solved, perfect and par that have been earned, in a row around `centre`.
void drawEarnedMarks(Canvas& canvas, const LevelStatus& status, Point centre, float size);

/// The small signs of a record that was made with hints or assists, in a row that ends at `right`.
void drawAids(Canvas& canvas, const Aids& aids, Point right);

} // namespace tumblewick
