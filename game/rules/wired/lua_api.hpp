#pragma once

#include "rules/wired/parts.hpp"

// What Lua can read and do, for rules/ alone. docs/lua.md lists it. Any of these may throw lua::Mistake.
namespace tumblewick::api {

using lua::Datum;
using Thing = lua::Handle;
using Kind = lua::Handle::Kind;

/// A hint goes by no more of an unknown word than this, since finding one takes time that no script pays for.
constexpr std::size_t longestHinted = 100;

/// One call of a script's function.
struct Context {
    const World& world;
    Tick* tick;                ///< Null if it may change nothing.
    std::vector<Event>* shown; ///< Null if it may not even speak.
    const Action& call;
    const Cause& cause;
    std::int64_t cost = 0; ///< In instructions, that the script has yet to be charged.

    const Stage& stage() const { return *world.stage; }
    const Attachment& attachment() const { return stage().level.wiring->attachments[call.target.meaning]; }

    /// For a change, which this pays for.
    Tick& change();

    void perform(const Action& action);
};

/// One call of a method, with its arguments counted from 0.
struct Use {
    Context& context;
    Thing self;
    std::string_view name;
    std::span<const Datum> arguments;

    const World& world() const { return context.world; }
    bool has(std::size_t place) const { return place < arguments.size() && !arguments[place].isNil(); }
    std::int32_t number(std::size_t place) const;
    Cell cell(std::size_t place) const { return {number(place), number(place + 1)}; }
    std::string text(std::size_t place) const;
    Direction direction(std::size_t place) const;

    /// An object may also be given by its id.
    Thing thing(std::size_t place) const;

    [[noreturn]] void refuse(std::size_t place, std::string_view wanted) const;
};

using Method = Datum (*)(const Use&);
using Methods = std::map<std::string_view, Method>;

inline Method methodIn(const Methods& methods, std::string_view name) {
    const auto found = methods.find(name);
    return found == methods.end() ? nullptr : found->second;
}

// lua_values.cpp

Datum datumOf(const Value& value);
Datum datumOfObject(std::int32_t object);
Datum datumOfMover(const Stage& stage, std::int32_t mover);

/// From text such as "0,1 1,1": tables with an x and a y.
lua::List cellsIn(std::string_view text);

/// What the function is given.
Datum eventOf(const Context& context);

Thing selfOf(const Context& context);
std::string nameOf(const World& world, Thing thing);
Phrase phraseOf(std::string text);

/// Says which there are.
[[noreturn]] void refuseProperty(const World& world, Thing thing, std::string_view name,
                                 const std::vector<std::string>& known);

/// As `[id.name]` reads it. `object` is as an id's meaning. `methods` are for the hint if it is unknown.
Datum readListed(const Context& context, Thing thing, std::int32_t object,
                 const std::vector<Readable>& readables, std::string_view name,
                 std::vector<std::string> methods = {});
void writeListed(Context& context, std::int32_t object, const std::vector<Readable>& readables,
                 std::string_view name, const Datum& value);

Datum hasTrait(const Use& use, const Piece& piece);

// lua_level.cpp: the game's functions, the level, the inventory, the move history and tiles

Method methodOfLevel(Thing thing, std::string_view name);
Datum readOfLevel(const Context& context, Thing thing, std::string_view name);
void writeOfLevel(Context& context, Thing thing, std::string_view name, const Datum& value);

// lua_objects.cpp

Method methodOfObject(const Stage& stage, std::int32_t object, std::string_view name);
Datum readOfObject(Context& context, std::int32_t object, std::string_view name);
void writeOfObject(Context& context, std::int32_t object, std::string_view name, const Datum& value);

// lua_cards.cpp

Method methodOfCard(std::string_view name);
Datum readOfCard(const Context& context, Thing card, std::string_view name);
void writeOfCard(Context& context, Thing card, std::string_view name, const Datum& value);

/// Null for what a hand does as the action language has it.
Method methodOfHand(std::string_view name);

/// Nothing for what a deck, a hand or a zone reads as the action language has it.
std::optional<Datum> readOfTablePart(const Context& context, std::int32_t object, std::string_view name);

void addCardFields(const Stage& stage, const CardCause& cause, lua::Record& event);

/// An ordinary action on an object.
Datum doVerb(const Use& use);

} // namespace tumblewick::api
