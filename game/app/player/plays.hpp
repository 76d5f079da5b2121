#pragma once

#include "app/player/profile.hpp"

// A profile's saved games and replays: at most one of each for a level, in a file of its own.
namespace tumblewick {

Path savedGameFile(const Profile& profile, const std::string& levelKey);
Path replayFile(const Profile& profile, const std::string& levelKey);

/// Records the win, forgets the saved game, and keeps the replay if no win has had fewer moves. Throws
/// InputError if that cannot be saved; the record is kept even so.
void keepWin(Profile& profile, const std::string& levelKey, const Record& win, SavedPlay play);

void forgetSavedGame(const Profile& profile, const std::string& levelKey);

} // namespace tumblewick
