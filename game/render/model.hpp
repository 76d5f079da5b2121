#pragma once

#include "base/files.hpp"
#include "models/shape.hpp"
#include "render/space.hpp"

namespace tumblewick {

using models::Bytes;
using models::toByte;

class Coat;

inline Bytes toBytes(const Vector3& three, float fourth) {
    return {toByte(three.x), toByte(three.y), toByte(three.z), toByte(fourth)};
}

struct Vertex {
    Vector3 position = Vector3::ZERO;
    Vector3 normal = Vector3::UNIT_Y;
    float u = 0;
    float v = 0;
    Bytes color{255, 255, 255, 255};
    /// What each byte means is up to the shader; for models, glow, gloss and share of the tint.
    Bytes surface{};
};

struct Geometry {
    std::vector<Vertex> vertices;
    std::vector<std::uint32_t> indices;

    void append(const Geometry& other, const Transform& transform);
};

/// A named node of a model, which can move by itself. Its materials are folded into its vertices, so that
/// it takes one draw call.
struct Part {
    std::string name;
    int parent = -1; ///< Always earlier in the model's list.
    Transform transform = Transform::IDENTITY;
    Geometry geometry;
    std::shared_ptr<const Coat> coat; ///< Null for our own models, which have no pictures and no clips.
};

/// The faces of one part that are alight.
struct Lamp {
    Vector3 centre;
    float size = 0;
    bool waitsForLastCoin = false; ///< It is, or hangs from, the part named "glow".
};

struct Model {
    std::vector<Part> parts;
    Vector3 low = Vector3::ZERO; ///< The corners of a box round it.
    Vector3 high = Vector3::ZERO;
    models::Clips clips{};
    std::vector<Lamp> lamps;

    /// Null if there is none.
    const Part* find(std::string_view name) const;
    /// Throws InputError, which names `file`, if there is none.
    const Part& require(std::string_view name, const std::string& file) const;
};

/// A pointer that owns nothing, to a model that outlives it.
inline std::shared_ptr<const Model> borrowed(const Model& model) {
    return {std::shared_ptr<void>(), &model};
}

/// Its parts have no coats yet.
Model modelOf(const models::Shape& shape);

/// One of our own. Throws InputError.
Model loadModel(const Path& file);

} // namespace tumblewick
