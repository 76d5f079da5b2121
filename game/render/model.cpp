#include "render/model.hpp"

#include "base/problems.hpp"
#include "base/text.hpp"
#include "converter/reading.hpp"

#include <OgreAxisAlignedBox.h>
#include <fmt/core.h>

namespace tumblewick {
namespace {

std::vector<Lamp> lampsOf(const Model& model) {
    constexpr int leastGlow = 200;
    std::vector<Lamp> lamps;
    std::vector<Transform> placements;
    for (const Part& part : model.parts) {
        placements.push_back(part.parent < 0 ? part.transform : placements[part.parent] * part.transform);
        Ogre::AxisAlignedBox alight;
        for (const Vertex& vertex : part.geometry.vertices) {
            if (vertex.surface[0] > leastGlow) {
                alight.merge(placements.back() * vertex.position);
            }
        }
        if (!alight.isNull()) {
            const bool waits =
                part.name == "glow" || (part.parent >= 0 && model.parts[part.parent].name == "glow");
            lamps.push_back({alight.getCenter(), alight.getSize().length(), waits});
        }
    }
    return lamps;
}

} // namespace

void Geometry::append(const Geometry& other, const Transform& transform) {
    const auto first = static_cast<std::uint32_t>(vertices.size());
    const Ogre::Matrix3 rotation = transform.linear();
    for (Vertex vertex : other.vertices) {
        vertex.position = transform * vertex.position;
        vertex.normal = (rotation * vertex.normal).normalisedCopy();
        vertices.push_back(vertex);
    }
    for (const std::uint32_t index : other.indices) {
        indices.push_back(first + index);
    }
}

const Part* Model::find(std::string_view name) const {
    const auto found = std::ranges::find(parts, name, &Part::name);
    return found == parts.end() ? nullptr : &*found;
}

const Part& Model::require(std::string_view name, const std::string& file) const {
    const Part* found = find(name);
    if (found == nullptr) {
        throw InputError(file, 1, fmt::format("it has no part {}", inQuotes(name)));
    }
    return *found;
}

Model modelOf(const models::Shape& shape) {
    Model model{.low = Vector3(shape.low.data()), .high = Vector3(shape.high.data()), .clips = shape.clips};
    for (const models::Patch& patch : shape.patches) {
        Part& part = model.parts.emplace_back(
            Part{patch.name, patch.parent, placed(Vector3(patch.offset.data())), {.indices = patch.indices}});
        for (const models::Corner& corner : patch.corners) {
            part.geometry.vertices.push_back({Vector3(corner.position.data()), Vector3(corner.normal.data()),
                                              corner.u, corner.v, corner.color, corner.surface});
        }
    }
    model.lamps = lampsOf(model);
    return model;
}

Model loadModel(const Path& file) {
    return modelOf(converter::readStockModel(file));
}

} // namespace tumblewick
