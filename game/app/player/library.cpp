#include "app/player/library.hpp"

#include "level/user_levels.hpp"

namespace tumblewick {

void Library::update(float seconds) {
    constexpr float secondsBetweenScans = 1.5F;
    if (m_scan.valid() && m_scan.wait_for(std::chrono::seconds(0)) == std::future_status::ready) {
        m_entries = m_scan.get();
        m_secondsToScan = secondsBetweenScans;
    }
    m_secondsToScan -= seconds;
    if (m_scan.valid() || m_secondsToScan > 0) {
        return;
    }
    m_scan = std::async(std::launch::async, [this, before = m_entries] {
        std::vector<Path> places = levelsElsewhere();
        places.push_back(userLevelsFolder());
        // Folders first, so that a level is found in its pack and not a second time by itself.
        std::ranges::stable_partition(places, isFolder);
        LibraryEntries found = m_scanner.scan(places, m_stop.get_token());
        return before && *before == found ? before : std::make_shared<const LibraryEntries>(std::move(found));
    });
}

} // namespace tumblewick
