#include "render/roughing.hpp"

#include <meshoptimizer.h>

#include <map>

namespace tumblewick {
namespace {

/// Occlusion darkens one paint a little differently on each face.
bool haveOnePaint(const Vertex& one, const Vertex& other) {
    constexpr int tolerance = 40;
    for (std::size_t channel = 0; channel < 3; ++channel) {
        if (std::abs(one.color.at(channel) - other.color.at(channel)) > tolerance) {
            return false;
        }
    }
    return one.surface == other.surface;
}

/// For each vertex, the first in the same place with the same paint. The simplifier keeps every seam between
/// vertices, and should keep those between paints but not every crease.
std::vector<std::uint32_t> leadersOf(const std::vector<Vertex>& vertices) {
    std::map<std::array<float, 3>, std::vector<std::uint32_t>> leadersAt;
    std::vector<std::uint32_t> leaders;
    for (const Vertex& vertex : vertices) {
        std::vector<std::uint32_t>& here = leadersAt[{vertex.position.x, vertex.position.y, vertex.position.z}];
        const auto alike = std::ranges::find_if(
            here, [&](std::uint32_t leader) { return haveOnePaint(vertices[leader], vertex); });
        leaders.push_back(alike == here.end() ? here.emplace_back(leaders.size()) : *alike);
    }
    return leaders;
}

/// The simplifier takes unused vertices for seams, so it is given the leaders alone.
std::vector<std::uint32_t> simplified(const Geometry& geometry, const std::vector<std::uint32_t>& leaders) {
    std::vector<Vector3> places;
    std::vector<std::uint32_t> vertexOfPlace;
    std::vector<std::uint32_t> placeOfVertex(leaders.size());
    for (std::uint32_t vertex = 0; vertex < leaders.size(); ++vertex) {
        if (leaders[vertex] == vertex) {
            placeOfVertex[vertex] = static_cast<std::uint32_t>(places.size());
            places.push_back(geometry.vertices[vertex].position);
            vertexOfPlace.push_back(vertex);
        }
    }
    std::vector<std::uint32_t> indices;
    for (const std::uint32_t vertex : geometry.indices) {
        indices.push_back(placeOfVertex[leaders[vertex]]);
    }
    const float* first = places.front().ptr();
    const float size = meshopt_simplifyScale(first, places.size(), sizeof(Vector3));
    // Symbols and eyes are small or flat, and their outlines are what they are known by.
    constexpr float mostOfItsSize = 0.02F;
    indices.resize(meshopt_simplify(indices.data(), indices.data(), indices.size(), first, places.size(),
                                    sizeof(Vector3), 0, std::min(roughError / size, mostOfItsSize), meshopt_SimplifyLockBorder, nullptr));
    for (std::uint32_t& index : indices) {
        index = vertexOfPlace[index];
    }
    return indices;
}

} // namespace

std::vector<std::uint32_t> roughIndicesOf(const Geometry& geometry) {
    const std::vector<Vertex>& vertices = geometry.vertices;
    if (geometry.indices.empty()) {
        return {};
    }
    const std::vector<std::uint32_t> leaders = leadersOf(vertices);
    std::vector<std::vector<std::uint32_t>> followers(vertices.size());
    for (std::uint32_t vertex = 0; vertex < vertices.size(); ++vertex) {
        followers[leaders[vertex]].push_back(vertex);
    }
    // Creases come back as each corner takes the vertex there that faces most as its triangle does.
    std::vector<std::uint32_t> indices = simplified(geometry, leaders);
    for (std::size_t first = 0; first < indices.size(); first += 3) {
        const Vector3& origin = vertices[indices[first]].position;
        const Vector3 normal = (vertices[indices[first + 1]].position - origin)
                                   .crossProduct(vertices[indices[first + 2]].position - origin);
        for (std::size_t corner = first; corner < first + 3; ++corner) {
            indices[corner] = std::ranges::max(followers[indices[corner]], {}, [&](std::uint32_t vertex) {
                return vertices[vertex].normal.dotProduct(normal);
            });
        }
    }
    return indices;
}

} // namespace tumblewick
