#include "app/editing.hpp"

#include "base/hash.hpp"
#include "level/card_table.hpp"
#include "level/user_levels.hpp"

#include <fmt/core.h>
#include <spawn.h>
#include <sys/wait.h>
#include <unistd.h>

#include <thread>

namespace tumblewick {
namespace {

void startEditor(Shell& shell, std::string file) {
    std::string program =
        std::filesystem::read_symlink("/proc/self/exe").replace_filename("tumblewick-editor");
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

/// A file that is there already may have been edited, and stays.
void copyDeckSheets(const Blueprint& level, const Path& copy) {
    for (const Piece& deck : level.objects) {
        const std::optional<Path> sheet =
            deck.behaviour() == Behaviour::CardDeck ? sheetFileOf(deck, level.file) : std::nullopt;
        if (sheet && !isFile(copy.parent_path() / sheet->filename())) {
            saveFile(copy.parent_path() / sheet->filename(), readFile(*sheet));
        }
    }
}

} // namespace

Path fileToEdit(const LevelSet& set, std::size_t number) {
    Path file = set.fileOf(number);
    if (!isStock(file) && isNativeFormat(readTextFile(file), file)) {
        return file;
    }
    // The hash keeps apart the levels of one collection, and those of two sets that share a name.
    const std::string mark = hashText(hashBytes(set.keyOf(number))).substr(0, 6);
    const Path copy =
        userLevelsFolder() / fmt::format("{}-{}.xml", file.stem().string().substr(0, 100), mark);
    if (!isFile(copy)) {
        if (isStock(file)) {
            std::vector<Problem> warnings;
            copyDeckSheets(set.load(number, warnings)->level, copy);
        }
        saveFile(copy, canonicalText(set.read(number), *stockCatalog()));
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
