#pragma once

#include "app/input/input.hpp"

namespace tumblewick {

/// Who at one screen has which keys or gamepad. The last players have a gamepad each, and the rest have the
/// keyboard, or a half of it. A lone player has everything.
struct Sharing {
    std::size_t players = 1;
    std::vector<int> gamepads;

    std::size_t mostPlayers() const { return gamepads.size() + 2; }
    std::size_t playersAtKeys() const { return players - std::min(players, gamepads.size()); }

    /// Of an InputEvent's source.
    std::size_t playerOf(int source) const;

    /// Such as "WASD". Empty for a lone player.
    std::string deviceOf(std::size_t player) const;
};

} // namespace tumblewick
