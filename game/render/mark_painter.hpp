#pragma once

#include "render/assets.hpp"
#include "render/landscape.hpp"
#include "render/meshes.hpp"
#include "render/plan.hpp"

namespace tumblewick {

/// Draws the editor's grid, outlines and wires, all in one call.
class MarkPainter {
public:
    MarkPainter(Ogre::SceneManager& scene, Assets& assets, const Landscape& landscape);

    void draw(const Marks& marks, const CellBox& map, const CellBox& visible);

private:
    struct Pen {
        std::uint32_t color = 0;
        float opacity = 1;
        float width = 2; ///< In pixels.
        bool isOnTop = true;
    };

    /// With a pen of no width, it fills the cell whose middle is `from` instead.
    void line(const Vector3& from, const Vector3& to, const Pen& pen);

    /// With a dark edge, so that it shows on any ground.
    void boldLine(const std::vector<Vector3>& points, std::uint32_t color, float width);

    void drawEdge(const CellBox& map);
    void drawGrid(const CellBox& cells, Direction along);
    void drawArea(const AreaMark& area, const CellBox& visible);
    void drawWire(const WireMark& wire);
    void drawHandle(const HandleMark& handle);
    void drawArrow(const ArrowMark& arrow);
    void drawTrail(const TrailMark& trail, const CellBox& visible);
    Vector3 topOf(Cell cell) const;

    const Landscape& m_landscape;
    Mesh m_mesh;
    std::vector<Instance> m_instances;
    float m_pixelScale = 1;
};

} // namespace tumblewick
