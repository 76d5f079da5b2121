#include "level/looks.hpp"
#include "level/theme.hpp"
#include "mod_folder.hpp"
#include "rules/snapshot.hpp"

namespace tumblewick {
namespace {

using Definitions = ModFolder;

std::string extending(const std::string& type, const std::string& base, const std::string& children = {}) {
    const std::string layer = stockCatalog()->find(Layer::Tile, base) == nullptr ? "object" : "tile";
    return "<" + layer + " format='1' type='" + type + "' extend='" + base + "'>\n" + children + "</" +
           layer + ">";
}

Outcome outcomeOf(const History& history) {
    return history.world().state.outcome;
}

TEST_F(Definitions, ANewPieceIsMadeOfABehaviourAndTraits) {
    write("objects/cork.xml", R"(<object format="1" type="cork" name="Cork" group="Boxes" behaviour="box">
        <help>Floats.</help><traits>floats</traits><look model="crate"/></object>)");
    const Path level = writeLevel({{"@.~E"}, object("cork", {1, 0})});
    EXPECT_EQ(problemsOf(level), "");
    EXPECT_EQ(outcomeOf(play(level, "r 60t rr")), Outcome::Won);
}

TEST_F(Definitions, ExtendingKeepsAllThatIsNotChangedAndCanGoOn) {
    write("objects/a_last.xml", extending("a_last", "stone", "<traits>-floats</traits>"));
    write("objects/stone.xml", extending("stone", "wood_box", "<traits>fireproof, -flammable</traits>"));
    write("tiles/east.xml", extending("east_belt", "conveyor", "<property name='dir' default='east'/>"));
    const std::shared_ptr<const Catalog> catalog = catalogFor(Homes(set()));
    const PieceType& last = *catalog->find(Layer::Object, "a_last");
    EXPECT_TRUE(last.has(Trait::Fireproof) && last.has(Trait::PressesButtons));
    EXPECT_FALSE(last.has(Trait::Flammable) || last.has(Trait::Floats));
    EXPECT_EQ(last.look.model, "wood_box");
    EXPECT_EQ(outcomeOf(play(writeLevel({{"@``E"}}, "east_belt"), "r 99t")), Outcome::Won);
    EXPECT_EQ(outcomeOf(play(writeLevel({{"@.^E"}, object("stone", {1, 0})}), "r 60t rr")), Outcome::Won);
}

TEST_F(Definitions, EveryStockPieceCanBeExtended) {
    for (const PieceType& stock : stockCatalog()->types()) {
        write(Path(stock.layer == Layer::Tile ? "tiles" : "objects") / (stock.type + ".xml"),
              extending("my_" + stock.type, stock.type));
    }
    const std::shared_ptr<const Catalog> catalog = catalogFor(Homes(set()));
    EXPECT_EQ(catalog->types().size(), 2 * stockCatalog()->types().size());
    for (const Problem& problem : catalog->problems()) {
        ADD_FAILURE() << toString(problem);
    }
}

TEST_F(Definitions, EachPieceOfAScriptedTypeHasAStateOfItsOwn) {
    write("tiles/toll.xml", extending("toll", "floor", R"(<script>
        function on_enter(event)
          state.visits = (state.visits or 0) + 1
          speak(self.x .. ':' .. state.visits .. event.dir)
        end</script>)"));
    EXPECT_THAT(play(writeLevel({{"@``.E"}}, "toll"), "rrl z l 30t").said(),
                ElementsAre("1:1east", "2:1east", "1:2west"));
}

TEST_F(Definitions, AScriptsFaultIsToldByItsOwnFileAndLine) {
    write("tiles/odd.xml",
          extending("odd", "floor", "<script>\nfunction on_enter()\n  nothing()\nend</script>"));
    EXPECT_THAT(toString(play(writeLevel({{"@`.E"}}, "odd"), "rr").troubles().at(0)),
                HasSubstr("tiles/odd.xml:4:"));
    write("tiles/odd.xml", extending("odd", "floor", "<script file='odd.lua'/>"));
    EXPECT_THAT(problemsOf(set() / "a.xml"),
                HasSubstr("odd.xml:2: error: the script \"odd.lua\" is missing"));
    write("scripts/odd.lua", "\xef\xbb\xbf-- saved on Windows\r\n\r\nfunction on_enter( end\r\n");
    EXPECT_THAT(problemsOf(set() / "a.xml"), HasSubstr("scripts/odd.lua:3:"));
}

TEST_F(Definitions, ABadOneIsToldByFileAndLineAndCostsOnlyItself) {
    const Path level = writeLevel({{"@.E"}});
    const auto problemsWith = [&](const std::string& definition) {
        write("objects/bad.xml", definition);
        EXPECT_EQ(outcomeOf(play(level, "rr")), Outcome::Won);
        return problemsOf(level);
    };
    EXPECT_THAT(problemsWith(extending("bad", "crate", "<traits>flaots</traits>")),
                AllOf(HasSubstr("bad.xml:2:"), HasSubstr("floats")));
    EXPECT_THAT(problemsWith(extending("bad", "wood_bx")), HasSubstr("wood_box"));
    EXPECT_THAT(problemsWith(extending("bad", "bad")), HasSubstr("cannot extend"));
    EXPECT_THAT(problemsWith(extending("bad", "crate", "<traits>hovers</traits>")),
                HasSubstr("not for the behaviour box"));
    EXPECT_THAT(
        problemsWith(extending("bad", "hero", "<property name='speed' type='integer' min='0' max='9'/>")),
        HasSubstr("within 1 to"));
    EXPECT_THAT(problemsWith("<object format='1'\n type='bad'"), HasSubstr("bad.xml:"));
    EXPECT_THAT(problemsWith(extending("bad", "crate", "<stands on=','/>")), HasSubstr("<stands> needs on"));
    EXPECT_THAT(problemsWith(extending("bad", "crate",
                                       "<property name='a' alias='b' type='text'/>"
                                       "<property name='b' type='choice' values='c'/>")),
                HasSubstr("the alias of a hides the property b"));
}

TEST_F(Definitions, EveryChoiceOfWhatAPieceBecomesMustBeATile) {
    write("objects/floor.xml", "<object format='1' type='floor' extend='crate'/>");
    write("tiles/bog.xml", "<tile format='1' type='bog' extend='water' becomes='{left}'>"
                           "<property name='left' type='choice' values_from='box' default='floor'/></tile>");
    EXPECT_THAT(problemsOf(writeLevel({{"@.E"}})), HasSubstr("must name a plain tile or a liquid"));
}

TEST_F(Definitions, AFaultInALinksDefaultActionIsToldAtTheLink) {
    write("objects/tie.xml", extending("tie", "link", "<property name='action' default='toggle:nobody'/>"));
    const std::string objects = object("lever", {1, 0}, "id='a'") + "<object type='tie' source='a'/>";
    EXPECT_THAT(problemsOf(writeLevel({{"@.E"}, objects})), HasSubstr("unknown id \"nobody\""));
}

TEST_F(Definitions, OnlyADetectorTakesItsAreaFromAShape) {
    write("objects/disc.xml", extending("disc", "lift",
                                        "<property name='shape' type='text' default='sphere'/>"
                                        "<property name='radius' type='decimal' min='99' max='99'/>"));
    const History history = play(writeLevel({{"@.E"}, object("disc", {1, 0})}), "");
    const std::vector<Piece>& objects = history.world().stage->level.objects;
    EXPECT_EQ(std::ranges::find(objects, Behaviour::Lift, &Piece::behaviour)->area().width(), 1);
}

TEST_F(Definitions, ThePlayersModsJoinEveryLevelAndAPacksOwnComeFirst) {
    writeMod("woods/objects/log.xml", extending("log", "steel_box"));
    const Path level = writeLevel({{"@.~E"}, object("log", {1, 0})});
    EXPECT_EQ(outcomeOf(play(level, "r 60t rr")), Outcome::Playing);
    EXPECT_NE(catalogFor(Homes(Path()))->find(Layer::Object, "log"), nullptr);
    write("objects/log.xml", extending("log", "wood_box"));
    EXPECT_EQ(outcomeOf(play(level, "r 60t rr")), Outcome::Won);
}

TEST_F(Definitions, AReskinChangesTheLookOfAStockPieceAndNeverItsRules) {
    const Path level = writeLevel({{"@w~E"}});
    const std::uint64_t plain = hashOf(play(level, "r 60t rr").world());
    writeMod("models/bale.obj", triangleObj());
    writeMod("objects/wood_box.xml",
             extending("wood_box", "wood_box", "<traits>-floats</traits><look model='bale.obj'/>"));
    const History history = play(level, "r 60t rr");
    const Blueprint& blueprint = history.world().stage->level;
    EXPECT_EQ(hashOf(history.world()), plain);
    EXPECT_EQ(modelOf(blueprint.objects.at(1), blueprint.homes).file.value().path,
              userModsFolder() / "models/bale.obj");
    EXPECT_THAT(problemsOf(level), HasSubstr("only this look and these sounds"));
}

TEST_F(Definitions, ThemesBackdropsAndMusicComeFromThePack) {
    const Path level = writeLevel({{"@.E"}, "", "theme='attic' music='hum'"});
    EXPECT_THAT(problemsOf(level), AllOf(HasSubstr("attic"), HasSubstr("hum")));
    write("themes/attic/theme.xml",
          "<theme format='1' extend='wood' backdrop='rafters' key_light='#102030'/>");
    const Path floor = write("themes/attic/floor_a.png", somePicture());
    const Path wall = write("themes/attic/wall_side.png", somePicture());
    const Path backdrop = write("backdrops/rafters.png", somePicture());
    write("music/hum.ogg", readFile(mediaFile("sounds/step.ogg")));
    EXPECT_EQ(problemsOf(level), "");
    const Theme theme = themeOf(play(level, "").world().stage->level);
    EXPECT_EQ(theme.keyLight, 0x102030);
    EXPECT_EQ(theme.backdrop, backdrop);
    EXPECT_EQ(theme.face(Face::FloorC), floor);
    EXPECT_EQ(theme.face(Face::WallTop), wall);
    EXPECT_THAT(withChoicesOf(Homes(set()), *findProperty(levelProperties(), "theme")).choices,
                testing::Contains("attic"));
}

TEST_F(Definitions, AThemesFolderWithNoThemeFileIsToldAsThat) {
    write("themes/candy/floor_a.png", somePicture());
    EXPECT_THAT(problemsOf(writeLevel({{"@.E"}, "", "theme='candy'"})),
                HasSubstr("\"candy\" has no theme.xml"));
}

TEST_F(Definitions, AScriptsErrorOnTheWayOfTheSolutionIsAWarningOfEachCheck) {
    write("tiles/mat.xml",
          "<tile format='1' type='mat' extend='floor'><script>function on_enter() speek('hi') end"
          "</script></tile>");
    writeLevel({{"@`E"}, "", "", "<solution>rr</solution>"}, "mat");
    for (const Words& command :
         {Words{"check", set()}, Words{"verify", set()}, Words{"pack", set(), "-o", home() / "set.twpack"}}) {
        const Finished finished = runTool(command);
        EXPECT_EQ(finished.status, 0);
        EXPECT_THAT(finished.errors, AllOf(HasSubstr("mat.xml:1: warning"), HasSubstr("speek")))
            << command[0];
    }
}

TEST_F(Definitions, AFileThatTurnsUpInALongUntouchedFolderIsNoticed) {
    write("Models/old/other.txt", "");
    for (const Path& folder : {set(), set() / "Models", set() / "Models/old"}) {
        std::filesystem::last_write_time(folder, timeOfChange(folder) - std::chrono::hours(1));
    }
    const Homes homes(set());
    ASSERT_FALSE(homes.find(FileKind::Model, "old\\hut.obj"));
    ASSERT_EQ(homes.changes(), 0);
    write("Models/old/hut.obj", triangleObj());
    const std::uint64_t changes = homes.changes();
    EXPECT_NE(changes, 0);
    EXPECT_EQ(homes.changes(), changes);
}

TEST_F(Definitions, AChangeToAnyFileInUseIsNoticedOnce) {
    write("objects/bale.xml",
          extending("bale", "crate", "<look model='bale.obj'/><script file='bale.lua'/>"));
    write("scripts/bale.lua", "-- nothing yet");
    write("models/bale.obj", triangleObj(1, 1, "bale.mtl"));
    write("models/bale.mtl", "newmtl skin\nmap_Kd straw.png\n");
    write("models/straw.png", somePicture());
    const Path level = writeLevel({{"@.E", "..."}, object("bale", {1, 1})});
    for (const char* name :
         {"objects/bale.xml", "scripts/bale.lua", "models/bale.obj", "models/straw.png", "tiles/new.xml"}) {
        HomesWatch watch(play(level, "").world().stage->level.homes);
        EXPECT_FALSE(watch.noticesChange(1));
        write(name, (isFile(set() / name) ? readFile(set() / name) : extending("new", "floor")) + "\n");
        EXPECT_TRUE(watch.noticesChange(1)) << name;
        EXPECT_FALSE(watch.noticesChange(1));
    }
}

} // namespace
} // namespace tumblewick
