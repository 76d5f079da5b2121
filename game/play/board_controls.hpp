#pragma once

#include "rules/tick.hpp"

#include <deque>

namespace tumblewick {

/// Turns a player's taps and held keys into orders for the board in use. Each tap is read against the board
/// as it is when the tap's turn comes, so quick keys do what slow ones would.
class BoardControls {
public:
    /// For one tick. It takes the taps that it uses or refuses off the front, and leaves those that must
    /// wait.
    std::optional<Input> next(const World& world, std::int32_t board, std::deque<Input>& taps,
                              const std::vector<Direction>& held);

    /// Falling pieces slide to this column, until a key is pressed.
    void aimAt(std::optional<int> column) { m_aim = column; }

private:
    std::optional<BoardOrder> orderForBlocks(const Piece& board, const FallingState& state,
                                             std::deque<Input>& taps, const std::vector<Direction>& held);
    std::optional<BoardOrder> slideToAim(const FallingState& state) const;

    std::optional<int> m_aim;
    int m_ticksToSlide = 0;
    int m_ticksToFall = 0;
    int m_ticksOver = 0;
};

} // namespace tumblewick
