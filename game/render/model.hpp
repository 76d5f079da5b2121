#pragma once

#include "base/files.hpp"
#include "render/space.hpp"

namespace tumblewick {

/// Four fractions from 0 to 1, a byte each.
using Bytes = std::array<std::uint8_t, 4>;

inline std::uint8_t toByte(float fraction) {
    return static_cast<std::uint8_t>(std::lround(std::clamp(fraction, 0.0F, 1.0F) * 255));
}

inline Bytes toBytes(const Vector3& three, float fourth) {
    return {toByte(three.x), toByte(three.y), toByte(three.z), toByte(fourth)};
}

struct Vertex {
    Vector3 position = Vector3::ZERO;
    Vector3 normal = Vector3::UNIT_Y;
    float u = 0;
    float v = 0;
    Bytes color{255, 255, 255, 255};
    Bytes surface{}; ///< What each byte means is up to the shader; for models, glow, gloss and share of the
                     ///< tint.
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
};

struct Model {
    std::vector<Part> parts;

    /// Null if there is none.
    const Part* find(std::string_view name) const;
    /// Throws InputError, which names `file`, if there is none.
    const Part& require(std::string_view name, const std::string& file) const;
};

/// Throws InputError.
Model loadModel(const Path& file);

} // namespace tumblewick
