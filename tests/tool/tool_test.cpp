#include "base/folders.hpp"
#include "base/hash.hpp"
#include "rules/snapshot.hpp"
#include "support/process.hpp"
#include "support/random_levels.hpp"

#include <gmock/gmock.h>
#include <nlohmann/json.hpp>

// The real program, as a script would use it.
namespace tumblewick {
namespace {

using nlohmann::json;
using testing::EndsWith;
using testing::HasSubstr;
using testing::StartsWith;

Finished tool(Words arguments, const Words& environment = {}) {
    arguments.insert(arguments.begin(), programPath("tumblewick-tool"));
    return runToEnd(arguments, environment);
}

class Tool : public testing::Test {
protected:
    std::string level(const Sketch& sketch, const Path& name = "a.xml") const {
        return m_folder.write(name, xmlOf(sketch));
    }

    const ScratchFolder& folder() const { return m_folder; }

private:
    ScratchFolder m_folder;
};

TEST_F(Tool, AnEndlessLevelsSolutionNeedOnlyBePlayableAndSafe) {
    const auto status = [&](const std::string& moves) {
        return tool({"verify", level({{"@.oR"}, "", "endless='true'", "<solution>" + moves + "</solution>"})})
            .status;
    };
    EXPECT_EQ(status("r"), 0);
    EXPECT_EQ(status("rrr"), 1);
    EXPECT_NE(status("r?"), 0);
}

TEST_F(Tool, CritiqueReportsEachLevelAndStoresWhatItFound) {
    const std::string file = level({{"....##", ".@..~E", ".w..##", "....##"}, "", "key_piece='wood_box'"});
    const Finished first = tool({"critique", file, "--plays", "0"});
    EXPECT_EQ(first.status, 1);
    EXPECT_THAT(first.errors, HasSubstr("that is not stored"));
    EXPECT_EQ(tool({"critique", file, "--plays", "0", "--write"}).status, 0);
    const Finished second = tool({"critique", file, "--plays", "0"});
    EXPECT_EQ(second.status, 0) << second.errors;
    EXPECT_THAT(second.output, testing::ContainsRegex("12! +- +0 +fails +0/0 +impossible"));
    EXPECT_THAT(second.output, EndsWith("1 passed, 0 failed; the median is 12 moves\n"));
}

TEST_F(Tool, RunPrintsTheFinalState) {
    const std::string file = level(
        {{"@w~$GE", ".2..#."},
         R"(<object type="crate" id="box" x="3" y="1" kind="red"/><object type="sign" x="1" y="0" text="&quot;é&quot;"/>)",
         R"(time="90")"});
    const Finished run = tool({"run", file, "--moves", "5r r"});
    ASSERT_EQ(run.status, 0) << run.errors;
    json state = json::parse(run.output);
    EXPECT_THAT(state["hash"].get<std::string>(), testing::MatchesRegex("[0-9a-f]{16}"));
    state.erase("hash");
    EXPECT_EQ(state, json::parse(R"({
        "outcome": "playing", "ticks": 144, "moves": 6, "pushes": 1, "score": 0, "time_left": 88, "said": ["\"é\""],
        "perfect": false, "coins_left": 0, "goals": 0, "goals_covered": 0, "inventory": {},
        "tiles": [["floor", "floor", "floor", "floor", "exit_gate", "floor"],
                  ["floor", "floor", "floor", "floor", "wall", "floor"]],
        "objects": [{"type": "exit", "x": 5, "y": 0, "z": 0},
                    {"type": "hero", "x": 2, "y": 1, "z": 0, "who": "moss", "speed": 100, "dir": "east",
                     "controlled": true},
                    {"type": "crate", "id": "box", "x": 3, "y": 1, "z": 0, "kind": "red", "pushes_row": false,
                     "speed": 100, "sound": "", "on_goal": false, "enabled": true, "disabled": false,
                     "present": true},
                    {"type": "sign", "x": 1, "y": 0, "z": 0, "text": "\"é\"", "texture": ""}]})"));
}

TEST_F(Tool, RunSucceedsWhateverTheOutcomeAndReportsWhatItPlaysThrough) {
    const Finished run =
        tool({"run", level({{"@oR"}}), "--moves-file", folder().write("m.txt", asUtf16("r\r\nr\r\n"))});
    EXPECT_EQ(run.status, 0);
    EXPECT_EQ(json::parse(run.output)["outcome"], "lost");
    EXPECT_THAT(run.errors, HasSubstr("a.xml:1: error: there is no way to win"));
}

TEST_F(Tool, AnotherProcessReachesTheSameHashAtEveryTick) {
    Random random{5};
    std::vector<std::string> ticks;
    for (int tick = 0; tick < 75; ++tick) {
        ticks.push_back(
            tick % 3 == 0 ? std::string("[") + letterOf(static_cast<Command>(random.below(7))) + "]" : "t");
    }
    Sketch sketch = randomSketch(random);
    // Once a level is over its hash stands still, and the later ticks would show nothing.
    while (!played(sketch, joined(ticks, "") + "!").world().isPlaying()) {
        sketch = randomSketch(random);
    }
    const std::string file = level(sketch);
    std::string moves;
    for (const std::string& tick : ticks) {
        moves += tick;
        const json state = json::parse(tool({"run", file, "--moves", moves + "!"}).output);
        ASSERT_EQ(state["hash"], hashText(hashOf(played(sketch, moves + "!").world()))) << moves;
    }
}

TEST_F(Tool, WhatCannotBeReadOrUsedIsStatus2WithAMessageAndNoResult) {
    const std::string good = level({{"@E"}});
    const std::vector<std::pair<Words, std::string>> cases{
        {{"run", folder() / "gone.xml"}, "gone.xml:1: error: cannot read"},
        {{"run", folder().write("b.xml", "<level format='1'>\n<tiles>\n</level>")},
         "b.xml:3: error: bad XML"},
        {{"run", folder().write("c.xml", "")}, "c.xml:1: error: bad XML"},
        {{"run", level({{".E"}}, "d.xml")}, "d.xml:1: error: the level has no hero"},
        {{"run", level({{"@E"}, "<object type='dragon'/>"}, "e.xml")}, "e.xml:5: error: unknown object type"},
        {{"run", level({{"@E"}, "<object type='coin' x='2' y='0'/>"}, "f.xml")},
         "f.xml:5: error: the coin at 2,0 is off"},
        {{"run", good, "--moves", "rq"}, "--moves:1: error: in the moves, at column 2"},
        {{"run", good, "--moves", "99999999r"}, "limit of 10,000,000 symbols"},
        {{"run", good, "--seed", "-1"}, "--seed"},
        {{"import", folder().write("g.txt", "hello"), "-o", folder() / "out"},
         "g.txt:1: error: this is neither"},
        {{"export", good, "--to", "pdf"}, "--to"},
        {{"dance"}, "subcommand"},
    };
    for (const auto& [arguments, message] : cases) {
        const Finished finished = tool(arguments);
        EXPECT_EQ(finished.status, 2) << message;
        EXPECT_THAT(finished.errors, HasSubstr(message));
        EXPECT_EQ(finished.output, "") << message;
    }
}

TEST_F(Tool, CheckFailsOnErrorsButNotOnWarnings) {
    const Finished warned =
        tool({"check", level({.rows = {"@E"}, .solutions = "<solution>l</solution>"}, "deep/a.xml")});
    EXPECT_EQ(warned.status, 0);
    EXPECT_THAT(warned.errors, HasSubstr("a.xml:6: warning: this solution is stale"));

    level({{".E"}}, "b.xml");
    folder().write("Thumbs.db", "stray");
    const Finished failed = tool({"check", folder().path()});
    EXPECT_EQ(failed.status, 1);
    EXPECT_EQ(failed.output, "2 levels checked: 1 error, 1 warning\n");
    EXPECT_EQ(tool({"check", folder() / "gone"}).status, 2);
}

TEST_F(Tool, CheckTellsOnceOfAFaultInAFileThatLevelsShare) {
    folder().write("themes/attic/theme.xml", "<theme format='1' extend='wood' mood='dusty'/>");
    level({.rows = {"@E"}, .settings = "theme='attic'"}, "a.xml");
    level({.rows = {"@E"}, .settings = "theme='attic'"}, "b.xml");
    EXPECT_EQ(tool({"check", folder().path()}).output, "2 levels checked: 0 errors, 1 warning\n");
}

TEST_F(Tool, VerifyNeedsAWinningSolutionUnlessTheLevelIsEndless) {
    const std::string proven = level({.rows = {"@E"}, .solutions = "<solution>r</solution>"}, "a.xml");
    const std::string endless = level({.rows = {"@"}, .settings = "endless='on'"}, "b.xml");
    level({{"@E"}}, "c.xml");
    level({.rows = {"@E"}, .solutions = "<solution>r</solution><solution>l</solution>"}, "d.xml");
    EXPECT_EQ(tool({"verify", proven, endless}).status, 0);
    const Finished all = tool({"verify", folder().path()});
    EXPECT_EQ(all.status, 1);
    EXPECT_THAT(all.output, EndsWith("\n2 passed, 2 failed\n"));
    EXPECT_THAT(all.errors,
                AllOf(HasSubstr("c.xml:1: error: the level has no solution"), HasSubstr("d.xml:6: error")));
}

TEST_F(Tool, EveryShippedLevelChecksCleanAndVerifies) {
    const Finished check = tool({"check", dataFolder() / "levels"});
    EXPECT_EQ(check.errors, "");
    EXPECT_EQ(check.status, 0);
    const Finished verify = tool({"verify", dataFolder() / "levels"});
    EXPECT_EQ(verify.status, 0) << verify.errors;
}

TEST_F(Tool, ImportWritesAPackThatVerifiesAndExportsBack) {
    const std::string one = "#####\n#@$.#\n#####\nTitle: One\nSolution: R\n";
    const std::string file = folder().write("set.anything", one + "\n5#|#.$@#|5#\nTitle: Two\nSolution: L\n");
    const Path out = folder() / "new/out";
    EXPECT_EQ(tool({"import", file, "-o", out}).status, 0);
    EXPECT_THAT(folderEntries(out), testing::ElementsAre(out / "001.xml", out / "002.xml", out / "pack.xml"));
    EXPECT_THAT(tool({"verify", out}).output, EndsWith("2 passed, 0 failed\n"));
    EXPECT_EQ(tool({"export", out / "001.xml", "--to", "xsb"}).output, one);
    EXPECT_EQ(tool({"format", out / "001.xml"}).output, readFile(out / "001.xml"));
    EXPECT_EQ(tool({"export", level({{"@wE"}}), "--to", "xsb"}).status, 1);
}

TEST_F(Tool, ImportOverwritesEditsOnlyWhenForced) {
    const Words import{"import", folder().write("set.xsb", "5#|#@$.#|5#"), "-o", folder() / "out"};
    EXPECT_EQ(tool(import).status, 0);
    EXPECT_EQ(tool(import).status, 0);
    const Path edited = folder().write("out/001.xml", "my work");
    EXPECT_EQ(tool(import).status, 2);
    EXPECT_EQ(readFile(edited), "my work");
    EXPECT_EQ(tool({import[0], import[1], import[2], import[3], "--force"}).status, 0);
    EXPECT_THAT(readFile(edited), StartsWith("<?xml"));
}

TEST_F(Tool, FormatKeepsUnknownTypes) {
    const Finished format = tool({"format", level({{"@E"}, "<object  y='1' type='dragon' x='9'/>"})});
    EXPECT_EQ(format.status, 0);
    EXPECT_THAT(format.output, HasSubstr("\n    <object type=\"dragon\" x=\"9\" y=\"1\"/>\n"));
}

TEST_F(Tool, PiecesListsTheCatalog) {
    const json catalog = json::parse(tool({"pieces"}).output);
    EXPECT_EQ(catalog["tiles"].size() + catalog["objects"].size(), stockCatalog()->types().size());
    const auto isHero = [](const json& piece) {
        return piece["type"] == "hero";
    };
    const json hero = *std::find_if(catalog["objects"].begin(), catalog["objects"].end(), isHero);
    EXPECT_EQ(hero["properties"][0]["values"], json({"pip", "moss", "juno", "bram"}));
    EXPECT_EQ(hero["properties"][1]["default"], 100);
    EXPECT_EQ(hero["traits"], json({"presses_buttons"}));
}

TEST_F(Tool, ALocaleWithADecimalCommaSavesTheSameBytes) {
    const std::string file =
        folder().write("a.xml", replaced(xmlOf({{"@E#"}}), R"("wall")", R"("wall" height="1.50")"));
    const std::string plain = tool({"format", file}).output;
    EXPECT_THAT(plain, HasSubstr(R"(height="1.5")"));
    EXPECT_EQ(tool({"format", file}, decimalCommaLocale(folder())).output, plain);
}

TEST_F(Tool, SolvePrintsMovesAndTellsUnsolvableFromGivingUp) {
    const Finished won = tool({"solve", level({{"@w~E"}}), "--optimal", "--threads", "2"});
    EXPECT_EQ(won.status, 0);
    EXPECT_EQ(won.output, "3r\n");
    const Finished lost = tool({"solve", level({{"@s~E"}})});
    EXPECT_EQ(lost.status, 1);
    EXPECT_EQ(lost.output, "");
    EXPECT_THAT(lost.errors, HasSubstr("error: unsolvable"));
    const std::string endless = level({{"@.,.E#h.."}});
    EXPECT_EQ(tool({"solve", endless, "--seconds", "0.01"}).status, 3);
    EXPECT_THAT(tool({"solve", endless, "--megabytes", "32", "--seconds", "500"}).errors,
                HasSubstr("gave up at the limit of 32 MB"));
    EXPECT_EQ(tool({"solve", endless, "--threads", "0"}).status, 2);
    EXPECT_EQ(tool({"solve", level({{"..E"}})}).status, 2);
}

TEST_F(Tool, SolveWritesOnlyIntoALevelOfOurOwnAndKeepsAllElse) {
    const std::string file = level({{"@w~E"}, "<!-- mine -->", "mood='calm'", "<solution>l</solution>"});
    const std::string before = tool({"format", file}).output;
    ASSERT_EQ(tool({"solve", file, "--write"}).status, 0);
    EXPECT_EQ(readFile(file), replaced(before, "<solution>l<", R"(<solution rules="1">3r<)"));
    const std::string board = folder().write("one.xsb", "#####\n#@$.#\n#####\n");
    EXPECT_EQ(tool({"solve", board}).output, "r\n");
    EXPECT_EQ(tool({"solve", board, "--write"}).status, 2);
    EXPECT_EQ(readFile(board), "#####\n#@$.#\n#####\n");
}

TEST_F(Tool, SolveGivesATableForAFolder) {
    const std::string first = level({{"@w~E"}}, "set/1.xml");
    level({{"@.."}, "", "endless='yes'"}, "set/2.xml");
    EXPECT_EQ(tool({"solve", folder() / "set", "--write"}).status, 0);
    EXPECT_EQ(tool({"verify", folder() / "set"}).status, 0);
    level({{"@s~E"}}, "set/3.xml");
    const Finished table = tool({"solve", folder() / "set"});
    EXPECT_EQ(table.status, 1);
    EXPECT_THAT(listItems(table.output, '\n'),
                testing::ElementsAre(StartsWith("result"),
                                     testing::AllOf(StartsWith("solved          3      1"), EndsWith(first)),
                                     StartsWith("endless"), StartsWith("unsolvable"),
                                     StartsWith("1 solved, 1 unsolvable, 0 gave up")));
}

} // namespace
} // namespace tumblewick
