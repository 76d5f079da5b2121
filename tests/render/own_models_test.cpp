#include "base/folders.hpp"
#include "level/catalog.hpp"
#include "render/assets.hpp"
#include "render/figure.hpp"
#include "render/fitting.hpp"
#include "support/scratch_folder.hpp"

#include <gmock/gmock.h>

namespace tumblewick {
namespace {

Ogre::AxisAlignedBox boundsOfModel(const std::string& file,
                                   const std::map<std::string, std::string>& values = {}) {
    const ScratchFolder folder;
    folder.write("thing.obj", file);
    Piece piece = plainPiece(*stockCatalog()->find(Layer::Object, "model"));
    piece.values.set("file", std::string("thing.obj"));
    for (const auto& [name, text] : values) {
        piece.values.set(name, text);
    }
    const ModelChoice choice = modelOf(piece, Homes(folder.path()));
    const std::optional<models::Shape> shape = models::shapeOf(choice.request());
    if (!shape) {
        Assets assets; // Which needs no graphics card for a model of ours.
        return Figure(piece, assets, Homes(folder.path())).bounds();
    }
    const Model model = modelOf(*shape);
    Ogre::AxisAlignedBox bounds(model.low, model.high);
    bounds.transform(fittingOf(model, choice, *piece.type));
    return bounds;
}

TEST(OwnModels, AHugeOneOnItsSideIsStoodUpInTheMiddleOfItsCell) {
    const std::string spire = "v 500 500 100\nv 600 500 100\nv 500 600 500\nf 1 2 3\n";
    const Ogre::AxisAlignedBox upright = boundsOfModel(spire, {{"up", "z"}});
    EXPECT_TRUE(upright.getSize().positionEquals({0.25F, 1, 0.25F})) << upright;
    EXPECT_TRUE(upright.getCenter().positionEquals({0, 0.5F, 0}, 0.01F)) << upright;
    EXPECT_NEAR(boundsOfModel(spire).getSize().z, 0.9, 1e-3);
    EXPECT_NEAR(boundsOfModel(spire, {{"up", "z"}, {"scale", "200%"}}).getSize().y, 2, 1e-3);
    EXPECT_NEAR(boundsOfModel(spire, {{"scale", "0.01"}}).getMinimum().x, 5, 1e-3);
}

TEST(OwnModels, ABrokenOneShowsTheStandIn) {
    const Model standIn = loadModel(mediaFile("models/stand_in.glb"));
    EXPECT_TRUE(
        boundsOfModel("v 0 0 0\nf 7 8 9 and so on").getSize().positionEquals(standIn.high - standIn.low));
}

TEST(OwnModels, EachClipPlaysOnItsEventAndAMissingOneGivesWay) {
    models::Clips clips{{{0, 10, 1}, {10, 10, 1}, {20, 10, 1}, {30, 10, 1}, {40, 10, 1}}};
    const auto clipIn = [&](const Pose& pose) {
        return models::clipNames.words.at(static_cast<std::size_t>(framesFor(clips, pose)[1] / 10));
    };
    Pose walker;
    walker.walking = 1;
    Pose pusher = walker;
    pusher.pushing = 1;
    Pose winner;
    winner.cheering = 1;
    Pose loser;
    loser.secondsDead = 5;
    EXPECT_THAT((std::array{clipIn({}), clipIn(walker), clipIn(pusher), clipIn(loser), clipIn(winner)}),
                testing::ElementsAre("idle", "walk", "push", "die", "cheer"));
    clips[2] = clips[4] = {};
    EXPECT_EQ(clipIn(pusher), "walk");
    EXPECT_EQ(clipIn(winner), "idle");
}

} // namespace
} // namespace tumblewick
