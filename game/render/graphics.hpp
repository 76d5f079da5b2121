#pragma once

#include "base/names.hpp"
#include "render/picture.hpp"

namespace Ogre {
class RenderTarget;
class SceneManager;
} // namespace Ogre

namespace tumblewick {

class Assets;

enum class Quality : std::uint8_t {
    Low, ///< The scene at a reduced size, under a full-size interface.
    Medium,
    High, ///< With cast shadows, smooth edges and glow.
};
inline constexpr auto qualityNames = namesOf<Quality>("low", "medium", "high");

struct GraphicsOptions {
    unsigned long window = 0; ///< The X11 window to draw in.
    PixelSize size;
    Quality quality = Quality::Medium;
    bool vsync = true;
};

/// Ogre, drawing into a window that someone else owns. There is one at a time, and it outlives every Scene
/// and Picture.
class Graphics {
public:
    /// Throws std::runtime_error if Ogre cannot start.
    explicit Graphics(const GraphicsOptions& options);
    Graphics(const Graphics&) = delete;
    Graphics& operator=(const Graphics&) = delete;
    ~Graphics();

    Assets& assets();

    void setQuality(Quality quality);

    /// For reduced motion: nothing flashes, drifts or cycles its colours.
    void setCalm(bool isCalm);
    bool isCalm() const;

    void resize(PixelSize size);
    PixelSize size() const;

    /// Draws the scene, and the overlay if there is one, without showing them yet.
    void draw(Drawable& scene);

    /// Writes what was last drawn as a PNG file. Call before present(). Throws InputError.
    void saveScreenshot(const Path& file);

    void present();

    /// In the last draw().
    Workload workload() const;

    /// For what draws by passes of its own.
    Ogre::RenderTarget& window();

    /// For Overlay: the Ogre scene that is drawn over everything else.
    Ogre::SceneManager& overlayScene();

private:
    struct Parts;
    std::unique_ptr<Parts> m_parts;
};

} // namespace tumblewick
