#include "tool/commands.hpp"

#include "import/sokoban_export.hpp"
#include "level/archive.hpp"
#include "rules/replay.hpp"
#include "tool/json.hpp"
#include "tool/level_files.hpp"

#include <fmt/core.h>

namespace tumblewick {

Answer runCommand(const RunOptions& options) {
    const std::shared_ptr<const Stage> stage = makeStageAndReport(readOneLevel(options.level));
    const Moves moves = options.movesFile.empty()
                            ? parseMoves(options.moves, "--moves")
                            : parseMoves(readTextFile(options.movesFile), options.movesFile);
    History history(stage, options.seed);
    Problems problems(moves.file);
    playMoves(history, moves, problems);
    report(problems.list());
    report(history.printed());
    report(history.troubles());
    fmt::print("{}\n", worldJson(history));
    return Answer::Yes;
}

Answer exportCommand(const Path& level) {
    Problems problems(level.string());
    const std::optional<std::string> text = exportXsb(makeStageAndReport(readOneLevel(level)), problems);
    report(problems.list());
    fmt::print("{}", text.value_or(""));
    return text ? Answer::Yes : Answer::No;
}

Answer formatCommand(const Path& level) {
    const Level read = readOneLevel(level);
    Problems problems(level.string());
    makeBlueprint(read, catalogFor(read), problems);
    report(problems.list());
    fmt::print("{}", canonicalText(read));
    return Answer::Yes;
}

Answer piecesCommand(const Path& set) {
    if (!set.empty() && !isFolder(set) && !isArchive(set)) {
        throw InputError(set.string(), 1, "this is neither a folder nor a pack");
    }
    const std::shared_ptr<const Catalog> catalog =
        catalogFor(Homes(isArchive(set) ? unpackedFolder(set) : set));
    report(catalog->problems());
    fmt::print("{}\n", catalogJson(*catalog));
    return Answer::Yes;
}

} // namespace tumblewick
