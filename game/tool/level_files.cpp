#include "tool/level_files.hpp"

#include "base/cache.hpp"
#include "import/classic_file.hpp"
#include "import/import.hpp"
#include "level/world_map.hpp"

#include <fmt/core.h>

namespace tumblewick {
namespace {

void addProblems(FoundLevels& found, const Problems& problems) {
    const std::vector<Problem> list = problems.list();
    found.problems.insert(found.problems.end(), list.begin(), list.end());
}

void addLevelFile(FoundLevels& found, const Path& file) {
    found.levels.emplace_back([file] { return readLevel(file); });
}

void addPack(FoundLevels& found, const Path& folder) {
    Problems problems((folder / packFileName).string());
    const Pack pack = readPack(folder, problems);
    checkMaps(pack, problems);
    addProblems(found, problems);
    for (const Path& file : sceneryFilesOf(pack)) {
        found.scenery.emplace_back([file] { return readLevel(file); });
    }
    for (const PackLevel& level : pack.levels) {
        found.entries[found.levels.size()] = level;
        addLevelFile(found, folder / level.file);
    }
}

void addFile(FoundLevels& found, const Path& file) {
    const std::string text = readTextFile(file);
    if (isNativeFormat(text, file)) {
        found.levels.emplace_back([text, file] { return parseLevel(text, file); });
        return;
    }
    Problems problems(file.string());
    const ImportedSet set = importText(text, file, problems);
    addProblems(found, problems);
    for (std::size_t number = 0; number < set.pack.levels.size(); ++number) {
        found.levels.emplace_back([make = set.level, number] { return make(number); });
    }
}

void addPath(FoundLevels& found, const Path& path);

void addFolder(FoundLevels& found, const Path& folder) {
    for (const Path& entry : folderEntries(folder)) {
        // A link to a folder could lead round in a circle.
        const bool isSubfolder = isFolder(entry) && !std::filesystem::is_symlink(entry);
        if (!isSubfolder && isLevelFile(entry)) {
            addLevelFile(found, entry);
        } else if (isSubfolder || hasClassicEnding(entry) || endingOf(entry) == archiveEnding) {
            addPath(found, entry);
        }
    }
}

void addPath(FoundLevels& found, const Path& path) {
    try {
        if (isArchive(path)) {
            // Each would have the limits to itself, and one that held itself would be unpacked without end.
            if (isInCache(path)) {
                throw InputError(path.string(), 1, "a pack inside another pack is not opened");
            }
            addPath(found, unpackedFolder(path));
        } else if (isFile(path / packFileName)) {
            addPack(found, path);
        } else if (isFolder(path)) {
            addFolder(found, path);
        } else if (path.filename() == packFileName && isFile(path)) {
            addPack(found, path.parent_path());
        } else {
            addFile(found, path);
        }
    } catch (const InputError& error) {
        found.levels.emplace_back([error]() -> Level { throw InputError(error.problems()); });
    }
}

} // namespace

FoundLevels findLevels(const Path& path) {
    FoundLevels found;
    addPath(found, path);
    if (found.levels.empty()) {
        found.levels.emplace_back(
            [path]() -> Level { throw InputError(path.string(), 1, "there are no levels here"); });
    }
    return found;
}

Level readOneLevel(const Path& file) {
    FoundLevels found;
    if (isArchive(file)) {
        addPath(found, file);
    } else {
        addFile(found, file);
    }
    report(found.problems);
    if (found.levels.size() != 1) {
        throw InputError(
            file.string(), 1,
            fmt::format("this file holds {} levels; import it, then name one", found.levels.size()));
    }
    return found.levels.front()();
}

std::shared_ptr<const Stage> makeStageAndReport(const Level& level) {
    Problems problems(level.file.string());
    std::shared_ptr<const Stage> stage = makeStage(level, problems);
    report(problems.list());
    return stage;
}

void requireOwnFormat(const Level& level) {
    if (isInCache(level.file)) {
        throw InputError(level.file.string(), 1,
                         "a solution cannot be stored in a zipped pack; import this first");
    }
    if (!isNativeFormat(readTextFile(level.file), level.file)) {
        throw InputError(level.file.string(), 1,
                         "a solution can be stored only in a Tumblewick level; import this first");
    }
}

std::vector<xml::Node> solutionElementsOf(const Level& level) {
    std::vector<xml::Node> stored;
    std::ranges::copy_if(level.document.root.children, std::back_inserter(stored),
                         [](const xml::Node& child) { return child.isElement("solution"); });
    return stored;
}

void saveWithSolutions(Level level, std::vector<xml::Node> solutions) {
    if (xml::write(readLevel(level.file).document) != xml::write(level.document)) {
        throw InputError(level.file.string(), 1,
                         "the level has changed meanwhile, so the solution was not stored");
    }
    xml::replaceChildren(level.document.root.children, "solution", std::move(solutions));
    saveFile(level.file, canonicalText(level));
}

} // namespace tumblewick
