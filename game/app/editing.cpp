#include "app/editing.hpp"

#include "base/cache.hpp"
#include "base/folders.hpp"
#include "base/hash.hpp"
#include "import/packing.hpp"
#include "level/user_levels.hpp"

#include <fmt/core.h>
#include <spawn.h>
#include <sys/wait.h>
#include <unistd.h>

#include <thread>

namespace tumblewick {
namespace {

void startEditor(Shell& shell, std::string file) {
    std::string program = programFolder() / "tumblewick-editor";
    const std::array<char*, 3> arguments{program.data(), file.empty() ? nullptr : file.data(), nullptr};
    pid_t editor = 0;
    if (const int error = posix_spawn(&editor, program.c_str(), nullptr, nullptr, arguments.data(), environ);
        error != 0) {
        shell.notify(
            fmt::format("The level editor could not be started. From a source checkout, \"./run build\" "
                        "builds it.\n{}: {}",
                        program, std::generic_category().message(error)));
        return;
    }
    // It may outlive the game, and should not linger as a zombie if it does not.
    std::thread([editor] { waitpid(editor, nullptr, 0); }).detach();
}

} // namespace

Path fileToEdit(const LevelSet& set, std::size_t number) {
    Path file = set.fileOf(number);
    if (!isStock(file) && !isInCache(file) && isFile(file) && isNativeFormat(readTextFile(file), file)) {
        return file;
    }
    // The hash keeps apart the levels of one collection, and those of two sets that share a name.
    const std::string mark = hashText(hashBytes(set.keyOf(number))).substr(0, 6);
    const Level level = set.read(number);
    const std::string name = fmt::format("{}-{}", level.file.stem().string().substr(0, 100), mark);
    const ArchiveEntries used = filesUsedBy(level, homesOf(level).levelFolder(), Gathering::OwnFiles);
    // In a folder of its own if it has files, or its pieces would join every level beside it.
    Path copy = (used.empty() ? userLevelsFolder() : userLevelsFolder() / name) / (name + ".xml");
    if (!isFile(copy)) {
        for (const auto& [path, contents] : filesOf(used)) {
            saveFile(copy.parent_path() / path, contents);
        }
        saveFile(copy, canonicalText(level));
    }
    return copy;
}

void makeLevel(Shell& shell) {
    startEditor(shell, "");
}

void editLevel(Shell& shell, const LevelSet& set, std::size_t number) {
    try {
        startEditor(shell, fileToEdit(set, number));
    } catch (const InputError& error) {
        shell.notify(fmt::format("This level cannot be edited.\n{}", error.what()));
    }
}

} // namespace tumblewick
