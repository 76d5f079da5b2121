#include "model/opening.hpp"

#include "base/encoding.hpp"
#include "import/import.hpp"
#include "model/file_names.hpp"
#include "model/level_edits.hpp"
#include "model/set_file.hpp"

namespace tumblewick::editor {
namespace {

OpenedLevel opened(const Level& level, Path file, std::optional<std::string> bytes) {
    Contents contents(level, catalogFor(level));
    LevelFile levelFile(contents, std::move(file), std::move(bytes));
    return {std::move(contents), std::move(levelFile)};
}

Opening openSet(const Path& folder) {
    const SetFile set(folder);
    Opening opening{.set = folder};
    for (std::size_t entry = 0; entry < set.entries().size() && !opening.level; ++entry) {
        const std::optional<Path> file = set.fileOf(entry);
        try {
            if (file && isFile(*file)) {
                const std::string bytes = readFile(*file);
                opening.level = opened(parseLevel(decodeText(bytes), *file), *file, bytes);
            }
        } catch (const InputError& error) { // One bad level should not shut the builder out of the set.
            opening.problems.insert(opening.problems.end(), error.problems().begin(), error.problems().end());
        }
    }
    return opening;
}

/// Importing again finds the same folder, unless its levels have been edited since.
Path saveImported(const SetFiles& files, const Path& source) {
    const auto isTaken = [&](const std::string& name) {
        return firstClash(files, userLevelsFolder() / name).has_value();
    };
    Path folder = userLevelsFolder() / firstFreeName(fileNameFor(source.stem().string()), isTaken);
    for (const auto& [file, contents] : files) {
        saveFile(folder / file, contents);
    }
    return folder;
}

Opening importSet(const SetFiles& files, const Path& source, std::vector<Problem> problems) {
    Opening opening = openSet(saveImported(files, source));
    opening.problems.insert(opening.problems.begin(), problems.begin(), problems.end());
    opening.isImport = true;
    return opening;
}

SetFiles allFilesIn(const Path& folder) {
    SetFiles files;
    for (const Path& file : std::filesystem::recursive_directory_iterator(folder)) {
        if (isFile(file)) {
            files.emplace_back(file.lexically_relative(folder), contentsOf(file));
        }
    }
    return files;
}

Opening openFolder(const Path& folder) {
    std::vector<Problem> problems;
    const std::optional<ImportedSet> classic = importFolder(folder, problems);
    return classic ? importSet(filesOf(*classic), folder, problems) : openSet(folder);
}

/// A level may be in a folder below its set's.
std::optional<Path> setThatLists(const Path& file) {
    for (Path folder = file.parent_path(); folder != folder.parent_path(); folder = folder.parent_path()) {
        try {
            if (isFile(folder / packFileName) && SetFile(folder).entryOf(file)) {
                return folder;
            }
        } catch (const InputError& error) {
            report(error.problems()); // The level itself can still be edited.
        }
    }
    return std::nullopt;
}

} // namespace

Opening openPath(const Path& path) {
    const Path whole = std::filesystem::absolute(path).lexically_normal();
    if (isFolder(whole) || whole.filename() == packFileName) {
        return openFolder(isFolder(whole) && whole.has_filename() ? whole : whole.parent_path());
    }
    if (isArchive(whole)) {
        return importSet(allFilesIn(unpackedFolder(whole)), whole, {});
    }
    const std::string bytes = readFile(whole);
    const std::string text = decodeText(bytes);
    if (isNativeFormat(text, whole)) {
        return {opened(parseLevel(text, whole), whole, bytes), setThatLists(whole)};
    }
    Problems problems(whole.string());
    const ImportedSet set = importText(text, whole, problems);
    if (set.pack.levels.size() > 1 || !set.files.empty()) {
        return importSet(filesOf(set), whole, problems.list());
    }
    Level level = set.level(0);
    level.homes = Homes(Path());
    Opening opening{.level = opened(level, {}, std::nullopt), .problems = problems.list(), .isImport = true};
    opening.level->file.markModified();
    return opening;
}

OpenedLevel openCopy(const Path& copy, const Path& realFile) {
    Level copied = readLevel(copy);
    copied.homes = Homes(realFile.parent_path());
    OpenedLevel level = opened(copied, realFile, std::nullopt);
    level.file.ignoreChangeOnDisk();
    return level;
}

OpenedLevel openNewLevel() {
    Level level = newLevel();
    level.homes = Homes(Path());
    return opened(level, {}, std::nullopt);
}

} // namespace tumblewick::editor
