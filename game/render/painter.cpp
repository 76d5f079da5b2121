#include "render/painter.hpp"

#include "base/folders.hpp"

#include <utility>

namespace tumblewick {

Painter::Painter(Ogre::SceneManager& scene, Assets& assets)
    : m_scene(scene), m_assets(assets),
      m_sprites{Mesh(scene, unitSquare(), Shader::Sprite,
                     assets.material(Shader::Sprite, mediaFile("textures/particles.png")))} {}

void Painter::draw(const Part& part, const Transform& transform, const Paint& paint) {
    if (part.geometry.indices.empty()) {
        return;
    }
    const Instance instance = paint.instanceAt(transform);
    if (paint.opacity < 1) {
        Instance depth = instance;
        depth.color.back() = amountIf(!paint.isPhantom);
        addPart(part, Shader::FadedDepth, depth);
    }
    addPart(part, paint.opacity < 1 ? Shader::Faded : Shader::Piece, instance);
}

void Painter::addPart(const Part& part, Shader shader, const Instance& instance) {
    auto batch = m_parts.find({&part, shader});
    if (batch == m_parts.end()) {
        Mesh mesh(m_scene, part.geometry, shader,
                  part.coat ? part.coat->material(shader) : m_assets.material(shader));
        batch = m_parts.emplace(std::pair(&part, shader), Batch{std::move(mesh)}).first;
    }
    batch->second.instances.push_back(instance);
}

void Painter::draw(const Model& model, const Transform& transform, const Paint& paint) {
    std::vector<Transform> placements;
    for (const Part& part : model.parts) {
        placements.push_back((part.parent < 0 ? transform : placements[part.parent]) * part.transform);
        draw(part, placements.back(), paint);
    }
}

void Painter::drawFlat(Sprite sprite, const Vector3& centre, float size, const Ink& ink) {
    addSprite(sprite, {centre, lyingFlat(), Vector3(size)}, ink);
}

void Painter::drawFacingCamera(Sprite sprite, const Vector3& centre, float size, float roll, const Ink& ink) {
    addSprite(sprite, {centre, m_facing * turn(Vector3::UNIT_Z, roll), Vector3(size)}, ink);
}

void Painter::drawStreak(const Vector3& centre, float width, float length, float roll, const Ink& ink) {
    addSprite(Sprite::Glow, {centre, m_facing * turn(Vector3::UNIT_Z, roll), {width, length, 1}}, ink);
}

void Painter::addSprite(Sprite sprite, const Transform& transform, const Ink& ink) {
    constexpr int columns = 4;
    const int column = static_cast<int>(sprite) % columns;
    const int row = static_cast<int>(sprite) / columns;
    m_sprites.instances.emplace_back(
        transform, std::array{ink.color.x, ink.color.y, ink.color.z, ink.opacity},
        std::array{static_cast<float>(column), static_cast<float>(row), ink.light, amountIf(ink.isShadow)});
}

/// A driver compiles a shader when it is first used, which would hold up the frame in which something first
/// fades. So the first frame has a faded thing too small to see.
void Painter::warmUp() {
    draw(m_assets.stockModel("pointer"), placed(Vector3::ZERO, 0, Vector3::ZERO), {.opacity = 0});
}

void Painter::submit() {
    if (!std::exchange(m_isWarm, true)) {
        warmUp();
    }
    const auto flush = [](Batch& batch) {
        batch.mesh.setInstances(batch.instances);
        batch.instances.clear();
    };
    for (auto& [part, batch] : m_parts) {
        flush(batch);
    }
    flush(m_sprites);
    m_decals.submit();
}

} // namespace tumblewick
