#include "render/landscape.hpp"

namespace tumblewick {
namespace {

/// The place of the tile's value among the property's choices, or -1 if it has no such property.
int choiceNumber(const Piece& tile, std::string_view name, int count) {
    const Property* property = findProperty(tile.type->properties, name);
    if (property == nullptr) {
        return -1;
    }
    const auto chosen = std::ranges::find(property->choices, tile.values.text(name));
    return std::min(static_cast<int>(chosen - property->choices.begin()), count - 1);
}

} // namespace

float Ground::height() const {
    if (terrain == Terrain::Wall) {
        return base() + wallHeights.at(variety);
    }
    return base() + (terrain == Terrain::Liquid ? liquidSurface : 0);
}

Landscape::Landscape(const Blueprint& level, std::pair<float, float> heightRange)
    : m_level(&level), m_heightRange(heightRange) {
    for (const Piece& tile : level.tiles) {
        const bool showsBeneath = tile.type->look.terrain == Terrain::Beneath;
        const PieceType* beneath =
            showsBeneath ? level.catalog->find(Layer::Tile, tile.becomes()) : tile.type;
        const PieceType& shown = beneath == nullptr ? level.catalog->blankTile() : *beneath;
        const Look& look = shown.look;
        const int variety = look.terrain == Terrain::Wall
                                ? std::max(choiceNumber(tile, "height", wallHeights.size()), 0)
                                : choiceNumber(tile, "style", floorStyles);
        m_grounds.push_back({look.terrain, variety, &look, 0, tile.behaviour() == Behaviour::Stairs, &shown});
    }
}

Landscape::Landscape(const Blueprint& level) : Landscape(level, {}) {
    std::optional<std::pair<float, float>> range;
    for (const Cell cell : m_level->cells.cells()) {
        if (const Ground ground = at(cell); ground.terrain != Terrain::None) {
            const auto [low, high] = range.value_or(std::pair(ground.base(), ground.base()));
            range = {std::min(low, ground.base()), std::max(high, ground.base())};
        }
    }
    m_heightRange = range.value_or(std::pair(0.0F, 0.0F));
    findTopStorey();
    std::vector<const Piece*> objects;
    for (const Piece& object : level.objects) {
        objects.push_back(&object);
    }
    takeWallsUnder(objects);
}

void Landscape::findTopStorey() {
    constexpr int leastCellsInStorey = 8;
    m_topStorey = m_heightRange.second;
    if (m_heightRange.first == m_heightRange.second) {
        return;
    }
    std::map<float, int> floorsAtHeight;
    for (const Cell cell : m_level->cells.cells()) {
        if (const Ground ground = at(cell); ground.terrain == Terrain::Floor) {
            ++floorsAtHeight[ground.base()];
        }
    }
    for (const auto& [height, cells] : floorsAtHeight) {
        m_topStorey = cells >= leastCellsInStorey ? height : m_topStorey;
    }
}

bool Landscape::takeWallsUnder(const std::vector<const Piece*>& objects) {
    std::set<Cell, ReadingOrder> taken;
    for (const Piece* object : objects) {
        const CellBox cells =
            isBoard(object->behaviour()) ? object->area().grown(1) : CellBox::around(object->cell, 0);
        for (const Cell cell : clip(cells).cells()) {
            if (at(cell).terrain == Terrain::Wall && !object->has(Trait::Bodiless)) {
                taken.insert(cell);
            }
        }
    }
    m_taken.swap(taken);
    return m_taken != taken;
}

bool Landscape::follow(const View& view) {
    if (view.stage->laidTiles.empty() || m_tilesFollowed == view.tiles) {
        return false;
    }
    m_tilesFollowed = view.tiles;
    m_laid.clear();
    for (const Cell cell : view.tiles->cells()) {
        if (view.tileAt(cell).laidAs != none) {
            m_laid.emplace(cell, view.tileAt(cell).laidAs);
        }
    }
    return true;
}

Ground Landscape::at(Cell cell) const {
    if (!m_level->cells.contains(cell)) {
        return m_grounds.front();
    }
    const auto laid = m_laid.find(cell);
    Ground ground = m_grounds[laid == m_laid.end() ? m_level->cells[cell] : laid->second];
    ground.steps = m_level->heights[cell];
    ground.isTaken = ground.terrain == Terrain::Wall && m_taken.contains(cell);
    return ground;
}

float Landscape::heightUnder(const Piece& board) const {
    float height = at(board.cell).base();
    for (const Cell cell : clip(board.area()).cells()) {
        height = std::max(height, at(cell).height());
    }
    return height;
}

Vector3 Landscape::footOf(Cell cell) const {
    const Ground ground = at(cell);
    if (!m_level->cells.contains(cell)) {
        return centreOf(cell);
    }
    const Piece& tile = m_level->tileAt(cell);
    if (tile.behaviour() == Behaviour::Stairs) {
        return centreOf(cell) + raised(ground.base() + (heightStep * 0.65F));
    }
    const bool isOnWall = ground.terrain == Terrain::Wall && !tile.has(Trait::Ground);
    return centreOf(cell) + raised(isOnWall ? ground.height() : ground.base());
}

CellBox Landscape::bounds() const {
    CellBox land;
    for (const Cell cell : m_level->cells.cells()) {
        if (at(cell).terrain != Terrain::None) {
            land = land.including(cell);
        }
    }
    return land.isEmpty() ? m_level->cells.box() : land;
}

} // namespace tumblewick
