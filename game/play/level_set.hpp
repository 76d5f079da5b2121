#pragma once

#include "import/import.hpp"
#include "rules/stage.hpp"

namespace tumblewick {

/// Levels to choose from, whether they come from a pack, a folder, a collection or one file.
class LevelSet {
public:
    /// Writes warnings to standard error. Throws InputError.
    explicit LevelSet(const Path& path);

    const Pack& pack() const { return m_source.pack; }

    /// Of the set itself, such as the levels that an import has left out.
    const std::vector<Problem>& problems() const { return m_problems; }

    /// What it was opened from.
    const Path& path() const { return m_path; }
    std::size_t size() const { return pack().levels.size(); }

    /// The file that the level is in, which for a collection holds the others too.
    Path fileOf(std::size_t number) const;

    /// Throws InputError.
    Level read(std::size_t number) const { return m_source.level(number); }

    /// Throws InputError if the level cannot be played.
    std::shared_ptr<const Stage> load(std::size_t number, std::vector<Problem>& otherProblems,
                                      Timekeeping timekeeping = Timekeeping::Usual) const;

    /// What the level's progress is filed under. It stays the same when the set is reordered or moved.
    std::string keyOf(std::size_t number) const;

    /// Likewise for anything else that belongs to the set, such as a best from `save_best_as`.
    std::string keyFor(const std::string& name) const;

    std::optional<std::size_t> numberOf(const std::string& key) const;

private:
    Path m_path;
    std::vector<Problem> m_problems;
    ImportedSet m_source;
};

using LevelSets = std::vector<std::shared_ptr<const LevelSet>>;

/// The sets that come with the game: the campaign, and then the rest by folder name.
LevelSets stockLevelSets();

} // namespace tumblewick
