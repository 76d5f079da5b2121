#pragma once

#include "base/area_map.hpp"
#include "level/wiring.hpp"

namespace tumblewick {

/// An index that points at nothing.
constexpr std::int32_t none = -1;

/// What never changes about an object that actions can reach.
struct ElementRule {
    const Piece* piece = nullptr;
    std::int32_t object = none;
    Behaviour behaviour = Behaviour::Plain;
    CellBox area;            ///< On the map; empty if it has no place.
    std::int32_t lowest = 0; ///< The heights at which it notices a mover.
    std::int32_t highest = 0;
    std::int32_t ownHeight = 0;      ///< A platform's, or a lift's lowest.
    std::vector<std::int32_t> gates; ///< The logic gates that have it as an input.

    const Values& values() const { return piece->values; }
};

inline bool hasLua(const Piece& object) {
    return !object.type->script.value.empty() || !object.values.text("script").empty();
}

/// The level's elements: the objects that have an id or a script or are wiring, or that start disabled or
/// absent.
struct Layout {
    /// The level must outlive this.
    explicit Layout(const Blueprint& level);
    Layout() = default;

    std::vector<ElementRule> elements;   ///< In the order of the file.
    std::vector<std::int32_t> elementOf; ///< By object; none for the others.
    AreaMap bodies;                      ///< Of all that a mover can stand in or a hero can use.
    AreaMap doors;
    AreaMap decks;
    AreaMap rooms;
    AreaMap boards;
    std::vector<std::int32_t> boardElements;
    std::vector<std::int32_t> roomElements;
    std::vector<std::int32_t> panels;
    std::vector<std::int32_t> displays;
    std::vector<std::int32_t> keepers;                                     ///< Those with a `save_best_as`.
    std::map<std::string, std::vector<std::int32_t>, std::less<>> hearers; ///< By message.
    std::vector<std::int32_t> luaTickers; ///< Objects that have an on_tick, with unbound for the level.
    std::vector<std::int32_t> luaHearers; ///< Likewise an on_message.
    std::int32_t history = none;          ///< The first move_history that has no area.
    bool isWired = false;                 ///< If not, a tick can skip all of this.

private:
    void add(const Piece& object, std::int32_t number, const CellBox& map);
    void listLua(const Blueprint& level, std::int32_t object);
    void mapAreas(const CellBox& map);
};

} // namespace tumblewick
