#pragma once

#include "app/player/kept_file.hpp"
#include "app/player/record.hpp"

#include <map>
#include <set>

namespace tumblewick {

/// The level that was played last.
struct Bookmark {
    std::string levelKey;
    Path set;

    bool operator==(const Bookmark&) const = default;
};

/// One player's progress. Each change is saved at once, into the file as it then is, so that two copies of
/// the game keep each other's.
class Profile {
public:
    explicit Profile(Path file);

    /// Its saved games and replays are there too.
    Path folder() const { return m_file.path().parent_path(); }

    const std::string& name() const { return m_name; }
    void rename(const std::string& name);

    /// Null if the level has not been solved.
    const Record* find(const std::string& levelKey) const;
    std::size_t solvedCount() const { return m_records.size(); }

    /// Keeps the best of this and any earlier win.
    void addWin(const std::string& levelKey, const Record& win);

    const Bookmark& bookmark() const { return m_bookmark; }
    void setBookmark(const Bookmark& bookmark);

    /// What a level has saved with `save_best_as`; 0 if nothing.
    std::int64_t best(const std::string& key) const;

    /// Keeps those that are higher than before.
    void addBests(const std::map<std::string, std::int64_t>& values);

    /// Of a part of a story.
    bool hasSeen(const std::string& key) const { return m_seen.contains(key); }
    void addSeen(const std::string& key);

    std::vector<std::string> takeNotices() { return m_file.takeNotices(); }

private:
    void change(const std::function<void()>& edit);
    void mergeFromFile();
    void mergeRecords(const xml::Node& root);
    void merge(const std::string& levelKey, const Record& win);
    void save();

    KeptFile m_file;
    std::string m_name;
    std::map<std::string, Record> m_records;
    std::map<std::string, std::int64_t> m_bests;
    std::set<std::string> m_seen;
    Bookmark m_bookmark;
};

} // namespace tumblewick
