#pragma once

#include "app/player/profile.hpp"
#include "play/level_set.hpp"
#include "rules/view.hpp"

namespace tumblewick {

/// The highest values that one play has given to `save_best_as`. A running score would write the profile on
/// every frame, so they reach it only now and then, when the level ends, and when this is destroyed.
class KeptBests {
public:
    /// Both must outlive this.
    KeptBests(Profile& profile, const LevelSet& set) : m_profile(profile), m_set(set) {}
    KeptBests(const KeptBests&) = delete;
    KeptBests& operator=(const KeptBests&) = delete;
    ~KeptBests() { m_profile.addBests(m_bests); }

    void update(const View& view, float seconds);

    /// Of this play and all earlier ones; 0 if there is none.
    std::int64_t of(const std::string& name) const;

private:
    Profile& m_profile;
    const LevelSet& m_set;
    std::map<std::string, std::int64_t> m_bests; ///< By their keys in the profile.
    float m_secondsSinceSave = 0;
};

} // namespace tumblewick
