#pragma once

#include "base/files.hpp"
#include "level/piece.hpp"

namespace tumblewick {

/// The name that asks for no sound at all.
inline constexpr std::string_view silence = "none.ogg";

Path stockSound(std::string_view name);

/// The file beside the level or among the stock sounds, in that order. Never a file outside those folders.
std::optional<Path> findSound(std::string_view name, const Path& levelFile);

/// What to play when this happens to the piece: the level's choice if it can be found, else the piece's own.
std::optional<Path> soundFor(const Piece& piece, EventKind event, const Path& levelFile);

} // namespace tumblewick
