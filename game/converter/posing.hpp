#pragma once

#include <assimp/scene.h>

#include <map>
#include <span>
#include <string>
#include <vector>

namespace tumblewick::converter {

struct Joint {
    const aiNode* node = nullptr;
    int parent = -1; ///< Always earlier in the list.
};

std::vector<Joint> jointsOf(const aiScene& scene);

struct PosedMesh {
    std::vector<aiVector3D> positions;
    std::vector<aiVector3D> normals;
    bool isMirrored = false;
};

/// A scene at one moment of an animation, with its nodes, bones and morphs worked out.
class Posture {
public:
    /// `part` runs from 0 to 1. With no animation, all is at rest. The scene must outlive this.
    Posture(const aiScene& scene, const aiAnimation* animation, double part);

    const std::vector<Joint>& joints() const { return m_joints; }
    aiVector3D pivotOf(std::size_t joint) const { return m_places[joint] * aiVector3D(); }

    /// In the scene's own space.
    PosedMesh meshAt(std::size_t joint, const aiMesh& mesh) const;

private:
    void morph(const aiNode& node, const aiMesh& mesh, PosedMesh& posed) const;
    std::vector<aiMatrix4x4> placesOfVertices(std::size_t joint, const aiMesh& mesh) const;

    const aiAnimation* m_animation;
    double m_ticks = 0;
    std::vector<Joint> m_joints;
    std::vector<aiMatrix4x4> m_places; ///< As the joints.
    std::map<std::string_view, std::size_t> m_jointsByName;
};

} // namespace tumblewick::converter
