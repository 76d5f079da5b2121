#include "render/graphics.hpp"

#include "render/assets.hpp"
#include "render/drawable.hpp"
#include "render/meshes.hpp"
#include "render/ogre_scene.hpp"

#include <OgreLogManager.h>
#include <OgreMaterialManager.h>
#include <OgreRenderWindow.h>
#include <OgreTechnique.h>
#include <OgreViewport.h>

#include <cstdlib>

namespace tumblewick {
namespace {

/// Left to itself, Ogre writes a log file into the current folder and chatters on the terminal.
std::unique_ptr<Ogre::LogManager> quietLog() {
    auto logs = std::make_unique<Ogre::LogManager>();
    const bool toTerminal = std::getenv("TUMBLEWICK_OGRE_LOG") != nullptr;
    logs->createLog("", true, toTerminal, true);
    return logs;
}

Ogre::RenderWindow& openWindow(Ogre::Root& root, const GraphicsOptions& options) {
    root.loadPlugin(OGRE_PLUGIN_DIR "/RenderSystem_GL3Plus");
    root.loadPlugin(OGRE_PLUGIN_DIR "/Codec_STBI");
    root.setRenderSystem(root.getAvailableRenderers().at(0));
    root.initialise(false);
    const Ogre::NameValuePairList parameters{{"parentWindowHandle", std::to_string(options.window)},
                                             {"vsync", options.vsync ? "true" : "false"},
                                             {"FSAA", options.quality == Quality::High ? "4" : "0"}};
    return *root.createRenderWindow("", options.size.width, options.size.height, false, &parameters);
}

/// The low setting's half-size picture of the scene, and the square that stretches it over the window.
class Upscaler {
public:
    explicit Upscaler(PixelSize window)
        : m_picture(PixelSize{(window.width + 1) / 2, (window.height + 1) / 2}),
          m_material(makeMaterial(Shader::Backdrop, m_picture.texture())),
          m_square(m_screen.manager(), unitSquare(), Shader::Backdrop, m_material) {
        Ogre::Pass& pass = *m_material->getTechnique(0)->getPass(0);
        pass.getTextureUnitState(0)->setTextureFiltering(Ogre::TFO_NONE);
        pass.setDepthCheckEnabled(false);
        setBackdropWindow(m_material, 0.5F, 0.5F, 1, 1);
    }
    Upscaler(const Upscaler&) = delete;
    Upscaler& operator=(const Upscaler&) = delete;
    ~Upscaler() { Ogre::MaterialManager::getSingleton().remove(m_material); }

    Picture& picture() { return m_picture; }
    Ogre::Camera& camera() { return m_screen.camera(); }

private:
    Picture m_picture;
    Ogre::MaterialPtr m_material;
    OgreScene m_screen;
    Mesh m_square;
};

} // namespace

struct Graphics::Parts {
    GraphicsOptions options;
    std::unique_ptr<Ogre::LogManager> logs = quietLog();
    Ogre::Root root{"", "", ""};
    Ogre::RenderWindow& window = openWindow(root, options);
    Assets assets;
    OgreScene overlay;
    std::unique_ptr<Upscaler> upscaler;
    Ogre::Viewport& sceneViewport = *window.addViewport(nullptr, 0);
    std::size_t drawCalls = 0;
    bool isCalm = false;
};

Graphics::Graphics(const GraphicsOptions& options) {
    try {
        m_parts.reset(new Parts{options});
    } catch (const Ogre::Exception& error) {
        throw std::runtime_error("cannot start 3D graphics, which need OpenGL 3.3: " +
                                 error.getDescription());
    }
    if (options.quality == Quality::High) {
        Ogre::MaterialManager::getSingleton().setDefaultTextureFiltering(Ogre::TFO_ANISOTROPIC);
        Ogre::MaterialManager::getSingleton().setDefaultAnisotropy(4);
    }
    setQuality(options.quality);
    m_parts->sceneViewport.setOverlaysEnabled(false);
    m_parts->window.addViewport(&m_parts->overlay.camera(), 1)->setClearEveryFrame(false);
}

Graphics::~Graphics() = default;

Assets& Graphics::assets() {
    return m_parts->assets;
}

void Graphics::setQuality(Quality quality) {
    m_parts->options.quality = quality;
    m_parts->upscaler.reset();
}

void Graphics::setCalm(bool isCalm) {
    m_parts->isCalm = isCalm;
}

bool Graphics::isCalm() const {
    return m_parts->isCalm;
}

void Graphics::resize(PixelSize size) {
    if (size == m_parts->options.size) {
        return;
    }
    m_parts->options.size = size;
    m_parts->window.resize(size.width, size.height);
    m_parts->window.windowMovedOrResized();
    m_parts->upscaler.reset();
}

PixelSize Graphics::size() const {
    return m_parts->options.size;
}

void Graphics::draw(Drawable& scene) {
    Parts& parts = *m_parts;
    parts.root._fireFrameStarted();
    parts.drawCalls = 0;
    const bool isReduced = parts.options.quality == Quality::Low && !scene.hasSmallPrint();
    // The backdrop paints every pixel that nothing else does, so only depth needs clearing.
    parts.sceneViewport.setClearEveryFrame(!isReduced, Ogre::FBT_DEPTH);
    if (isReduced) {
        if (!parts.upscaler) {
            parts.upscaler = std::make_unique<Upscaler>(size());
        }
        parts.drawCalls = parts.upscaler->picture().draw(scene);
    }
    parts.sceneViewport.setCamera(isReduced ? &parts.upscaler->camera() : &scene.prepareToDraw());
    parts.window.update(false);
    parts.sceneViewport.setCamera(nullptr); // The scene may be gone before the next frame.
    parts.drawCalls += parts.window.getStatistics().batchCount;
    parts.root._fireFrameRenderingQueued();
    parts.root._fireFrameEnded();
}

void Graphics::saveScreenshot(const Path& file) {
    Ogre::RenderWindow& window = m_parts->window;
    Ogre::Image image;
    image.create(Ogre::PF_BYTE_RGB, window.getWidth(), window.getHeight());
    window.copyContentsToMemory(image.getPixelBox(), image.getPixelBox(), Ogre::RenderTarget::FB_BACK);
    saveFile(file, image.encode("png")->getAsString());
}

void Graphics::present() {
    m_parts->window.swapBuffers();
}

std::size_t Graphics::drawCalls() const {
    return m_parts->drawCalls;
}

Ogre::SceneManager& Graphics::overlayScene() {
    return m_parts->overlay.manager();
}

} // namespace tumblewick
