#include "base/folders.hpp"
#include "base/median.hpp"
#include "support/desktop.hpp"
#include "usage.hpp"

#include <benchmark/benchmark.h>

// The real programs, watched from outside, with sound mixed for a silent device.
namespace tumblewick {
namespace {

using namespace std::chrono_literals;

Words withSound(Words environment) {
    std::erase_if(environment,
                  [](const std::string& variable) { return variable.starts_with("ALSOFT_DRIVERS"); });
    environment.emplace_back("ALSOFT_DRIVERS=null");
    return environment;
}

std::string busyLevel() {
    return (dataFolder() / "levels/campaign/great-wick/four-lanterns.xml").string();
}

/// Xvfb keeps its screen in this file, four bytes to a pixel after a short header.
bool showsAnything(const Path& screen) {
    constexpr std::streamoff nearTheMiddle = std::streamoff{4} * ((1600 * 450) + 1600);
    std::ifstream file(screen, std::ios::binary);
    std::string pixels(4000, '\0');
    file.seekg(nearTheMiddle).read(pixels.data(), std::ssize(pixels));
    return std::ranges::count(pixels, '\0') < std::ssize(pixels) / 2;
}

/// The first start of all also chooses a quality, and finds no compiled shaders in the driver's cache.
void startToTitle(benchmark::State& state) {
    const ScratchFolder screens;
    const Desktop desktop({"-fbdir", screens.path().string()});
    const Path screen = screens / "Xvfb_screen0";
    std::vector<double> times;
    while (state.KeepRunning()) {
        waitUntil([&] { return !showsAnything(screen); });
        std::optional<Process> game;
        times.push_back(millisecondsOf([&] {
            game.emplace(Words{programPath("tumblewick")}, withSound(desktop.environment()));
            waitUntil([&] { return showsAnything(screen); }, 2ms);
        }));
        std::this_thread::sleep_for(1s);
    }
    state.counters["first_ms"] = times.front();
    state.counters["later_ms"] = medianOf(std::vector(times.begin() + 1, times.end()));
}

void measureRest(benchmark::State& state, const Process& program) {
    constexpr auto watched = 12s;
    std::this_thread::sleep_for(4s);
    while (state.KeepRunning()) {
        const double before = processorSeconds(program.id());
        std::this_thread::sleep_for(watched);
        state.counters["percent_of_core"] = 100 * (processorSeconds(program.id()) - before) / watched.count();
    }
    state.counters["most_mb"] = residentMegabytes(program.id(), "VmHWM");
}

void pausedGame(benchmark::State& state) {
    Desktop desktop;
    const Process game({programPath("tumblewick"), busyLevel(), "--moves", "d", "--quality", "medium"},
                       withSound(desktop.environment()));
    desktop.focus("Lanterns - Tumblewick$");
    desktop.press("Escape");
    desktop.awaitWindow("paused");
    measureRest(state, game);
}

void idleEditor(benchmark::State& state) {
    Desktop desktop;
    const Process editor({programPath("tumblewick-editor"), busyLevel()}, withSound(desktop.environment()));
    desktop.focus("Tumblewick Editor$");
    std::this_thread::sleep_for(4s); // It first draws the palette's pictures.
    measureRest(state, editor);
}

BENCHMARK(startToTitle)->Iterations(6)->Unit(benchmark::kSecond);
BENCHMARK(pausedGame)->Iterations(1)->Unit(benchmark::kSecond);
BENCHMARK(idleEditor)->Iterations(1)->Unit(benchmark::kSecond);

} // namespace
} // namespace tumblewick
