#include "support/sketch.hpp"

#include <gmock/gmock.h>

namespace tumblewick {
namespace {

using testing::ElementsAre;

TEST(Rafts, CarryAHeroStraightOnAt24TicksACellAsFarAsTheirTileGoes) {
    EXPECT_THAT(after({{"@a~~^."}}, "r"), ElementsAre(".~~@^."));
    EXPECT_EQ(stateAfter({{"@a~~."}}, "rr").tick, 4 * 24);
    EXPECT_THAT(after({{"@e  ."}}, "rr"), ElementsAre(".  a@"));
}

TEST(Rafts, GoBackWhenBoardedFromTheOtherSideButCannotBeSteered) {
    EXPECT_THAT(after({{"@a~."}}, "rrll"), ElementsAre("@a~."));
    EXPECT_THAT(after({{"@a~#", "#~~#"}}, "rdl"), ElementsAre(".~@#", "#~~#"));
}

TEST(Rafts, CarryABoxWhichCanBePushedOff) {
    EXPECT_THAT(after({{"@wa~#", "###2#"}}, "r 50t"), ElementsAre(".@~w#", "###2#"));
    EXPECT_THAT(after({{"###.", "@wa~", "###2"}}, "r 50t su"), ElementsAre("###w", ".@~2", "###."));
}

TEST(Rafts, StopAtOneAnotherAndTheRiderCanChange) {
    EXPECT_THAT(after({{"@a~a~."}}, "r"), ElementsAre(".~@a~."));
    EXPECT_THAT(after({{"@a~a~."}}, "rrr"), ElementsAre(".~a~a@"));
}

TEST(Rafts, TakeNoMonstersButAHeroMayStartOnOne) {
    EXPECT_THAT(after({{"ra#@"}}, "99t"), ElementsAre("ra#@"));
    EXPECT_THAT(after({{"a~."}, object("hero", {0, 0})}, "99t"), ElementsAre("@~."));
}

} // namespace
} // namespace tumblewick
