#include "app/player/plays.hpp"

#include "base/hash.hpp"

namespace tumblewick {
namespace {

/// A key may be long, and hold any character.
std::string fileNameOfKey(const std::string& levelKey) {
    return hashText(hashBytes(levelKey)) + ".xml";
}

} // namespace

Path savedGameFile(const Profile& profile, const std::string& levelKey) {
    return profile.folder() / "games" / fileNameOfKey(levelKey);
}

Path replayFile(const Profile& profile, const std::string& levelKey) {
    return profile.folder() / "replays" / fileNameOfKey(levelKey);
}

void keepWin(Profile& profile, const std::string& levelKey, const Record& win, SavedPlay play) {
    profile.addWin(levelKey, win);
    forgetSavedGame(profile, levelKey);
    const Record& best = *profile.find(levelKey);
    const bool isBest =
        best.moves == win.moves && best.aidsFor(Measure::Moves) == win.aidsFor(Measure::Moves);
    if (isBest || !isFile(replayFile(profile, levelKey))) {
        std::vector<std::string>& attempts = play.legs.back().attempts;
        attempts.erase(attempts.begin(), attempts.end() - 1);
        saveFile(replayFile(profile, levelKey), savedPlayText(play));
    }
}

void forgetSavedGame(const Profile& profile, const std::string& levelKey) {
    std::error_code wasNone;
    std::filesystem::remove(savedGameFile(profile, levelKey), wasNone);
}

} // namespace tumblewick
