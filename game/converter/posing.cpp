#include "converter/posing.hpp"

#include <algorithm>

namespace tumblewick::converter {
namespace {

/// The keys on either side of a time, and how far it is from the first to the second.
template <class Key>
struct Between {
    const Key& before;
    const Key& after;
    float part = 0;
};

/// There must be at least one key.
template <class Key>
Between<Key> keysAround(const Key* first, unsigned count, double ticks) {
    const std::span<const Key> keys(first, count);
    const auto after = std::ranges::upper_bound(keys, ticks, {}, &Key::mTime);
    if (after == keys.begin() || after == keys.end()) {
        const Key& only = after == keys.begin() ? keys.front() : keys.back();
        return {only, only};
    }
    const Key& before = *(after - 1);
    return {before, *after, static_cast<float>((ticks - before.mTime) / (after->mTime - before.mTime))};
}

aiVector3D vectorAt(const aiVectorKey* keys, unsigned count, double ticks, const aiVector3D& atRest) {
    if (count == 0) {
        return atRest;
    }
    const auto [before, after, part] = keysAround(keys, count, ticks);
    return before.mValue + ((after.mValue - before.mValue) * part);
}

aiMatrix4x4 placeAt(const aiNode& node, const aiNodeAnim& channel, double ticks) {
    aiVector3D scale;
    aiQuaternion rotation;
    aiVector3D position;
    node.mTransformation.Decompose(scale, rotation, position);
    if (channel.mNumRotationKeys > 0) {
        const auto [before, after, part] = keysAround(channel.mRotationKeys, channel.mNumRotationKeys, ticks);
        aiQuaternion::Interpolate(rotation, before.mValue, after.mValue, part);
    }
    return {vectorAt(channel.mScalingKeys, channel.mNumScalingKeys, ticks, scale), rotation.Normalize(),
            vectorAt(channel.mPositionKeys, channel.mNumPositionKeys, ticks, position)};
}

std::vector<float> morphWeightsAt(const aiMeshMorphAnim& channel, double ticks, std::size_t targets) {
    std::vector<float> weights(targets);
    const auto add = [&](const aiMeshMorphKey& key, float share) {
        for (unsigned number = 0; number < key.mNumValuesAndWeights; ++number) {
            if (key.mValues[number] < targets) {
                weights[key.mValues[number]] += static_cast<float>(key.mWeights[number]) * share;
            }
        }
    };
    const auto [before, after, part] = keysAround(channel.mKeys, channel.mNumKeys, ticks);
    add(before, 1 - part);
    add(after, part);
    return weights;
}

} // namespace

std::vector<Joint> jointsOf(const aiScene& scene) {
    std::vector<Joint> joints;
    std::vector<Joint> waiting{{scene.mRootNode}};
    while (!waiting.empty()) {
        const aiNode& node = *joints.emplace_back(waiting.back()).node;
        waiting.pop_back();
        for (unsigned child = node.mNumChildren; child > 0; --child) {
            waiting.push_back({node.mChildren[child - 1], static_cast<int>(joints.size()) - 1});
        }
    }
    return joints;
}

Posture::Posture(const aiScene& scene, const aiAnimation* animation, double part)
    : m_animation(animation), m_joints(jointsOf(scene)) {
    std::map<std::string_view, const aiNodeAnim*> channels;
    if (animation != nullptr) {
        m_ticks = animation->mDuration * part;
        for (const aiNodeAnim* channel : std::span(animation->mChannels, animation->mNumChannels)) {
            channels.emplace(channel->mNodeName.C_Str(), channel);
        }
    }
    for (const auto& [node, parent] : m_joints) {
        const auto channel = channels.find(node->mName.C_Str());
        const aiMatrix4x4 own =
            channel == channels.end() ? node->mTransformation : placeAt(*node, *channel->second, m_ticks);
        m_jointsByName.emplace(node->mName.C_Str(), m_places.size());
        m_places.push_back(parent < 0 ? own : m_places[parent] * own);
    }
}

void Posture::morph(const aiNode& node, const aiMesh& mesh, PosedMesh& posed) const {
    std::vector<float> weights;
    for (unsigned number = 0; m_animation != nullptr && number < m_animation->mNumMorphMeshChannels;
         ++number) {
        const aiMeshMorphAnim& channel = *m_animation->mMorphMeshChannels[number];
        if (channel.mName == node.mName && channel.mNumKeys > 0) {
            weights = morphWeightsAt(channel, m_ticks, mesh.mNumAnimMeshes);
        }
    }
    for (std::size_t number = 0; number < weights.size(); ++number) {
        const aiAnimMesh& target = *mesh.mAnimMeshes[number];
        const unsigned count = target.HasPositions() ? std::min(target.mNumVertices, mesh.mNumVertices) : 0;
        for (unsigned vertex = 0; vertex < count; ++vertex) {
            posed.positions[vertex] += (target.mVertices[vertex] - mesh.mVertices[vertex]) * weights[number];
            if (target.HasNormals() && mesh.HasNormals()) {
                posed.normals[vertex] += (target.mNormals[vertex] - mesh.mNormals[vertex]) * weights[number];
            }
        }
    }
}

/// A vertex that no bone holds goes with its node.
std::vector<aiMatrix4x4> Posture::placesOfVertices(std::size_t joint, const aiMesh& mesh) const {
    std::vector<aiMatrix4x4> places(mesh.mNumVertices, aiMatrix4x4() * 0.0F);
    std::vector<float> totals(mesh.mNumVertices);
    for (const aiBone* bone : std::span(mesh.mBones, mesh.mNumBones)) {
        const auto holder = m_jointsByName.find(bone->mName.C_Str());
        if (holder == m_jointsByName.end()) {
            continue;
        }
        const aiMatrix4x4 place = m_places[holder->second] * bone->mOffsetMatrix;
        for (const aiVertexWeight& weight : std::span(bone->mWeights, bone->mNumWeights)) {
            places.at(weight.mVertexId) = places.at(weight.mVertexId) + (place * weight.mWeight);
            totals[weight.mVertexId] += weight.mWeight;
        }
    }
    for (std::size_t vertex = 0; vertex < places.size(); ++vertex) {
        places[vertex] = totals[vertex] > 0 ? places[vertex] * (1 / totals[vertex]) : m_places[joint];
    }
    return places;
}

PosedMesh Posture::meshAt(std::size_t joint, const aiMesh& mesh) const {
    PosedMesh posed{
        {mesh.mVertices, mesh.mVertices + mesh.mNumVertices}, {}, m_places[joint].Determinant() < 0};
    if (mesh.HasNormals()) {
        posed.normals.assign(mesh.mNormals, mesh.mNormals + mesh.mNumVertices);
    }
    posed.normals.resize(mesh.mNumVertices, {0, 1, 0});
    morph(*m_joints[joint].node, mesh, posed);

    const std::vector<aiMatrix4x4> skinned =
        mesh.HasBones() ? placesOfVertices(joint, mesh) : std::vector<aiMatrix4x4>();
    const aiMatrix3x3 ofNormals = aiMatrix3x3(m_places[joint]).Inverse().Transpose();
    for (std::size_t vertex = 0; vertex < posed.positions.size(); ++vertex) {
        aiVector3D& normal = posed.normals[vertex];
        posed.positions[vertex] *= skinned.empty() ? m_places[joint] : skinned[vertex];
        normal *= skinned.empty() ? ofNormals : aiMatrix3x3(skinned[vertex]);
        normal = std::isnormal(normal.Length()) ? normal / normal.Length() : aiVector3D(0, 1, 0);
    }
    return posed;
}

} // namespace tumblewick::converter
