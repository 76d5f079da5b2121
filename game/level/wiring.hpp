#pragma once

#include "level/binder.hpp"
#include "level/blueprint.hpp"
#include "logic/lua/program.hpp"

#include <deque>

namespace tumblewick {

/// What one event of one object does, or what a link adds to that.
struct Script {
    std::string event;            ///< Such as "on_activate".
    std::int32_t owner = unbound; ///< An object; unbound for the level.
    std::int32_t entry = unbound; ///< Which of the owner's watches or buttons it is for.
    std::int32_t link = unbound;  ///< The object that adds it.
    Actions actions;
};

/// The event of a script that a card's effect runs; CardTable::entryOf() says which. It is the table's; or,
/// for a verb that is done to the effect's target, each hand has one.
inline constexpr std::string_view cardEvent = "do";

/// What an object's text says, with its names looked up.
struct Connections {
    /// Its own first, then those of links, each in the order of the file.
    std::vector<const Script*> scripts;
    std::vector<Name> ids; ///< A logic gate's inputs, a sequence, or the sources that an area silences.
    Phrase text;           ///< Of a display or a panel.
    std::vector<std::int32_t> watched; ///< For each watch, the object that it names, or unbound.
};

/// A Lua script, and whose it is.
struct Attachment {
    enum class Owner : std::uint8_t {
        Level,
        Object,
        Type, ///< Each object or cell of the type runs it, and has a `state` of its own.
        Card, ///< Likewise each copy.
    };

    std::shared_ptr<const lua::Program> program;
    Owner owner = Owner::Level;
    std::int32_t object = unbound; ///< For a card, its table.
    std::int32_t design = unbound;
    const PieceType* type = nullptr;
    std::int32_t waking = unbound; ///< The number of the delayed action that calls its on_wake.
};

/// What a script's top level has printed.
struct Printed {
    const lua::Program* program = nullptr;
    int line = 0;
    std::string text;
};

/// All of a level's actions, parsed once. It points into itself, and so stays where it is made.
struct Wiring {
    struct Delayed {
        const Action* action = nullptr;
        const Script* script = nullptr;
    };

    std::deque<Script> scripts;
    std::map<std::int32_t, Connections> connections; ///< By object, or unbound for the level.
    std::vector<Delayed> delayed;                    ///< By Action::number.

    std::vector<Attachment> attachments;
    std::map<const PieceType*, Connections> ofTypes;      ///< What their definitions' Lua handles.
    std::map<std::string, std::int32_t, std::less<>> ids; ///< Empty in a level with no Lua.
    std::vector<Piece> tilesNamed;                        ///< Those that a script might lay.
    std::vector<Printed> printed;

    const Connections& of(std::int32_t object) const;
    const Connections& of(const PieceType& type) const;

    /// The object's own script for the event, or else its type's; null if neither has Lua for it.
    const Script* luaOf(std::int32_t object, const PieceType* type, std::string_view event,
                        std::int32_t entry = unbound) const;

    /// What a script means by an id, or by "level", "inventory" or "history".
    std::optional<lua::Handle> handleNamed(std::string_view name) const;

    /// Whether the word is anywhere in any Lua.
    bool luaMentions(std::string_view word) const;

    /// Whether any script holds such an action, or is Lua that might do as much.
    bool uses(Verb verb) const;
};

/// A syntax error is fatal. After any other problem the rest of the wiring works. What is wrong with
/// Lua goes to `ofLua`, since a player is shown that too.
std::shared_ptr<const Wiring> wiringOf(const Blueprint& level, Problems& problems, Problems& ofLua);

/// The words of `<watch who="...">` that are not ids.
enum class Watched : std::uint8_t { Hero, Box, Monster, Any };
inline constexpr auto watchedNames = namesOf<Watched>("hero", "box", "monster", "any");

/// What a link does, as one text of actions. Its `target` starts at `targetOffset`, if it is used.
struct LinkText {
    std::string text;
    std::size_t targetOffset = std::string::npos;
};

LinkText linkTextOf(const Piece& link);

} // namespace tumblewick
