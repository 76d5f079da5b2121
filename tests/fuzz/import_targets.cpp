#include "base/encoding.hpp"
#include "fuzz/exercise.hpp"
#include "import/classic_level.hpp"
#include "import/element_lines.hpp"
#include "import/import.hpp"
#include "import/sokoban_export.hpp"
#include "support/classic_files.hpp"

// Other programs' files.
namespace tumblewick::fuzz {
namespace {

void readAnyElementLines(std::string_view bytes) {
    const std::string text = decodeText(std::string(bytes));
    holdsElementLines(text, *stockCatalog());
    Problems problems("lines.txt");
    exerciseLevel(levelOfElementLines(text, scratch() / "levels/lines.txt", problems));
}

Seeds elementLineSeeds() {
    return {"button x=1; y=0; on_activate=unlock:vault,speak:Click\\: open;\n"
            "door id=vault; start_x=3; start_y=0; start_z=0; end_x=3; end_y=0; end_z=2; locked=yes;\n",
            "// A cellar\r\nSome prose\r\npressure_plate x1=1; x2=2; y1=1; y2=2; on_activate=win;\r\n",
            "counter id=n; target=2;\nlever X = 1 ; y=0; on_activate={\n  if [n.current] {\n"
            "    speak: A {curly} note\n  }\n} id=pull;\nhero x=0; y=0;\n"};
}

void readAnySokoban(std::string_view bytes) {
    constexpr std::size_t mostLevels = 4;
    const std::string text = decodeText(std::string(bytes));
    const Path file = scratch() / "levels/boards.sok";
    isNativeFormat(text, file);
    Problems problems("boards.sok");
    const ImportedSet set = importText(text, file, problems);
    xml::parse(packText(set.pack), "pack.xml");
    for (std::size_t number = 0; number < std::min(set.pack.levels.size(), mostLevels); ++number) {
        const Level level = set.level(number);
        exerciseLevel(level);
        exportXsb(makeStage(level, problems), problems);
    }
}

Seeds sokobanSeeds() {
    return {"; 1\n\n#####\n#@$.#\n#####\nTitle: One\nAuthor: Me\nSolution\nR\n\n'Two'\n  ####\n###  #\n"
            "#+*$ #\n######\nComment:\nHard\nComment-End:\n",
            "::::::\n:: notes ::\nCollection: "
            "Runs\n\nFirst\n7#|#@-$-.#|7#\n\n2(3#)|#pb_.#|6#\nSolution/Moves\n2R\n",
            "Caf\xe9\r\n\t#####\r\n\t#@*-#\r\n\t-\r\n\t#####\r\n",
            R"(<?xml version="1.0" encoding="ISO-8859-1"?><SokobanLevels><Title>T</Title>
               <Description>D</Description><LevelCollection Copyright="Me"><Level Id="1" Width="5" Height="3">
               <L>#####</L><L>#@$.#</L><L>#####</L></Level></LevelCollection></SokobanLevels>)"};
}

void readAnyClassic(std::string_view bytes) {
    Problems problems("level.lv6");
    exerciseLevel(importClassicLevel(scratch().write("classic/level.lv6", bytes), problems).level);
}

Seeds classicSeeds() {
    constexpr int versions = 6;
    constexpr int side = 6;
    constexpr int tileFamilies = 24;
    constexpr int objectCodes = 80;
    Seeds seeds;
    Random random;
    for (int number = 0; number < versions * 4; ++number) {
        ClassicSketch sketch{
            .version = 1 + (number % versions), .width = side, .tiles = {100}, .objects = {1}};
        sketch.custom = number < versions ? "mine" : "";
        while (std::ssize(sketch.tiles) < std::ptrdiff_t{side} * side) {
            const bool isFloor = random.below(2) == 0;
            sketch.tiles.push_back(isFloor ? 100 : (100 * random.below(tileFamilies)) + random.below(4));
            sketch.objects.push_back(isFloor ? random.below(objectCodes) : 0);
        }
        seeds.push_back(sketch.bytes());
    }
    seeds.push_back(ClassicSketch{.version = 1, .hasId = false}.bytes());
    return seeds;
}

} // namespace

std::vector<Target> importTargets() {
    return {{"element_lines", readAnyElementLines, elementLineSeeds},
            {"sokoban", readAnySokoban, sokobanSeeds},
            {"classic", readAnyClassic, classicSeeds}};
}

} // namespace tumblewick::fuzz
