#include "render/baseline.hpp"

#include "base/folders.hpp"
#include "base/median.hpp"
#include "render/camera_rig.hpp"
#include "render/passes.hpp"

#include <OgreMaterial.h>
#include <OgreRenderTarget.h>
#include <OgreTechnique.h>
#include <OgreTextureManager.h>

#include <chrono>

namespace tumblewick {
namespace {

Geometry wideFloor() {
    constexpr float side = 48;
    constexpr float cellsInPicture = 4;
    Geometry floor;
    floor.append(unitSquare(), {Vector3::ZERO, lyingFlat(), Vector3(side)});
    for (Vertex& vertex : floor.vertices) {
        vertex.u *= side / cellsInPicture;
        vertex.v *= side / cellsInPicture;
    }
    return floor;
}

Ogre::MaterialPtr floorMaterial() {
    Ogre::MaterialPtr material =
        makeMaterial(Shader::Terrain, textureOf(mediaFile("themes/garden/floors.png")));
    material->getTechnique(0)->getPass(0)->getTextureUnitState(0)->setSampler(
        Ogre::TextureManager::getSingleton().getDefaultSampler());
    return material;
}

/// Reading a pixel makes the driver finish all that it has been asked to draw.
void awaitDrawing(Ogre::RenderTarget& window) {
    std::array<unsigned char, 4> pixel{};
    const Ogre::PixelBox box(1, 1, 1, Ogre::PF_BYTE_RGBA, pixel.data());
    window.copyContentsToMemory(box, box, Ogre::RenderTarget::FB_BACK);
}

} // namespace

float timeBaseline(Graphics& graphics, int frames, bool presents) {
    using Clock = std::chrono::steady_clock;
    OgreScene scene;
    const OwnedMaterial material = owning(floorMaterial());
    const Mesh floor(scene.manager(), wideFloor(), Shader::Terrain, *material);
    CameraRig(Viewpoint(), graphics.size().aspect()).aim(scene.camera());
    lightScene({.key = Vector3(0.5F), .fill = Vector3(0.5F)});

    std::vector<float> milliseconds;
    for (int frame = 0; frame < frames; ++frame) {
        const Clock::time_point start = Clock::now();
        drawPass(graphics.window(), scene.camera(), {.clearsColor = true});
        if (presents) {
            graphics.present();
        } else {
            awaitDrawing(graphics.window());
        }
        milliseconds.push_back(std::chrono::duration<float, std::milli>(Clock::now() - start).count());
    }
    return medianOf(milliseconds);
}

Quality qualityFor(float baselineMilliseconds) {
    // In baselines, with room to spare; docs/performance.md has what was measured.
    constexpr float costOfHigh = 16;
    constexpr float costOfMedium = 3;
    const float affordable = 1000.0F / 60 / baselineMilliseconds;
    if (affordable >= costOfHigh) {
        return Quality::High;
    }
    return affordable >= costOfMedium ? Quality::Medium : Quality::Low;
}

} // namespace tumblewick
