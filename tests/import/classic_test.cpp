#include "base/folders.hpp"
#include "import/import.hpp"
#include "level/looks.hpp"
#include "level/theme.hpp"
#include "support/classic_files.hpp"
#include "support/scratch_folder.hpp"
#include "support/sketch.hpp"

#include <fmt/format.h>
#include <gmock/gmock.h>

namespace tumblewick {
namespace {

using testing::AllOf;
using testing::HasSubstr;
using testing::Not;

struct Imported {
    Blueprint level;
    std::string losses;
};

Imported importedFrom(const Path& file) {
    Problems problems(file.string());
    const Level level = importText(readTextFile(file), file, problems).level(0);
    Problems ofReading("");
    Blueprint blueprint = makeBlueprint(level, stockCatalog(), ofReading);
    EXPECT_EQ(textOf(ofReading), "");
    return {std::move(blueprint), textOf(problems)};
}

Imported imported(const ClassicSketch& sketch) {
    return importedFrom(ScratchFolder().write("a.lev", sketch.bytes()));
}

/// Its type, and the values that are not the defaults.
std::string spellingOf(const Piece& piece) {
    std::string text = piece.type->type;
    for (const Property& property : piece.type->properties) {
        const Value& value = *piece.values.find(property.name);
        text += value == property.fallback ? "" : " " + property.name + "=" + toText(value);
    }
    return text;
}

std::string contentsAt(const Blueprint& level, Cell cell) {
    std::string text = spellingOf(level.tileAt(cell));
    for (const Piece& object : level.objects) {
        text += object.cell == cell ? " + " + spellingOf(object) : "";
    }
    return text;
}

/// What the first cell becomes, in a level whose second holds the fourth hero, or for older files the first.
std::string meaningOf(int tile, int object = 0, int version = 6) {
    const int hero = version < 5 ? (object == 1 ? 2 : 1) : (object == 4 ? 1 : 4);
    return contentsAt(imported({.version = version, .tiles = {tile, 100}, .objects = {object, hero}}).level,
                      {});
}

/// "wood_box" as it would be spelt with these values.
std::string piece(const std::string& type, const std::string& values = {}) {
    const PieceType* tile = stockCatalog()->find(Layer::Tile, type);
    Piece made = plainPiece(tile == nullptr ? *stockCatalog()->find(Layer::Object, type) : *tile);
    for (const std::string& pair : listItems(values, ' ')) {
        const std::vector<std::string> sides = listItems(pair, '=');
        made.values.set(sides[0],
                        parseValue(*findProperty(made.type->properties, sides[0]), sides[1]).value());
    }
    return (tile == nullptr ? "floor + " : "") + spellingOf(made);
}

using Meanings = std::map<int, std::string>;

/// Codes from `first` on, for each value of the first list with each of the second, and so on.
void addRun(Meanings& meanings, int first, const std::string& type,
            const std::vector<std::string>& lists = {}) {
    std::vector<std::string> all{""};
    for (const std::string& list : lists) {
        const std::vector<std::string> sides = listItems(list, '=');
        for (const std::string& before : std::exchange(all, {})) {
            for (const std::string& value : listItems(sides[1], ',')) {
                all.push_back(fmt::format("{} {}={}", before, sides[0], value));
            }
        }
    }
    for (const std::string& values : all) {
        meanings[first++] = piece(type, values);
    }
}

const std::string ways = "dir=north,east,south,west";
const std::string rates = "rate=1,2,3,4";
const std::string turns = "turn=left,right";
const std::string spheres = "color=red,yellow,green,blue";

Meanings tileTable() {
    Meanings table;
    addRun(table, 0, "void");
    addRun(table, 100, "floor", {"style=a,b,c,d"});
    addRun(table, 104, "blocked_floor");
    addRun(table, 200, "wall");
    addRun(table, 201, "deep_wall");
    addRun(table, 202, "wall", {"height=1.5,2"});
    addRun(table, 300, "water");
    addRun(table, 400, "ice", {"corner=none,se,sw,nw,ne"});
    addRun(table, 500, "conveyor", {"group=1,2", "switching=false,true", ways});
    addRun(table, 600, "bridge", {"over=water,lava,void", "crossings=1,2,3"});
    addRun(table, 700, "electro", {rates});
    addRun(table, 800, "cannon", {ways, rates});
    addRun(table, 900, "lava");
    addRun(table, 1000, "exit_gate");
    addRun(table, 1001, "exit_gate");
    addRun(table, 1002, "color_gate",
           {"color=magenta,magenta,yellow,yellow,green,green,cyan,cyan,red,red,blue,blue,white,white"});
    addRun(table, 1100, "floor_button", {"group=1,2", "shape=square,round,timer"});
    addRun(table, 1106, "floor_button",
           {"color=magenta,yellow,green,cyan,red,blue,white", "shape=square,round,timer"});
    addRun(table, 1200, "teleporter", {"color=red,yellow,green,blue,magenta,cyan,white,black"});
    addRun(table, 1300, "sign",
           {"text=s1,s2,s3,s4,s5,s6,s7,s8,s9,s10,s11,s12,s13,s14,s15,s16,s17,s18,s19,s20"});
    addRun(table, 1400, "spikes", {rates});
    addRun(table, 1500, "fake_wall", {"height=1,1.5,2"});
    addRun(table, 1600, "factory", {"makes=wood_box,steel_box"});
    addRun(table, 1602, "factory", {"makes=reflector", "slant=forward,back"});
    addRun(table, 1604, "factory", {"makes=boulder,plasma_box,keg"});
    addRun(table, 1607, "factory", {"makes=prism", "brittle=true"});
    addRun(table, 1608, "factory", {"makes=sticky_cube"});
    addRun(table, 1609, "factory", {"makes=link_sphere", spheres});
    for (const auto& [code, waters] : Meanings{{1700, "water"}, {1701, "void"}, {1702, "lava"}}) {
        table[code] = replaced(piece("raft", "on=" + waters), "floor", waters);
    }
    addRun(table, 1800, "trampoline");
    addRun(table, 1900, "push_cannon", {ways, rates});
    addRun(table, 2000, "sticky_cube");
    addRun(table, 2100, "link_sphere", {spheres});
    addRun(table, 2200, "warp_gate", {"makes=hopper"});
    addRun(table, 2201, "warp_gate", {"makes=robot,bomber,saucer", turns});
    addRun(table, 2207, "warp_gate", {"makes=chomper", "hunts=pip,moss"});
    addRun(table, 2209, "warp_gate", {"makes=ghost,spirit,broken_robot"});
    addRun(table, 2300, "floor");
    addRun(table, 2400, "shadow", {"fire=false,true", "of=pip,moss,juno,bram"});
    return table;
}

Meanings objectTable() {
    Meanings table{{0, "floor"}, {62, "floor"}, {63, "floor"}, {64, "floor"}, {65, "floor"}, {88, "floor"}};
    for (const auto& [code, type] : Meanings{{5, "coin"},
                                             {6, "exit"},
                                             {7, "time_capsule"},
                                             {8, "bonus_coin"},
                                             {9, "wood_box"},
                                             {10, "steel_box"},
                                             {13, "boulder"},
                                             {14, "plasma_box"},
                                             {15, "keg"},
                                             {17, "hopper"},
                                             {26, "broken_robot"},
                                             {45, "ghost"},
                                             {46, "spirit"},
                                             {47, "mothership"},
                                             {49, "torch"}}) {
        addRun(table, code, type);
    }
    addRun(table, 1, "hero", {"who=pip,moss,juno,bram"});
    addRun(table, 11, "reflector", {"slant=forward,back"});
    addRun(table, 16, "prism", {"brittle=true"});
    addRun(table, 18, "robot", {ways, turns});
    addRun(table, 27, "bomber", {ways, turns});
    addRun(table, 35, "saucer", {ways, turns});
    addRun(table, 43, "chomper", {"hunts=pip,moss"});
    addRun(table, 48, "fish");
    addRun(table, 50, "ornament",
           {"model=pillar,square_pillar,broken_pillar,fountain,large_pyramid,small_pyramid,large_box,"
            "streetlamp"});
    addRun(table, 58, "house", {"dir=south,west,north,east"});
    addRun(table, 66, "ornament",
           {"model=oak,palm,pine,snowy_pine,small_mushrooms,large_mushroom,flowers,statue,rainbow_statue,"
            "snowman"});
    addRun(table, 76, "ornament", {"model=pillar,pillar,pillar,pillar"}); // Since their models are missing.
    addRun(table, 80, "light", {"color=red,green,blue,yellow"});
    addRun(table, 84, "weather", {"kind=snow,rain,lightning,color_cycle"});
    addRun(table, 89, "ornament", {"model=statue"});
    return table;
}

class LateVersion : public testing::TestWithParam<int> {};

TEST_P(LateVersion, EveryTileAndObjectCodeBecomesItsPiece) {
    for (const auto& [code, meaning] : tileTable()) {
        EXPECT_EQ(meaningOf(code, 0, GetParam()), meaning) << code;
    }
    ASSERT_EQ(objectTable().size(), 90);
    for (const auto& [code, meaning] : objectTable()) {
        EXPECT_EQ(meaningOf(100, code, GetParam()), meaning) << code;
    }
}

INSTANTIATE_TEST_SUITE_P(Classic, LateVersion, testing::Values(5, 6));

class EarlyVersion : public testing::TestWithParam<int> {};

TEST_P(EarlyVersion, EveryTileCodeBecomesItsPiece) {
    const Meanings table = tileTable();
    for (const auto& [code, meaning] : table) {
        const bool isLater = (code >= 1305 && code < 1400) || (code >= 1600 && code != 1800);
        if (!isLater) {
            EXPECT_EQ(meaningOf(code, 0, GetParam()),
                      code >= 1103 && code <= 1114 ? table.at(code + 3) : meaning)
                << code;
        } else if (code >= 1600) {
            EXPECT_THAT(imported({.version = GetParam(), .tiles = {code, 100}}).losses,
                        HasSubstr("left idle, at 0,0"))
                << code;
        }
    }
}

TEST_P(EarlyVersion, EveryObjectCodeBecomesItsPiece) {
    struct Run {
        int inFirst, inMiddle, inLast, count;
    };
    constexpr std::array<Run, 17> runs{{{1, 1, 1, 2},
                                        {6, 3, 5, 1},
                                        {5, 4, 6, 1},
                                        {24, 5, 7, 2},
                                        {3, 7, 9, 2},
                                        {42, 9, 11, 4},
                                        {7, 13, 17, 1},
                                        {8, 14, 18, 8},
                                        {16, 22, 27, 8},
                                        {31, 30, 35, 8},
                                        {39, 38, 43, 3},
                                        {26, 41, 48, 1},
                                        {28, 42, 50, 3},
                                        {47, 45, 66, 1},
                                        {46, 46, 70, 1},
                                        {27, 47, 84, 1},
                                        {48, 48, 85, 3}}};
    const Meanings table = objectTable();
    std::set<int> covered;
    for (const Run& run : runs) {
        for (int step = 0; step < run.count; ++step) {
            const int code = (GetParam() == 1 ? run.inFirst : run.inMiddle) + step;
            EXPECT_EQ(meaningOf(100, code, GetParam()), table.at(run.inLast + step)) << code;
            covered.insert(code);
        }
    }
    EXPECT_EQ(covered.size(), 50);
}

INSTANTIATE_TEST_SUITE_P(Classic, EarlyVersion, testing::Range(1, 5));

TEST(Classic, TheFirstTwoVersionsAreReadWithAnIdOrWithout) {
    for (const int version : {1, 2}) {
        for (const bool hasId : {false, true}) {
            EXPECT_EQ(imported({.version = version, .hasId = hasId, .title = "Old"}).level.title(), "Old");
        }
    }
}

TEST(Classic, TextsStyleMusicAndTimeComeAlong) {
    const Blueprint level = imported({.title = "Caf\xe9 <1>#& more",
                                      .seconds = 240,
                                      .style = 7,
                                      .background = 3,
                                      .music = 4,
                                      .tiles = {1300, 100},
                                      .firstSign = "One#[two]# # # "})
                                .level;
    EXPECT_THAT(level.title(), AllOf(HasSubstr("Café <1>"), HasSubstr("& more")));
    EXPECT_EQ(level.settings.text("theme") + level.settings.text("backdrop") + level.settings.text("music"),
              "gardenstarsdark");
    EXPECT_EQ(level.settings.number("time"), 240);
    EXPECT_EQ(level.objects.at(0).values.text("text"), "One\n[two]");
}

TEST(Classic, AHexEditedTileBecomesItsNearestPieceAndIsListedByCell) {
    const Meanings nearest{{50, "void"},
                           {150, "floor"},
                           {1550, "floor"},
                           {250, "wall"},
                           {301, "water"},
                           {399, "water"},
                           {950, "lava"},
                           {999, "lava"},
                           {450, "ice"},
                           {516, "conveyor"},
                           {750, "floor"},
                           {850, "blocked_floor"},
                           {1016, "color_gate"},
                           {1127, "floor_button"},
                           {1050, "floor"},
                           {1250, "teleporter"},
                           {1450, "spikes"},
                           {1613, "factory"},
                           {1750, "void + raft"},
                           {1850, "trampoline"},
                           {1950, "floor + steel_box"},
                           {2104, "floor + steel_box"},
                           {2350, "floor"},
                           {5000, "floor"},
                           {-7, "floor"}};
    for (const auto& [code, meaning] : nearest) {
        const Imported made = imported({.tiles = {100, 100, code}, .objects = {1, 6, 0}});
        EXPECT_THAT(contentsAt(made.level, {2, 0}), testing::StartsWith(meaning)) << code;
        EXPECT_THAT(made.losses, HasSubstr("at 2,0")) << code;
    }
    EXPECT_EQ(meaningOf(650), piece("bridge", "over=void crossings=45"));
    EXPECT_EQ(meaningOf(1320), piece("sign"));
    EXPECT_EQ(meaningOf(2050), piece("sticky_cube"));
    EXPECT_EQ(meaningOf(2215), piece("warp_gate", "makes=shadow of=juno"));
    EXPECT_EQ(meaningOf(2220), piece("warp_gate", "makes=shadow of=bram fire=true"));
}

TEST(Classic, AnyCodeAtAllImports) {
    ClassicSketch sketch{
        .width = 100, .tiles = std::vector<int>(10'000), .objects = std::vector<int>(10'000)};
    for (int cell = 0; cell < 10'000; ++cell) {
        sketch.tiles[cell] = cell;
        sketch.objects[cell] = cell % 97;
    }
    EXPECT_THAT(imported(sketch).losses, HasSubstr("an unknown object is left out, at 90,0 91,0"));
}

TEST(Classic, APlainLevelLosesNothingAndPlaysUnderOurRules) {
    const Imported made = imported({.tiles = {100, 100, 300, 100, 1000, 100}, .objects = {1, 9, 0, 5, 0, 6}});
    EXPECT_EQ(made.losses, "");
    Problems problems("");
    const ScratchFolder folder;
    const Path file = folder.write(
        "a.LV6",
        ClassicSketch{.tiles = {100, 100, 300, 100, 1000, 100}, .objects = {1, 9, 0, 5, 0, 6}}.bytes());
    History history(makeStage(importText(readTextFile(file), file, problems).level(0), problems), 0);
    playOn(history, "r 60t rr 60t rr");
    EXPECT_EQ(history.world().state.outcome, Outcome::Won);
}

TEST(Classic, NoHeroIsAWarningAndOfTwoAlikeTheLastIsKept) {
    EXPECT_THAT(imported({.objects = {0, 6}}).losses, HasSubstr("warning: the level has no hero"));
    const Imported twins = imported({.objects = {1, 1}});
    EXPECT_EQ(twins.level.objects.at(0).cell, (Cell{1, 0}));
    EXPECT_THAT(twins.losses, HasSubstr("a second pip is left out, at 0,0"));
}

TEST(Classic, AFileCutShortAnywhereIsRefusedAndBytesAfterItsEndAreNot) {
    const ScratchFolder folder;
    for (int version = 3; version <= 6; ++version) {
        const std::string whole = ClassicSketch{.version = version}.bytes();
        for (std::size_t size = 0; size < whole.size(); ++size) {
            const Path file = folder.write("cut.lev", whole.substr(0, size));
            ASSERT_THAT(errorOf([&] { importedFrom(file); }), HasSubstr("cut.lev:1:"))
                << version << " " << size;
        }
        EXPECT_EQ(errorOf([&] { importedFrom(folder.write("long.lev", whole + "more")); }), "no error");
    }
    for (const int version : {1, 2}) {
        const std::string whole = ClassicSketch{.version = version}.bytes();
        EXPECT_THAT(
            errorOf([&] { importedFrom(folder.write("cut.lev", whole.substr(0, whole.size() - 3))); }),
            HasSubstr("cut short"));
    }
}

TEST(Classic, ThePlayersOwnContentIsFoundInAnyLetterCase) {
    const ScratchFolder game;
    const std::string picture = readFile(mediaFile("textures/water.png"));
    for (const char* name : {"floor1", "floor2", "floor3", "floor4", "WallTop", "wallside1a", "wallside1b",
                             "wallside2a", "wallside2b", "wallside3a", "wallside3b", "break", "sign"}) {
        game.write(fmt::format("customtextures/Mine/{}.JPG", name), picture);
    }
    game.write("CustomBackgrounds/mine/Back.jpg", picture);
    game.write("CustomHouses/mine/house2.jpg", picture);
    game.write("CustomModels/mine/Model2.3ds", readFile("/usr/share/assimp/models/3DS/test1.3ds"));
    game.write("CustomModels/mine/model2.jpg", picture);
    const ClassicSketch sketch{.custom = "MINE",
                               .style = 9,
                               .background = 10,
                               .tiles = {100, 100, 100, 100},
                               .objects = {1, 77, 63, 58}};
    const Path file = game.write("CustomLevels/Set/a.lv6", sketch.bytes());

    const Imported made = importedFrom(file);
    EXPECT_EQ(made.losses, "");
    const ModelChoice model = modelOf(made.level.objects.at(1), made.level.homes);
    EXPECT_EQ(models::inspect(model.request()).texturesFound.size(), 1);
    EXPECT_FALSE(model.scale.fitsCell);
    EXPECT_EQ(modelOf(made.level.objects.at(2), made.level.homes).skin.filename(), "mine_house2.jpg");
    EXPECT_EQ(themeOf(made.level).face(Face::WallTop).filename(), "wall_top.jpg");
    EXPECT_EQ(themeOf(made.level).backdrop.filename(), "classic_mine.jpg");

    std::filesystem::remove(game / "customtextures/Mine/sign.JPG");
    EXPECT_THAT(importedFrom(file).losses, HasSubstr("sign.jpg is missing, so the theme is wood"));
}

TEST(Classic, AFolderBecomesOneSetAndABadFileCostsOnlyItself) {
    const ScratchFolder folder;
    folder.write("b.lv5", ClassicSketch{.version = 5, .title = "Second"}.bytes());
    folder.write("a.LEV", ClassicSketch{.version = 3, .title = "First"}.bytes());
    folder.write("deeper/c.lv6", ClassicSketch().bytes().substr(0, 70));
    folder.write("notes.txt", "Not a level.");
    std::vector<Problem> problems;
    const ImportedSet set = importFolder(folder.path(), problems).value();
    ASSERT_EQ(set.pack.levels.size(), 2);
    EXPECT_EQ(set.level(1).document.root.attribute("title"), "Second");
    EXPECT_THAT(toString(problems.back()), AllOf(HasSubstr("c.lv6:1: error"), Not(HasSubstr("notes"))));
}

TEST(Classic, OneOfOurLevelsInTheFolderStillFindsItsFiles) {
    const ScratchFolder folder;
    folder.write("a.lv6", ClassicSketch().bytes());
    folder.write("b.xml", "<level format='1'/>");
    std::vector<Problem> problems;
    EXPECT_EQ(homesOf(importFolder(folder.path(), problems).value().level(1)).levelFolder(), folder.path());
}

TEST(Classic, ALongSignOnManyCellsCannotStandForAHugeLevel) {
    constexpr int firstSign = 1300;
    const ClassicSketch sketch{.tiles = std::vector<int>(500, firstSign),
                               .objects = std::vector<int>(500, 0),
                               .firstSign = std::string(50'000, 'a')};
    EXPECT_THAT(errorOf([&] { imported(sketch); }), HasSubstr("limit of 16 MB"));
}

} // namespace
} // namespace tumblewick
