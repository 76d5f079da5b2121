#include "support/sketch.hpp"

#include <gmock/gmock.h>

namespace tumblewick {
namespace {

using testing::ElementsAre;

TEST(Heights, NothingStepsUp) {
    EXPECT_THAT(after({{"@,"}}, "r"), ElementsAre("@,"));
    EXPECT_THAT(after({{"@w,"}}, "r"), ElementsAre("@w,"));
    EXPECT_THAT(after({{"@#m,"}}, "200t"), ElementsAre("@#m,"));
    EXPECT_THAT(after({{"@0..,"}}, "r"), ElementsAre(".@.0,"));
}

TEST(Stairs, LeadUpOneStepTheWayTheyPointForEveryone) {
    EXPECT_THAT(after({{"@w[,]:"}}, "rrrr"), ElementsAre("..[,@w"));
    EXPECT_THAT(after({{"@[]:"}}, "rrr"), ElementsAre(".[]@"));
    EXPECT_THAT(after({{"@[:"}}, "rr"), ElementsAre(".@:"));
    EXPECT_THAT(after({{"@[", "#,"}}, "rd"), ElementsAre(".@", "#,"));
    EXPECT_THAT(after({{"m[,#@"}}, "200t"), ElementsAre(".[m#@"));
    EXPECT_THAT(after({{"@#.[,"}, object("chomper", {4, 0})}, "200t"), ElementsAre("@#m[,"));
}

TEST(Stairs, MayHaveTheHeightOfTheirTop) {
    EXPECT_THAT(after({{"@],"}}, "rr"), ElementsAre(".]@"));
}

TEST(Drops, HeroesAndBoxesGoDownAnyHeightButOnlyToAFreeCell) {
    const std::string hero = object("hero", {0, 0});
    EXPECT_THAT(after({{":.."}, hero}, "rl"), ElementsAre(":@."));
    EXPECT_THAT(after({{",,."}, hero + object("wood_box", {1, 0})}, "r"), ElementsAre(",@w"));
    EXPECT_THAT(after({{",w."}, hero}, "r"), ElementsAre("@w."));
    EXPECT_THAT(after({{",k#"}, hero}, "r"), ElementsAre("@k#"));
    EXPECT_THAT(after({{",m#"}, hero}, "r"), ElementsAre("@m#"));
}

TEST(Drops, MonstersKeepOffThem) {
    for (const char* type : {"chomper", "ghost", "robot"}) {
        EXPECT_EQ(stateAfter({{",.@"}, object(type, {0, 0})}, "300t").movers.back().cell, Cell()) << type;
    }
}

TEST(Heights, FireballsKeepTheirsOverWhatIsLowerAndEndOnWhatIsHigher) {
    EXPECT_THAT(after({{"(@w$,"}, object("wood_box", {4, 0})}, "300t"), ElementsAre("(@w$,"));
    EXPECT_THAT(after({{"C.,@"}}, "300t"), ElementsAre("C.,@"));
}

TEST(Heights, ATrampolineThrowsOnToAny) {
    EXPECT_THAT(after({{"@U.:"}}, "r"), ElementsAre(".U.@"));
}

} // namespace
} // namespace tumblewick
