#include "render/meshes.hpp"

#include <OgreHardwareBufferManager.h>
#include <OgreSceneManager.h>
#include <OgreSceneNode.h>
#include <OgreSimpleRenderable.h>

#include <bit>

namespace tumblewick {
namespace {

constexpr unsigned short vertexSource = 0;
constexpr unsigned short instanceSource = 1;

/// Kept on the scene's root, and never the same in two scenes.
void noteRevision(Ogre::SceneManager& scene, std::uint32_t mask) {
    static std::uint64_t count = 0;
    scene.getRootSceneNode()->getUserObjectBindings().setUserAny(std::to_string(mask), Ogre::Any(++count));
}

std::uint32_t firstMaskOf(Shader shader) {
    if (shader == Shader::Terrain) {
        return groundMeshes;
    }
    return shader == Shader::Piece ? stillMeshes : movingMeshes;
}

} // namespace

std::uint64_t revisionOf(Ogre::SceneManager& scene, std::uint32_t mask) {
    const Ogre::Any& note =
        scene.getRootSceneNode()->getUserObjectBindings().getUserAny(std::to_string(mask));
    return note.has_value() ? Ogre::any_cast<std::uint64_t>(note) : 0;
}

Instance::Instance(const Transform& where, const std::array<float, 4>& ink, const std::array<float, 4>& more)
    : color(ink), extra(more) {
    for (std::size_t number = 0; number < transform.size(); ++number) {
        transform[number] = where[number / 4][number % 4];
    }
}

class Mesh::Renderable : public Ogre::SimpleRenderable {
public:
    Renderable(Ogre::SceneManager& scene, const Geometry& geometry, Shader shader)
        : m_mask(firstMaskOf(shader)) {
        const bool casts = m_mask != movingMeshes || shader == Shader::FadedDepth;
        setVisibilityFlags(m_mask | (casts ? shadowCasters : 0));
        noteRevision(scene, m_mask);
        uploadVertices(geometry.vertices);
        uploadIndices(geometry.indices);
        mRenderOp.vertexData = &m_vertices;
        mRenderOp.indexData = &m_indices;
        for (const Vertex& vertex : geometry.vertices) {
            mBox.merge(vertex.position);
        }
        // A node of its own, because Ogre culls by node.
        m_node = scene.getRootSceneNode()->createChildSceneNode();
        m_node->attachObject(this);
    }

    Renderable(const Renderable&) = delete;
    Renderable& operator=(const Renderable&) = delete;
    ~Renderable() override {
        stopBeingStill();
        m_node->getCreator()->destroySceneNode(m_node);
    }

    void setInstances(const std::vector<Instance>& instances) {
        if (m_shown == instances) {
            return;
        }
        if (m_shown && m_mask != movingMeshes) {
            stopBeingStill();
        }
        m_shown = instances;
        setVisible(!instances.empty());
        if (instances.empty()) {
            return;
        }
        if (!m_instances || m_instances->getNumVertices() < instances.size()) {
            makeRoomFor(instances.size());
        }
        m_instances->writeData(0, instances.size() * sizeof(Instance), instances.data(), true);
        mRenderOp.numberOfInstances = instances.size();
    }

    void neverCull() {
        mBox.setInfinite();
        m_node->needUpdate();
    }

    Ogre::Real getSquaredViewDepth(const Ogre::Camera* /*camera*/) const override { return 0; }
    Ogre::Real getBoundingRadius() const override { return 0; }

private:
    void stopBeingStill() {
        noteRevision(*m_node->getCreator(), m_mask);
        removeVisibilityFlags(m_mask);
        m_mask = movingMeshes;
        addVisibilityFlags(m_mask);
    }

    void uploadVertices(const std::vector<Vertex>& vertices) {
        Ogre::VertexDeclaration& layout = *m_vertices.vertexDeclaration;
        layout.addElement(vertexSource, offsetof(Vertex, position), Ogre::VET_FLOAT3, Ogre::VES_POSITION);
        layout.addElement(vertexSource, offsetof(Vertex, normal), Ogre::VET_FLOAT3, Ogre::VES_NORMAL);
        layout.addElement(vertexSource, offsetof(Vertex, u), Ogre::VET_FLOAT2, Ogre::VES_TEXTURE_COORDINATES);
        layout.addElement(vertexSource, offsetof(Vertex, color), Ogre::VET_UBYTE4_NORM, Ogre::VES_DIFFUSE);
        layout.addElement(vertexSource, offsetof(Vertex, surface), Ogre::VET_UBYTE4_NORM, Ogre::VES_SPECULAR);
        const auto buffer = Ogre::HardwareBufferManager::getSingleton().createVertexBuffer(
            sizeof(Vertex), vertices.size(), Ogre::HardwareBuffer::HBU_STATIC_WRITE_ONLY);
        buffer->writeData(0, buffer->getSizeInBytes(), vertices.data(), true);
        m_vertices.vertexBufferBinding->setBinding(vertexSource, buffer);
        m_vertices.vertexCount = vertices.size();
    }

    void uploadIndices(const std::vector<std::uint32_t>& indices) {
        m_indices.indexBuffer = Ogre::HardwareBufferManager::getSingleton().createIndexBuffer(
            Ogre::HardwareIndexBuffer::IT_32BIT, indices.size(), Ogre::HardwareBuffer::HBU_STATIC_WRITE_ONLY);
        m_indices.indexBuffer->writeData(0, m_indices.indexBuffer->getSizeInBytes(), indices.data(), true);
        m_indices.indexCount = indices.size();
    }

    void makeRoomFor(std::size_t count) {
        if (!m_instances) {
            constexpr std::size_t rowBytes = 4 * sizeof(float);
            for (std::size_t row = 0; row < sizeof(Instance) / rowBytes; ++row) {
                m_vertices.vertexDeclaration->addElement(instanceSource, row * rowBytes, Ogre::VET_FLOAT4,
                                                         Ogre::VES_TEXTURE_COORDINATES, row + 1);
            }
            neverCull(); // Instances are culled before they get here.
        }
        m_instances = Ogre::HardwareBufferManager::getSingleton().createVertexBuffer(
            sizeof(Instance), std::bit_ceil(count), Ogre::HardwareBuffer::HBU_DYNAMIC_WRITE_ONLY_DISCARDABLE);
        m_instances->setIsInstanceData(true);
        m_instances->setInstanceDataStepRate(1);
        m_vertices.vertexBufferBinding->setBinding(instanceSource, m_instances);
    }

    std::uint32_t m_mask;
    Ogre::VertexData m_vertices;
    Ogre::IndexData m_indices;
    Ogre::HardwareVertexBufferSharedPtr m_instances;
    std::optional<std::vector<Instance>> m_shown;
    Ogre::SceneNode* m_node = nullptr;
};

Mesh::Mesh(Ogre::SceneManager& scene, const Geometry& geometry, Shader shader,
           const Ogre::MaterialPtr& material)
    : m_renderable(std::make_unique<Renderable>(scene, geometry, shader)) {
    m_renderable->setMaterial(material);
    m_renderable->setRenderQueueGroup(Ogre::RENDER_QUEUE_MAIN + static_cast<std::uint8_t>(shader));
    if (shader == Shader::Backdrop) {
        m_renderable->neverCull();
    }
}

Mesh::Mesh(Mesh&&) noexcept = default;
Mesh& Mesh::operator=(Mesh&&) noexcept = default;
Mesh::~Mesh() = default;

void Mesh::setInstances(const std::vector<Instance>& instances) {
    m_renderable->setInstances(instances);
}

void Mesh::setLook(const Ogre::MaterialPtr& material, std::uint16_t layer) {
    m_renderable->setMaterial(material);
    m_renderable->setRenderQueueGroupAndPriority(m_renderable->getRenderQueueGroup(), layer);
}

Geometry unitSquare() {
    Geometry square{.indices = {0, 2, 1, 1, 2, 3}};
    for (const float v : {0.0F, 1.0F}) {
        for (const float u : {0.0F, 1.0F}) {
            square.vertices.push_back(
                {.position = {u - 0.5F, 0.5F - v, 0}, .normal = Vector3::UNIT_Z, .u = u, .v = v});
        }
    }
    return square;
}

} // namespace tumblewick
