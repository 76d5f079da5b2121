#pragma once

#include "render/assets.hpp"
#include "render/decals.hpp"

namespace tumblewick {

/// The pictures of media/textures/particles.png, in reading order.
enum class Sprite : std::uint8_t { Glow, Puff, Sparkle, Droplet, Ring, Flame, Confetti, Shadow };

struct Ink {
    Vector3 color = Vector3::UNIT_SCALE;
    float opacity = 1;
    float light = 0;       ///< 0 covers what is behind, and 1 only adds to it.
    bool isShadow = false; ///< Then it is fainter where true shadows are cast.

    static Ink shadow(float opacity) { return {colorOf(0x101830), opacity, 0, true}; }
};

struct Paint {
    Vector3 tint = Vector3::UNIT_SCALE; ///< For the faces that take a tint.
    Vector3 wash = Vector3::UNIT_SCALE; ///< Over all faces.
    float washStrength = 0;
    float opacity = 1;
    std::array<float, 4> frames{}; ///< See Instance.
    bool isPhantom = false;        ///< Such a faded thing casts no shadow.

    Instance instanceAt(const Transform& transform) const {
        Instance instance(transform, {tint.x, tint.y, tint.z, opacity},
                          {wash.x, wash.y, wash.z, washStrength});
        instance.frames = frames;
        return instance;
    }
};

/// Takes the list of things to draw afresh for each frame, and draws all copies of a part in one call. Since
/// nothing is kept from frame to frame, an undo needs no tidying up.
class Painter {
public:
    Painter(Ogre::SceneManager& scene, Assets& assets);

    void draw(const Part& part, const Transform& transform, const Paint& paint = {});

    /// The whole model, with its parts at rest.
    void draw(const Model& model, const Transform& transform, const Paint& paint = {});

    void draw(const Decal& decal, const Transform& transform, const Paint& paint = {}) {
        m_decals.draw(decal, transform, paint);
    }

    void setCameraOrientation(const Ogre::Quaternion& orientation) { m_facing = orientation; }

    /// Lamps throw more light as this rises from 0 to 1.
    void setDarkness(float darkness) { m_darkness = darkness; }
    float darkness() const { return m_darkness; }

    /// Sprites are drawn in the order given.
    void drawFlat(Sprite sprite, const Vector3& centre, float size, const Ink& ink);
    void drawFacingCamera(Sprite sprite, const Vector3& centre, float size, float roll, const Ink& ink);

    /// A glow drawn out into a line that faces the camera.
    void drawStreak(const Vector3& centre, float width, float length, float roll, const Ink& ink);

    /// Hands the list to Ogre, and starts an empty one.
    void submit();

private:
    struct Batch {
        Mesh mesh;
        std::vector<Instance> instances;
    };

    void addPart(const Part& part, Shader shader, const Instance& instance);
    void warmUp();
    void addSprite(Sprite sprite, const Transform& transform, const Ink& ink);

    Ogre::SceneManager& m_scene;
    Assets& m_assets;
    std::map<std::pair<const Part*, Shader>, Batch> m_parts;
    Decals m_decals{m_scene};
    Batch m_sprites;
    Ogre::Quaternion m_facing = Ogre::Quaternion::IDENTITY;
    float m_darkness = 0;
    bool m_isWarm = false;
};

} // namespace tumblewick
