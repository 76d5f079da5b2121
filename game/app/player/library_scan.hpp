#pragma once

#include "play/level_set.hpp"

#include <map>
#include <stop_token>

namespace tumblewick {

/// A level or a set to choose.
struct LibraryEntry {
    Path path;
    std::shared_ptr<const LevelSet> set; ///< Null for a lone level file, which is read when wanted.
    std::optional<std::size_t> number;   ///< Nothing for a whole set.
    std::string title;                   ///< Empty if it has yet to be read.
    std::string searchText;              ///< Its titles, author and file name, in lower case.
    std::filesystem::file_time_type changed;

    bool isInsideSet() const { return set && number; }
    bool operator==(const LibraryEntry&) const = default;
};

using LibraryEntries = std::vector<LibraryEntry>;

/// With no search, all but the levels inside sets. Otherwise whatever holds all of its words, in any case.
LibraryEntries entriesMatching(const LibraryEntries& entries, std::string_view search);

/// Finds levels, packs and Sokoban collections. It reads again only the files that have changed since its
/// last scan.
class LibraryScanner {
public:
    /// Folders are searched through their subfolders. What changed last comes first.
    LibraryEntries scan(const std::vector<Path>& places, const std::stop_token& stop = {});

private:
    void visit(const Path& path, int depth);
    void addFile(const Path& file);
    void addPack(const Path& folder);

    /// What `read` gave for this file, unless it has changed since.
    const LibraryEntries& cached(const Path& file, const std::function<LibraryEntries()>& read);

    struct Known {
        std::filesystem::file_time_type changed;
        LibraryEntries entries;
    };

    std::map<Path, Known> m_known;
    std::map<Path, Known> m_knownBefore;
    LibraryEntries m_found;
    std::stop_token m_stop;
};

} // namespace tumblewick
