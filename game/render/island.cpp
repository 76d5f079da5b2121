#include "render/island.hpp"

#include "render/island_mesh.hpp"

#include <utility>

namespace tumblewick {
namespace {

constexpr int chunkSide = 12;

/// Chunks this far out of view are kept, so that walking to and fro does not rebuild them.
constexpr int chunksKeptAround = 2;

CellBox cellsOfChunk(Cell chunk) {
    const Cell first{chunk.x * chunkSide, chunk.y * chunkSide};
    return {first, first + Cell{chunkSide, chunkSide}};
}

} // namespace

Island::Island(Ogre::SceneManager& scene, Assets& assets, const Landscape& landscape, const Theme& theme)
    : m_scene(scene), m_assets(assets), m_landscape(landscape), m_theme(theme),
      m_kit(theme.faces.empty() ? assets.model(ModelChoice{"kit", theme.kit}) : nullptr),
      m_topStorey(landscape.topStorey()), m_lowest(landscape.heightRange().first) {
    assets.forgetStalePictures();
    if (!m_kit && theme.faces.empty()) {
        throw InputError(theme.kit.path.string(), 1, "this kit cannot be loaded");
    }
}

void Island::show(const CellBox& visible) {
    const CellBox cells = m_landscape.clip(visible);
    const CellBox chunks{
        {cells.first.x / chunkSide, cells.first.y / chunkSide},
        {(cells.end.x + chunkSide - 1) / chunkSide, (cells.end.y + chunkSide - 1) / chunkSide}};
    for (const Cell chunk : chunks.cells()) {
        if (!m_chunks.contains(chunk)) {
            m_chunks.emplace(chunk, buildChunk(chunk));
        }
    }
    const CellBox kept = chunks.grown(chunksKeptAround);
    std::erase_if(m_chunks, [&](const auto& entry) { return !kept.contains(entry.first); });
}

void Island::dropStaleChunks() {
    // Every chunk depends on these two.
    if (m_lowest != m_landscape.heightRange().first || m_topStorey != m_landscape.topStorey()) {
        m_lowest = m_landscape.heightRange().first;
        m_topStorey = m_landscape.topStorey();
        m_chunks.clear();
    }
    std::erase_if(m_chunks,
                  [&](const auto& entry) { return entry.second.grounds != groundsOf(entry.first); });
}

std::vector<Ground> Island::groundsOf(Cell chunk) const {
    constexpr int reach = 2; // A cliff looks this far for the other side of a hole.
    std::vector<Ground> grounds;
    for (const Cell cell : cellsOfChunk(chunk).grown(reach).cells()) {
        grounds.push_back(m_landscape.at(cell));
    }
    return grounds;
}

Island::Chunk Island::buildChunk(Cell chunk) {
    const IslandGeometry island = buildIsland(m_landscape, m_kit.get(), cellsOfChunk(chunk));
    std::vector<Mesh> meshes;
    const auto add = [&](const Geometry& geometry, Shader shader, const Path& picture) {
        if (!geometry.indices.empty()) {
            meshes.emplace_back(m_scene, geometry, shader, m_assets.material(shader, picture));
        }
    };
    add(island.kit, Shader::Terrain, m_theme.kitPicture);
    for (const auto& [tile, geometry] : island.floors) {
        const Path own = tile == nullptr ? Path() : textureOf(*tile, m_landscape.homes());
        add(geometry, Shader::Terrain, own.empty() ? m_theme.floorPicture : own);
    }
    for (const auto& [tile, geometry] : island.liquids) {
        add(geometry, Shader::Liquid, textureOf(*tile, m_landscape.homes()));
    }
    for (const auto& [face, geometry] : island.faces) {
        add(geometry, Shader::Terrain, m_theme.face(face));
    }
    return {std::move(meshes), groundsOf(chunk)};
}

} // namespace tumblewick
