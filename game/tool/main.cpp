#include "base/problems.hpp"
#include "tool/commands.hpp"

#include <CLI/App.hpp>
#include <CLI/Config.hpp>
#include <CLI/Formatter.hpp>
#include <fmt/core.h>
#include <unistd.h>

namespace tumblewick {
namespace {

void addSolveOptions(CLI::App& solve, SolveOptions& options) {
    constexpr int mostThreads = 256;
    constexpr std::size_t fewestMegabytes = 32;
    solve.add_option("PATH", options.path, "A level, or a folder, pack or collection for a table")
        ->required();
    solve.add_option("--seconds", options.limits.seconds, "The time for each level")
        ->check(CLI::PositiveNumber)
        ->capture_default_str();
    solve.add_option("--threads", options.limits.threads, "By default, one for each core")
        ->check(CLI::Range(1, mostThreads));
    solve
        .add_option_function<std::size_t>(
            "--megabytes", [&](std::size_t count) { options.limits.bytes = count * megabyte; },
            "The memory; by default 1024")
        ->check(CLI::Range(fewestMegabytes, megabyte));
    solve.add_option("--seed", options.seed, "The play's seed")->check(CLI::NonNegativeNumber);
    solve.add_flag("--optimal", options.isOptimal, "Find the fewest moves");
    solve.add_flag("--perfect", options.isPerfect, "Take every bonus coin");
    solve.add_flag("--write", options.writes, "Store the solution in the level, unless it has one as short");
    options.showsProgress = isatty(STDERR_FILENO) != 0;
    solve.add_flag("--progress,!--no-progress", options.showsProgress,
                   "Show progress; by default, on a terminal");
}

void addCritiqueOptions(CLI::App& critique, CritiqueOptions& options) {
    critique.add_option("PATH", options.paths, "Levels, folders or packs")->required();
    critique.add_option("--states", options.critic.states, "The size of each search")
        ->check(CLI::PositiveNumber)
        ->capture_default_str();
    critique.add_option("--plays", options.critic.randomPlays, "How many random plays to try")
        ->check(CLI::NonNegativeNumber)
        ->capture_default_str();
    critique.add_flag("--gentle", options.critic.isGentle,
                      "Let walking or chance win, as in the first two levels of a pack's world");
    critique.add_flag("--write", options.writes, "Store the best solutions, timed for a person");
}

Answer runTool(int argc, char** argv) {
    CLI::App app("Checks, plays, solves and converts Tumblewick levels without a window.", "tumblewick-tool");
    app.set_version_flag("--version", TUMBLEWICK_VERSION);
    app.require_subcommand(1);

    Answer answer = Answer::Yes;
    std::vector<std::string> paths;
    std::string file;

    CLI::App* check = app.add_subcommand("check", "List the problems in levels, folders or packs");
    check->add_option("PATH", paths)->required();
    check->callback([&] { answer = checkCommand(paths); });

    RunOptions options;
    CLI::App* run = app.add_subcommand("run", "Play a level and print the final state as JSON");
    run->add_option("LEVEL", options.level)->required();
    CLI::Option* moves = run->add_option("--moves", options.moves, "The moves to play, such as 3r2u");
    run->add_option("--moves-file", options.movesFile, "A file with the moves")->excludes(moves);
    run->add_option("--seed", options.seed, "The play's seed")->check(CLI::NonNegativeNumber);
    run->callback([&] { answer = runCommand(options); });

    CLI::App* verify =
        app.add_subcommand("verify", "Replay the stored solutions of levels, folders or packs");
    verify->add_option("PATH", paths)->required();
    verify->callback([&] { answer = verifyCommand(paths); });

    SolveOptions solving;
    CLI::App* solve =
        app.add_subcommand("solve", "Find moves that win a level, or prove that there are none");
    addSolveOptions(*solve, solving);
    solve->callback([&] { answer = solveCommand(solving); });

    CritiqueOptions judging;
    CLI::App* critique = app.add_subcommand(
        "critique", "Look for shortcuts in levels, and for timing that people cannot keep");
    addCritiqueOptions(*critique, judging);
    critique->callback([&] { answer = critiqueCommand(judging); });

    int seeds = 200;
    CLI::App* bot =
        app.add_subcommand("bot", "Measure how often a simple bot wins levels that are only a board");
    bot->add_option("PATH", paths)->required();
    bot->add_option("--seeds", seeds, "How many deals to play")
        ->check(CLI::Range(1, 1'000'000))
        ->capture_default_str();
    bot->callback([&] { answer = botCommand(paths, seeds); });

    std::string folder;
    bool force = false;
    CLI::App* importer = app.add_subcommand(
        "import", "Turn Sokoban or classic levels, element lines or a pack into a folder of levels");
    importer->add_option("FILE", file)->required();
    importer->add_option("-o,--output", folder, "The folder to write")->required();
    importer->add_flag("--force", force, "Overwrite files that are already there");
    importer->callback([&] { answer = importCommand(file, folder, force); });

    std::string target;
    CLI::App* exporter = app.add_subcommand("export", "Print a plain Sokoban level as text");
    exporter->add_option("LEVEL", file)->required();
    exporter->add_option("--to", target, "The format")
        ->required()
        ->check(CLI::IsMember({"xsb"}, CLI::ignore_case));
    exporter->callback([&] { answer = exportCommand(file); });

    CLI::App* format = app.add_subcommand("format", "Print a level in the form in which it would be saved");
    format->add_option("LEVEL", file)->required();
    format->callback([&] { answer = formatCommand(file); });

    std::string archive;
    bool requiresProof = false;
    CLI::App* pack = app.add_subcommand("pack", "Check a level set, and zip it with every file that it uses");
    pack->add_option("DIR", folder)->required();
    pack->add_option("-o,--output", archive, "The .twpack file to write")->required();
    pack->add_flag("--require-proof", requiresProof, "Refuse a level that has no winning solution");
    pack->callback([&] { answer = packCommand(folder, archive, requiresProof); });

    CLI::App* model = app.add_subcommand("model", "Load a model as the game would, and describe it as JSON");
    model->add_option("FILE", file)->required();
    model->callback([&] { answer = modelCommand(file); });

    ServeOptions serving;
    CLI::App* serve = app.add_subcommand("serve", "Host a network game, with no window");
    serve->add_option("PATH", serving.path, "A level or a set; by default, the Together set");
    serve->add_option("--host", serving.address, "Where to listen")
        ->type_name("[ADDRESS:]PORT")
        ->capture_default_str();
    serve->add_option("--code", serving.code, "A join code that guests must give");
    serve->add_option("--seconds", serving.seconds, "Stop after this long")->check(CLI::PositiveNumber);
    serve->callback([&] { answer = serveCommand(serving); });

    CLI::App* pieces = app.add_subcommand("pieces", "Print the catalog of pieces as JSON");
    pieces->add_option("SET", folder, "A folder or a pack, whose own pieces are listed too");
    pieces->callback([&] { answer = piecesCommand(folder); });

    try {
        app.parse(argc, argv);
    } catch (const CLI::ParseError& error) {
        return app.exit(error) == 0 ? Answer::Yes : Answer::Unreadable;
    }
    if (std::fflush(stdout) != 0) {
        throw InputError("standard output", 1, "cannot write the result");
    }
    return answer;
}

} // namespace
} // namespace tumblewick

int main(int argc, char** argv) {
    try {
        return static_cast<int>(tumblewick::runTool(argc, argv));
    } catch (...) {
        tumblewick::reportCurrentException("tumblewick-tool");
        return static_cast<int>(tumblewick::Answer::Unreadable);
    }
}
