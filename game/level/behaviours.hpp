#pragma once

#include "base/names.hpp"

// The words by which a definition says what the rules do with a piece.
namespace tumblewick {

enum class Layer : std::uint8_t { Tile, Object };
inline constexpr auto layerNames = namesOf<Layer>("tile", "object");

/// Which rule runs a piece. Traits and properties tune it.
enum class Behaviour : std::uint8_t {
    // For tiles:
    Plain,
    Liquid,
    ExitGate,
    ColorGate,
    Button,
    Ice,
    Conveyor,
    Bridge,
    Hazard,
    Cannon,
    Teleporter,
    Trampoline,
    Stairs,
    Factory,
    // For objects:
    Hero,
    Box,
    Pickup,
    Exit,
    Sign,
    Goal,
    Torch,
    Monster,
    Mothership,
    Raft,
    Scenery,
    Weather,
    Light,
    // For objects that are mostly wiring. The triggers come first, and end with Listener.
    PushButton,
    Lever,
    Plate,
    KeyTrigger,
    Counter,
    Timer,
    AndGate,
    OrGate,
    Sequence,
    EventSequence,
    Item,
    Detector,
    Listener,
    Link,
    Door,
    Lift,
    Platform,
    Travelpoint,
    SoundSource,
    ExcludableSource,
    Exclusion,
    Display,
    Panel,
    MoveHistory,
    CardDeck, ///< This and the next two are parts of a card table.
    Hand,
    PlayZone,
    MatchBoard,
    FallingBoard,
    CardTable,
};
inline constexpr auto behaviourNames = namesOf<Behaviour>(
    "plain", "liquid", "exit_gate", "color_gate", "button", "ice", "conveyor", "bridge", "hazard", "cannon",
    "teleporter", "trampoline", "stairs", "factory", "hero", "box", "pickup", "exit", "sign", "goal", "torch",
    "monster", "mothership", "raft", "scenery", "weather", "light", "push_button", "lever", "plate",
    "key_trigger", "counter", "timer", "and_gate", "or_gate", "sequence", "event_sequence", "item",
    "detector", "listener", "link", "door", "lift", "platform", "travelpoint", "source", "excludable_source",
    "exclusion", "display", "panel", "move_history", "deck", "hand", "play_zone", "match_board",
    "falling_board", "card_table");

/// It runs by events and actions, and all that it knows in play is in its Element.
constexpr bool isWiring(Behaviour behaviour) {
    return behaviour >= Behaviour::PushButton;
}

/// A game of its own, which stands in the level.
constexpr bool isBoard(Behaviour behaviour) {
    return behaviour >= Behaviour::MatchBoard;
}

/// A board whose cells can be painted.
constexpr bool hasCells(Behaviour behaviour) {
    return behaviour == Behaviour::MatchBoard || behaviour == Behaviour::FallingBoard;
}

constexpr bool isTablePart(Behaviour behaviour) {
    return behaviour >= Behaviour::CardDeck && behaviour <= Behaviour::PlayZone;
}

constexpr bool isLogicGate(Behaviour behaviour) {
    return behaviour == Behaviour::AndGate || behaviour == Behaviour::OrGate;
}

/// It lays a floor of its own over the tiles of its area.
constexpr bool isLiftOrPlatform(Behaviour behaviour) {
    return behaviour == Behaviour::Lift || behaviour == Behaviour::Platform;
}

constexpr Layer layerOf(Behaviour behaviour) {
    return behaviour < Behaviour::Hero ? Layer::Tile : Layer::Object;
}

constexpr bool isGate(Behaviour behaviour) {
    return behaviour == Behaviour::ExitGate || behaviour == Behaviour::ColorGate;
}

/// It sends out pieces of the type that its `makes` names, one on each side.
constexpr bool isMaker(Behaviour behaviour) {
    return behaviour == Behaviour::Factory || behaviour == Behaviour::Mothership;
}

/// A mover fills its cell. Other objects stay where they are and can share one.
constexpr bool isMover(Behaviour behaviour) {
    return behaviour == Behaviour::Hero || behaviour == Behaviour::Box || behaviour == Behaviour::Monster;
}

/// What rules ask about a piece, instead of its name.
enum class Trait : std::uint8_t {
    Ground,         ///< A tile that can be stood on.
    Hot,            ///< A liquid that destroys whatever is not fireproof.
    PressesButtons, ///< A mover that holds floor buttons down.
    Floats,         ///< A box that fills a liquid by itself.
    Fireproof,      ///< A box that sinks in a hot liquid instead of burning.
    Cargo,          ///< A box that covers goals and slides in rows.
    BlocksBoxes,    ///< An object that no box can be pushed on to.
    OpensExitGates, ///< A pickup that exit gates wait for.
    Bonus,          ///< A pickup that a perfect win needs.
    BlocksFire,     ///< A tile or a fixed object that stops fireballs. Every box does.
    Flammable,      ///< A box that a fireball or a torch destroys.
    Dissolves,      ///< A box that any liquid destroys.
    Splinters,      ///< A box that one which rams or rolls can smash through.
    Rams,           ///< A box that, in motion, smashes through one that splinters and has no room.
    Rolls,          ///< A box that keeps going once it is pushed.
    Linked,         ///< A box whose push sets all others of its colour rolling.
    Explosive,      ///< A box that blows up when it is jammed, hit or destroyed.
    Sticky,         ///< A box that sets hard on arriving next to another such.
    Reflects,       ///< A box that turns fireballs.
    Splits,         ///< A box that makes three fireballs of one.
    Shoots,         ///< A box that is a cannon while it rests.
    Electric,       ///< A hazard that spares what hovers.
    Wards,          ///< A box that holds phantoms back, and destroys them when it is in motion.
    Hovers,         ///< A monster that crosses liquids and moving floors.
    Reckless,       ///< A monster that runs into liquids.
    Phantom,        ///< A monster that passes through objects and gates, and that only a ward can harm.
    Touchy,         ///< An explosive monster that goes off next to a hero.
    Snipes,         ///< A monster that shoots at heroes in its row or column.
    Gathers,        ///< A monster that collects coins for the player.
    Pushes,         ///< A monster that pushes boxes.
    Solid,          ///< A fixed object that is a wall.
    Bodiless,       ///< An object that needs no place on the map.
    Area,           ///< An object that may cover a rectangle of cells.
};
inline constexpr auto traitNames = namesOf<Trait>(
    "ground", "hot", "presses_buttons", "floats", "fireproof", "cargo", "blocks_boxes", "opens_exit_gates",
    "bonus", "blocks_fire", "flammable", "dissolves", "splinters", "rams", "rolls", "linked", "explosive",
    "sticky", "reflects", "splits", "shoots", "electric", "wards", "hovers", "reckless", "phantom", "touchy",
    "snipes", "gathers", "pushes", "solid", "bodiless", "area");

/// How a monster chooses its steps.
enum class Mind : std::uint8_t {
    Aimless,
    Roaming,
    Bouncing,
    WallHugging,
    Hunting,
    Patrolling,
    Mirroring,
    Scripted
};
inline constexpr auto mindNames = namesOf<Mind>("aimless", "roaming", "bouncing", "wall_hugging", "hunting",
                                                "patrolling", "mirroring", "scripted");

} // namespace tumblewick
