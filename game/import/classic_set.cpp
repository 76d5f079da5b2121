// Classic levels, singly or by the folder, as a level set.

#include "base/cache.hpp"
#include "import/classic_file.hpp"
#include "import/classic_level.hpp"
#include "import/import.hpp"

#include <fmt/format.h>

#include <set>

namespace tumblewick {
namespace {

void addClassicFiles(const Path& folder, int depth, std::vector<Path>& files) {
    constexpr int deepest = 4;
    for (const Path& entry : folderEntries(folder)) {
        if (hasClassicEnding(entry) && isFile(entry)) {
            files.push_back(entry);
        } else if (isFolder(entry) && depth < deepest && !std::filesystem::is_symlink(entry)) {
            addClassicFiles(entry, depth + 1, files);
        }
    }
}

/// A level that is only opened, and not saved, has its files gathered in the cache.
Path homeWith(const ArchiveEntries& files) {
    std::string key = "classic";
    for (const auto& [name, source] : files) {
        const Path* path = std::get_if<Path>(&source);
        key += fmt::format("\n{} {}", name, path == nullptr ? 0 : stampOf(*path));
    }
    return filledCacheEntry(key, [&](const Path& folder) {
        for (const auto& [name, source] : files) {
            saveFile(folder / name, contentsOf(source));
        }
    });
}

} // namespace

std::vector<Path> classicFilesIn(const Path& folder) {
    std::vector<Path> files;
    addClassicFiles(folder, 0, files);
    return files;
}

ImportedSet importClassic(const std::vector<Path>& files, const Path& source,
                          std::vector<Problem>& problems) {
    if (std::ssize(files) >= limits::packFiles) {
        throw InputError(source.string(), 1,
                         fmt::format("the folder is past the limit of {} files in a pack",
                                     withThousands(limits::packFiles)));
    }
    const Path whole = resolvedPath(source);
    ImportedSet set{.pack = {.id = "classic",
                             .title = xml::storableText(whole.stem().string()),
                             .worlds = {PackWorld()}}};
    const auto levels = std::make_shared<std::vector<ClassicLevel>>();
    std::set<std::string> ids;
    for (const Path& file : files) {
        Problems own(file.string());
        try {
            levels->push_back(isClassicFile(file) ? importClassicLevel(file, own)
                                                  : ClassicLevel{readLevel(file), {}, file.filename()});
        } catch (const InputError& error) {
            own.error(error.problems().front().line, error.problems().front().text);
        }
        std::ranges::move(own.list(), std::back_inserter(problems));
    }
    if (levels->empty()) {
        throw InputError(problems);
    }
    for (ClassicLevel& made : *levels) {
        const auto place = static_cast<int>(set.pack.levels.size());
        if (made.level.document.root.attribute("title").empty()) {
            made.level.document.root.set("title", xml::storableText(made.level.file.stem().string()));
        }
        set.pack.levels.push_back(
            {.file = importedLevelName(place + 1),
             .id = ids.insert(made.id).second ? made.id : fmt::format("{}-{}", made.id, place + 1),
             .placeInWorld = place});
        set.files.insert(made.files.begin(), made.files.end());
    }
    set.level = [levels](std::size_t number) {
        const ClassicLevel& made = levels->at(number);
        Level level = made.level;
        if (isClassicFile(level.file)) { // One of ours finds its files beside it, as ever.
            level.homes = Homes(made.files.empty() ? Path() : homeWith(made.files));
        }
        return level;
    };
    return set;
}

} // namespace tumblewick
