#include "model/opening.hpp"

#include "base/encoding.hpp"
#include "import/import.hpp"
#include "model/level_edits.hpp"
#include "model/set_file.hpp"

#include <fmt/core.h>

namespace tumblewick::editor {
namespace {

OpenedLevel opened(const Level& level, const std::shared_ptr<const Catalog>& catalog, Path file,
                   std::optional<std::string> bytes) {
    Contents contents(level, catalog);
    LevelFile levelFile(contents, std::move(file), std::move(bytes));
    return {std::move(contents), std::move(levelFile)};
}

Opening openSet(const Path& folder, const std::shared_ptr<const Catalog>& catalog) {
    const SetFile set(folder);
    Opening opening{.set = folder};
    for (std::size_t entry = 0; entry < set.entries().size() && !opening.level; ++entry) {
        const std::optional<Path> file = set.fileOf(entry);
        try {
            if (file && isFile(*file)) {
                const std::string bytes = readFile(*file);
                opening.level = opened(parseLevel(decodeText(bytes), *file), catalog, *file, bytes);
            }
        } catch (const InputError& error) { // One bad level should not shut the builder out of the set.
            opening.problems.insert(opening.problems.end(), error.problems().begin(), error.problems().end());
        }
    }
    return opening;
}

/// Importing again finds the same folder, unless its levels have been edited since.
Path saveImported(const ImportedSet& set, const Path& source) {
    const SetFiles files = filesOf(set);
    const std::string name = fileNameFor(source.stem().string());
    Path folder = userLevelsFolder() / name;
    for (int copy = 2; firstClash(files, folder); ++copy) {
        folder = userLevelsFolder() / fmt::format("{}-{}", name, copy);
    }
    for (const auto& [file, contents] : files) {
        saveFile(folder / file, contents);
    }
    return folder;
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

Opening openPath(const Path& path, const std::shared_ptr<const Catalog>& catalog) {
    const Path whole = std::filesystem::absolute(path).lexically_normal();
    if (isFolder(whole) || whole.filename() == packFileName) {
        return openSet(isFolder(whole) && whole.has_filename() ? whole : whole.parent_path(), catalog);
    }
    const std::string bytes = readFile(whole);
    const std::string text = decodeText(bytes);
    if (isNativeFormat(text, whole)) {
        return {opened(parseLevel(text, whole), catalog, whole, bytes), setThatLists(whole)};
    }
    Problems problems(whole.string());
    const ImportedSet set = importText(text, whole, problems);
    Opening opening;
    if (set.pack.levels.size() == 1) {
        opening.level = opened(set.level(0), catalog, {}, std::nullopt);
        opening.level->file.markModified();
    } else {
        opening = openSet(saveImported(set, whole), catalog);
    }
    opening.problems = problems.list();
    opening.isImport = true;
    return opening;
}

OpenedLevel openCopy(const Path& copy, const Path& realFile, const std::shared_ptr<const Catalog>& catalog) {
    OpenedLevel level = opened(readLevel(copy), catalog, realFile, std::nullopt);
    level.file.ignoreChangeOnDisk();
    return level;
}

OpenedLevel openNewLevel(const std::shared_ptr<const Catalog>& catalog) {
    return opened(newLevel(), catalog, {}, std::nullopt);
}

} // namespace tumblewick::editor
