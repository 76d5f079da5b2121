#include "fuzz/exercise.hpp"

#include "base/folders.hpp"
#include "play/cues.hpp"
#include "play/hud.hpp"
#include "support/card_tables.hpp"
#include "support/random_levels.hpp"

namespace tumblewick::fuzz {
namespace {

void demandStableSaving(const Level& level) {
    const std::string saved = canonicalText(level);
    std::string savedAgain;
    const std::string error = errorOf([&] { savedAgain = canonicalText(parseLevel(saved, level.file)); });
    demand(savedAgain == saved, "a saved level opens, and saves the same again: " + error + "\n" + saved);
}

} // namespace

void demand(bool isKept, const std::string& promise) {
    if (!isKept) {
        throw std::logic_error("broken promise: " + promise);
    }
}

const ScratchFolder& scratch() {
    static const ScratchHome folder;
    [[maybe_unused]] static const int cacheIsSet = setenv("XDG_CACHE_HOME", (folder / "cache").c_str(), 1);
    return folder;
}

Seeds stockFiles(std::string_view ending) {
    std::set<Path> files;
    for (const auto& entry : std::filesystem::recursive_directory_iterator(dataFolder() / "levels")) {
        if (entry.path().string().ends_with(ending)) {
            files.insert(entry.path());
        }
    }
    Seeds seeds;
    for (const Path& file : files) {
        seeds.push_back(readFile(file));
    }
    return seeds;
}

const std::vector<std::shared_ptr<const Stage>>& sampleStages() {
    static const auto stages = [] {
        const std::string cards = card("Frog", "kind='Creature' health='2' damage='1' when='each_turn'") +
                                  card("Bolt", "damage='3'") + card("Dud");
        const Duel duel{cards, cards, cards};
        std::vector all{stageOf(duel.alone()), stageOf(duel.withHero()),
                        stageOf({{"."}, object("match_board", {}, "id='gems' seed='3'")}),
                        stageOf({{"."}, object("falling_board", {}, "id='well' seed='3'")}),
                        stageOf({{"@2.w~$G.E", "34.s=>.Ph", "P.kq.R.c.", "g.0.C..z."}})};
        constexpr int randomStages = 12;
        Random random;
        for (int count = 0; count < randomStages; ++count) {
            Sketch sketch = randomSketch(random);
            if (sketch.objects.find(" id=") == std::string::npos) {
                addRandomWiring(sketch, random);
            }
            all.push_back(stageOf(sketch));
        }
        return all;
    }();
    return stages;
}

const std::shared_ptr<const Stage>& takeStage(std::string_view& bytes) {
    if (bytes.empty()) {
        throw InputError("input", 1, "it is empty");
    }
    const auto choice = static_cast<unsigned char>(bytes.front());
    bytes.remove_prefix(1);
    return sampleStages()[choice % sampleStages().size()];
}

void playBriefly(World world) {
    constexpr int ticksForEach = 25;
    TickReport report;
    for (const Command command :
         {Command::East, Command::Use, Command::South, Command::Switch, Command::West, Command::North}) {
        const Input input{command};
        advance(world, {&input, 1}, report);
        for (int tick = 1; tick < ticksForEach; ++tick) {
            advance(world, {}, report);
        }
        const View view = viewOf(world);
        hudOf(view);
        loopsOf(view);
    }
}

void exerciseLevel(const Level& level) {
    demandStableSaving(level);
    Problems problems(level.file.string());
    TickReport report;
    playBriefly(startWorld(makeStage(level, problems), 1, report));
}

} // namespace tumblewick::fuzz
