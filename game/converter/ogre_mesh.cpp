#include "converter/ogre_mesh.hpp"

#include <OgreDataStream.h>
#include <OgreDefaultHardwareBufferManager.h>
#include <OgreImage.h>
#include <OgreLogManager.h>
#include <OgreMaterialManager.h>
#include <OgreMesh.h>
#include <OgreMeshManager.h>
#include <OgreMeshSerializer.h>
#include <OgreRoot.h>
#include <OgreSubMesh.h>
#include <OgreTechnique.h>
#include <OgreTextureManager.h>

#include <numeric>
#include <span>

namespace tumblewick::converter {
namespace {

/// With no window and no graphics card. It is never shut down, since the process is about to end.
void startOgre() {
    if (Ogre::Root::getSingletonPtr() == nullptr) {
        (new Ogre::LogManager)->createLog("", true, false, true);
        new Ogre::Root("", "", "");
        new Ogre::DefaultHardwareBufferManager;
        new Ogre::DefaultTextureManager;
        Ogre::MaterialManager::getSingleton().initialise();
    }
}

Ogre::DataStreamPtr streamOf(std::string& bytes) {
    return std::make_shared<Ogre::MemoryDataStream>(bytes.data(), bytes.size());
}

/// Keeps the names of materials that no script defines, which Ogre would otherwise replace.
class MaterialNames : public Ogre::MeshSerializerListener {
public:
    void processMaterialName(Ogre::Mesh* /*mesh*/, Ogre::String* name) override { names.push_back(*name); }
    void processSkeletonName(Ogre::Mesh* /*mesh*/, Ogre::String* name) override { name->clear(); }
    void processMeshCompleted(Ogre::Mesh* /*mesh*/) override {}

    std::vector<std::string> names;
};

bool isDefined(const std::string& material) {
    return Ogre::MaterialManager::getSingleton().resourceExists(material, Ogre::RGN_DEFAULT);
}

void readMaterialScripts(const Path& mesh, const std::vector<std::string>& wanted, ModelFiles& files) {
    for (const Path& entry : folderEntries(mesh.parent_path())) {
        const auto missingBefore = std::ranges::count(wanted, false, isDefined);
        const std::optional<Path> file =
            endingOf(entry) == ".material" ? files.find(entry.filename().string()) : std::nullopt;
        if (!file || missingBefore == 0) {
            continue;
        }
        std::string text = readTextFile(*file);
        Ogre::DataStreamPtr stream = streamOf(text);
        try {
            Ogre::MaterialManager::getSingleton().parseScript(stream, Ogre::RGN_DEFAULT);
        } catch (const Ogre::Exception&) {
            files.noteUse(*file); // It may be another model's, but may also be mended.
        }
        if (std::ranges::count(wanted, false, isDefined) < missingBefore) {
            files.noteUse(*file);
        }
    }
    if (!std::ranges::all_of(wanted, isDefined)) {
        files.noteMissing();
    }
}

aiMaterial* materialNamed(const std::string& name) {
    auto* made = new aiMaterial;
    const aiString ownName(name);
    made->AddProperty(&ownName, AI_MATKEY_NAME);
    const Ogre::MaterialPtr material =
        Ogre::MaterialManager::getSingleton().getByName(name, Ogre::RGN_DEFAULT);
    if (!material || material->getNumTechniques() == 0 || material->getTechnique(0)->getNumPasses() == 0) {
        return made;
    }
    const Ogre::Pass& pass = *material->getTechnique(0)->getPass(0);
    const aiColor3D color(pass.getDiffuse().r, pass.getDiffuse().g, pass.getDiffuse().b);
    made->AddProperty(&color, 1, AI_MATKEY_COLOR_DIFFUSE);
    if (pass.getNumTextureUnitStates() > 0) {
        const aiString texture(pass.getTextureUnitState(0)->getTextureName());
        made->AddProperty(&texture, AI_MATKEY_TEXTURE_DIFFUSE(0));
    }
    return made;
}

/// Null if the vertices do not have it. Assimp's mesh will own the array.
aiVector3D* vectorsOf(const Ogre::VertexData& vertices, Ogre::VertexElementSemantic meaning) {
    const Ogre::VertexElement* element = vertices.vertexDeclaration->findElementBySemantic(meaning);
    if (element == nullptr || Ogre::VertexElement::getBaseType(element->getType()) != Ogre::VET_FLOAT1) {
        return nullptr;
    }
    Ogre::HardwareVertexBuffer& buffer = *vertices.vertexBufferBinding->getBuffer(element->getSource());
    const std::size_t size = std::min(element->getSize(), sizeof(aiVector3D));
    if (element->getOffset() + size > buffer.getVertexSize()) {
        throw std::runtime_error("the file is damaged");
    }
    auto* vectors = new aiVector3D[vertices.vertexCount];
    for (std::size_t vertex = 0; vertex < vertices.vertexCount; ++vertex) {
        buffer.readData((vertex * buffer.getVertexSize()) + element->getOffset(), size, &vectors[vertex]);
    }
    return vectors;
}

std::vector<unsigned> indicesOf(const Ogre::IndexData& indices, std::size_t vertexCount) {
    std::vector<unsigned> numbers(indices.indexCount == 0 ? vertexCount : indices.indexCount);
    std::iota(numbers.begin(), numbers.end(), 0);
    for (std::size_t at = 0; at < indices.indexCount; ++at) {
        std::uint16_t narrow = 0;
        const std::size_t size = indices.indexBuffer->getIndexSize();
        indices.indexBuffer->readData(at * size, size,
                                      size == sizeof(narrow) ? static_cast<void*>(&narrow) : &numbers[at]);
        numbers[at] = size == sizeof(narrow) ? narrow : numbers[at];
    }
    return numbers;
}

void addFaces(const Ogre::SubMesh& part, aiMesh& mesh) {
    const std::vector<unsigned> indices = indicesOf(*part.indexData, mesh.mNumVertices);
    const bool isList = part.operationType == Ogre::RenderOperation::OT_TRIANGLE_LIST;
    const bool isFan = part.operationType == Ogre::RenderOperation::OT_TRIANGLE_FAN;
    const bool isStrip = part.operationType == Ogre::RenderOperation::OT_TRIANGLE_STRIP;
    mesh.mFaces = new aiFace[indices.size()];
    for (std::size_t at = 0; (isList || isFan || isStrip) && at + 2 < indices.size(); at += isList ? 3 : 1) {
        const std::size_t swap = isStrip ? at % 2 : 0;
        aiFace& face = mesh.mFaces[mesh.mNumFaces++];
        face.mNumIndices = 3;
        face.mIndices =
            new unsigned[3]{indices[isFan ? 0 : at], indices[at + 1 + swap], indices[at + 2 - swap]};
    }
}

aiMesh* meshOf(const Ogre::SubMesh& part, unsigned material) {
    const Ogre::VertexData* vertices =
        part.useSharedVertices ? part.parent->sharedVertexData : part.vertexData;
    auto* mesh = new aiMesh;
    mesh->mMaterialIndex = material;
    mesh->mVertices = vertices == nullptr ? nullptr : vectorsOf(*vertices, Ogre::VES_POSITION);
    if (mesh->mVertices == nullptr) {
        return mesh;
    }
    mesh->mPrimitiveTypes = aiPrimitiveType_TRIANGLE;
    mesh->mNumVertices = static_cast<unsigned>(vertices->vertexCount);
    mesh->mNormals = vectorsOf(*vertices, Ogre::VES_NORMAL);
    mesh->mTextureCoords[0] = vectorsOf(*vertices, Ogre::VES_TEXTURE_COORDINATES);
    for (unsigned vertex = 0; mesh->HasTextureCoords(0) && vertex < mesh->mNumVertices; ++vertex) {
        mesh->mTextureCoords[0][vertex].y = 1 - mesh->mTextureCoords[0][vertex].y;
    }
    addFaces(part, *mesh);
    return mesh;
}

std::unique_ptr<aiScene> sceneOf(const Ogre::Mesh& mesh, const std::vector<std::string>& materials) {
    const auto count = static_cast<unsigned>(mesh.getNumSubMeshes());
    auto scene = std::make_unique<aiScene>();
    scene->mRootNode = new aiNode;
    scene->mRootNode->mMeshes = new unsigned[count];
    scene->mMeshes = new aiMesh*[count]();
    scene->mMaterials = new aiMaterial*[count]();
    scene->mRootNode->mNumMeshes = scene->mNumMeshes = scene->mNumMaterials = count;
    for (unsigned number = 0; number < count; ++number) {
        scene->mRootNode->mMeshes[number] = number;
        scene->mMeshes[number] = meshOf(*mesh.getSubMesh(number), number);
        scene->mMaterials[number] = materialNamed(materials.at(number));
    }
    return scene;
}

} // namespace

std::unique_ptr<aiScene> readOgreMesh(const Path& file, ModelFiles& files) {
    startOgre();
    try {
        std::string bytes = readFile(file, limits::packMegabytes);
        const Ogre::MeshPtr mesh = Ogre::MeshManager::getSingleton().createManual("model", Ogre::RGN_DEFAULT);
        MaterialNames materials;
        Ogre::MeshSerializer reader;
        reader.setListener(&materials);
        reader.importMesh(streamOf(bytes), mesh.get());
        readMaterialScripts(file, materials.names, files);
        return sceneOf(*mesh, materials.names);
    } catch (const Ogre::Exception& error) {
        throw std::runtime_error(error.getDescription());
    }
}

models::Image decodeDds(std::string_view bytes) {
    startOgre();
    try {
        std::string copy(bytes);
        Ogre::Image read;
        read.load(streamOf(copy), "dds");
        models::Image image{static_cast<int>(read.getWidth()), static_cast<int>(read.getHeight())};
        image.pixels.resize(std::size_t{read.getWidth()} * read.getHeight());
        Ogre::PixelUtil::bulkPixelConversion(read.getPixelBox(), {read.getWidth(), read.getHeight(), 1,
                                                                  Ogre::PF_BYTE_RGBA, image.pixels.data()});
        return image;
    } catch (const Ogre::Exception&) {
        throw std::invalid_argument("is not a picture that can be read");
    }
}

} // namespace tumblewick::converter
