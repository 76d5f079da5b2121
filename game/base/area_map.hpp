#pragma once

#include "base/grid.hpp"

namespace tumblewick {

/// Finds the rectangles that hold a cell. Each is filed in at most four squares of about its own size, so
/// memory follows their number and not their area.
class AreaMap {
public:
    struct Entry {
        CellBox box; ///< Not empty, and on the map.
        std::int32_t number = 0;
    };

    AreaMap() = default;
    AreaMap(const std::vector<Entry>& entries, const CellBox& map);

    bool isEmpty() const { return m_layers.empty(); }

    /// The numbers of those that hold the cell, which must be on the map, in rising order.
    std::vector<std::int32_t> at(Cell cell) const;

    /// Whether `holds` is true of any of those numbers.
    template <class Predicate>
    bool anyAt(Cell cell, Predicate holds) const {
        for (const Layer& layer : m_layers) {
            const Square square = layer.squares[layer.squareOf(cell)];
            for (std::int32_t entry = square.first; entry < square.end; ++entry) {
                if (layer.entries[entry].box.contains(cell) && holds(layer.entries[entry].number)) {
                    return true;
                }
            }
        }
        return false;
    }

private:
    struct Square {
        std::int32_t first = 0;
        std::int32_t end = 0;
    };

    struct Layer {
        std::int32_t side = 1;
        Grid<Square> squares;
        std::vector<Entry> entries; ///< Square by square.

        Cell squareOf(Cell cell) const { return {cell.x / side, cell.y / side}; }
        CellBox squaresOf(const CellBox& box) const {
            return CellBox::spanning(squareOf(box.first), squareOf(box.end - Cell{1, 1}));
        }
    };

    static Layer layerOf(std::int32_t side, const std::vector<Entry>& entries, const CellBox& map);

    std::vector<Layer> m_layers;
};

} // namespace tumblewick
