#pragma once

#include "base/files.hpp"

#include <memory>
#include <set>

namespace tumblewick {

enum class FileKind : std::uint8_t { Model, Picture, CardPicture, Sound, Music, Theme, Backdrop, Script };

/// A folder that is laid out as a mod is.
struct Home {
    Path folder;
    Path bounds;        ///< No name leads out of this. It is the pack's folder, for a level below that.
    bool isOwn = false; ///< It travels with the level, unlike the player's mods.

    auto operator<=>(const Home&) const = default;
};

struct FoundFile {
    Path path;
    Path bounds; ///< Empty for one of the game's own.

    bool isStock() const { return bounds.empty(); }
    bool operator==(const FoundFile&) const = default;
};

/// Where a level's files are looked for: beside it, in its pack, in the mods/ there, in the player's mods,
/// and last among the game's own. It remembers all that it is asked, and copies share that. Any thread may
/// ask.
class Homes {
public:
    /// With only the game's own.
    Homes();

    /// For a level in this folder, which is empty if it has never been saved.
    explicit Homes(const Path& levelFolder);

    const std::vector<Home>& all() const;
    const Path& levelFolder() const;

    std::optional<FoundFile> find(FileKind kind, std::string_view name) const {
        return find(kind, name, all());
    }

    /// Likewise, with other homes in place of the level's, such as those of a definition.
    std::optional<FoundFile> find(FileKind kind, std::string_view name, const std::vector<Home>& homes) const;

    /// Whether the name would lead out of the level's folder and its pack.
    bool leadsOutside(std::string_view name) const;

    /// Of the files in the subfolder of that name in every home, such as "houses/brick.png".
    std::vector<std::string> namesIn(std::string_view subfolder) const;

    /// The files in each tiles/ and objects/, with their homes.
    std::vector<std::pair<Path, Home>> definitionFiles() const;

    /// For a file that the level uses, and that was not found through here.
    void noteUse(const Path& file) const;

    /// For a file or a folder whose changes matter, although the level does not use it.
    void watch(const Path& path) const;

    /// All that have been found or noted, but for the game's own.
    std::set<Path> filesUsed() const;

    /// It changes if any of those does, if any search would now end differently, or if a definition comes,
    /// goes or changes. It is 0 while nothing has.
    std::uint64_t changes() const;

private:
    struct Memory;
    std::shared_ptr<Memory> m_memory;
};

/// Looks at the disk now and then, and tells of each change once.
class HomesWatch {
public:
    explicit HomesWatch(Homes homes) : m_homes(std::move(homes)) {}

    bool noticesChange(float seconds);

private:
    Homes m_homes;
    float m_secondsSinceLook = 0;
    std::uint64_t m_changesTold = 0;
};

Path userModsFolder();

/// The nearest folder with a pack.xml at or above this one; or else itself.
Path packFolderOf(const Path& folder);

} // namespace tumblewick
