#pragma once

#include "level/piece_type.hpp"
#include "logic/action.hpp"

// What each kind of object can be told to do, and what can be read of it. The checks, the rules and the
// editor's completion all go by these tables.
namespace tumblewick {

/// What a reference reads.
enum class Reading : std::uint8_t {
    Setting, ///< A property of the piece's definition, as the level gave it.
    X,
    Y,
    Z,
    Facing,
    MinX,
    MaxX,
    MinY,
    MaxY,
    Enabled,
    Disabled,
    Present,
    Controlled,
    Covered,
    OnGoal,
    // Of an Element:
    On,
    Off,
    Fired,
    Count,
    Locked,
    Unlocked,
    Open,
    Moving,
    Waiting,
    Heading,
    HeroOn,
    Text,
    OfBoard, ///< Its name tells which.
    // Of the level:
    Moves,
    Pushes,
    Ticks,
    Score,
    TimeLeft,
    CoinsLeft,
    Goals,
    GoalsCovered,
    // Of the event:
    EventValue,
    EventWho,
    EventDirection,
    EventCard,
    EventCells,
    EventCount,
    Held, ///< How many of an item the heroes have.
};

struct Readable {
    std::string_view name;
    Reading reading = Reading::Setting;
    bool isWritable = false;

    /// Whether it stands for many, as gem_X_Y does for gem_0_3. Each capital is a whole number.
    bool isPattern() const { return name.find_first_of("NXY") != std::string_view::npos; }
};

std::vector<std::string> namesIn(const std::vector<Readable>& readables, bool onlyWritable);

/// `name` is in lower case. Null if there is none.
const Readable* findReadable(const std::vector<Readable>& readables, std::string_view name);

/// The ids that every level has. An object that takes one hides it.
enum class BuiltIn : std::uint8_t { Level, Event, Items };
inline constexpr auto builtInNames = namesOf<BuiltIn>("level", "event", "inventory");

/// The names point into the type. What changes in play hides a setting of the same name.
std::vector<Readable> readablesOf(const PieceType& type);

/// Any name can be read of the inventory, so its list is empty.
std::vector<Readable> readablesOf(BuiltIn element);

/// The actions that take an object of this type, with the likeliest first.
std::vector<Verb> verbsOf(const PieceType& type);

/// Its properties that hold actions, such as on_activate, with the main one first.
std::vector<const Property*> eventsOf(const std::vector<Property>& properties);

/// Whether it is at times active, so that a logic gate can take it as an input.
bool canBeInput(Behaviour behaviour);

} // namespace tumblewick
