#include "converter/reading.hpp"

#include "base/problems.hpp"
#include "converter/clips.hpp"
#include "converter/flatten.hpp"
#include "converter/model_files.hpp"
#include "converter/ogre_mesh.hpp"
#include "converter/textures.hpp"

#include <assimp/Importer.hpp>
#include <assimp/config.h>
#include <assimp/postprocess.h>
#include <fmt/format.h>

namespace tumblewick::converter {
namespace {

/// A mesh counts once for each node that shows it.
std::int64_t trianglesIn(const aiScene& scene) {
    std::vector<std::int64_t> ofMesh;
    for (const aiMesh* mesh : std::span(scene.mMeshes, scene.mNumMeshes)) {
        std::int64_t& count = ofMesh.emplace_back();
        for (const aiFace& face : std::span(mesh->mFaces, mesh->mNumFaces)) {
            count += std::max<std::int64_t>(std::int64_t{face.mNumIndices} - 2, 0);
        }
    }
    std::int64_t total = 0;
    for (const Joint& joint : jointsOf(scene)) {
        for (const unsigned mesh : std::span(joint.node->mMeshes, joint.node->mNumMeshes)) {
            total += ofMesh.at(mesh);
        }
    }
    return total;
}

void requireTriangles(const aiScene& scene) {
    const std::int64_t triangles = scene.mRootNode == nullptr ? 0 : trianglesIn(scene);
    if (triangles == 0) {
        throw std::runtime_error("it has no triangles");
    }
    if (triangles > limits::modelTriangles) {
        throw std::runtime_error(fmt::format("its {} triangles are past the limit of {}",
                                             withThousands(triangles),
                                             withThousands(limits::modelTriangles)));
    }
}

/// Assimp stands every other format upright by itself.
void standUpright(const aiScene& scene) {
    constexpr int axisZ = 2;
    int up = 0;
    if (scene.mMetaData != nullptr && scene.mMetaData->Get("UpAxis", up) && up == axisZ) {
        aiMatrix4x4 turn;
        scene.mRootNode->mTransformation =
            aiMatrix4x4::RotationX(-AI_MATH_HALF_PI_F, turn) * scene.mRootNode->mTransformation;
    }
}

const aiScene& importScene(Assimp::Importer& importer, ModelFiles& files, bool isGltf) {
    constexpr float creaseDegrees = 50;
    importer.SetIOHandler(files.makeSystem().release());
    importer.SetPropertyFloat(AI_CONFIG_PP_GSN_MAX_SMOOTHING_ANGLE, creaseDegrees);
    importer.SetPropertyBool(AI_CONFIG_IMPORT_NO_SKELETON_MESHES, true);
    const aiScene* scene = importer.ReadFile(files.nameToRead(), 0);
    if (scene != nullptr) {
        requireTriangles(*scene); // Before the work that grows with them.
        // Joining would lose what tells a morph's vertices apart, and glTF shares them already.
        scene = importer.ApplyPostProcessing(aiProcess_Triangulate | aiProcess_GenSmoothNormals |
                                             aiProcess_GenUVCoords | aiProcess_TransformUVCoords |
                                             (isGltf ? 0U : unsigned{aiProcess_JoinIdenticalVertices}));
    }
    if (scene == nullptr) {
        throw std::runtime_error(importer.GetErrorString());
    }
    standUpright(*scene);
    return *scene;
}

models::Shape convertScene(const models::Request& request, ModelFiles& files, models::Report& report) {
    constexpr std::size_t mostParts = 64; // Each takes a draw call.
    const bool isGltf = endingOf(request.file) == ".glb" || endingOf(request.file) == ".gltf";
    Assimp::Importer importer;
    const std::unique_ptr<aiScene> ogreMesh =
        endingOf(request.file) == ".mesh" ? readOgreMesh(request.file, files) : nullptr;
    const aiScene& scene = ogreMesh ? *ogreMesh : importScene(importer, files, isGltf);
    requireTriangles(scene);

    Textures textures = texturesOf(scene, request, files, report);
    const Animations animations = animationsOf(scene);
    const bool isStill = std::ranges::count(animations, nullptr) == std::ssize(animations);
    Flattening flat = flatten(scene, {.isLinear = isGltf,
                                      .keepsParts = isStill && jointsOf(scene).size() <= mostParts,
                                      .skins = textures.skins,
                                      .standing = animations.front()});
    flat.shape.pictures = std::move(textures.pictures);
    addClips(scene, animations, flat, report);
    if (!flat.shape.isSound()) {
        throw std::runtime_error("the file is damaged: it has corners that are nowhere");
    }
    return std::move(flat.shape);
}

/// Worded to go inside a sentence of ours.
std::string failureOf(const std::exception& error, const models::Request& request) {
    constexpr std::size_t longestReason = 300;
    std::string_view reason = trimmed(error.what());
    // Assimp passes on only the words of what it has caught.
    if (reason.find("bad_alloc") != std::string_view::npos) {
        return fmt::format("it is past the limit of {} MB of memory to read",
                           withThousands(request.megabytes));
    }
    if (reason.ends_with('.')) {
        reason.remove_suffix(1);
    }
    return std::string(reason.empty() ? "the file is damaged" : reason.substr(0, longestReason));
}

} // namespace

models::Shape readStockModel(const Path& file) {
    Assimp::Importer importer;
    const aiScene* scene =
        importer.ReadFile(file.string(), aiProcess_Triangulate | aiProcess_GenSmoothNormals);
    if (scene == nullptr || scene->mRootNode == nullptr) {
        throw InputError(file.string(), 1,
                         fmt::format("cannot load this model: {}", importer.GetErrorString()));
    }
    return flatten(*scene, {.isLinear = true, .keepsParts = true}).shape;
}

std::optional<models::Shape> readModel(const models::Request& request, models::Report& report) {
    ModelFiles files(request, report);
    try {
        models::Shape shape = convertScene(request, files, report);
        for (const models::Patch& patch : shape.patches) {
            report.triangles += std::ssize(patch.indices) / 3;
        }
        std::ranges::transform(shape.high, shape.low, report.size.begin(), std::minus());
        return shape;
    } catch (const std::exception& error) {
        report.failure = failureOf(error, request);
        return std::nullopt;
    }
}

} // namespace tumblewick::converter
