#include "base/area_map.hpp"

#include <bit>
#include <map>

namespace tumblewick {

AreaMap::AreaMap(const std::vector<Entry>& entries, const CellBox& map) {
    std::map<std::int32_t, std::vector<Entry>> bySide;
    for (const Entry& entry : entries) {
        const auto longer = static_cast<std::uint32_t>(std::max(entry.box.width(), entry.box.height()));
        bySide[static_cast<std::int32_t>(std::bit_ceil(longer))].push_back(entry);
    }
    for (const auto& [side, alike] : bySide) {
        m_layers.push_back(layerOf(side, alike, map));
    }
}

AreaMap::Layer AreaMap::layerOf(std::int32_t side, const std::vector<Entry>& entries, const CellBox& map) {
    Layer layer{side};
    const CellBox all = layer.squaresOf(map);
    layer.squares = Grid<Square>(all.width(), all.height());
    for (const Entry& entry : entries) {
        for (const Cell square : layer.squaresOf(entry.box).cells()) {
            ++layer.squares[square].end;
        }
    }
    std::int32_t total = 0;
    for (const Cell square : all.cells()) {
        const std::int32_t count = layer.squares[square].end;
        layer.squares[square] = {total, total};
        total += count;
    }
    layer.entries.resize(total);
    for (const Entry& entry : entries) {
        for (const Cell square : layer.squaresOf(entry.box).cells()) {
            layer.entries[layer.squares[square].end++] = entry;
        }
    }
    return layer;
}

std::vector<std::int32_t> AreaMap::at(Cell cell) const {
    std::vector<std::int32_t> numbers;
    anyAt(cell, [&](std::int32_t number) {
        numbers.push_back(number);
        return false;
    });
    std::ranges::sort(numbers);
    return numbers;
}

} // namespace tumblewick
