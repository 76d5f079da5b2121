#include "level/looks.hpp"
#include "mod_folder.hpp"
#include "models/conversion.hpp"

#include <OgreDefaultHardwareBufferManager.h>
#include <OgreLogManager.h>
#include <OgreMaterialManager.h>
#include <OgreMesh.h>
#include <OgreMeshManager.h>
#include <OgreMeshSerializer.h>
#include <OgreRoot.h>
#include <OgreSubMesh.h>
#include <fmt/format.h>
#include <nlohmann/json.hpp>
#include <sys/stat.h>

namespace tumblewick {
namespace {

using testing::FloatNear;

const Path testModels = "/usr/share/assimp/models"; // Debian's assimp-testmodels.

/// By a part of their paths: those that are broken on purpose or by accident, or have no surface to show.
bool isWellFormed(const Path& file) {
    constexpr std::array others{"invalid/empty",
                                "invalid/malformed.",
                                "wrongTypes/",
                                "SchemaFailures/",
                                "TestNoRootNode/",
                                "RecursiveNodes/",
                                "MissingBin/",
                                "issue_3269/",
                                "AllIndicesOutOfRange",
                                "BoxWithInfinites",
                                "transparentTest",
                                "cameras.dae",
                                "lights.dae",
                                "point_cloud",
                                "testline",
                                "testpoints",
                                "Mode_00",
                                "Mode_01",
                                "Mode_02",
                                "Mode_03",
                                "Mode_07",
                                "Mode_08",
                                "Mode_09",
                                "Mode_10"};
    return std::ranges::none_of(
        others, [&](const char* part) { return file.string().find(part) != std::string::npos; });
}

class Format : public testing::TestWithParam<const char*> {};

TEST_P(Format, EveryWellFormedTestModelLoadsAndTheRestAreRefusedWithAReason) {
    int loaded = 0;
    for (const Path& file : std::filesystem::recursive_directory_iterator(testModels)) {
        if (endingOf(file) != std::string(".") + GetParam() || !isFile(file)) {
            continue;
        }
        const models::Request request{file, testModels};
        EXPECT_EQ(models::inspect(request).failure.empty(), isWellFormed(file))
            << file << models::inspect(request).failure;
        if (const std::optional<models::Shape> shape = models::shapeOf(request)) {
            EXPECT_TRUE(shape->isSound() && !shape->patches.empty()) << file;
            ++loaded;
        }
    }
    EXPECT_GT(loaded, 0);
}

INSTANTIATE_TEST_SUITE_P(Assimp, Format,
                         testing::Values("gltf", "glb", "obj", "fbx", "dae", "3ds", "x", "b3d", "md2"));

class Models : public ModFolder {
protected:
    models::Report inspect(const Path& name) const { return models::inspect({set() / name, set()}); }

    models::Report withTextureNamed(const std::string& name) const {
        write("models/thing.obj", triangleObj(1, 1, "thing.mtl"));
        write("models/thing.mtl", "newmtl skin\nmap_Kd " + name + "\n");
        return inspect("models/thing.obj");
    }
};

TEST_F(Models, TheToolPrintsWhatTheContractPromises) {
    write("wood.png", somePicture());
    write("thing.mtl", "newmtl skin\nmap_Kd wood.png\n");
    const Finished run = runTool({"model", write("thing.obj", triangleObj(200, 100, "thing.mtl"))});
    ASSERT_EQ(run.status, 0) << run.errors;
    EXPECT_EQ(nlohmann::json::parse(run.output),
              nlohmann::json::parse(R"({"triangles": 1, "size": [200, 100, 0], "fitted_size": [0.9, 0.45, 0],
                  "textures_found": ["wood.png"], "textures_missing": [], "clips": []})"));
    const Finished broken = runTool({"model", write("broken.glb", "glTF and no more")});
    EXPECT_EQ(broken.status, 2);
    EXPECT_THAT(broken.errors, HasSubstr("broken.glb:1: error: this model cannot be loaded"));
}

TEST_F(Models, AHundredTimesTheSizeFitsTheSameCell) {
    for (const int size : {1, 100}) {
        write(fmt::format("{}.obj", size), triangleObj(size, 2 * size));
        const models::Triple measured = inspect(fmt::format("{}.obj", size)).size;
        EXPECT_THAT(measured[1] * models::scaleToFit(measured), FloatNear(1, 1e-4F));
    }
}

TEST_F(Models, AFileThatNamesItsUpAxisStandsUprightAndAnyOtherCanBeTurned) {
    const std::string collada =
        R"(<COLLADA version="1.4.1"><asset><up_axis>Z_UP</up_axis></asset><library_geometries>
        <geometry id="g"><mesh><source id="p"><float_array id="f" count="9">0 0 0 1 0 0 0 0 5</float_array>
        <technique_common><accessor source="#f" count="3" stride="3"><param name="X"/><param name="Y"/><param name="Z"/>
        </accessor></technique_common></source><vertices id="v"><input semantic="POSITION" source="#p"/></vertices>
        <triangles count="1"><input semantic="VERTEX" source="#v" offset="0"/><p>0 1 2</p></triangles></mesh></geometry>
        </library_geometries><library_visual_scenes><visual_scene id="s"><node><instance_geometry url="#g"/></node>
        </visual_scene></library_visual_scenes><scene><instance_visual_scene url="#s"/></scene></COLLADA>)";
    write("tall.dae", collada);
    EXPECT_THAT(inspect("tall.dae").size,
                ElementsAre(FloatNear(1, 1e-3F), FloatNear(5, 1e-3F), FloatNear(0, 1e-3F)));
    const History history =
        play(writeLevel({{"@.E"}, object("model", {1, 0}, "file='tall.dae' up='z' rotation='90'")}), "");
    const Blueprint& level = history.world().stage->level;
    const ModelChoice choice =
        modelOf(*std::ranges::find(level.objects, Cell{1, 0}, &Piece::cell), level.homes);
    EXPECT_EQ(choice.up, UpAxis::Z);
    EXPECT_EQ(choice.rotation, 90);
}

TEST_F(Models, TexturesAreFoundHoweverAnotherMachineNamedThem) {
    write("models/maps/Old Bark é.png", somePicture());
    write("textures/moss.png", somePicture());
    for (const char* name :
         {"maps\\Old Bark é.png", "C:\\Users\\Me\\tree\\maps\\Old Bark é.png", "MAPS/old bark é.PNG",
          "maps/Old Bark \xe9.png", "/home/me/moss.png", "moss.tga"}) {
        EXPECT_EQ(withTextureNamed(name).texturesFound.size(), 1) << name;
    }
}

TEST_F(Models, AMissingTextureIsAWarningThatNamesItUntilItTurnsUp) {
    EXPECT_THAT(withTextureNamed("D:\\art\\gone.png").texturesMissing, ElementsAre("D:\\art\\gone.png"));
    const Path level = writeLevel({{"@.E", "..."}, object("model", {1, 1}, "file='thing.obj'")});
    EXPECT_THAT(problemsOf(level), AllOf(HasSubstr("a.xml:5: warning"), HasSubstr("gone.png")));
    write("models/gone.png", somePicture());
    EXPECT_EQ(problemsOf(level), "");
}

TEST_F(Models, AMissingMaterialFileIsAWarningThatNamesIt) {
    write("hut.obj", triangleObj(1, 1, "paints.mtl"));
    const Path level = writeLevel({{"@.E", "..."}, object("model", {0, 1}, "file='hut.obj'")});
    EXPECT_THAT(problemsOf(level), HasSubstr("\"paints.mtl\" is missing"));
}

TEST_F(Models, EmbeddedTexturesAreUsed) {
    for (const char* name :
         {"glTF2/BoxTextured-glTF-Binary/BoxTextured.glb", "glTF2/BoxTextured-glTF-Embedded/BoxTextured.gltf",
          "FBX/embedded_ascii/box.FBX"}) {
        const Path alone = write(Path(name).filename(), readFile(testModels / name));
        EXPECT_EQ(models::shapeOf({alone, set()}).value().pictures.size(), 1) << name;
    }
}

TEST_F(Models, NothingOutsideThePackIsRead) {
    const Path secret = home().write("secret.png", somePicture());
    EXPECT_THAT(withTextureNamed("../../secret.png").texturesFound, IsEmpty());
    EXPECT_THAT(withTextureNamed(secret).texturesFound, IsEmpty());
    std::filesystem::create_symlink(secret, set() / "models/link.png");
    EXPECT_THAT(withTextureNamed("link.png").texturesFound, IsEmpty());
    home().write("outside.obj", triangleObj());
    EXPECT_THAT(problemsOf(writeLevel({{"@.E"}, object("model", {1, 0}, "file='../outside.obj'")})),
                HasSubstr("outside the level's folder"));
}

TEST_F(Models, ClipsAreFoundByTheirNames) {
    const Path sample = dataFolder() / "levels/tinkers-yard/models";
    EXPECT_THAT(models::inspect({sample / "tinker.glb", sample}).clips,
                ElementsAre("idle", "walk", "push", "die", "cheer"));
    const models::Shape crab = models::shapeOf({sample / "crab.glb", sample}).value();
    const models::Clip walk = crab.clips.at(static_cast<std::size_t>(models::ClipKind::Walk));
    const models::Patch& patch = crab.patches.front();
    const auto frame = [&](int number) {
        return std::span(patch.frames)
            .subspan((walk.firstFrame + number) * patch.corners.size(), patch.corners.size());
    };
    EXPECT_FALSE(std::ranges::equal(frame(0), frame(walk.frameCount / 4), {}, &models::PosedCorner::position,
                                    &models::PosedCorner::position));
    EXPECT_EQ(crab.clips.at(static_cast<std::size_t>(models::ClipKind::Cheer)).frameCount, 0);
}

TEST_F(Models, ABrokenOrOversizedOneIsAMessageAndPlayGoesOn) {
    write("cut.glb", readFile(mediaFile("models/wood_box.glb")).substr(0, 900));
    write("huge.obj", triangleObj() + repeated("f 1 2 3\n", limits::modelTriangles));
    const Path level = writeLevel({{"@.E", "..."},
                                   object("model", {0, 1}, "file='cut.glb'") + "\n" +
                                       object("wood_box", {1, 1}, "look='huge.obj'") + "\n" +
                                       object("model", {2, 1}, "file='gone.fbx'")});
    EXPECT_THAT(problemsOf(level),
                AllOf(HasSubstr("a.xml:5: warning: the model \"cut.glb\" cannot be loaded"),
                      HasSubstr("past the limit of 500,000; a stand-in"),
                      HasSubstr("\"gone.fbx\" is missing")));
    EXPECT_EQ(play(level, "rr").world().state.outcome, Outcome::Won);
}

TEST_F(Models, TheConverterIsHeldToItsLimitsOfMemoryAndTime) {
    write("fat.obj", repeated("v 0 0 0\nv 1 0 0\nv 0 1 0\nf -1 -2 -3\n", 400'000));
    EXPECT_THAT(models::inspect({.file = set() / "fat.obj", .bounds = set(), .megabytes = 150}).failure,
                HasSubstr("150 MB"));
    mkfifo((set() / "never.obj").c_str(), S_IRWXU); // Whoever reads it waits for ever.
    EXPECT_THAT(models::inspect({.file = set() / "never.obj", .bounds = set(), .seconds = 1}).failure,
                Not(IsEmpty()));
}

TEST_F(Models, AChangedFileIsConvertedAgain) {
    write("thing.obj", triangleObj(1, 1));
    const models::Report first = inspect("thing.obj");
    EXPECT_TRUE(models::isCurrent(first));
    write("thing.obj", triangleObj(1, 30));
    EXPECT_FALSE(models::isCurrent(first));
    EXPECT_EQ(inspect("thing.obj").size[1], 30);
}

void saveOgreTriangle(const Path& file) {
    Ogre::LogManager log;
    log.createLog("", true, false, true);
    Ogre::DefaultHardwareBufferManager buffers;
    const Ogre::Root root("", "", "");
    const Ogre::MeshPtr mesh = Ogre::MeshManager::getSingleton().createManual("triangle", Ogre::RGN_DEFAULT);
    Ogre::SubMesh& part = *mesh->createSubMesh();
    constexpr std::array<float, 15> corners{0, 0, 0, 0, 0, 2, 0, 0, 1, 0, 0, 3, 0, 0, 1};
    constexpr std::array<std::uint16_t, 3> indices{0, 1, 2};
    part.useSharedVertices = false;
    part.vertexData = new Ogre::VertexData;
    part.vertexData->vertexCount = 3;
    part.vertexData->vertexDeclaration->addElement(0, 0, Ogre::VET_FLOAT3, Ogre::VES_POSITION);
    part.vertexData->vertexDeclaration->addElement(0, 12, Ogre::VET_FLOAT2, Ogre::VES_TEXTURE_COORDINATES);
    part.vertexData->vertexBufferBinding->setBinding(
        0, buffers.createVertexBuffer(20, 3, Ogre::HardwareBuffer::HBU_STATIC));
    part.vertexData->vertexBufferBinding->getBuffer(0)->writeData(0, sizeof corners, corners.data());
    part.indexData->indexCount = 3;
    part.indexData->indexBuffer =
        buffers.createIndexBuffer(Ogre::HardwareIndexBuffer::IT_16BIT, 3, Ogre::HardwareBuffer::HBU_STATIC);
    part.indexData->indexBuffer->writeData(0, sizeof indices, indices.data());
    Ogre::MaterialManager::getSingleton().initialise();
    Ogre::MaterialManager::getSingleton().create("Bark", Ogre::RGN_DEFAULT);
    part.setMaterialName("Bark");
    mesh->_setBounds({0, 0, 0, 2, 3, 0});
    Ogre::MeshSerializer().exportMesh(mesh.get(), file.string());
}

TEST_F(Models, AnOgreMeshComesWithItsMaterial) {
    write("bark.png", somePicture());
    write(
        "trees.material",
        "material Bark\n{\n technique\n {\n pass\n {\n texture_unit\n {\n texture bark.png\n }\n }\n }\n}\n");
    saveOgreTriangle(set() / "tree.mesh");
    const models::Report report = inspect("tree.mesh");
    EXPECT_EQ(report.failure, "");
    EXPECT_THAT(report.size, ElementsAre(2, 3, 0));
    EXPECT_THAT(report.texturesFound, ElementsAre("bark.png"));
    write("cut.mesh", readFile(set() / "tree.mesh").substr(0, 90));
    EXPECT_NE(inspect("cut.mesh").failure, "");
}

} // namespace
} // namespace tumblewick
