#pragma once

#include "app/player/library_scan.hpp"

#include <future>

namespace tumblewick {

/// The player's own levels and packs, kept up to date by another thread so that no frame waits for the disk.
class Library {
public:
    Library() = default;
    Library(const Library&) = delete;
    Library& operator=(const Library&) = delete;
    ~Library() { m_stop.request_stop(); }

    /// Call in each frame that shows it.
    void update(float seconds);

    /// Null until the first scan is done. It is a new list only when something has changed.
    const std::shared_ptr<const LibraryEntries>& entries() const { return m_entries; }

private:
    LibraryScanner m_scanner;
    std::shared_ptr<const LibraryEntries> m_entries;
    std::stop_source m_stop;
    float m_secondsToScan = 0;
    /// Last, since destroying it waits for the scan.
    std::future<std::shared_ptr<const LibraryEntries>> m_scan;
};

} // namespace tumblewick
