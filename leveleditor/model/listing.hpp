#pragma once

#include "model/selection.hpp"

namespace tumblewick::editor {

/// A line of the object list: an object, or a tile that a builder thinks of as one, such as a gate.
struct Listed {
    std::optional<ObjectNumber> number; ///< None for a tile.
    std::optional<Cell> cell;
    Object item;

    /// Its name, id and place.
    std::string line() const;

    bool isIn(const Selection& selection) const;
    void addTo(Selection& selection) const;
    bool operator==(const Listed& other) const;
};

/// The objects and then the logic tiles, where the line or the type holds the search's text.
std::vector<Listed> listingOf(const Contents& level, std::string_view search);

} // namespace tumblewick::editor
