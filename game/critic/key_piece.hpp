#pragma once

#include "rules/stage.hpp"

namespace tumblewick {

/// The level without one of the things that its `key_piece` names.
struct Maiming {
    std::string piece; ///< As the level writes it.
    std::shared_ptr<const Stage> stage;
};

/// One for each item of `key_piece`: a type, for all its pieces, or a type and the cells of some. An object
/// is removed. A tile that does something to what stands on it becomes floor, and any other a wall. Throws
/// InputError if an item names nothing.
std::vector<Maiming> maimingsOf(const Level& level, const Blueprint& whole);

} // namespace tumblewick
