#include "render/graphics.hpp"

#include "render/assets.hpp"
#include "render/drawable.hpp"
#include "render/high_quality.hpp"
#include "render/low_quality.hpp"

#include <OgreLogManager.h>
#include <OgreRenderSystem.h>
#include <OgreRenderWindow.h>
#include <OgreViewport.h>

#include <cstdlib>
#include <utility>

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
                                             {"vsync", options.vsync ? "true" : "false"}};
    return *root.createRenderWindow("", options.size.width, options.size.height, false, &parameters);
}

} // namespace

struct Graphics::Parts {
    GraphicsOptions options;
    std::unique_ptr<Ogre::LogManager> logs = quietLog();
    Ogre::Root root{"", "", ""};
    Ogre::RenderWindow& window = openWindow(root, options);
    Assets assets;
    OgreScene overlay;
    Schemes schemes;
    std::optional<LowQuality> low;
    std::optional<StillLayers> medium;
    std::optional<HighQuality> high;
    Workload workload;
    bool isCalm = false;

    void dropPictures() {
        low.reset();
        medium.reset();
        high.reset();
        root.getRenderSystem()->_cleanupDepthBuffers(false); // Or one would stay for every size.
    }

    Workload drawScene(Drawable& scene) {
        const Cameras cameras = scene.prepareToDraw();
        if (options.quality == Quality::High) {
            return (high ? *high : high.emplace(options.size, schemes)).draw(cameras, window);
        }
        if (options.quality == Quality::Low && !scene.hasSmallPrint()) {
            return (low ? *low : low.emplace(options.size)).draw(cameras, window);
        }
        return (medium ? *medium : medium.emplace()).draw(window, cameras);
    }
};

Graphics::Graphics(const GraphicsOptions& options) {
    try {
        m_parts.reset(new Parts{options});
    } catch (const Ogre::Exception& error) {
        throw std::runtime_error("cannot start 3D graphics, which need OpenGL 3.3: " +
                                 error.getDescription());
    }
    // Passes bring their own viewports, but Ogre needs one to read the window's pixels.
    m_parts->window.addViewport(nullptr, -1)->setAutoUpdated(false);
}

Graphics::~Graphics() = default;

Assets& Graphics::assets() {
    return m_parts->assets;
}

void Graphics::setQuality(Quality quality) {
    if (std::exchange(m_parts->options.quality, quality) != quality) {
        m_parts->dropPictures();
    }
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
    m_parts->dropPictures();
}

PixelSize Graphics::size() const {
    return m_parts->options.size;
}

void Graphics::draw(Drawable& scene) {
    Parts& parts = *m_parts;
    parts.root._fireFrameStarted();
    parts.workload = parts.drawScene(scene);
    parts.workload +=
        drawPass(parts.window, parts.overlay.camera(), {.clearsDepth = false, .drawsOverlay = true});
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

Workload Graphics::workload() const {
    return m_parts->workload;
}

Ogre::RenderTarget& Graphics::window() {
    return m_parts->window;
}

Ogre::SceneManager& Graphics::overlayScene() {
    return m_parts->overlay.manager();
}

} // namespace tumblewick
