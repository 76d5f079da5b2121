#include "render/island_mesh.hpp"

#include "render/baked_light.hpp"
#include "render/chance.hpp"

#include <span>

namespace tumblewick {
namespace {

/// Enough vertices along a cell's side for a soft shadow.
constexpr int fineSteps = 4;

/// A floor's pattern must show through snow, which lies thicker in the corners.
constexpr float sweptOfSnow = 0.55F;

constexpr int floorVariants = 4;
constexpr int cliffVariants = 3;
constexpr int wallProps = 6;
constexpr int floorProps = 3;

/// Where a point of one picture lies along a sheet of `count`. `part` runs from 0 to 1 across the picture.
float placeOnSheet(int picture, int count, float part) {
    constexpr float margin = 0.008F; // Keeps the sheet's other pictures from bleeding in.
    return (static_cast<float>(picture) + mix(margin, 1 - margin, part)) / static_cast<float>(count);
}

/// How the kit's name ends for a wall's south-east quarter, given which of those cells the wall goes on into.
std::string shapeOfQuarter(bool joinsSouth, bool joinsEast, bool joinsSouthEast) {
    if (joinsSouth && joinsEast) {
        return joinsSouthEast ? "_fill" : "_inner";
    }
    if (joinsSouth) {
        return "_east";
    }
    return joinsEast ? "_south" : "_outer";
}

class IslandBuilder {
public:
    IslandBuilder(const Landscape& landscape, const Model* kit) : m_landscape(landscape), m_kit(kit) {}

    void addCell(Cell cell) {
        m_random = randomOfCell(cell);
        const Ground ground = m_landscape.at(cell);
        m_centre = centreOf(cell) + raised(ground.base());
        const std::size_t firstKitVertex = m_island.kit.vertices.size();
        switch (ground.terrain) {
        case Terrain::None:
        case Terrain::Beneath:
            return;
        case Terrain::Floor:
            addFloor(cell, ground.variety < 0 ? styleBeside(cell) : ground.variety,
                     ground.look->texture.empty() ? nullptr : ground.tile);
            addFloorProp(cell);
            break;
        case Terrain::Wall:
            addWall(cell, ground);
            tintKit(firstKitVertex, colorOf(ground.look->tint));
            break;
        case Terrain::Liquid:
            addLiquid(cell, *ground.tile);
            break;
        }
        for (const Direction direction : allDirections) {
            addEdge(ground, m_landscape.at(neighbour(cell, direction)), direction);
        }
        addHeat(cell, firstKitVertex);
    }

    IslandGeometry take() { return std::move(m_island); }

private:
    void addPart(const std::string& name, const Transform& transform) {
        if (m_kit == nullptr) {
            addBlockPart(name, transform, m_island.faces);
        } else if (const Part* part = m_kit->find(name)) {
            m_island.kit.append(part->geometry, transform);
        }
    }

    /// A level square. `finish` sets what a vertex shows, from its place in the cell (0 to 1) and its light.
    template <class Finish>
    void addSheet(Geometry& geometry, Cell cell, float height, Finish finish) {
        const bool isEvenlyLit = isLitEvenly(cell);
        const int steps = isEvenlyLit ? 1 : fineSteps;
        // A plain square tucks a little under its finer neighbours, or the sky would twinkle through the
        // seams.
        const float size = isEvenlyLit ? 1.004F : 1;
        const float sunk = isEvenlyLit ? 0.002F : 0;

        const auto first = static_cast<std::uint32_t>(geometry.vertices.size());
        for (const Cell corner : CellRange({0, 0}, {steps + 1, steps + 1})) {
            const float across = static_cast<float>(corner.x) / static_cast<float>(steps);
            const float down = static_cast<float>(corner.y) / static_cast<float>(steps);
            Vertex vertex{.position = m_centre +
                                      Vector3((across - 0.5F) * size, height - sunk, (down - 0.5F) * size)};
            finish(vertex, across, down, bakeLight(m_landscape, cell, vertex.position));
            geometry.vertices.push_back(vertex);
        }
        for (const Cell square : CellRange({0, 0}, {steps, steps})) {
            const std::uint32_t above = first + (square.y * (steps + 1)) + square.x;
            const std::uint32_t below = above + steps + 1;
            geometry.indices.insert(geometry.indices.end(),
                                    {above, below, above + 1, above + 1, below, below + 1});
        }
    }

    /// Whether nothing next to it shades it, lights it or makes it foam.
    bool isLitEvenly(Cell cell) const {
        const Ground own = m_landscape.at(cell);
        bool isEven = true;
        for (const Cell other : CellBox::around(cell, 1).cells()) {
            const Ground ground = m_landscape.at(other);
            const bool isAlike = ground.terrain == own.terrain && ground.steps == own.steps;
            const bool isLower = ground.terrain == Terrain::None || ground.height() < own.height();
            isEven =
                isEven && (isAlike || (own.terrain == Terrain::Floor && isLower && ground.look->glow == 0));
        }
        return isEven;
    }

    void addFloor(Cell cell, int style, const PieceType* textured = nullptr) {
        const int variant = m_random.below(floorVariants);
        // Lower floors are darker and cooler, since from above nothing else tells a terrace's north edge from
        // a seam.
        const float storeysDown = std::clamp((m_landscape.topStorey() - m_centre.y) / heightStep, 0.0F, 4.0F);
        const Vector3 storey =
            mix(Vector3::UNIT_SCALE, Vector3(0.5F, 0.57F, 0.72F), 1 - std::pow(0.5F, storeysDown));
        const float brightness = ((cell.x + cell.y) % 2 == 0 ? 1 : 0.95F) - (0.015F * fractionFrom(m_random));
        const bool isBlock = m_kit == nullptr && textured == nullptr;
        const bool isOfSheet = m_kit != nullptr && textured == nullptr;
        addSheet(isBlock ? m_island.faces[static_cast<Face>(style)] : m_island.floors[textured], cell, 0,
                 [&](Vertex& vertex, float across, float down, const BakedLight& light) {
                     vertex.u = isOfSheet ? placeOnSheet(variant, floorVariants, across) : across;
                     vertex.v = isOfSheet ? placeOnSheet(style, floorStyles, down) : down;
                     vertex.color = toBytes(storey * light.openness * brightness, light.sunshine);
                     vertex.surface =
                         toBytes({0, 0, sweptOfSnow * light.openness * light.openness}, light.heat * 0.7F);
                 });
    }

    void addLiquid(Cell cell, const PieceType& tile) {
        const Look& look = tile.look;
        addSheet(m_island.liquids[&tile], cell, liquidSurface,
                 [&](Vertex& vertex, float /*across*/, float /*down*/, const BakedLight& light) {
                     vertex.color = toBytes(colorOf(look.tint), 1);
                     vertex.surface = toBytes({look.glow > 0 ? 1.0F : 0.0F, light.openness, light.sunshine},
                                              light.nearLand);
                 });
    }

    /// Each quarter of a wall takes its shape from the three cells that it touches.
    void addWall(Cell cell, const Ground& wall) {
        if (m_kit == nullptr) {
            addBlockWall(m_landscape, cell, m_island.faces);
            return;
        }
        const auto joins = [&](Cell other) {
            const Ground ground = m_landscape.at(other);
            return ground.terrain == Terrain::Wall && ground.steps == wall.steps &&
                   ground.variety >= wall.variety;
        };
        const std::string prefix = "wall" + std::to_string(wall.variety + 1);
        bool isBuried = true;
        for (const Direction front : allDirections) {
            // The kit holds the south-east quarter; turning makes `front` its south and `side` its east.
            const Direction side = turnedLeft(front);
            const Cell ahead = neighbour(cell, front);
            const std::string shape =
                shapeOfQuarter(joins(ahead), joins(neighbour(cell, side)), joins(neighbour(ahead, side)));
            isBuried = isBuried && shape == "_fill";
            addPart(prefix + shape, placed(m_centre, yawOf(front)));
        }
        if (!isBuried) {
            addFloor(cell, styleBeside(cell));
        }
        // On the tallest walls a prop would hide the face of a hero behind.
        const bool isTallest = wall.variety + 1 == std::ssize(wallHeights);
        if (m_random.below(7) == 0 && !isTallest && !m_landscape.at(cell).isTaken) {
            const Vector3 place = centreOf(cell) + raised(wall.height());
            addPart("wall_prop" + std::to_string(m_random.below(wallProps)),
                    placed(place, 0.4F * (fractionFrom(m_random) - 0.5F)));
        }
    }

    /// The commonest style next to a cell that has none of its own, such as a button's or a wall's.
    int styleBeside(Cell cell) const {
        std::array<int, floorStyles> votes{};
        for (const Direction direction : allDirections) {
            const Ground ground = m_landscape.at(neighbour(cell, direction));
            if (ground.terrain == Terrain::Floor && ground.variety >= 0) {
                ++votes.at(ground.variety);
            }
        }
        return static_cast<int>(std::ranges::max_element(votes) - votes.begin());
    }

    void addFloorProp(Cell cell) {
        const Direction toward = allDirections.at(m_random.below(4));
        const bool isBare = m_landscape.at(cell).look->model.empty();
        if (!isBare || m_landscape.at(neighbour(cell, toward)).terrain == Terrain::Floor ||
            m_random.below(3) == 0) {
            return;
        }
        const float along = m_random.below(2) == 0 ? -0.33F : 0.33F;
        const Vector3 place = m_centre + (vectorOf(toward) * 0.38F) + (vectorOf(turnedLeft(toward)) * along);
        addPart("floor_prop" + std::to_string(m_random.below(floorProps)),
                placed(place, fractionFrom(m_random) * 2 * pi));
    }

    /// Courses of bank, one for each step, from the cell's base down to `foot`.
    void addTerraceFace(Direction direction, float foot) {
        const auto courses = static_cast<int>(std::ceil(((m_centre.y - foot) / heightStep) - 0.01F));
        const std::size_t firstVertex = m_island.kit.vertices.size();
        for (int course = 0; course < courses; ++course) {
            const Vector3 top = m_centre - raised(heightStep * static_cast<float>(course));
            addPart("bank", placed(top, yawOf(direction), {1, heightStep / bankDepth, 1}));
        }
        // Darker, or it would pass for a kerb between floors of its colour.
        tintKit(firstVertex, {0.68F, 0.58F, 0.56F});
    }

    /// A liquid's picture is laid from above, so on a steep sheet it is drawn out into streaks.
    void addFall(const Ground& upper, const Ground& lower, Direction direction) {
        Geometry sheet{.indices = {0, 2, 1, 1, 2, 3}};
        for (const bool isFoot : {false, true}) {
            for (const float across : {-0.5F, 0.5F}) {
                const float drop = isFoot ? lower.height() - upper.height() : 0;
                sheet.vertices.push_back(
                    {.position = {across, liquidSurface + drop, isFoot ? 0.68F : 0.5F},
                     .color = toBytes(colorOf(upper.look->tint), 1),
                     .surface = toBytes({amountIf(upper.look->glow > 0), 1, 1}, isFoot ? 1 : 0.55F)});
            }
        }
        m_island.liquids[upper.tile].append(sheet, placed(m_centre, yawOf(direction)));
    }

    /// Every cliff hangs from the lowest ground, so that the island has one underside.
    void addCliff(const Ground& ground, Direction direction) {
        addTerraceFace(direction, m_lowest);
        const bool isRaised = m_centre.y > m_lowest;
        const Vector3 top(m_centre.x, m_lowest - (ground.isLand() || isRaised ? 0 : bankDepth), m_centre.z);
        // A full cliff would fill the view through a small hole, which would then look like a pit.
        const Cell across = cellAt(m_centre + (vectorOf(direction) * 2));
        const bool facesHole = m_landscape.at(across).terrain != Terrain::None && ground.look->depth <= 1;
        addPart("cliff" + std::to_string(m_random.below(cliffVariants)),
                placed(top, yawOf(direction), {1, facesHole ? 0.25F : ground.look->depth, 1}));
    }

    void addEdge(const Ground& ground, const Ground& beyond, Direction direction) {
        const Transform facing = placed(m_centre, yawOf(direction));
        const bool isAbove = beyond.terrain == Terrain::None || beyond.steps < ground.steps;
        if (ground.terrain == Terrain::Liquid && isAbove && beyond.look == ground.look) {
            addFall(ground, beyond, direction);
            return;
        }
        if (beyond.terrain == Terrain::None) {
            addCliff(ground, direction);
        } else if (isAbove) {
            addTerraceFace(direction, std::min(beyond.height(), beyond.base()));
            // The camera cannot see a drop that faces away from it, so a kerb marks every one.
            if (ground.terrain == Terrain::Floor && !beyond.isStairs && !ground.isStairs) {
                addPart("rim", placed(m_centre + raised(0.05F), yawOf(direction), {1, 0.4F, 1}));
            }
        } else if (ground.isLand() && beyond.terrain == Terrain::Liquid && beyond.steps == ground.steps) {
            addPart("bank", facing);
        }
        const bool isOtherLiquid = beyond.terrain == Terrain::Liquid && beyond.look != ground.look;
        if (!ground.isLand() && (isAbove || isOtherLiquid)) {
            addPart("rim", facing);
        }
    }

    static void darken(Vertex& vertex, const Vector3& tint) {
        for (std::size_t channel = 0; channel < 3; ++channel) {
            vertex.color.at(channel) = static_cast<std::uint8_t>(vertex.color.at(channel) * tint[channel]);
        }
    }

    void tintKit(std::size_t firstVertex, const Vector3& tint) {
        for (Vertex& vertex : std::span(m_island.kit.vertices).subspan(firstVertex)) {
            darken(vertex, tint);
        }
    }

    /// Lava chars its banks, and lights them and the feet of the walls round it.
    void addHeat(Cell cell, std::size_t firstVertex) {
        bool isNearLava = false;
        for (const Cell other : CellBox::around(cell, 1).cells()) {
            const Ground ground = m_landscape.at(other);
            isNearLava = isNearLava || ground.isLava();
        }
        if (!isNearLava) {
            return;
        }
        for (Vertex& vertex : std::span(m_island.kit.vertices).subspan(firstVertex)) {
            const float height = vertex.position.y - m_centre.y;
            const float nearSurface = smoothStep(0.9F, 0, std::abs(height - liquidSurface));
            const float heat = bakeLight(m_landscape, cell, vertex.position).heat * nearSurface;
            const float charring = smoothStep(0.6F, 0.9F, heat) * smoothStep(0.12F, 0.04F, height);
            darken(vertex, Vector3(1 - (0.68F * charring)));
            vertex.surface[3] = toByte(heat);
        }
    }

    const Landscape& m_landscape;
    const Model* m_kit;
    float m_lowest = m_landscape.heightRange().first;
    IslandGeometry m_island;
    Random m_random;
    Vector3 m_centre = Vector3::ZERO; ///< Of the cell being added, at its base.
};

} // namespace

IslandGeometry buildIsland(const Landscape& landscape, const Model* kit, const CellBox& cells) {
    IslandBuilder builder(landscape, kit);
    for (const Cell cell : landscape.clip(cells).cells()) {
        builder.addCell(cell);
    }
    return builder.take();
}

} // namespace tumblewick
