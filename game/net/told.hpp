#pragma once

#include "net/messages.hpp"
#include "rules/tick.hpp"

namespace tumblewick::net {

/// Not a Cell, since a world's lists of those keep their length.
struct BoardCell {
    std::uint8_t x = 0;
    std::uint8_t y = 0;
};

/// An event as it is sent.
struct Told {
    EventKind kind = EventKind::Step;
    std::int32_t object = none;
    std::int32_t tile = none; ///< Among the level's.
    Cell cell;
    Direction direction = Direction::South;
    std::int32_t amount = 0;
    cards::Note note;
    std::string text;
    std::vector<BoardCell> cells;
};

/// What one beat has changed of a guest's Glimpse, and what happened in it.
struct Beat {
    std::string delta;
    std::vector<Told> events;
};

Told toldOf(const Event& event, const Stage& stage);

/// Throws Breach unless drawing and sound can take it.
Event eventOf(const Told& told, const Stage& stage);

TUMBLEWICK_FIELDS(BoardCell, x, y)
TUMBLEWICK_FIELDS(Told, kind, object, tile, cell, direction, amount, note, text, cells)
TUMBLEWICK_FIELDS(Beat, delta, events)

} // namespace tumblewick::net

namespace tumblewick {

namespace cards {
TUMBLEWICK_FIELDS(Note, kind, hand, card, place, target, value)
} // namespace cards

template <>
inline constexpr bool comesAndGoes<net::BoardCell> = true;
template <>
inline constexpr bool comesAndGoes<net::Told> = true;
template <>
inline constexpr bool comesAndGoes<net::Beat> = true;

} // namespace tumblewick
