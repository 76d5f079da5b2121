#pragma once

#include "base/files.hpp"
#include "level/piece.hpp"

namespace tumblewick {

/// The name that asks for no sound at all.
inline constexpr std::string_view silence = "none.ogg";

/// What play_sound plays if its file is missing.
inline constexpr std::string_view defaultActionSound = "click.ogg";

Path stockSound(std::string_view name);

/// The sound of that name, else the one that stands in for it. Nothing if either is `silence`.
std::optional<Path> soundOr(std::string_view name, std::string_view standIn, const Homes& homes,
                            const std::vector<Home>& homesOfStandIn = {});

/// What the level has chosen in place of the cue's own file; empty if nothing.
const std::string& chosenSound(const Piece& piece, const SoundCue& cue);

/// What to play when this happens to the piece: the level's choice if it can be found, else the piece's own.
std::optional<Path> soundFor(const Piece& piece, EventKind event, const Homes& homes);

} // namespace tumblewick
