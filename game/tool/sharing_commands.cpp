// The commands that bring other people's files in, and send ours out.

#include "import/element_lines.hpp"
#include "import/import.hpp"
#include "import/packing.hpp"
#include "level/wiring.hpp"
#include "models/conversion.hpp"
#include "tool/commands.hpp"
#include "tool/json.hpp"

#include <fmt/format.h>

namespace tumblewick {
namespace {

/// With the lines and columns of the file that it came from. Mere flaws of design are left to `check`.
void addWhatCannotBeRead(const Level& imported, Problems& problems) {
    Problems found(problems.file());
    wiringOf(makeBlueprint(imported, stockCatalog(), found), found, found);
    for (const Problem& problem : found.list()) {
        // Lines may be only part of a level, so an id that they lack is no failure.
        problems.add(problem.line, problem.severity == Severity::Fatal ? Severity::Error : Severity::Warning,
                     problem.text);
    }
}

struct Import {
    SetFiles files;
    std::int64_t levels = 0;
    std::vector<Problem> problems;
};

Import importOfFile(const Path& file) {
    const std::string text = readTextFile(file);
    Problems problems(file.string());
    const bool isNative = isNativeFormat(text, file);
    ImportedSet set = isNative ? setOfOneLevel(parseLevel(text, file)) : importText(text, file, problems);
    if (isNative) {
        set.files = filesUsedBy(set.level(0), file.parent_path(), Gathering::OwnFiles);
    } else if (holdsElementLines(text, *stockCatalog())) {
        addWhatCannotBeRead(set.level(0), problems);
    }
    return {filesOf(set), std::ssize(set.pack.levels), problems.list()};
}

/// The levels of one of our own sets keep their names, by which they know each other.
Import importOfFolder(const Path& folder) {
    Import made;
    if (const std::optional<ImportedSet> set = importFolder(folder, made.problems)) {
        made.files = filesOf(*set);
        made.levels = std::ssize(set->pack.levels);
        return made;
    }
    Packing packing = gatherPack(folder, Proving::Wanted);
    std::erase_if(packing.problems,
                  [](const Problem& problem) { return problem.severity < Severity::Error; });
    return {filesOf(packing.entries), packing.levels, packing.problems};
}

} // namespace

Answer importCommand(const Path& source, const Path& folder, bool overwrite) {
    const Path path = isArchive(source) ? unpackedFolder(source) : source;
    const Import made = isFolder(path) ? importOfFolder(path) : importOfFile(path);
    report(made.problems);
    if (const std::optional<Path> clash = firstClash(made.files, folder); clash && !overwrite) {
        throw InputError(clash->string(), 1,
                         "this file would be overwritten; choose another folder, or add --force");
    }
    for (const auto& [name, contents] : made.files) {
        saveFile(folder / name, contents);
    }
    fmt::print("{} imported to {}\n", counted(made.levels, "level"), folder.string());
    return hasError(made.problems) ? Answer::No : Answer::Yes;
}

Answer packCommand(const Path& folder, const Path& file, bool requiresProof) {
    const Packing packing = gatherPack(folder.filename() == packFileName ? folder.parent_path() : folder,
                                       requiresProof ? Proving::Required : Proving::Wanted);
    report(packing.problems);
    if (hasError(packing.problems)) {
        fmt::print("nothing was packed\n");
        return Answer::No;
    }
    saveArchive(packing.entries, file);
    fmt::print("{} ({} proven) and {} packed into {}\n", counted(packing.levels, "level"), packing.proven,
               counted(std::ssize(packing.entries) - packing.levels, "other file"), file.string());
    return Answer::Yes;
}

Answer modelCommand(const Path& file) {
    const models::Report loaded =
        models::inspect({file, packFolderOf(std::filesystem::absolute(file).parent_path())});
    if (!loaded.failure.empty()) {
        throw InputError(file.string(), 1, "this model cannot be loaded: " + loaded.failure);
    }
    for (const std::string& warning : loaded.warnings) {
        report({{file.string(), 1, Severity::Warning, warning}});
    }
    fmt::print("{}\n", modelJson(loaded));
    return Answer::Yes;
}

} // namespace tumblewick
