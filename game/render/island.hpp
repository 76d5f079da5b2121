#pragma once

#include "render/assets.hpp"
#include "render/landscape.hpp"
#include "render/meshes.hpp"
#include "render/theme.hpp"

namespace tumblewick {

/// The static tiles, merged into square chunks. Only those near the view exist, so neither the time to load
/// a level nor its memory depends on its size.
class Island {
public:
    Island(Ogre::SceneManager& scene, Assets& assets, const Landscape& landscape, const Theme& theme);

    void show(const CellBox& visible);

private:
    std::vector<Mesh> buildChunk(Cell chunk);

    Ogre::SceneManager& m_scene;
    Assets& m_assets;
    const Landscape& m_landscape;
    const Theme& m_theme;
    std::map<std::pair<int, int>, std::vector<Mesh>> m_chunks;
};

} // namespace tumblewick
