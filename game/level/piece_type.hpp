#pragma once

#include "level/homes.hpp"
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
    Carry,
    Warp,
    Bounce,
    Creak,
    Collapse,
    Strike,
    Shoot,
    Deflect,
    Fizzle,
    Blast,
    Stick,
    Turn,
    Rise,
    Make,
    Drop,
    Thunder,
    ClockWarning,
    Win,
    Lose,
    Activate,
    Deactivate,
    Refuse,
    Progress,
    Complete,
    Fail,
    Lock,
    Unlock,
    Move,
    Enable,
    Stop,
    Show,
    Hide,
    Appear,
    Vanish,
    Undo,
    Restart,
    Swap,
    Nudge,
    Point,
    Clear, ///< Of gems or rows.
    Shuffle,
    Land,
    LevelUp,
    Draw,
    Play,
    Discard,
    Cast, ///< A card's effect lands on a target.
    Hurt,
    Heal,
    Fall,
    Sound,   ///< Of an action, or of a source that repeats.
    Loop,    ///< Never reported: it names the sound that a piece makes all the time.
    Trouble, ///< The level's actions have run into a limit, or a script has gone wrong.
    Print,   ///< A script's.
};
inline constexpr auto eventNames = namesOf<EventKind>(
    "step", "bump", "slide", "swallow", "fill", "burn", "crush", "die", "collect", "last_coin", "leave",
    "switch", "say", "press", "release", "countdown", "open", "close", "cover", "uncover", "carry", "warp",
    "bounce", "creak", "collapse", "strike", "shoot", "deflect", "fizzle", "blast", "stick", "turn", "rise",
    "make", "drop", "thunder", "clock_warning", "win", "lose", "activate", "deactivate", "refuse", "progress",
    "complete", "fail", "lock", "unlock", "move", "enable", "stop", "show", "hide", "appear", "vanish",
    "undo", "restart", "swap", "nudge", "point", "clear", "shuffle", "land", "level_up", "draw", "play",
    "discard", "cast", "hurt", "heal", "fall", "sound", "loop", "trouble", "print");

/// What a tile adds to the island. Beneath is whatever the tile that it becomes would add.
enum class Terrain : std::uint8_t { None, Floor, Wall, Liquid, Beneath };
inline constexpr auto terrainNames = namesOf<Terrain>("none", "floor", "wall", "liquid", "beneath");

enum class MotionKind : std::uint8_t {
    Spin,   ///< `amount` turns a second.
    Flip,   ///< Spins likewise, but leans back and lingers face on, for things that are flat.
    Bob,    ///< Up and down by `amount` cells.
    Sink,   ///< Down by `amount` cells while open or pressed.
    Dial,   ///< `amount` turns as a timer runs out.
    Sway,   ///< Rocks by `amount` radians, most while the piece walks.
    Blink,  ///< Shuts now and then.
    Swing,  ///< Back and forth by `amount` cells as the piece walks, like a foot.
    Reach,  ///< Swings by `amount` radians like an arm; reaches out to push and up to cheer.
    Waddle, ///< Leans, rolls by `amount` radians and breathes like a body.
    Roll,   ///< Turns as a ball would on the way that the piece has gone.
    Run,    ///< Crosses the cell with a running belt, starting `amount` of the way over.
    Flare,  ///< Grows from nothing, flickering, as a hazard strikes.
    Recoil, ///< Back by `amount` cells after a shot.
    Wear,   ///< Shows only while at least `amount` crossings are left.
    Hop,    ///< Jumps `amount` cells high with each step.
    Pulse,  ///< Swells and shrinks by `amount`.
    Bite,   ///< Shuts by `amount` radians and opens again.
    Wag,    ///< Turns from side to side by `amount` radians.
    Swim,   ///< Circles its cell, `amount` cells out where there is the water for that.
    Rise,   ///< Comes up out of the floor, growing to `amount` times its size.
    Shine,  ///< Shows once every coin is taken.
    Tilt,   ///< From `amount` radians to the east while off, to as far west while on.
    Hinge,  ///< Turns by `amount` radians while open.
    Lit,    ///< Shows while on.
    Barred, ///< Shows while locked.
    Prop,   ///< Stretches down to the ground from a lift.
};
inline constexpr auto motionNames =
    namesOf<MotionKind>("spin", "flip", "bob", "sink", "dial", "sway", "blink", "swing", "reach", "waddle",
                        "roll", "run", "flare", "recoil", "wear", "hop", "pulse", "bite", "wag", "swim",
                        "rise", "shine", "tilt", "hinge", "lit", "barred", "prop");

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

/// Which axis of a model's file points up.
enum class UpAxis : std::uint8_t { Y, Z, X, MinusY, MinusZ, MinusX };
inline constexpr auto upAxisNames = namesOf<UpAxis>("y", "z", "x", "-y", "-z", "-x");

struct Look {
    Terrain terrain = Terrain::None;
    std::string texture; ///< Of a liquid, or of a floor that is not the theme's.
    std::string model;   ///< "{name}" stands for the value of that choice property.
    /// The first of these properties that is set picks colour and symbol.
    std::vector<std::string> colorFrom;
    std::uint32_t tint = 0xffffff; ///< The colour otherwise; also of sparks and foam.
    std::string debris;            ///< The model that it breaks into.
    float shadow = 0;              ///< The width of its shadow, in cells.
    float glow = 0;                ///< The width of the light that it throws on the floor, in cells.
    float depth = 1;               ///< Stretches the cliffs below it.
    std::string skin;              ///< A picture for its model.
    Scale scale;
    float rotation = 0; ///< In degrees, clockwise from above.
    UpAxis up = UpAxis::Y;
    std::vector<Motion> motions;
    std::vector<Variation> variations;
};

/// A timed piece's cycle is its `rate` and `extraBeats` together, in beats. It acts in the last beat.
struct Rhythm {
    std::int32_t beat = 0; ///< In ticks.
    std::int32_t extraBeats = 0;
};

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

/// Tiles that an object may stand on.
struct Footing {
    std::vector<std::string> tiles; ///< Types, "ground" or "any". "{name}" stands for that choice property.
    std::string property;           ///< If set, this holds only for pieces with one of `values` in it.
    std::vector<std::string> values;
};

struct SoundCue {
    EventKind event = EventKind::Step;
    std::string file;
    /// The first of these that is set lets a level choose another sound.
    std::vector<std::string> properties;
};

/// A kind of child element that an object may have many of, such as a detector's <watch>.
struct EntryType {
    std::string name; ///< Empty if it has none.
    std::vector<Property> properties;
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
    std::string becomes; ///< The tile left by a filled liquid, a fallen bridge or a stuck box.
    Rhythm rhythm;
    Mind mind = Mind::Aimless;
    std::int32_t pace = 0; ///< A monster's ticks for one step.
    std::vector<Property> properties;
    EntryType entries;
    std::vector<PieceType> parts;     ///< Of a card table: the children that are elements themselves.
    std::vector<std::string> ignored; ///< Attributes that are kept without a word, and mean nothing here.
    std::vector<Footing> footings;    ///< With none: on ground, or waiting in a liquid.
    Look look;
    std::vector<SoundCue> sounds;
    xml::Attribute script;         ///< Its value is empty if there is none.
    std::string scriptOrigin;      ///< The file that the script is written, or named, in.
    std::vector<Home> homes;       ///< Of its definition and of those that it extends; none for a stock one.
    std::vector<Path> definitions; ///< Likewise their files.
    std::string file;
    int line = 0;

    bool has(Trait trait) const { return traits[static_cast<std::size_t>(trait)]; }
};

/// What a piece has without declaring it.
std::vector<Property> commonProperties(Behaviour behaviour);

Property scriptProperty();

/// Reads the root element of a definition, over a copy of `base` if it extends one. Throws InputError.
PieceType readPieceType(const xml::Node& root, Layer layer, const std::string& file,
                        const PieceType* base = nullptr);

} // namespace tumblewick
