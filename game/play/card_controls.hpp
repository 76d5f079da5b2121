#pragma once

#include "level/felt.hpp"
#include "rules/card_tables.hpp"
#include "rules/tick.hpp"

namespace tumblewick {

enum class PointerAct : std::uint8_t { Move, Press, Release };

/// Turns keys and the pointer into orders for the card table in use. Each call needs a world in which one is.
///
/// A card is taken up, given a place, aimed if it needs that, and only then played, so all of it can be taken
/// back without a move.
class CardControls {
public:
    std::optional<BoardOrder> press(const World& world, Command command);

    /// `spot` is on the felt.
    std::optional<BoardOrder> point(const World& world, PointerAct act, Spot spot);

    /// False if no card was taken up.
    bool putBack();

    /// Lets go of a card that is no longer there to hold. Any world will do.
    void follow(const World& world);

    const CardGrip& grip() const { return m_grip; }

    /// The sounds of picking and of being refused, since the last call.
    std::vector<Event> takeEvents() { return std::exchange(m_events, {}); }

private:
    struct Seat;

    void takeUp(const Seat& seat);
    std::optional<BoardOrder> putDown(const Seat& seat);
    void refuse(const Seat& seat);
    void step(const Seat& seat, int by);
    void hover(const Seat& seat, Spot spot);
    std::optional<BoardOrder> click(const Seat& seat, Spot spot);
    std::optional<BoardOrder> drop(const Seat& seat);

    CardGrip m_grip;
    std::optional<Spot> m_pressedAt; ///< While the button that took the card up is still down.
    std::size_t m_cursor = 0;        ///< Where in the hand the keys were last.
    bool m_isByKeys = false;
    std::vector<Event> m_events;
};

} // namespace tumblewick
