#include "level/homes.hpp"

#include "base/folders.hpp"
#include "base/hash.hpp"
#include "base/problems.hpp"
#include "base/text.hpp"
#include "level/pack.hpp"

#include <algorithm>
#include <array>
#include <map>
#include <mutex>
#include <utility>

namespace tumblewick {
namespace {

/// What goes before and after a name to make a path.
using Spelling = std::pair<const char*, const char*>;

struct Search {
    const char* stockFolder; ///< In media/; null for none.
    const char* stockEnding;
    std::vector<Spelling> spellings;
};

const Search& searchFor(FileKind kind) {
    static const std::array<Search, 8> searches{{
        {"models", ".glb", {{"", ""}, {"models/", ""}, {"models/", ".glb"}}},
        {"textures", "", {{"", ""}, {"textures/", ""}, {"models/", ""}, {"houses/", ""}}},
        {"textures/cards", ".png", {{"", ""}, {"", ".png"}, {"textures/", ""}, {"textures/", ".png"}}},
        {"sounds", "", {{"", ""}, {"sounds/", ""}}},
        {"music", ".ogg", {{"music/", ".ogg"}, {"music/", ""}, {"", ""}}},
        {"themes", "/theme.xml", {{"themes/", "/theme.xml"}}},
        {"textures/backdrops",
         ".png",
         {{"backdrops/", ".png"},
          {"backdrops/", ".jpg"},
          {"backdrops/", ".jpeg"},
          {"backdrops/", ""},
          {"", ""}}},
        {nullptr, "", {{"", ""}, {"scripts/", ""}}},
    }};
    return searches.at(static_cast<std::size_t>(kind));
}

std::optional<Path> fileIn(const Home& home, const std::string& name) {
    const std::optional<Path> found =
        findInside(home.bounds, (home.folder.lexically_relative(home.bounds) / name).string());
    return found && isFile(*found) ? found : std::nullopt;
}

std::optional<FoundFile> lookFor(FileKind kind, const std::string& name, const std::vector<Home>& homes) {
    const Search& search = searchFor(kind);
    for (const Home& home : homes) {
        for (const auto& [before, after] : search.spellings) {
            if (const std::optional<Path> file = fileIn(home, before + name + after)) {
                return FoundFile{*file, home.bounds};
            }
        }
    }
    if (search.stockFolder == nullptr) {
        return std::nullopt;
    }
    const Path stock = mediaFile(search.stockFolder);
    for (const std::string& spelt : {name, name + search.stockEnding}) {
        if (const std::optional<Path> file = pathInside(stock, spelt); file && isFile(*file)) {
            return FoundFile{*file};
        }
    }
    return std::nullopt;
}

std::vector<Path> entriesIfAny(const Path& folder) {
    try {
        return isFolder(folder) ? folderEntries(folder) : std::vector<Path>();
    } catch (const InputError&) {
        return {};
    }
}

/// The folder is a mod, and so is each folder in it that is not one of a mod's own.
void addMods(const Path& mods, bool isOwn, std::vector<Home>& homes) {
    constexpr std::array parts{"tiles",  "objects",   "models", "textures", "houses",
                               "themes", "backdrops", "sounds", "music",    "scripts"};
    std::vector<Path> folders = entriesIfAny(mods);
    std::erase_if(folders, [&](const Path& folder) {
        return std::ranges::find(parts, folder.filename().string()) != parts.end();
    });
    folders.insert(folders.begin(), mods);
    for (const Path& folder : folders) {
        // The player may link to a mod that is elsewhere, but a stranger may not.
        if (isFolder(folder) && (!isOwn || isWithin(folder, mods.parent_path()))) {
            homes.push_back({folder, folder, isOwn});
        }
    }
}

std::vector<Home> homesAround(const Path& levelFolder) {
    std::vector<Home> homes;
    if (!levelFolder.empty()) {
        const Path pack = packFolderOf(levelFolder);
        homes.push_back({levelFolder, pack, true});
        if (pack != levelFolder) {
            homes.push_back({pack, pack, true});
        }
        addMods(pack / "mods", true, homes);
    }
    std::vector<Home> players;
    addMods(userModsFolder(), false, players);
    std::ranges::copy_if(players, std::back_inserter(homes), [&](const Home& mod) {
        return std::ranges::find(homes, mod.folder, &Home::folder) == homes.end(); // The level may be in one.
    });
    return homes;
}

std::vector<std::pair<Path, Home>> definitionsIn(const std::vector<Home>& homes) {
    std::vector<std::pair<Path, Home>> files;
    for (const Home& home : homes) {
        for (const char* layer : {"tiles", "objects"}) {
            std::error_code isMissing;
            if (std::filesystem::equivalent(home.folder / layer, dataFolder() / layer, isMissing)) {
                continue;
            }
            for (const Path& file : entriesIfAny(home.folder / layer)) {
                if (endingOf(file) == ".xml" && isFile(file) && isWithin(file, home.bounds)) {
                    files.emplace_back(file, home);
                }
            }
        }
    }
    return files;
}

using Searches = std::map<std::tuple<FileKind, std::string, std::vector<Home>>, std::optional<FoundFile>>;

/// A search can end differently only once an entry has come or gone in one of these.
std::set<Path> foldersSearchedBy(const Searches& searches) {
    std::set<std::pair<Home, Path>> asSpelt;
    for (const auto& [search, found] : searches) {
        const auto& [kind, name, homes] = search;
        for (const Home& home : homes) {
            for (const auto& [before, after] : searchFor(kind).spellings) {
                const Path spelt = withForwardSlashes(before + name + after);
                for (Path file = spelt; file.has_relative_path(); file = file.parent_path()) {
                    asSpelt.emplace(home, file.parent_path());
                }
            }
        }
    }
    std::set<Path> folders;
    for (const auto& [home, folder] : asSpelt) {
        const Path fromBounds = home.folder.lexically_relative(home.bounds) / folder;
        folders.insert(findInside(home.bounds, fromBounds.string()).value_or(home.folder));
    }
    return folders;
}

/// Searching again takes as long as a frame, so it is done only when a folder has changed.
class SearchWatch {
public:
    /// Where those searches now lead that end differently.
    const std::vector<Path>& differences(const Searches& searches) {
        if (std::exchange(m_searchCount, searches.size()) != searches.size()) {
            addFoldersOf(searches);
        }
        const auto isAsItWas = [](const auto& folder) {
            return folder.second == stampOf(folder.first);
        };
        if (std::ranges::all_of(m_folders, isAsItWas)) {
            return m_differences;
        }
        m_searchedAt = Clock::now();
        m_folders.clear();
        addFoldersOf(searches);
        m_differences.clear();
        for (const auto& [search, found] : searches) {
            if (const std::optional<FoundFile> now = std::apply(lookFor, search); now != found) {
                m_differences.push_back(now.value_or(FoundFile()).path);
            }
        }
        return m_differences;
    }

private:
    using Clock = std::filesystem::file_time_type::clock;

    void addFoldersOf(const Searches& searches) {
        constexpr std::chrono::seconds coarsestDiskClock{3};
        for (const Path& folder : foldersSearchedBy(searches)) {
            const bool isOlder = timeOfChange(folder) < m_searchedAt - coarsestDiskClock;
            m_folders.emplace(folder, isOlder ? std::optional(stampOf(folder)) : std::nullopt);
        }
    }

    std::size_t m_searchCount = 0;
    Clock::time_point m_searchedAt = Clock::now();          ///< No search is older.
    std::map<Path, std::optional<std::uint64_t>> m_folders; ///< No stamp if it may have changed since.
    std::vector<Path> m_differences;
};

} // namespace

struct Homes::Memory {
    Path levelFolder;
    std::vector<Home> homes;
    std::vector<std::pair<Path, Home>> definitions;
    std::mutex guard;
    Searches searches;
    SearchWatch searchWatch;
    std::map<Path, std::uint64_t> stamps;
    std::set<Path> used;
    bool looksForMods = false; ///< False if it has only the game's own.
};

Homes::Homes() : m_memory(std::make_shared<Memory>()) {}

Homes::Homes(const Path& levelFolder) : Homes() {
    m_memory->looksForMods = true;
    m_memory->levelFolder = levelFolder.empty() ? levelFolder : wholePathOf(levelFolder);
    m_memory->homes = homesAround(m_memory->levelFolder);
    m_memory->definitions = definitionsIn(m_memory->homes);
    for (const auto& [file, home] : m_memory->definitions) {
        watch(file);
    }
}

const std::vector<Home>& Homes::all() const {
    return m_memory->homes;
}

const Path& Homes::levelFolder() const {
    return m_memory->levelFolder;
}

std::vector<std::pair<Path, Home>> Homes::definitionFiles() const {
    return m_memory->definitions;
}

std::optional<FoundFile> Homes::find(FileKind kind, std::string_view name,
                                     const std::vector<Home>& homes) const {
    if (isBlank(name)) {
        return std::nullopt;
    }
    const std::string wanted(trimmed(name));
    const std::scoped_lock lock(m_memory->guard);
    const auto [search, isNew] = m_memory->searches.try_emplace({kind, wanted, homes});
    std::optional<FoundFile>& found = search->second;
    if (isNew) {
        found = lookFor(kind, wanted, homes);
    }
    if (isNew && found && !found->isStock()) {
        m_memory->used.insert(found->path);
        m_memory->stamps.emplace(found->path, stampOf(found->path));
    }
    return found;
}

bool Homes::leadsOutside(std::string_view name) const {
    const Home own = levelFolder().empty() ? Home{userModsFolder(), userModsFolder()} : all().front();
    return !pathInside(own.bounds, (own.folder.lexically_relative(own.bounds) / trimmed(name)).string());
}

std::vector<std::string> Homes::namesIn(std::string_view subfolder) const {
    std::set<std::string> names;
    for (const Home& home : all()) {
        for (const Path& entry : entriesIfAny(home.folder / subfolder)) {
            names.insert(entry.lexically_relative(home.folder).string());
        }
    }
    return {names.begin(), names.end()};
}

void Homes::watch(const Path& path) const {
    const std::scoped_lock lock(m_memory->guard);
    m_memory->stamps.emplace(path, stampOf(path));
}

void Homes::noteUse(const Path& file) const {
    watch(file);
    const std::scoped_lock lock(m_memory->guard);
    m_memory->used.insert(wholePathOf(file));
}

std::set<Path> Homes::filesUsed() const {
    const std::scoped_lock lock(m_memory->guard);
    return m_memory->used;
}

std::uint64_t Homes::changes() const {
    const std::scoped_lock lock(m_memory->guard);
    std::string changed;
    const auto note = [&](const Path& path) {
        changed += path.string() + std::to_string(stampOf(path));
    };
    for (const auto& [path, stamp] : m_memory->stamps) {
        if (stampOf(path) != stamp) {
            note(path);
        }
    }
    std::ranges::for_each(m_memory->searchWatch.differences(m_memory->searches), note);
    if (m_memory->looksForMods) {
        const auto definitions = definitionsIn(homesAround(levelFolder()));
        if (definitions != m_memory->definitions) {
            for (const auto& [file, home] : definitions) {
                note(file);
            }
        }
    }
    return changed.empty() ? 0 : hashBytes(changed);
}

bool HomesWatch::noticesChange(float seconds) {
    constexpr float secondsBetweenLooks = 0.7F;
    m_secondsSinceLook += seconds;
    if (m_secondsSinceLook < secondsBetweenLooks || m_homes.all().empty()) {
        return false;
    }
    m_secondsSinceLook = 0;
    const std::uint64_t changes = m_homes.changes();
    return std::exchange(m_changesTold, changes) != changes;
}

Path userModsFolder() {
    return userDataFolder() / "mods";
}

Path packFolderOf(const Path& folder) {
    constexpr int deepestLevel = 8;
    Path above = wholePathOf(folder);
    for (int depth = 0; depth <= deepestLevel && above != above.parent_path(); ++depth) {
        if (isFile(above / packFileName)) {
            return above;
        }
        above = above.parent_path();
    }
    return wholePathOf(folder);
}

} // namespace tumblewick
