#include "render/coat.hpp"

#include <OgreMaterial.h>
#include <OgreTechnique.h>
#include <OgreTextureManager.h>

#include <numeric>

namespace tumblewick {
namespace {

OwnedTexture pictureOf(const models::Image& image) {
    const auto* bytes = reinterpret_cast<const unsigned char*>(image.pixels.data());
    return owning(textureOf(
        {{image.width, image.height}, {bytes, bytes + (image.pixels.size() * sizeof(Bytes))}}, uniqueName()));
}

/// One pixel for each corner in each frame, which the vertex shader looks up.
OwnedTexture framesOf(const models::Patch& patch) {
    constexpr std::size_t widest = 2048;
    std::vector<models::PosedCorner> pixels = patch.frames;
    const std::size_t width = pixels.empty() ? 1 : widest;
    const std::size_t height = (pixels.size() / width) + 1;
    pixels.resize(width * height);
    Ogre::Image image;
    image.loadDynamicImage(reinterpret_cast<unsigned char*>(pixels.data()), width, height,
                           Ogre::PF_FLOAT32_RGBA);
    return owning(Ogre::TextureManager::getSingleton().loadImage(
        uniqueName(), Ogre::RGN_DEFAULT, image, Ogre::TEX_TYPE_2D, 0, 1, false, Ogre::PF_FLOAT32_RGBA));
}

/// Each triangle gets corners of its own, so that it can take the picture from the side that it faces.
void wrapPatch(models::Patch& patch, const Vector3& pivot, const Vector3& low, const Vector3& size) {
    std::vector<models::Corner> corners;
    for (std::size_t at = 0; at < patch.indices.size(); ++at) {
        const auto place = [&](std::size_t corner) {
            return Vector3(patch.corners[patch.indices[at - (at % 3) + corner]].position.data());
        };
        const Vector3 normal = (place(1) - place(0)).crossProduct(place(2) - place(0));
        const Vector3 share = (place(at % 3) + pivot - low) / size;
        const bool isLevel = std::abs(normal.y) > std::max(std::abs(normal.x), std::abs(normal.z));
        models::Corner& corner = corners.emplace_back(patch.corners[patch.indices[at]]);
        corner.u = isLevel || std::abs(normal.z) >= std::abs(normal.x) ? share.x : share.z;
        corner.v = isLevel ? share.z : 1 - share.y;
        // Its light and dark stay, or a house would have no door.
        const float brightness =
            static_cast<float>(std::ranges::max({corner.color[0], corner.color[1], corner.color[2]})) / 255;
        corner.color =
            corner.surface[0] > 0 ? corner.color : toBytes(Vector3(0.25F + (0.85F * brightness)), 1);
    }
    patch.corners = std::move(corners);
    std::iota(patch.indices.begin(), patch.indices.end(), 0);
    patch.picture = 0;
}

} // namespace

Coat::Coat(OwnedTexture picture, const models::Patch& patch)
    : m_picture(std::move(picture)), m_frames(framesOf(patch)) {
    for (const Shader shader : {Shader::Piece, Shader::FadedDepth, Shader::Faded}) {
        const Ogre::MaterialPtr material = makeMaterial(shader, *m_picture, *m_frames);
        material->getTechnique(0)->getPass(0)->getVertexProgramParameters()->setNamedConstant(
            "cornerCount", static_cast<int>(patch.corners.size()));
        m_materials.emplace(shader, owning(material));
    }
}

Model coatedModelOf(const models::Shape& shape) {
    std::vector<OwnedTexture> pictures{pictureOf(models::Image{1, 1, {{255, 255, 255, 255}}})};
    for (const models::Image& image : shape.pictures) {
        pictures.push_back(pictureOf(image));
    }
    Model model = modelOf(shape);
    for (std::size_t number = 0; number < shape.patches.size(); ++number) {
        const models::Patch& patch = shape.patches[number];
        if (!patch.indices.empty()) {
            model.parts[number].coat = std::make_shared<const Coat>(pictures[patch.picture + 1], patch);
        }
    }
    return model;
}

models::Shape wrappedIn(models::Image picture, models::Shape shape) {
    const Vector3 low(shape.low.data());
    Vector3 size = Vector3(shape.high.data()) - low;
    size.makeCeil(Vector3(0.01F));
    std::vector<Vector3> pivots;
    for (models::Patch& patch : shape.patches) {
        pivots.push_back(Vector3(patch.offset.data()) +
                         (patch.parent < 0 ? Vector3::ZERO : pivots[patch.parent]));
        wrapPatch(patch, pivots.back(), low, size);
    }
    for (models::Bytes& pixel : picture.pixels) {
        pixel.back() = 255;
    }
    shape.pictures = {std::move(picture)};
    return shape;
}

} // namespace tumblewick
