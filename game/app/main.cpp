#include "app/benchmark.hpp"
#include "app/loops.hpp"

#include <CLI/App.hpp>
#include <CLI/Config.hpp>
#include <CLI/Formatter.hpp>
#include <fmt/core.h>

namespace tumblewick {
namespace {

constexpr int wrongUsage = 2;

PixelSize parseSize(const std::string& text) {
    const std::string lower = lowerCase(text);
    const std::vector<std::string_view> sides = split(lower, 'x');
    const auto side = [&](std::size_t number) {
        const std::int64_t pixels = sides.size() == 2 ? parseInteger(sides[number]).value_or(0) : 0;
        if (pixels < 64 || pixels > 8192) {
            throw CLI::ValidationError("--size", "must be like 1280x720, with each side from 64 to 8192");
        }
        return static_cast<int>(pixels);
    };
    return {side(0), side(1)};
}

CLI::Option* addAddress(CLI::App& app, const std::string& flag, std::optional<net::Address>& address,
                        const std::string& help) {
    const auto take = [flag, &address](const std::string& text) {
        address = net::parseAddress(text);
        if (!address) {
            throw CLI::ValidationError(flag, "must be a port, an address, or both, such as 127.0.0.1:24817");
        }
    };
    return app.add_option_function<std::string>(flag, take, help)
        ->excludes("--moves", "--seed", "--benchmark");
}

void describe(CLI::App& app, Options& options) {
    app.set_version_flag("--version", TUMBLEWICK_VERSION);
    app.add_option("PATH", options.path,
                   "A level, a pack, a folder of levels or a Sokoban collection to open");
    app.add_option_function<std::string>(
        "--moves", [&](const std::string& moves) { options.moves = moves; }, "Play these moves first");
    app.add_option_function<std::uint64_t>(
           "--seed", [&](std::uint64_t seed) { options.seed = seed; }, "Deal from this seed, not a fresh one")
        ->check(CLI::NonNegativeNumber);
    app.add_option_function<std::string>(
           "--size", [&](const std::string& size) { options.size = parseSize(size); }, "The window's size")
        ->type_name("WxH");
    app.add_option_function<std::string>(
           "--quality", [&](const std::string& name) { options.quality = qualityNames.find(name); },
           "How finely to draw, in place of the setting")
        ->check(CLI::IsMember(qualityNames.list(), CLI::ignore_case));
    app.add_option("--screenshot", options.screenshot, "Draw after the moves, write this file and exit")
        ->type_name("FILE.png");
    app.add_option("--benchmark", options.benchmarkFrames,
                   "Draw this many frames without vsync and print their timings")
        ->type_name("FRAMES")
        ->check(CLI::Range(1, 1'000'000));
    addAddress(app, "--host", options.host, "Let others join, at this port")->type_name("[ADDRESS:]PORT");
    addAddress(app, "--join", options.join, "Join the game there")
        ->type_name("ADDRESS:PORT")
        ->excludes("--host", "PATH");
    app.add_option("--code", options.code, "The join code to ask for, or to give");
}

int runGame(int argc, char** argv) {
    CLI::App app("A tile puzzle game of boxes, buttons and lantern folk.", "tumblewick");
    Options options;
    describe(app, options);
    try {
        app.parse(argc, argv);
    } catch (const CLI::ParseError& error) {
        return app.exit(error) == 0 ? 0 : wrongUsage;
    }
    Opening opening = prepareOpening(options);
    const LevelChoice firstLevel{opening.set, 0};
    Game game(options, std::move(opening));
    if (options.benchmarkFrames > 0) {
        const auto demonstrated = options.demonstrates() ? std::optional(firstLevel) : std::nullopt;
        fmt::print("{}\n", timeFrames(game, options.benchmarkFrames, demonstrated).json());
    }
    if (!options.screenshot.empty()) {
        takeScreenshot(game, options.screenshot);
    }
    if (!options.isUnattended()) {
        runInteractively(game);
    }
    return 0;
}

} // namespace
} // namespace tumblewick

int main(int argc, char** argv) {
    try {
        return tumblewick::runGame(argc, argv);
    } catch (...) {
        tumblewick::reportCurrentException("tumblewick");
        return tumblewick::wrongUsage;
    }
}
