#include "base/folders.hpp"
#include "level/theme.hpp"
#include "render/baked_light.hpp"
#include "render/camera_rig.hpp"
#include "render/debris.hpp"
#include "render/island_mesh.hpp"
#include "render/pieces.hpp"
#include "render/sightlines.hpp"
#include "render/weather.hpp"
#include "support/scratch_folder.hpp"
#include "support/sketch.hpp"

#include <gmock/gmock.h>

// What drawing works out without a graphics card. tests/ui covers the rest.
namespace tumblewick {
namespace {

/// The piece's model under every value of each of its choices.
std::vector<std::string> modelNamesOf(const PieceType& type) {
    std::vector<std::string> names{Piece{&type, Values(type.properties)}.modelName()};
    for (const Property& property : type.properties) {
        for (const std::string& choice : property.choices) {
            Problems unused("");
            const Values values(type.properties, xml::element("object").set(property.name, choice), {},
                                unused);
            names.push_back(Piece{&type, values}.modelName());
        }
    }
    std::erase(names, "");
    return names;
}

TEST(Sightlines, HighGroundAndSceneryHideOnlyWhatIsBehindThem) {
    const auto stage = stageOf({{"@..", ":.."}});
    const Landscape landscape(stage->level);
    Sightlines sightlines(landscape, centreOf({1, 12}) + raised(9));
    EXPECT_TRUE(sightlines.watch(centreOf({0, 0}) + raised(0.1F)));
    EXPECT_FALSE(sightlines.watch(centreOf({2, 0}) + raised(0.1F)));
    const auto treeAt = [](Cell cell) {
        return Ogre::AxisAlignedBox(centreOf(cell) - Vector3(0.4F, 0, 0.4F),
                                    centreOf(cell) + Vector3(0.4F, 2, 0.4F));
    };
    EXPECT_TRUE(sightlines.isInTheWay(treeAt({2, 1})));
    EXPECT_FALSE(sightlines.isInTheWay(treeAt({1, 1})) || sightlines.isInTheWay(treeAt({2, -1})));
}

TEST(Models, EveryStockPieceHasItsModelsAndThePartsThatItMoves) {
    for (const PieceType& type : stockCatalog()->types()) {
        std::vector<Model> models;
        for (const std::string& name : modelNamesOf(type)) {
            models.push_back(loadModel(mediaFile("models") / (name + ".glb")));
        }
        std::vector<std::string> parts;
        for (const Motion& motion : type.look.motions) {
            parts.push_back(motion.part);
        }
        for (const Variation& variation : type.look.variations) {
            parts.push_back(variation.part);
        }
        if (!type.look.colorFrom.empty()) {
            parts.emplace_back("symbol");
        }
        for (const std::string& part : parts) {
            const auto hasPart = [&](const Model& model) {
                return model.find(part) != nullptr;
            };
            EXPECT_TRUE(std::ranges::any_of(models, hasPart)) << type.type << " " << part;
        }
        EXPECT_TRUE(type.look.debris.empty() || isFile(mediaFile("models") / (type.look.debris + ".glb")))
            << type.type;
        EXPECT_TRUE(type.look.texture.empty() || isFile(mediaFile("textures") / type.look.texture))
            << type.type;
    }
}

TEST(Models, ARainbowStatueGlowsOnceTheLastCoinIsTaken) {
    const auto glowsAfter = [](const std::string& row, std::string_view moves) {
        const History history =
            played({{row}, object("ornament", {0, 0}, R"(model="rainbow_statue")")}, moves);
        const View view = viewOf(history.world());
        const std::vector<Piece>& objects = view.stage->level.objects;
        const Piece& statue = *std::ranges::find(objects, Behaviour::Scenery, &Piece::behaviour);
        const Landscape landscape(view.stage->level);
        Assets assets;
        const Pieces pieces(view, landscape, assets);
        const Figure figure(statue, assets, {});
        return figure.points(pieces.poseOf(view.stage->objectIndexOf(statue))).size() >
               figure.points({}).size();
    };
    EXPECT_FALSE(glowsAfter("#@$$GE", "r"));
    EXPECT_TRUE(glowsAfter("#@$$GE", "rr"));
    EXPECT_FALSE(glowsAfter("#@..GE", "rr"));
}

TEST(Models, EveryColourHasASymbol) {
    const Model symbols = loadModel(mediaFile("models/symbols.glb"));
    for (const std::string& color : colorNames.list()) {
        EXPECT_NE(symbols.find(color), nullptr) << color;
    }
}

TEST(Models, ABrokenOneIsNamed) {
    const ScratchFolder folder;
    EXPECT_THAT(errorOf([&] { loadModel(folder.write("a.glb", "glTF?")); }),
                testing::HasSubstr("a.glb:1: error: cannot load"));
}

TEST(Themes, EveryThemeThatALevelMayNameGivesAWholeKit) {
    for (const std::string& name : findProperty(levelProperties(), "theme")->choices) {
        const Theme theme = themeOf(stageOf({.rows = {"@"}, .settings = "theme='" + name + "'"})->level);
        EXPECT_TRUE(isFile(theme.backdrop) && isFile(theme.kitPicture) && isFile(theme.floorPicture)) << name;
        const Model kit = loadModel(theme.kit.path);
        for (const char* part : {"wall1_outer", "wall2_south", "wall2_east", "wall3_inner", "wall3_fill",
                                 "bank", "rim", "cliff2", "wall_prop5", "floor_prop2"}) {
            EXPECT_NE(kit.find(part), nullptr) << name << " " << part;
        }
    }
}

TEST(Island, WallsJoinTheirNeighbours) {
    // A kit whose parts are single points, told apart by height.
    Model kit;
    for (const char* shape : {"outer", "south", "east", "inner", "fill"}) {
        const Vertex point{.position = {0.25F, static_cast<float>(kit.parts.size()), 0.25F}};
        kit.parts.push_back({.name = std::string("wall1_") + shape, .geometry = {{point}}});
    }
    const auto stage = stageOf({{"###", "##@"}});
    std::vector<std::string> quarters(4, "      ");
    for (const Vertex& vertex : buildIsland(Landscape(stage->level), &kit, {{0, 0}, {3, 2}}).kit.vertices) {
        const Cell quarter = cellAt((vertex.position * 2) + Vector3(0.5F));
        quarters.at(quarter.y).at(quarter.x) = std::string_view("O==i.").at(std::lround(vertex.position.y));
    }
    EXPECT_THAT(quarters, testing::ElementsAre("O====O", "=..i=O", "=..=  ", "O==O  "));
}

TEST(Island, WallsShadeTheFloorAndLavaLightsIt) {
    const auto stage = stageOf({{"#.@.^"}});
    const Landscape landscape(stage->level);
    EXPECT_LT(bakeLight(landscape, {1, 0}, {0.5F, 0, 0}).sunshine, 0.1);
    EXPECT_EQ(bakeLight(landscape, {2, 0}, {2, 0, 0}).sunshine, 1);
    EXPECT_EQ(bakeLight(landscape, {2, 0}, {2, 0, 0}).heat, 0);
    EXPECT_EQ(bakeLight(landscape, {3, 0}, {3.5F, 0, 0}).heat, 1);
}

TEST(Island, APedestalIsNoStoreyAndAWallWithAStatueHasNoProp) {
    const auto pedestal =
        stageOf({{"@.........", ",#.#......"}, object("ornament", {1, 1}, "model='statue'")});
    EXPECT_EQ(Landscape(pedestal->level).topStorey(), 0);
    EXPECT_TRUE(Landscape(pedestal->level).at({1, 1}).isTaken);
    EXPECT_FALSE(Landscape(pedestal->level).at({3, 1}).isTaken);
    EXPECT_EQ(Landscape(stageOf({{"@.........", ",,,,,,,,,,"}})->level).topStorey(), heightStep);
}

TEST(Island, PiecesStandOnTerracesWallsAndStairs) {
    const auto stage = stageOf({{"@[,#"}});
    const Landscape landscape(stage->level);
    EXPECT_EQ(landscape.footOf({0, 0}).y, 0);
    EXPECT_THAT(landscape.footOf({1, 0}).y, testing::AllOf(testing::Gt(0), testing::Lt(heightStep)));
    EXPECT_EQ(landscape.footOf({2, 0}).y, heightStep);
    EXPECT_EQ(landscape.footOf({3, 0}).y, landscape.at({3, 0}).height());
}

Vector3 moodWith(const std::string& objects, const std::vector<Event>& events = {}) {
    const View view = viewOf(played({{"@"}, objects}, "!").world());
    Weather weather;
    weather.update({.previous = view, .current = view, .events = events}, 0);
    return weather.atmosphere().mood;
}

TEST(Mood, OneLightColoursTheWholeLevelAndThunderFlashes) {
    EXPECT_EQ(moodWith(""), Vector3::UNIT_SCALE);
    const Vector3 red = moodWith("<object type='light' color='red'/>");
    EXPECT_GT(red.x, std::max(red.y, red.z) + 0.2F);
    const std::string storm = "<object type='weather' kind='lightning'/>";
    EXPECT_LT(moodWith(storm).x, 1);
    EXPECT_GT(moodWith(storm, {{.kind = EventKind::Thunder}}).x, 1.4F);
}

TEST(Pictures, HalveIntoAveragesDownToOnePixel) {
    const Pixels strip{{3, 1}, {0, 10, 20, 255, 100, 30, 20, 55, 9, 9, 9, 9}};
    const Pixels half = halved(strip);
    EXPECT_EQ(half.size, (PixelSize{1, 1}));
    EXPECT_THAT(half.bytes, testing::ElementsAre(50, 20, 20, 155));
    EXPECT_EQ(halved(half).bytes, half.bytes);
}

TEST(Camera, FramesASmallLevelWholeInAnyWindow) {
    for (const float aspect : {16.0F / 9, 4.0F / 3, 0.6F, 3.5F}) {
        CameraRig rig(CellBox{{0, 0}, {30, 17}});
        rig.update({}, aspect, {1, 0, 1}, 0);
        const CellBox seen = rig.visibleCells().grown(-2);
        EXPECT_TRUE(seen.contains({0, 0}) && seen.contains({29, 16})) << aspect;
        EXPECT_NEAR(rig.focus().x, 14.5, 0.01);
    }
}

TEST(Camera, GlidesAfterTheHeroInALargeLevel) {
    CameraRig rig(CellBox{{0, 0}, {200, 200}});
    rig.update({}, 16.0F / 9, {100, 0, 100}, 0);
    EXPECT_FALSE(rig.visibleCells().contains({140, 100}));
    rig.update({}, 16.0F / 9, {140, 0, 100}, 0.05F);
    EXPECT_THAT(rig.focus().x, testing::AllOf(testing::Gt(101), testing::Lt(130)));
    rig.update({}, 16.0F / 9, {140, 0, 100}, 5);
    EXPECT_NEAR(rig.focus().x, 140, 0.01);
}

/// The heights of a burst's shards after a second and a half, in a level that is all of one tile.
std::vector<float> shardHeightsOver(char tile) {
    Sketch sketch{std::vector<std::string>(11, std::string(11, tile))};
    sketch.rows[0][0] = '@';
    const auto stage = stageOf(sketch);
    const Landscape landscape(stage->level);
    const Model plank = loadModel(mediaFile("models/plank.glb"));
    Particles particles;
    Debris debris(landscape, particles);
    debris.burst(plank, {5, 5}, true);
    for (int frame = 0; frame < 90; ++frame) {
        debris.update(1.0F / 60);
    }
    std::vector<float> heights;
    for (const Vector3& position : debris.positions()) {
        heights.push_back(position.y);
    }
    for (int frame = 0; frame < 200; ++frame) {
        debris.update(1.0F / 60);
    }
    EXPECT_TRUE(debris.positions().empty());
    return heights;
}

TEST(Debris, SettlesOnFloorSinksInLavaAndThenGoes) {
    using namespace testing;
    EXPECT_THAT(shardHeightsOver('.'), AllOf(SizeIs(9), Each(AllOf(Gt(0), Lt(0.4)))));
    EXPECT_THAT(shardHeightsOver('^'), AllOf(SizeIs(9), Each(AllOf(Gt(-1), Lt(liquidSurface)))));
}

} // namespace
} // namespace tumblewick
