#include "level/catalog.hpp"
#include "render/picker.hpp"
#include "render/viewpoint.hpp"

#include <gtest/gtest.h>

namespace tumblewick {
namespace {

TEST(Picking, ARayFindsTheNearestShapeWhateverOrderTheyAreTriedIn) {
    Assets assets;
    const Figure tree(plainPiece(*stockCatalog()->find(Layer::Object, "ornament")), assets, {});
    const Vector3 floorLow(-5, -1, -5);
    const Vector3 floorHigh(5, 0, 5);
    Picker picker;

    picker.aim({0, 3, 1.5F}, {0, -1, -1.5F});
    EXPECT_NEAR(picker.hitsBox(floorLow, floorHigh).value().z, -0.75F, 0.02F);
    EXPECT_GT(picker.hitsFigure(tree, Vector3::ZERO, 0).value().y, 0.8F);
    EXPECT_FALSE(picker.hitsBox(floorLow, floorHigh));

    picker.aim({1, 3, 1.5F}, {1, -1, -1.5F});
    EXPECT_FALSE(picker.hitsFigure(tree, Vector3::ZERO, 0));
}

TEST(Picking, TheMiddleOfTheViewIsItsFocusAndAFramedMapIsAllInView) {
    const Spot middle = spotUnder({.focus = {7, 3}, .yaw = 1}, {.aspect = 2}, 0);
    EXPECT_NEAR(middle.x, 7, 0.001F);
    EXPECT_NEAR(middle.y, 3, 0.001F);
    for (const float aspect : {0.6F, 1.0F, 2.4F}) {
        const Viewpoint framed = viewpointShowing({{}, {30, 17}}, {}, aspect);
        EXPECT_LT(spotUnder(framed, {-1, 1, aspect}, 0).x, -0.5F);
        EXPECT_LT(spotUnder(framed, {-1, 1, aspect}, 0).y, -0.5F);
        EXPECT_GT(spotUnder(framed, {1, 1, aspect}, 0).x, 29.5F);
        EXPECT_GT(spotUnder(framed, {1, -1, aspect}, 0).y, 16.5F);
    }
}

} // namespace
} // namespace tumblewick
