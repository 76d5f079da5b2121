#include "level/checks.hpp"
#include "support/scratch_folder.hpp"
#include "support/sketch.hpp"

#include <gmock/gmock.h>

namespace tumblewick {
namespace {

using testing::HasSubstr;

std::string problemsIn(const Sketch& sketch) {
    Problems problems("a.xml");
    Blueprint level = makeBlueprint(parseLevel(xmlOf(sketch), "a.xml"), stockCatalog(), problems);
    checkLevel(level, problems);
    return textOf(problems);
}

bool isRefused(const Sketch& sketch) {
    return errorOf([&] { stageOf(sketch); }) != "no error";
}

TEST(Checks, ASoundLevelHasNoProblems) {
    EXPECT_EQ(problemsIn({{"@2w~$qRGE"}}), "");
    EXPECT_EQ(problemsIn({{"@cg#*"}}), "");
    EXPECT_EQ(problemsIn({.rows = {"@."}, .settings = R"(endless="true")"}), "");
}

TEST(Checks, ALevelThatCannotBePlayedIsRefused) {
    const Sketch crowded{{"@E"}, R"(<object type="crate" x="0" y="0"/>)"};
    EXPECT_EQ(problemsIn({{".E"}}),
              "a.xml:1: error: the level has no hero and no board, so there is nothing to control\n");
    EXPECT_THAT(problemsIn({{"@@E"}}), HasSubstr("a.xml:4: error: a second pip"));
    EXPECT_EQ(problemsIn(crowded),
              "a.xml:5: error: the crate at 0,0 shares its cell with the hero of line 4\n");
    EXPECT_TRUE(isRefused({{".E"}}));
    EXPECT_TRUE(isRefused({{"@@E"}}));
    EXPECT_TRUE(isRefused(crowded));
}

TEST(Checks, OtherErrorsLetPlayGoOn) {
    const std::vector<std::pair<Sketch, std::string>> cases{
        {{{"@."}}, "a.xml:1: error: there is no way to win"},
        {{{"@cgg"}}, "a.xml:4: error: too few crates: 1 crate for 2 goals"},
        {{{"@c."}, R"(<object type="goal" x="2" y="0" accepts="red"/>)"},
         "a.xml:5: error: the goal at 2,0 accepts \"red\""},
        {{{"@E#"}, R"(<object type="crate" x="2" y="0"/>)"},
         "a.xml:5: error: the crate at 2,0 cannot stand on wall"},
        {{{"@E"}, repeated("<object type='sign' id='a' x='0' y='0'/>\n", 2)},
         "a.xml:6: error: in id, at column 25: the id \"a\" is already used on line 5"},
        {{{"@E."}, R"(<object type="crate" x="2" y="0" sound="../x.ogg"/>)"},
         "error: the sound \"../x.ogg\" is outside"},
        {{.rows = {"@E"}, .solutions = "<solution>r\nq</solution>"},
         "a.xml:7: error: in the moves, at column 1"},
    };
    for (const auto& [sketch, expected] : cases) {
        EXPECT_THAT(problemsIn(sketch), HasSubstr(expected));
        EXPECT_FALSE(isRefused(sketch)) << expected;
    }
}

TEST(Checks, AnObjectStandsOnlyWhereItsDefinitionAllows) {
    const auto problemsWith = [](std::string_view type, int x, std::string_view attributes = {}) {
        return problemsIn({{"@E.#~^X"}, object(type, {x, 0}, attributes)});
    };
    EXPECT_EQ(problemsWith("ornament", 3, "model='statue'"), "");
    EXPECT_EQ(problemsWith("ornament", 2, "model='snowman'"), "");
    EXPECT_THAT(problemsWith("ornament", 3, "model='snowman'"), HasSubstr("cannot stand on wall"));
    EXPECT_EQ(problemsWith("house", 6), "");
    EXPECT_EQ(problemsWith("fish", 4), "");
    EXPECT_EQ(problemsWith("fish", 2),
              "a.xml:5: error: the fish at 2,0 cannot stand on floor; it needs water\n");
    EXPECT_EQ(problemsWith("raft", 5, "on='lava'"), "");
    EXPECT_THAT(problemsWith("raft", 5), HasSubstr("cannot stand on lava; it needs water"));
    EXPECT_EQ(problemsWith("weather", 3), "");
    EXPECT_THAT(problemsWith("ornament", 0), HasSubstr("the hero at 0,0 is inside the ornament"));
}

TEST(Checks, ReachKnowsOfHeightsOrnamentsAndRafts) {
    EXPECT_THAT(problemsIn({{"@,E"}}), HasSubstr("no hero can reach the exit"));
    EXPECT_THAT(problemsIn({{"@IE"}}), HasSubstr("no hero can reach the exit"));
    EXPECT_EQ(problemsIn({{"@[,E"}}), "");
    EXPECT_EQ(problemsIn({{"@e E"}}), "");
}

TEST(Checks, LikelyOversightsAreWarnings) {
    EXPECT_EQ(problemsIn({{"@GE#$"}}), "a.xml:4: warning: no hero can reach the coin at 4,0\n");
    EXPECT_EQ(problemsIn({{"@RE"}}), "a.xml:2: warning: the red colour gate has no red button\n");
    EXPECT_EQ(problemsIn({{"@bE"}}), "a.xml:2: warning: the blue floor button has no blue gate\n");
    EXPECT_EQ(problemsIn({{"@PE"}}), "a.xml:2: warning: the red teleporter has no twin\n");
    EXPECT_THAT(problemsIn({{"@&)E"}}), HasSubstr("warning: no conveyor is in this button's group 1"));
    EXPECT_EQ(problemsIn({{"@P#PE", "&>..."}}), "");
    EXPECT_THAT(problemsIn({{"@$E"}}), HasSubstr("warning: there is no exit gate"));
    EXPECT_THAT(problemsIn({{"@TE"}}),
                HasSubstr("warning: the time capsule at 1,0 adds time, but the level has no clock"));
    EXPECT_THAT(problemsIn({{"@E."}, R"(<object type="crate" x="2" y="0" sound="gone.ogg"/>)"}),
                HasSubstr("warning: the sound \"gone.ogg\" is missing"));
}

} // namespace
} // namespace tumblewick
