#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

// What the codes of a classic level file are in our pieces.
namespace tumblewick {

struct ClassicPiece {
    std::string type;
    std::vector<std::pair<std::string, std::string>> values;

    auto operator<=>(const ClassicPiece&) const = default;
};

struct ClassicMeaning {
    ClassicPiece tile;                  ///< Only for a tile's code.
    std::optional<ClassicPiece> object; ///< Some things that move are stored as tiles.
    std::string loss;                   ///< What could not be carried over; empty if all could.
};

/// A colour beyond those that a classic editor offers is given as its number after this, since only the whole
/// level shows which of ours are free for it.
inline constexpr std::string_view furtherColor = "further ";

/// A sign's `text` is its number, from 0.
ClassicMeaning meaningOfTile(std::int32_t code, int version);

/// A house's `style` is left to its markers, which are pieces of the type "house_marker". A custom model's
/// `file` is its number, from 1.
ClassicMeaning meaningOfObject(std::int32_t code);

} // namespace tumblewick
