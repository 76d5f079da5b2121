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
    std::size_t size() const { return pack().levels.size(); }

    /// Throws InputError if the level cannot be played.
    std::shared_ptr<const Stage> load(std::size_t number, std::vector<Problem>& otherProblems) const;

    /// What the level's progress is filed under. It stays the same when the set is reordered or moved.
    std::string keyOf(std::size_t number) const;

    /// Likewise for anything else that belongs to the set, such as a best from `save_best_as`.
    std::string keyFor(const std::string& name) const;

    /// The level that must be solved to open this one, if any.
    std::optional<std::size_t> prerequisiteOf(std::size_t number) const;

private:
    ImportedSet m_source;
};

/// The sets that come with the game, by folder name.
std::vector<std::shared_ptr<const LevelSet>> stockLevelSets();

} // namespace tumblewick
