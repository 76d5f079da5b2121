#pragma once

#include "level/property.hpp"

#include <bitset>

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
    // For objects:
    Hero,
    Box,
    Pickup,
    Exit,
    Sign,
    Goal,
};
inline constexpr auto behaviourNames = namesOf<Behaviour>(
    "plain", "liquid", "exit_gate", "color_gate", "button", "hero", "box", "pickup", "exit", "sign", "goal");

constexpr Layer layerOf(Behaviour behaviour) {
    return behaviour < Behaviour::Hero ? Layer::Tile : Layer::Object;
}

constexpr bool isGate(Behaviour behaviour) {
    return behaviour == Behaviour::ExitGate || behaviour == Behaviour::ColorGate;
}

/// A mover fills its cell. Other objects stay where they are and can share one.
constexpr bool isMover(Behaviour behaviour) {
    return behaviour == Behaviour::Hero || behaviour == Behaviour::Box;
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
};
inline constexpr auto traitNames = namesOf<Trait>("ground", "hot", "presses_buttons", "floats", "fireproof",
                                                  "cargo", "blocks_boxes", "opens_exit_gates", "bonus");

/// The things that can happen to a piece. Rules report them, and a piece's file gives them sounds.
enum class EventKind : std::uint8_t {
    Step,
    Bump,
    Slide,
    Swallow,
    Fill,
    Burn,
    Crush,
    Die,
    Collect,
    LastCoin,
    Leave,
    Switch,
    Say,
    Press,
    Release,
    Countdown,
    Open,
    Close,
    Cover,
    Uncover,
    ClockWarning,
    Win,
    Lose,
};
inline constexpr auto eventNames =
    namesOf<EventKind>("step", "bump", "slide", "swallow", "fill", "burn", "crush", "die", "collect",
                       "last_coin", "leave", "switch", "say", "press", "release", "countdown", "open",
                       "close", "cover", "uncover", "clock_warning", "win", "lose");

/// What a tile adds to the island.
enum class Terrain : std::uint8_t { None, Floor, Wall, Liquid };
inline constexpr auto terrainNames = namesOf<Terrain>("none", "floor", "wall", "liquid");

enum class MotionKind : std::uint8_t {
    Spin,  ///< `amount` turns a second.
    Flip,  ///< Spins likewise, but leans back and lingers face on, for things that are flat.
    Bob,   ///< Up and down by `amount` cells.
    Sink,  ///< Down by `amount` cells while open or pressed.
    Dial,  ///< `amount` turns as a timer runs out.
    Sway,  ///< Rocks by `amount` radians, most while the piece walks.
    Blink, ///< Shuts now and then.
    Swing, ///< Back and forth by `amount` cells as the piece walks, like a foot.
    Reach, ///< Swings by `amount` radians like an arm; reaches out to push and up to cheer.
    Waddle ///< Leans, rolls by `amount` radians and breathes like a body.
};
inline constexpr auto motionNames =
    namesOf<MotionKind>("spin", "flip", "bob", "sink", "dial", "sway", "blink", "swing", "reach", "waddle");

struct Motion {
    std::string part;
    MotionKind kind = MotionKind::Spin;
    float amount = 1;
};

/// A part of the model that shows only on pieces whose property has this value.
struct Variation {
    std::string part;
    std::string property;
    std::string value;
};

struct Look {
    Terrain terrain = Terrain::None;
    std::string texture;   ///< Of a liquid.
    std::string model;     ///< "{name}" stands for the value of that choice property.
    std::string colorFrom; ///< The property that picks the model's colour and symbol.
    std::uint32_t tint =
        0xffffff;       ///< Used when there is no such property or it is empty; also for sparks and foam.
    std::string debris; ///< The model that it breaks into.
    float shadow = 0;   ///< The width of its shadow, in cells.
    float glow = 0;     ///< The width of the light that it throws on the floor, in cells.
    std::vector<Motion> motions;
    std::vector<Variation> variations;
};

struct SoundCue {
    EventKind event = EventKind::Step;
    std::string file;
    std::string property; ///< Lets a level choose another sound.
};

/// One kind of tile or object, as its file in tiles/ or objects/ describes it.
struct PieceType {
    Layer layer = Layer::Tile;
    std::string type;
    std::string name;
    std::string group;
    std::string help;
    std::vector<std::string> classicNames;
    Behaviour behaviour = Behaviour::Plain;
    std::bitset<traitNames.size()> traits;
    std::string becomes; ///< The tile that a liquid turns into once it is filled.
    std::vector<Property> properties;
    Look look;
    std::vector<SoundCue> sounds;
    std::string file;
    int line = 0;

    bool has(Trait trait) const { return traits[static_cast<std::size_t>(trait)]; }
};

/// Reads the root element of a definition. Throws InputError.
PieceType readPieceType(const xml::Node& root, Layer layer, const std::string& file);

} // namespace tumblewick
