#include "converter/flatten.hpp"

#include <cmath>
#include <limits>

namespace tumblewick::converter {
namespace {

using models::toByte;

struct Finish {
    aiColor4D color{1, 1, 1, 1};
    models::Bytes surface{};
};

Finish finishOf(const aiMaterial& material, const Skin& skin, bool isLinear) {
    Finish finish;
    aiColor3D emissive;
    float roughness = 1;
    aiString name;
    // Only glTF means the colour to be multiplied with the picture. Elsewhere it is often a leftover black.
    if (!skin.isImposed && (isLinear || !skin.isWanted)) {
        material.Get(AI_MATKEY_COLOR_DIFFUSE, finish.color);
    }
    if (material.GetTextureCount(aiTextureType_EMISSIVE) == 0) { // Or all of it would glow, not a part.
        material.Get(AI_MATKEY_COLOR_EMISSIVE, emissive);
    }
    material.Get(AI_MATKEY_ROUGHNESS_FACTOR, roughness);
    material.Get(AI_MATKEY_NAME, name);
    const bool takesTint = std::string_view(name.C_Str()).starts_with("tint");
    finish.surface = {toByte(std::max({emissive.r, emissive.g, emissive.b})), toByte(1 - roughness),
                      toByte(takesTint ? 1 : 0), 0};
    return finish;
}

class Flattener {
public:
    Flattener(const aiScene& scene, const FlattenOptions& options)
        : m_scene(scene), m_options(options), m_posture(scene, options.standing, 0) {
        m_flat.shape.low.fill(std::numeric_limits<float>::max());
        m_flat.shape.high.fill(std::numeric_limits<float>::lowest());
    }

    Flattening make() {
        for (std::size_t joint = 0; joint < m_posture.joints().size(); ++joint) {
            const aiNode& node = *m_posture.joints()[joint].node;
            if (m_options.keepsParts || joint == 0) {
                startPart(joint);
            }
            for (const unsigned mesh : std::span(node.mMeshes, node.mNumMeshes)) {
                addMesh(joint, *m_scene.mMeshes[mesh]);
            }
        }
        return std::move(m_flat);
    }

private:
    std::vector<models::Patch>& patches() { return m_flat.shape.patches; }

    void startPart(std::size_t joint) {
        const auto& [node, parent] = m_posture.joints()[joint];
        m_pivot = m_options.keepsParts ? m_posture.pivotOf(joint) : aiVector3D();
        m_firstPatches.push_back(static_cast<std::int32_t>(patches().size()));
        patches().push_back({.name = m_options.keepsParts ? node->mName.C_Str() : "",
                             .parent = parent < 0 ? -1 : m_firstPatches[parent],
                             .offset = tripleOf(parent < 0 ? m_pivot : m_pivot - m_posture.pivotOf(parent))});
    }

    /// Of the present part.
    std::size_t patchWith(std::int32_t picture) {
        for (std::size_t number = m_firstPatches.back(); number < patches().size(); ++number) {
            if (patches()[number].picture == picture || patches()[number].corners.empty()) {
                patches()[number].picture = picture;
                return number;
            }
        }
        const models::Patch& twin = patches().back();
        patches().push_back({twin.name, twin.parent, picture, twin.offset});
        return patches().size() - 1;
    }

    std::uint8_t shade(float amount) const {
        return toByte(m_options.isLinear ? std::pow(std::max(amount, 0.0F), 1 / 2.2F) : amount);
    }

    void addMesh(std::size_t joint, const aiMesh& mesh) {
        if ((mesh.mPrimitiveTypes & aiPrimitiveType_TRIANGLE) == 0) {
            return;
        }
        Skin skin = m_options.skins.empty() ? Skin() : m_options.skins.at(mesh.mMaterialIndex);
        skin.channel = mesh.HasTextureCoords(skin.channel) ? skin.channel : 0;
        const Finish finish = finishOf(*m_scene.mMaterials[mesh.mMaterialIndex], skin, m_options.isLinear);
        const std::size_t number = patchWith(skin.picture);
        models::Patch& patch = patches()[number];
        const auto first = static_cast<std::uint32_t>(patch.corners.size());
        m_flat.placings.push_back({joint, &mesh, number, first});

        const PosedMesh posed = m_posture.meshAt(joint, mesh);
        for (unsigned vertex = 0; vertex < mesh.mNumVertices; ++vertex) {
            const aiColor4D color =
                mesh.HasVertexColors(0) ? mesh.mColors[0][vertex] * finish.color : finish.color;
            const aiVector3D point = mesh.HasTextureCoords(skin.channel)
                                         ? mesh.mTextureCoords[skin.channel][vertex]
                                         : aiVector3D();
            patch.corners.push_back({.position = tripleOf(posed.positions[vertex] - m_pivot),
                                     .normal = tripleOf(posed.normals[vertex]),
                                     .u = point.x,
                                     .v = 1 - point.y, // Assimp counts from the picture's bottom.
                                     .color = {shade(color.r), shade(color.g), shade(color.b), 255},
                                     .surface = finish.surface});
        }
        for (const aiFace& face : std::span(mesh.mFaces, mesh.mNumFaces)) {
            for (unsigned corner = 0; face.mNumIndices == 3 && corner < 3; ++corner) {
                const unsigned vertex = face.mIndices[posed.isMirrored ? 2 - corner : corner];
                patch.indices.push_back(first + vertex);
                include(posed.positions.at(vertex));
            }
        }
    }

    void include(const aiVector3D& point) {
        for (unsigned axis = 0; axis < 3; ++axis) {
            m_flat.shape.low.at(axis) = std::min(m_flat.shape.low.at(axis), point[axis]);
            m_flat.shape.high.at(axis) = std::max(m_flat.shape.high.at(axis), point[axis]);
        }
    }

    const aiScene& m_scene;
    const FlattenOptions& m_options;
    Posture m_posture;
    Flattening m_flat;
    std::vector<std::int32_t> m_firstPatches; ///< Of each part so far.
    aiVector3D m_pivot;
};

} // namespace

Flattening flatten(const aiScene& scene, const FlattenOptions& options) {
    return Flattener(scene, options).make();
}

} // namespace tumblewick::converter
