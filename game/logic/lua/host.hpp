#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <span>
#include <stdexcept>
#include <string>
#include <variant>
#include <vector>

// All that a script can reach outside itself.
namespace tumblewick::lua {

/// Something in the game that has properties and methods.
struct Handle {
    enum class Kind : std::uint8_t { Game, Level, Inventory, History, Object, Card, Tile };

    Kind kind = Kind::Game;
    std::int32_t number = 0; ///< Of an object or a card; a tile's x.
    std::int32_t place = 0;  ///< A card's table; a tile's y.

    auto operator<=>(const Handle&) const = default;
};

struct Datum;
using List = std::vector<Datum>;
using Record = std::vector<std::pair<std::string, Datum>>;

/// A value on its way into or out of a script. Only the game sends lists and records.
struct Datum : std::variant<std::monostate, bool, std::int64_t, std::string, Handle, List, Record> {
    using variant::variant;

    bool isNil() const { return std::holds_alternative<std::monostate>(*this); }

    /// As in Lua: anything but nil and false.
    bool isTrue() const { return std::holds_alternative<bool>(*this) ? std::get<bool>(*this) : !isNil(); }
};

/// Thrown by a host; it becomes an error in the script.
class Mistake : public std::runtime_error {
public:
    using std::runtime_error::runtime_error;
};

/// The methods of the game, which a script calls by their names alone.
inline constexpr std::array gameFunctions{"speak", "play_sound", "send",    "teleport",   "win",  "lose",
                                          "wake",  "hero",       "objects", "objects_at", "tile", "set_tile"};

/// While a script's top level runs, only find() and print() are called.
class Host {
public:
    Host() = default;
    Host(const Host&) = delete;
    Host& operator=(const Host&) = delete;
    virtual ~Host() = default;

    /// "self", "level", "inventory", "history" or an id.
    virtual std::optional<Handle> find(std::string_view name) = 0;
    virtual void print(int line, std::string text) = 0;

    virtual bool hasMethod(Handle /*handle*/, std::string_view /*name*/) { return false; }
    virtual Datum call(Handle /*handle*/, std::string_view /*name*/, std::span<const Datum> /*arguments*/) {
        return {};
    }
    virtual Datum read(Handle /*handle*/, std::string_view /*name*/) { return {}; }
    virtual void write(Handle /*handle*/, std::string_view /*name*/, const Datum& /*value*/) {}
    virtual std::string nameOf(Handle /*handle*/) { return {}; }
    virtual std::uint64_t random() { return 0; }

    /// What its work since it was last asked is worth, in instructions.
    virtual std::int64_t takeCost() { return 0; }
};

} // namespace tumblewick::lua
