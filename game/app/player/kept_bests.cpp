#include "app/player/kept_bests.hpp"

#include "play/hud.hpp"

namespace tumblewick {

void KeptBests::update(const View& view, float seconds, bool isFair) {
    constexpr float secondsBetweenSaves = 2;
    const bool isForScore = view.stage->isEndless && !view.stage->layout.boardElements.empty();
    if (isForScore && !isFair) {
        m_bests.clear();
        return;
    }
    for (const auto& [name, value] : valuesToSave(view)) {
        std::int64_t& best = m_bests[m_set.keyFor(name)];
        best = std::max(best, value);
    }
    m_secondsSinceSave += isForScore ? 0 : seconds;
    if (m_secondsSinceSave > secondsBetweenSaves || view.outcome != Outcome::Playing) {
        m_profile.addBests(m_bests);
        m_secondsSinceSave = 0;
    }
}

std::int64_t KeptBests::of(const std::string& name) const {
    const std::string key = m_set.keyFor(name);
    return std::max(m_profile.best(key), m_bests.contains(key) ? m_bests.at(key) : 0);
}

} // namespace tumblewick
