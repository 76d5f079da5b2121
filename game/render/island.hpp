#pragma once

#include "level/theme.hpp"
#include "render/assets.hpp"
#include "render/landscape.hpp"
#include "render/meshes.hpp"

namespace tumblewick {

/// The static tiles, merged into square chunks. Only those near the view exist, so neither the time to load
/// a level nor its memory depends on its size.
class Island {
public:
    Island(Ogre::SceneManager& scene, Assets& assets, const Landscape& landscape, const Theme& theme);

    void show(const CellBox& visible);

    /// Call after the landscape has changed. The next show() rebuilds the chunks that it changed.
    void dropStaleChunks();

    void hide() { m_chunks.clear(); }

private:
    struct Chunk {
        std::vector<Mesh> meshes;
        std::vector<Ground> grounds; ///< All that they were built from.
    };

    Chunk buildChunk(Cell chunk);
    std::vector<Ground> groundsOf(Cell chunk) const;

    Ogre::SceneManager& m_scene;
    Assets& m_assets;
    const Landscape& m_landscape;
    const Theme& m_theme;
    std::shared_ptr<const Model> m_kit; ///< Null for a theme of plain blocks.
    float m_topStorey;                  ///< The height that floors are shaded from.
    float m_lowest;                     ///< The height that the cliffs hang from.
    std::map<Cell, Chunk, ReadingOrder> m_chunks;
};

} // namespace tumblewick
