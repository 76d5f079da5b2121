#include "render/mark_painter.hpp"

namespace tumblewick {
namespace {

constexpr std::uint32_t edgeColor = 0x1c1530;

/// Enough to keep a line out of the floor that it lies on.
constexpr float clearance = 0.02F;

/// With more in view, the cells are too small for a grid to help.
constexpr int mostGridCells = 9000;

} // namespace

MarkPainter::MarkPainter(Ogre::SceneManager& scene, Assets& assets, const Landscape& landscape)
    : m_landscape(landscape), m_mesh(scene, unitSquare(), Shader::Mark, assets.material(Shader::Mark)) {}

void MarkPainter::draw(const Marks& marks, const CellBox& map, const CellBox& visible) {
    m_pixelScale = marks.pixelScale;
    m_instances.clear();
    if (marks.showsGrid && visible.width() * visible.height() <= mostGridCells) {
        drawGrid(visible.within(map), Direction::East);
        drawGrid(visible.within(map), Direction::South);
    }
    if (marks.showsEdge) {
        drawEdge(map);
    }
    for (const TrailMark& trail : marks.trails) {
        drawTrail(trail, visible);
    }
    for (const AreaMark& area : marks.areas) {
        drawArea(area, visible);
    }
    for (const WireMark& wire : marks.wires) {
        if (!CellBox::spanning(wire.from, wire.to).within(visible).isEmpty()) {
            drawWire(wire);
        }
    }
    for (const ArrowMark& arrow : marks.arrows) {
        if (visible.contains(arrow.cell)) {
            drawArrow(arrow);
        }
    }
    for (const HandleMark& handle : marks.handles) {
        drawHandle(handle);
    }
    m_mesh.setInstances(m_instances);
}

void MarkPainter::drawEdge(const CellBox& map) {
    const Vector3 low = centreOf(map.first) + Vector3(-0.5F, clearance, -0.5F);
    const Vector3 high = centreOf(map.end) + Vector3(-0.5F, clearance, -0.5F);
    for (const Vector3& corner : {Vector3(low.x, low.y, high.z), Vector3(high.x, low.y, low.z)}) {
        line(low, corner, {0xffffff, 0.8F, 2, false});
        line(high, corner, {0xffffff, 0.8F, 2, false});
    }
}

void MarkPainter::line(const Vector3& from, const Vector3& to, const Pen& pen) {
    // mark.vert reads the ends from the rows where other shaders have a transform.
    const Transform packed(from.x, from.y, from.z, pen.width * m_pixelScale, to.x, to.y, to.z,
                           amountIf(pen.isOnTop), 0, 0, 0, 0);
    const Vector3 color = colorOf(pen.color);
    m_instances.emplace_back(packed, std::array{color.x, color.y, color.z, pen.opacity},
                             std::array<float, 4>{});
}

void MarkPainter::boldLine(const std::vector<Vector3>& points, std::uint32_t color, float width) {
    const bool isDark = colorOf(color).length() < 0.6F;
    for (const Pen& pen : {Pen{isDark ? 0xffffff : edgeColor, 0.75F, width + 2}, Pen{color, 1, width}}) {
        for (std::size_t point = 1; point < points.size(); ++point) {
            line(points[point - 1], points[point], pen);
        }
    }
}

Vector3 MarkPainter::topOf(Cell cell) const {
    const Ground ground = m_landscape.at(cell);
    return centreOf(cell) + raised(std::max(ground.height(), ground.base()) + clearance);
}

// One line for each run of cells that are level with each other: dark on the island, and pale over the void.
void MarkPainter::drawGrid(const CellBox& cells, Direction along) {
    const Vector3 way = vectorOf(along);
    const Vector3 toEdge = (way - Vector3(1, 0, 1)) / 2;
    const auto lookOf = [&](Cell cell) {
        const Ground ground = m_landscape.at(cell);
        return std::pair(ground.steps, ground.terrain == Terrain::None);
    };
    for (const Cell first : cells.cells()) {
        const Cell before = neighbour(first, opposite(along));
        if (cells.contains(before) && lookOf(before) == lookOf(first)) {
            continue;
        }
        Cell end = first;
        while (cells.contains(end) && lookOf(end) == lookOf(first)) {
            end = neighbour(end, along);
        }
        const Vector3 shift = toEdge - (way / 2) + raised(m_landscape.at(first).base() + clearance);
        const Pen pen =
            lookOf(first).second ? Pen{0xffffff, 0.45F, 1, false} : Pen{edgeColor, 0.25F, 1, false};
        line(centreOf(first) + shift, centreOf(end) + shift, pen);
    }
}

void MarkPainter::drawArea(const AreaMark& area, const CellBox& visible) {
    const auto contains = [&](Cell cell) {
        return area.bounds.contains(cell) && (!area.contains || area.contains(cell));
    };
    std::vector<std::pair<Vector3, Vector3>> edges;
    for (const Cell cell : area.bounds.within(visible).cells()) {
        if (!contains(cell)) {
            continue;
        }
        const Vector3 top = topOf(cell);
        line(top, top, {area.color, area.fill, 0, m_landscape.at(cell).terrain == Terrain::Wall});
        for (const Direction side : allDirections) {
            if (!contains(neighbour(cell, side))) {
                const Vector3 middle = top + (vectorOf(side) / 2);
                const Vector3 half = vectorOf(turnedRight(side)) / 2;
                edges.emplace_back(middle - half, middle + half);
            }
        }
    }
    // An edge behind something still shows, but faintly, so that the outline seems to lie on the ground.
    for (const Pen& pen :
         {Pen{edgeColor, 0.6F, 4, false}, Pen{area.color, 0.55F, 2}, Pen{area.color, 1, 2, false}}) {
        for (const auto& [from, to] : edges) {
            line(from, to, pen);
        }
    }
}

void MarkPainter::drawWire(const WireMark& wire) {
    constexpr int segments = 14;
    const Vector3 from = topOf(wire.from) + raised(0.15F);
    const Vector3 to = topOf(wire.to) + raised(0.15F);
    const float rise = std::min(0.3F + (from.distance(to) * 0.12F), 2.0F);
    std::vector<Vector3> points;
    for (int point = 0; point <= segments; ++point) {
        const float part = static_cast<float>(point) / segments;
        points.push_back(mix(from, to, part) + raised(4 * part * (1 - part) * rise));
    }
    // An arrow's head, level with the floor so that it also reads from above.
    const Vector3 tip = points[(segments / 2) + 1];
    const Vector3 back = (from - to).normalisedCopy() * 0.2F;
    const Vector3 aside = back.crossProduct(Vector3::UNIT_Y) * 0.7F;
    points.insert(points.begin() + (segments / 2) + 1, {tip, tip + back + aside, tip, tip + back - aside});
    boldLine(points, wire.color, 2);
}

void MarkPainter::drawHandle(const HandleMark& handle) {
    constexpr float half = 0.2F;
    const Vector3 centre = topOf(handle.cell);
    const Vector3 along = Vector3(static_cast<float>(handle.inward.x), 0, 0) * half;
    const Vector3 down = Vector3(0, 0, static_cast<float>(handle.inward.y)) * half;
    boldLine({topOf(handle.cell + handle.inward) - (centreOf(handle.inward) / 2), centre + along + down,
              centre + along - down, centre - along - down, centre - along + down, centre + along + down},
             handle.color, 3);
}

void MarkPainter::drawArrow(const ArrowMark& arrow) {
    const Vector3 ahead = vectorOf(arrow.direction) * 0.2F;
    const Vector3 aside = vectorOf(turnedRight(arrow.direction)) * 0.25F;
    const Vector3 centre = topOf(arrow.cell);
    boldLine({centre - ahead + aside, centre + ahead, centre - ahead - aside}, arrow.color, 2);
}

void MarkPainter::drawTrail(const TrailMark& trail, const CellBox& visible) {
    const auto footOf = [&](Cell cell) {
        return m_landscape.footOf(cell) + raised(3 * clearance);
    };
    for (const Pen& pen : {Pen{edgeColor, 0.7F, 5, false}, Pen{trail.color, 1, 3, false}}) {
        for (std::size_t step = 1; step < trail.cells.size(); ++step) {
            const Cell from = trail.cells[step - 1];
            const Cell to = trail.cells[step];
            const bool isWalked = stepsBetween(from, to) == 1;
            if (isWalked && visible.contains(to)) {
                line(footOf(from), footOf(to), pen);
            }
        }
    }
}

} // namespace tumblewick
