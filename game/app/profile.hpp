#pragma once

#include "base/files.hpp"
#include "base/xml.hpp"

#include <map>

namespace tumblewick {

/// The best that the player has done in a level that they have solved. Each best may be from a different win.
struct Record {
    std::int64_t score = 0;
    std::int64_t moves = 0;
    std::int64_t pushes = 0;
    std::int64_t ticks = 0;
    bool perfect = false; ///< Won with every bonus coin, in a level that has some.

    bool operator==(const Record&) const = default;
};

/// The player's progress, kept in one file. Trouble with the file never stops the game and never costs what
/// is in it: a damaged one is set aside, and one that cannot be read or is too new is left alone.
class Profile {
public:
    explicit Profile(Path file);

    /// Null if the level has not been solved.
    const Record* find(const std::string& levelKey) const;

    /// The level that was won last, or nothing.
    const std::string& lastWon() const { return m_lastWon; }

    /// Keeps the best of this and any earlier win, and saves.
    void addWin(const std::string& levelKey, const Record& win);

    /// What a level has saved with `save_best_as`; 0 if nothing.
    std::int64_t best(const std::string& key) const;

    /// Keeps those that are higher than before, and saves if any is.
    void addBests(const std::map<std::string, std::int64_t>& values);

    /// Whether captions are read aloud.
    bool speaks() const { return m_speaks; }
    void setSpeaks(bool speaks);

    /// What the player should be told about the file, each thing once.
    std::vector<std::string> takeNotices();

private:
    /// False if the file must not be written.
    bool mergeFromFile();
    void merge(const std::string& levelKey, const Record& win);
    void mergeRecords(const xml::Node& root);
    bool setAside(const std::string& reason);
    void save();

    Path m_file;
    std::map<std::string, Record> m_records;
    std::map<std::string, std::int64_t> m_bests;
    bool m_speaks = false;
    std::string m_lastWon;
    std::vector<std::string> m_notices;
};

} // namespace tumblewick
