#pragma once

#include "level/property.hpp"

// How a definition says that a piece is drawn and animated.
namespace tumblewick {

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

} // namespace tumblewick
