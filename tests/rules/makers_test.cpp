#include "support/scratch_folder.hpp"
#include "support/sketch.hpp"

#include <gmock/gmock.h>

namespace tumblewick {
namespace {

using testing::ElementsAre;

TEST(Factories, SendOneBoxOutOnEachFreeSideWhenNoneIsLeft) {
    EXPECT_THAT(after({{"...", ".W.", ".@."}}, "t"), ElementsAre(".w.", "wWw", ".@."));
    EXPECT_THAT(after({{".$.", "#Ws", "@.."}}, "t"), ElementsAre(".$.", "#Ws", "@w."));
    EXPECT_THAT(after({{"@w~.W"}}, "500t"), ElementsAre("@w~.W"));
    EXPECT_THAT(after({{"@w~.W"}}, "r 24t"), ElementsAre(".@.wW"));
}

TEST(Factories, AreWalls) {
    EXPECT_THAT(after({{"@W"}}, "r"), ElementsAre("@W"));
}

TEST(Factories, Rest100TicksAndCanGoOnForEver) {
    History history = played({{"W^@"}}, "!");
    std::vector<int> burnings;
    for (int tick = 1; tick <= 400; ++tick) {
        const std::vector<Event>& events = history.advance().events;
        if (std::ranges::find(events, EventKind::Burn, &Event::kind) != events.end()) {
            burnings.push_back(tick);
        }
    }
    EXPECT_THAT(burnings, ElementsAre(1, 102, 203, 304));
}

TEST(Factories, OfOneKindActTogetherAndTheirBoxesMeetTheirTiles) {
    EXPECT_THAT(after({{"W=.#.W", "#####@"}}, "t"), ElementsAre("W=w#wW", "#####@"));
}

TEST(Factories, UndoTakesTheirBoxesBack) {
    const Sketch sketch{{"@w~.W"}};
    EXPECT_EQ(stateAfter(sketch, "r 9t z"), stateAfter(sketch, "!"));
}

TEST(Factories, CountTowardTheLimitOnObjects) {
    Sketch sketch{std::vector<std::string>(120, std::string(120, 'W'))};
    sketch.rows[0][0] = '@';
    EXPECT_THAT(errorOf([&] { stageOf(sketch); }), testing::HasSubstr("limit of 50,000 objects"));
}

TEST(WarpGates, DoTheSameForMonstersAndRest200Ticks) {
    EXPECT_THAT(after({{".V.#@"}}, "t"), ElementsAre("mVm#@"));
    // The keg destroys the first at once.
    EXPECT_THAT(after({{"V.k#@"}}, "201t"), ElementsAre("V..#@"));
    EXPECT_THAT(after({{"V.k#@"}}, "202t"), ElementsAre("Vm.#@"));
}

TEST(Motherships, RiseFor200TicksAndReleaseASaucerOnEachSideThatHasRoom) {
    const Sketch sketch{{"...#", ".O.#", ".s.#", "###@"}};
    EXPECT_THAT(after(sketch, "199t"), ElementsAre("...#", ".O.#", ".s.#", "###@"));
    EXPECT_THAT(after(sketch, "200t"), ElementsAre(".u.#", "uOu#", ".s.#", "###@"));
}

TEST(Motherships, WaitForTheLastSaucerAndAreHarmless) {
    EXPECT_THAT(after({{"@O.##", "####u"}}, "r 500t r"), ElementsAre(".O@##", "####u"));
    // The spikes strike on tick 145.
    const Sketch sketch{{".O#M#", "####@"}, object("saucer", {3, 0})};
    EXPECT_THAT(after(sketch, "344t").front(), ".O#M#");
    EXPECT_THAT(after(sketch, "345t").front(), "uO#M#");
}

} // namespace
} // namespace tumblewick
