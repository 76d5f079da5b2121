#include "render/model.hpp"

#include "base/limits.hpp"
#include "base/problems.hpp"
#include "base/text.hpp"

#include <assimp/Importer.hpp>
#include <assimp/postprocess.h>
#include <assimp/scene.h>
#include <fmt/core.h>

namespace tumblewick {
namespace {

struct Finish {
    aiColor4D color{1, 1, 1, 1};
    Bytes surface{};
};

Finish finishOf(const aiMaterial& material) {
    Finish finish;
    aiColor3D emissive;
    float roughness = 1;
    aiString name;
    material.Get(AI_MATKEY_COLOR_DIFFUSE, finish.color);
    material.Get(AI_MATKEY_COLOR_EMISSIVE, emissive);
    material.Get(AI_MATKEY_ROUGHNESS_FACTOR, roughness);
    material.Get(AI_MATKEY_NAME, name);
    const bool takesTint = std::string_view(name.C_Str()).starts_with("tint");
    finish.surface =
        toBytes({std::max({emissive.r, emissive.g, emissive.b}), 1 - roughness, takesTint ? 1.0F : 0.0F}, 0);
    return finish;
}

/// Models store linear light, and our shaders work in the colours that the screen shows.
float toScreen(float linear) {
    return std::pow(std::max(linear, 0.0F), 1 / 2.2F);
}

Vector3 toVector(const aiVector3D& vector) {
    return {vector.x, vector.y, vector.z};
}

Geometry geometryOf(const aiMesh& mesh, const Finish& finish) {
    Geometry geometry;
    for (unsigned number = 0; number < mesh.mNumVertices; ++number) {
        const aiColor4D own = mesh.HasVertexColors(0) ? mesh.mColors[0][number] : aiColor4D(1, 1, 1, 1);
        const aiColor4D color = own * finish.color;
        const aiVector3D point = mesh.HasTextureCoords(0) ? mesh.mTextureCoords[0][number] : aiVector3D();
        geometry.vertices.push_back(
            {.position = toVector(mesh.mVertices[number]),
             .normal = mesh.HasNormals() ? toVector(mesh.mNormals[number]) : Vector3::UNIT_Y,
             .u = point.x,
             .v = 1 - point.y, // Assimp counts from the picture's bottom.
             .color = toBytes({toScreen(color.r), toScreen(color.g), toScreen(color.b)}, 1),
             .surface = finish.surface});
    }
    for (unsigned number = 0; number < mesh.mNumFaces; ++number) {
        const aiFace& face = mesh.mFaces[number];
        if (face.mNumIndices == 3) {
            geometry.indices.insert(geometry.indices.end(), face.mIndices, face.mIndices + 3);
        }
    }
    return geometry;
}

void addParts(const aiScene& scene, const aiNode& node, int parent, Model& model) {
    Part part{.name = node.mName.C_Str(), .parent = parent, .transform = Transform(node.mTransformation[0])};
    for (unsigned number = 0; number < node.mNumMeshes; ++number) {
        const aiMesh& mesh = *scene.mMeshes[node.mMeshes[number]];
        part.geometry.append(geometryOf(mesh, finishOf(*scene.mMaterials[mesh.mMaterialIndex])),
                             Transform::IDENTITY);
    }
    const auto self = static_cast<int>(model.parts.size());
    model.parts.push_back(std::move(part));
    for (unsigned number = 0; number < node.mNumChildren; ++number) {
        addParts(scene, *node.mChildren[number], self, model);
    }
}

} // namespace

void Geometry::append(const Geometry& other, const Transform& transform) {
    const auto first = static_cast<std::uint32_t>(vertices.size());
    const Ogre::Matrix3 rotation = transform.linear();
    for (Vertex vertex : other.vertices) {
        vertex.position = transform * vertex.position;
        vertex.normal = (rotation * vertex.normal).normalisedCopy();
        vertices.push_back(vertex);
    }
    for (const std::uint32_t index : other.indices) {
        indices.push_back(first + index);
    }
}

const Part* Model::find(std::string_view name) const {
    const auto found = std::ranges::find(parts, name, &Part::name);
    return found == parts.end() ? nullptr : &*found;
}

const Part& Model::require(std::string_view name, const std::string& file) const {
    const Part* found = find(name);
    if (found == nullptr) {
        throw InputError(file, 1, fmt::format("it has no part {}", inQuotes(name)));
    }
    return *found;
}

Model loadModel(const Path& file) {
    Assimp::Importer importer;
    const aiScene* scene =
        importer.ReadFile(file.string(), aiProcess_Triangulate | aiProcess_GenSmoothNormals);
    if (scene == nullptr || scene->mRootNode == nullptr) {
        throw InputError(file.string(), 1,
                         fmt::format("cannot load this model: {}", importer.GetErrorString()));
    }
    Model model;
    addParts(*scene, *scene->mRootNode, -1, model);
    std::size_t triangles = 0;
    for (const Part& part : model.parts) {
        triangles += part.geometry.indices.size() / 3;
    }
    if (triangles > limits::modelTriangles) {
        throw InputError(file.string(), 1,
                         fmt::format("the model is past the limit of {} triangles",
                                     withThousands(limits::modelTriangles)));
    }
    return model;
}

} // namespace tumblewick
