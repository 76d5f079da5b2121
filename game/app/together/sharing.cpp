#include "app/together/sharing.hpp"

namespace tumblewick {

std::size_t Sharing::playerOf(int source) const {
    const auto pad = std::ranges::find(gamepads, source);
    if (pad != gamepads.end()) {
        return (playersAtKeys() + (pad - gamepads.begin())) % players;
    }
    return source == rightKeys && playersAtKeys() > 1 ? 1 : 0;
}

std::string Sharing::deviceOf(std::size_t player) const {
    if (players == 1) {
        return {};
    }
    if (player >= playersAtKeys()) {
        return "Gamepad " + std::to_string(player - playersAtKeys() + 1);
    }
    constexpr std::array halves{"WASD", "Arrows", "No gamepad"};
    return playersAtKeys() == 1 ? "Keys" : halves.at(std::min(player, halves.size() - 1));
}

} // namespace tumblewick
