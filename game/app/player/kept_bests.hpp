#pragma once

#include "app/player/profile.hpp"
#include "play/level_set.hpp"
#include "rules/view.hpp"

namespace tumblewick {

/// The highest values that one play has given to `save_best_as`. A running score would write the profile on
/// every frame, so they reach it only now and then, when the level ends, and when this is destroyed.
///
/// An endless level with a board is played for its best, so there it counts only if the play has been fair to
/// the end.
class KeptBests {
public:
    /// Both must outlive this.
    KeptBests(Profile& profile, const LevelSet& set) : m_profile(profile), m_set(set) {}
    KeptBests(const KeptBests&) = delete;
    KeptBests& operator=(const KeptBests&) = delete;
    ~KeptBests() { m_profile.addBests(m_bests); }

    /// `isFair` is false once the player has gone back or had help.
    void update(const View& view, float seconds, bool isFair);

    /// Of this play and all earlier ones; 0 if there is none.
    std::int64_t of(const std::string& name) const;

private:
    Profile& m_profile;
    const LevelSet& m_set;
    std::map<std::string, std::int64_t> m_bests; ///< By their keys in the profile.
    float m_secondsSinceSave = 0;
};

} // namespace tumblewick
