#include "rules/view.hpp"
#include "support/sketch.hpp"

#include <gmock/gmock.h>

namespace tumblewick {
namespace {

using testing::ElementsAre;

TEST(Ornaments, EachIsAWallOnItsOwnCellAlone) {
    const PieceType& ornament = *stockCatalog()->find(Layer::Object, "ornament");
    for (const std::string& model : findProperty(ornament.properties, "model")->choices) {
        const Sketch sketch{{"@..", "..."}, object("ornament", {1, 1}, "model='" + model + "'")};
        EXPECT_THAT(after(sketch, "rdrd"), ElementsAre("...", ".I@")) << model;
    }
}

TEST(Ornaments, StopBoxesMonstersGhostsAndFireballs) {
    const Sketch sketch{{"@wI", "###", "rI#", "#HI", "CIw"}};
    EXPECT_EQ(after(sketch, "r 300t"), sketch.rows);
}

TEST(Houses, BlockOnlyTheirOwnCellSoACoinCanHideInTheDoorway) {
    const Sketch sketch{{"XXX.", "X.$@", "XXX."}, object("house", {1, 1}, "dir='east' style='2'")};
    EXPECT_THAT(after(sketch, "llu"), ElementsAre("XXX.", "X?@.", "XXX."));
    EXPECT_EQ(played(sketch, "l").world().index.coinsLeft, 0);
}

TEST(Fish, ChangeNothing) {
    EXPECT_THAT(after({{"@w~."}, object("fish", {2, 0})}, "rrr"), ElementsAre("..?@"));
}

TEST(Weather, GoesAnywhereOrNowhereCombinesAndChangesNothingInPlay) {
    const Sketch sketch{{"@.#"},
                        object("weather", {1, 0}, "kind='rain'") + object("light", {2, 0}, "color='red'") +
                            "<object type='weather' kind='lightning'/>"};
    const View view = viewOf(played(sketch, "r").world());
    EXPECT_TRUE(view.hasWeather("rain") && view.hasWeather("lightning"));
    EXPECT_FALSE(view.hasWeather("snow"));
    EXPECT_THAT(after(sketch, "r"), ElementsAre(".@#"));
}

} // namespace
} // namespace tumblewick
