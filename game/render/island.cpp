#include "render/island.hpp"

#include "render/island_mesh.hpp"

namespace tumblewick {
namespace {

constexpr int chunkSide = 12;

/// Chunks this far out of view are kept, so that walking to and fro does not rebuild them.
constexpr int chunksKeptAround = 2;

} // namespace

Island::Island(Ogre::SceneManager& scene, Assets& assets, const Landscape& landscape, const Theme& theme)
    : m_scene(scene), m_assets(assets), m_landscape(landscape), m_theme(theme) {}

void Island::show(const CellBox& visible) {
    const CellBox cells = m_landscape.clip(visible);
    const CellBox chunks{
        {cells.first.x / chunkSide, cells.first.y / chunkSide},
        {(cells.end.x + chunkSide - 1) / chunkSide, (cells.end.y + chunkSide - 1) / chunkSide}};
    for (const Cell chunk : chunks.cells()) {
        if (!m_chunks.contains({chunk.x, chunk.y})) {
            m_chunks.emplace(std::pair(chunk.x, chunk.y), buildChunk(chunk));
        }
    }
    const CellBox kept = chunks.grown(chunksKeptAround);
    std::erase_if(m_chunks,
                  [&](const auto& entry) { return !kept.contains({entry.first.first, entry.first.second}); });
}

std::vector<Mesh> Island::buildChunk(Cell chunk) {
    const Cell first{chunk.x * chunkSide, chunk.y * chunkSide};
    const IslandGeometry island = buildIsland(m_landscape, m_assets.model(m_theme.kit),
                                              {first, {first.x + chunkSide, first.y + chunkSide}});
    std::vector<Mesh> meshes;
    const auto add = [&](const Geometry& geometry, Shader shader, const Path& picture) {
        if (!geometry.indices.empty()) {
            meshes.emplace_back(m_scene, geometry, shader, m_assets.material(shader, picture));
        }
    };
    add(island.kit, Shader::Terrain, m_theme.kitPicture);
    for (const auto& [texture, geometry] : island.floors) {
        add(geometry, Shader::Terrain,
            texture.empty() ? m_theme.floorPicture : mediaFile("textures") / texture);
    }
    for (const auto& [texture, geometry] : island.liquids) {
        add(geometry, Shader::Liquid, mediaFile("textures") / texture);
    }
    return meshes;
}

} // namespace tumblewick
