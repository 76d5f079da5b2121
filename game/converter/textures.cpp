#include "converter/textures.hpp"

#include "base/picture_file.hpp"
#include "base/problems.hpp"
#include "converter/ogre_mesh.hpp"

#include <fmt/format.h>
#include <stb/stb_image.h>
#include <stb/stb_image_resize.h>

#include <cstring>

namespace tumblewick::converter {
namespace {

constexpr int channels = 4;

void requireSize(int width, int height) {
    if (const std::optional<std::string> fault = faultOfPictureSize(width, height)) {
        throw std::length_error(*fault);
    }
}

/// Throws std::logic_error, with what is wrong.
models::Image decoded(std::string_view bytes) {
    if (bytes.starts_with("DDS ")) {
        models::Image image = decodeDds(bytes);
        requireSize(image.width, image.height);
        return image;
    }
    const auto* data = reinterpret_cast<const stbi_uc*>(bytes.data());
    const auto size = static_cast<int>(bytes.size());
    models::Image image;
    int stored = 0;
    stbi_info_from_memory(data, size, &image.width, &image.height, &stored);
    requireSize(image.width, image.height);
    const std::unique_ptr<stbi_uc, decltype(&stbi_image_free)> pixels(
        stbi_load_from_memory(data, size, &image.width, &image.height, &stored, channels), stbi_image_free);
    if (!pixels) {
        throw std::invalid_argument("is not a picture that can be read");
    }
    image.pixels.resize(static_cast<std::size_t>(image.width) * image.height);
    std::memcpy(image.pixels.data(), pixels.get(), image.pixels.size() * channels);
    return image;
}

models::Image decoded(const aiTexture& texture) {
    if (texture.mHeight == 0) { // A whole file, of mWidth bytes.
        return decoded({reinterpret_cast<const char*>(texture.pcData), texture.mWidth});
    }
    models::Image image{static_cast<int>(texture.mWidth), static_cast<int>(texture.mHeight)};
    requireSize(image.width, image.height);
    for (const aiTexel& texel : std::span(texture.pcData, std::size_t{texture.mWidth} * texture.mHeight)) {
        image.pixels.push_back({texel.r, texel.g, texel.b, texel.a});
    }
    return image;
}

models::Image shrunk(models::Image image, int side) {
    if (image.width <= side && image.height <= side) {
        return image;
    }
    models::Image small{std::min(image.width, side), std::min(image.height, side)};
    small.pixels.resize(static_cast<std::size_t>(small.width) * small.height);
    stbir_resize_uint8(image.pixels.front().data(), image.width, image.height, 0, small.pixels.front().data(),
                       small.width, small.height, 0, channels);
    return small;
}

/// Many pictures keep something else where opacity would be, so it counts only if the material says so.
bool hasHoles(const aiMaterial& material) {
    aiString mode;
    if (material.Get("$mat.gltf.alphaMode", 0, 0, mode) == aiReturn_SUCCESS) {
        return std::string_view(mode.C_Str()) != "OPAQUE";
    }
    return material.GetTextureCount(aiTextureType_OPACITY) > 0;
}

class TextureFinder {
public:
    TextureFinder(const aiScene& scene, ModelFiles& files, models::Report& report)
        : m_scene(scene), m_files(files), m_report(report) {}

    /// For every material alike.
    void impose(const Path& file) {
        const std::int32_t picture = pictureOf(file.filename().string(), file, false);
        m_textures.skins.assign(m_scene.mNumMaterials, {picture, 0, picture >= 0, picture >= 0});
    }

    /// False if no material that is in use names a picture.
    bool findOwn() {
        m_textures.skins.resize(m_scene.mNumMaterials);
        for (const aiMesh* mesh : std::span(m_scene.mMeshes, m_scene.mNumMeshes)) {
            Skin& skin = m_textures.skins.at(mesh->mMaterialIndex);
            const aiMaterial& material = *m_scene.mMaterials[mesh->mMaterialIndex];
            aiString name;
            for (const aiTextureType type : {aiTextureType_BASE_COLOR, aiTextureType_DIFFUSE}) {
                if (!skin.isWanted &&
                    material.GetTexture(type, 0, &name, nullptr, &skin.channel) == aiReturn_SUCCESS &&
                    name.length > 0) {
                    skin.isWanted = true;
                    skin.picture = pictureOf(name.C_Str(), std::nullopt, hasHoles(material));
                }
            }
        }
        return !m_pictures.empty();
    }

    bool hasFoundAny() const { return !m_textures.pictures.empty(); }
    Textures take() { return std::move(m_textures); }

private:
    std::int32_t pictureOf(const std::string& name, const std::optional<Path>& file, bool keepsHoles) {
        const auto [known, isNew] = m_pictures.emplace(name, -1);
        if (!isNew) {
            return known->second;
        }
        const aiTexture* embedded = file ? nullptr : m_scene.GetEmbeddedTexture(name.c_str());
        const std::string shown =
            embedded != nullptr && name.starts_with('*') ? "embedded picture " + name.substr(1) : name;
        try {
            add(embedded != nullptr ? decoded(*embedded) : loose(file ? file : m_files.findPicture(name)),
                keepsHoles);
            known->second = static_cast<std::int32_t>(m_textures.pictures.size()) - 1;
            m_report.texturesFound.push_back(shown);
        } catch (const std::logic_error& error) {
            m_report.texturesMissing.push_back(shown);
            m_report.warnings.push_back(
                fmt::format("the texture \"{}\" {}", shown.substr(0, 300), error.what()));
        }
        return known->second;
    }

    models::Image loose(const std::optional<Path>& file) {
        if (!file) {
            m_files.noteMissing();
            throw std::invalid_argument("is missing");
        }
        m_files.noteUse(*file);
        try {
            return decoded(readFile(*file, limits::packMegabytes));
        } catch (const InputError&) {
            throw std::invalid_argument("cannot be read");
        }
    }

    /// A cell is seldom more than a few hundred pixels across, and a model may have dozens of pictures.
    void add(models::Image image, bool keepsHoles) {
        constexpr std::size_t mostLarge = 8;
        constexpr int largeSide = 1024;
        constexpr int smallSide = 256;
        image = shrunk(std::move(image), m_textures.pictures.size() < mostLarge ? largeSide : smallSide);
        if (!keepsHoles) {
            for (models::Bytes& pixel : image.pixels) {
                pixel.back() = 255;
            }
        }
        m_textures.pictures.push_back(std::move(image));
    }

    const aiScene& m_scene;
    ModelFiles& m_files;
    models::Report& m_report;
    std::map<std::string, std::int32_t> m_pictures; ///< By name; -1 for one that cannot be had.
    Textures m_textures;
};

} // namespace

Textures texturesOf(const aiScene& scene, const models::Request& request, ModelFiles& files,
                    models::Report& report) {
    TextureFinder finder(scene, files, report);
    if (!request.skin.empty()) {
        finder.impose(request.skin);
        return finder.take();
    }
    const auto isMapped = [](const aiMesh* mesh) {
        return mesh->HasTextureCoords(0);
    };
    // An MD2 file's own name for its picture is seldom of any use.
    const bool namesAny = finder.findOwn() && (finder.hasFoundAny() || endingOf(request.file) != ".md2");
    if (!namesAny && std::ranges::all_of(std::span(scene.mMeshes, scene.mNumMeshes), isMapped)) {
        const std::optional<Path> namesake = files.findPicture(request.file.stem().string() + ".png");
        if (namesake) {
            report.texturesMissing.clear();
            report.warnings.clear();
            finder.impose(*namesake);
        } else {
            files.noteMissing();
            if (!report.texturesMissing.empty()) { // Better than Assimp's word for having no name.
                report.texturesMissing = {request.file.stem().string() + ".png"};
                report.warnings = {
                    fmt::format("the texture \"{}\" is missing", report.texturesMissing.front())};
            }
        }
    }
    return finder.take();
}

} // namespace tumblewick::converter
