// The part of Lua's own library that scripts may use. Lua's hook does not run inside these functions, so each
// that can take long without taking memory pays beforehand.

#include "logic/lua/parts.hpp"

#include <algorithm>
#include <cmath>
#include <memory>
#include <numbers>

namespace tumblewick::lua {
namespace {

using FunctionTable = std::map<std::string, lua_CFunction, std::less<>>;

/// All of Lua's own, such as "string.rep". A global is ".print", and a string's metamethod "meta.__add".
const FunctionTable& originals() {
    static const FunctionTable functions = [] {
        FunctionTable found;
        const std::unique_ptr<lua_State, decltype(&lua_close)> owner(luaL_newstate(), lua_close);
        lua_State* lua = owner.get();
        const auto collect = [&](const std::string& prefix) {
            for (lua_pushnil(lua); lua_next(lua, -2) != 0; lua_pop(lua, 1)) {
                found.emplace(prefix + lua_tostring(lua, -2), lua_tocfunction(lua, -1));
            }
        };
        for (const auto& [name, open] : {std::pair("", &luaopen_base),
                                         {"string", luaopen_string},
                                         {"table", luaopen_table},
                                         {"math", luaopen_math},
                                         {"utf8", luaopen_utf8}}) {
            luaL_requiref(lua, name, open, 0);
            collect(std::string(name) + ".");
        }
        pushText(lua, "");
        lua_getmetatable(lua, -1);
        collect("meta.");
        return found;
    }();
    return functions;
}

double lengthOfString(lua_State* lua, int index) {
    return lua_type(lua, index) == LUA_TSTRING ? static_cast<double>(lua_rawlen(lua, index)) : 0;
}

double numberAt(lua_State* lua, int index, double otherwise) {
    return lua_isnoneornil(lua, index) ? otherwise : static_cast<double>(luaL_checkinteger(lua, index));
}

/// A __len could answer us with little and the library with much.
double lengthOfList(lua_State* lua) {
    luaL_checktype(lua, 1, LUA_TTABLE);
    if (luaL_getmetafield(lua, 1, "__len") != LUA_TNIL) {
        fail(lua, "the table functions do not take a table that has __len");
    }
    return static_cast<double>(lua_rawlen(lua, 1));
}

// Each of these gives what a call will cost, in instructions, and may change or refuse its arguments.

double costOfNothing(lua_State* /*lua*/) {
    return 0;
}

double costOfScan(lua_State* lua) {
    return lengthOfString(lua, 1) / 16;
}

/// Whatever it does make is paid for as memory.
double costOfRepeat(lua_State* lua) {
    return textAt(lua, 1).empty() && lengthOfString(lua, 3) == 0 ? numberAt(lua, 2, 0) : 0;
}

double costOfInsert(lua_State* lua) {
    const double length = lengthOfList(lua);
    return lua_gettop(lua) == 3 ? (length - numberAt(lua, 2, length)) / 2 : 0;
}

double costOfRemove(lua_State* lua) {
    const double length = lengthOfList(lua);
    return (length - numberAt(lua, 2, length)) / 2;
}

/// For a function whose arguments `First` and the next are the ends of a stretch of its list.
template <int First>
double costOfRange(lua_State* lua) {
    return numberAt(lua, First + 1, lengthOfList(lua)) - numberAt(lua, First, 1);
}

constexpr double stepsInInstruction = 32;

double costOfPattern(lua_State* lua, std::string_view subject, bool mayBeAnchored) {
    return stepsToMatch(lua, originals().at("string.gsub"), subject, textAt(lua, 2), mayBeAnchored) /
           stepsInInstruction;
}

/// From the place that the third argument gives.
std::string_view restOfSubject(lua_State* lua) {
    const std::string_view subject = textAt(lua, 1);
    const auto size = static_cast<double>(subject.size());
    const double start = numberAt(lua, 3, 1);
    return subject.substr(
        static_cast<std::size_t>(std::clamp(start < 0 ? size + start : start - 1, 0.0, size)));
}

double costOfMatch(lua_State* lua) {
    return costOfPattern(lua, restOfSubject(lua), true);
}

double costOfFind(lua_State* lua) {
    return lua_toboolean(lua, 4) == 0 ? costOfMatch(lua)
                                      : static_cast<double>(restOfSubject(lua).size()) *
                                            (1 + (lengthOfString(lua, 2) / 16)) / stepsInInstruction;
}

double costOfEachMatch(lua_State* lua) {
    return costOfPattern(lua, restOfSubject(lua), false);
}

double costOfSubstitute(lua_State* lua) {
    const auto places = static_cast<double>(textAt(lua, 1).size() + 1);
    return costOfPattern(lua, textAt(lua, 1), true) + (places * lengthOfString(lua, 3) / stepsInInstruction);
}

double costOfFormat(lua_State* lua) {
    const std::string_view format = textAt(lua, 1);
    for (std::size_t at = format.find('%'); at != std::string_view::npos; at = format.find('%', at + 1)) {
        at = format.find_first_not_of("-+ #0123456789.", at + 1);
        if (at == std::string_view::npos) {
            break;
        }
        if (format[at] == 'p') {
            fail(lua, "%p is not allowed, since addresses differ from play to play");
        }
    }
    double cost = 0;
    for (int argument = 1; argument <= lua_gettop(lua); ++argument) {
        if (lua_type(lua, argument) > LUA_TSTRING) {
            pushAsText(lua, argument);
            lua_replace(lua, argument);
        }
        cost += 4 + (lengthOfString(lua, argument) / 64);
    }
    return cost;
}

double costOfSettingMetatable(lua_State* lua) {
    for (const char* event : {"__gc", "__mode"}) {
        pushText(lua, event);
        if (lua_istable(lua, 2) && lua_rawget(lua, 2) != LUA_TNIL) {
            fail(lua, std::string(event) + " is not allowed, since it depends on when garbage is collected");
        }
        lua_pop(lua, 1);
    }
    return 0;
}

/// Its upvalues are Lua's own function, and that of its cost.
int callMetered(lua_State* lua) {
    using Cost = double (*)(lua_State*);
    constexpr int mostResults = 1000; // Each use of `...` copies them all in one instruction.
    const Cost cost = *static_cast<const Cost*>(lua_touserdata(lua, lua_upvalueindex(2)));
    Machine::of(lua).charge(2 + (lua_gettop(lua) / 4.0) + std::max(cost(lua), 0.0));
    const int results = lua_tocfunction(lua, lua_upvalueindex(1))(lua);
    if (results > mostResults) {
        fail(lua, "a library function can give at most 1,000 values");
    }
    luaL_checkstack(lua, 1, nullptr);
    Machine::of(lua).charge(results / 4.0);
    return results;
}

int printLine(lua_State* lua) {
    std::string line;
    for (int argument = 1; argument <= lua_gettop(lua); ++argument) {
        pushAsText(lua, argument);
        Machine::of(lua).charge(10 + (lengthOfString(lua, -1) / 8));
        line += argument == 1 ? "" : "\t";
        line += textAt(lua, -1);
        lua_pop(lua, 1);
    }
    Machine::of(lua).print(std::move(line));
    return 0;
}

int convertToText(lua_State* lua) {
    luaL_checkany(lua, 1);
    pushAsText(lua, 1);
    return 1;
}

/// The function is at `first`, with its arguments above it. Leaves whether it worked, and what it gave.
bool tryCall(lua_State* lua, int first) {
    constexpr double costOfUnwinding = 100;
    luaL_checkany(lua, first);
    const int status = lua_pcall(lua, lua_gettop(lua) - first, LUA_MULTRET, 0);
    luaL_checkstack(lua, 3, nullptr);
    Machine::of(lua).refuseToCatchLimit(status);
    Machine::of(lua).charge(status == LUA_OK ? 0 : costOfUnwinding);
    lua_pushboolean(lua, status == LUA_OK ? 1 : 0);
    lua_insert(lua, first);
    return status == LUA_OK;
}

int protectedCall(lua_State* lua) {
    tryCall(lua, 1);
    return lua_gettop(lua);
}

/// Lua's own would run the handler inside our hook, where no limit reaches it.
int protectedCallWithHandler(lua_State* lua) {
    luaL_checktype(lua, 2, LUA_TFUNCTION);
    lua_pushvalue(lua, 2);
    lua_remove(lua, 2);
    lua_insert(lua, 1);
    if (!tryCall(lua, 2)) {
        lua_pushvalue(lua, 1);
        lua_insert(lua, -2);
        lua_call(lua, 1, 1);
    }
    return lua_gettop(lua) - 1;
}

int drawRandom(lua_State* lua) {
    requireRunningGame(lua, "math.random");
    const std::uint64_t bits = Machine::of(lua).host().random();
    if (lua_gettop(lua) == 0) {
        lua_pushnumber(lua, std::ldexp(static_cast<double>(bits >> 11U), -53));
        return 1;
    }
    const lua_Integer low = lua_gettop(lua) == 1 ? 1 : luaL_checkinteger(lua, 1);
    const lua_Integer high = luaL_checkinteger(lua, std::min(lua_gettop(lua), 2));
    if (low > high) {
        fail(lua, "math.random was given an empty range");
    }
    const std::uint64_t count = static_cast<std::uint64_t>(high) - static_cast<std::uint64_t>(low) + 1;
    const std::uint64_t drawn = static_cast<std::uint64_t>(low) + (count == 0 ? bits : bits % count);
    lua_pushinteger(lua, static_cast<lua_Integer>(drawn));
    return 1;
}

struct Offer {
    double (*cost)(lua_State*) = costOfNothing;
    lua_CFunction ours = nullptr; ///< In place of Lua's.
};

/// There are no sines or logarithms, whose last digits differ between machines.
const std::map<std::string, Offer, std::less<>>& offers() {
    static const auto all = [] {
        std::map<std::string, Offer, std::less<>> made{{".print", {.ours = printLine}},
                                                       {".tostring", {.ours = convertToText}},
                                                       {".pcall", {.ours = protectedCall}},
                                                       {".xpcall", {.ours = protectedCallWithHandler}},
                                                       {".pairs", {.ours = orderedPairs}},
                                                       {".next", {.ours = orderedNext}},
                                                       {"table.sort", {.ours = stableSort}},
                                                       {"math.random", {.ours = drawRandom}},
                                                       {".setmetatable", {costOfSettingMetatable}},
                                                       {"string.rep", {costOfRepeat}},
                                                       {"string.format", {costOfFormat}},
                                                       {"string.find", {costOfFind}},
                                                       {"string.match", {costOfMatch}},
                                                       {"string.gmatch", {costOfEachMatch}},
                                                       {"string.gsub", {costOfSubstitute}},
                                                       {"table.insert", {costOfInsert}},
                                                       {"table.remove", {costOfRemove}},
                                                       {"table.concat", {costOfRange<3>}},
                                                       {"table.unpack", {costOfRange<2>}},
                                                       {"table.move", {costOfRange<2>}}};
        for (const char* name : {".tonumber", "utf8.len", "utf8.offset", "utf8.codepoint", "utf8.codes"}) {
            made.emplace(name, Offer{costOfScan});
        }
        for (const char* name :
             {".assert",      ".error",     ".getmetatable", ".ipairs",     ".rawequal",      ".rawget",
              ".rawlen",      ".select",    ".type",         "string.byte", "string.char",    "string.len",
              "string.lower", "string.sub", "string.upper",  "table.pack",  "string.reverse", "utf8.char",
              "math.abs",     "math.ceil",  "math.floor",    "math.fmod",   "math.max",       "math.min",
              "math.modf",    "math.sqrt",  "math.type",     "math.ult",    "math.tointeger"}) {
            made.emplace(name, Offer());
        }
        return made;
    }();
    return all;
}

bool pushMathConstant(lua_State* lua, std::string_view name) {
    if (name == "pi" || name == "huge") {
        lua_pushnumber(lua, name == "pi" ? std::numbers::pi : HUGE_VAL);
    } else if (name == "maxinteger" || name == "mininteger") {
        lua_pushinteger(lua, name == "maxinteger" ? LUA_MAXINTEGER : LUA_MININTEGER);
    } else {
        return false;
    }
    return true;
}

} // namespace

bool pushFromLibrary(lua_State* lua, std::string_view library, std::string_view name) {
    const auto offer = offers().find(std::string(library) + "." + std::string(name));
    if (offer == offers().end()) {
        return library == "math" && pushMathConstant(lua, name);
    }
    if (offer->second.ours != nullptr) {
        lua_pushcfunction(lua, offer->second.ours);
    } else if (lua_rawgetp(lua, LUA_REGISTRYINDEX, &offer->second) == LUA_TNIL) {
        lua_pushcfunction(lua, originals().at(offer->first));
        lua_pushlightuserdata(lua,
                              static_cast<void*>(const_cast<decltype(Offer::cost)*>(&offer->second.cost)));
        lua_pushcclosure(lua, callMetered, 2);
        lua_pushvalue(lua, -1);
        lua_rawsetp(lua, LUA_REGISTRYINDEX, &offer->second);
    }
    return true;
}

void pushStringMetatable(lua_State* lua) {
    constexpr std::string_view prefix = "meta.";
    lua_createtable(lua, 0, 10);
    for (auto entry = originals().lower_bound(prefix); entry->first.starts_with(prefix); ++entry) {
        if (entry->second != nullptr) {
            lua_pushcfunction(lua, entry->second);
            lua_setfield(lua, -2, entry->first.c_str() + prefix.size());
        }
    }
}

void pushAsText(lua_State* lua, int index) {
    index = lua_absindex(lua, index);
    const bool hasOwnWay = luaL_getmetafield(lua, index, "__tostring") != LUA_TNIL;
    lua_pop(lua, hasOwnWay ? 1 : 0);
    if (hasOwnWay || lua_type(lua, index) <= LUA_TSTRING) {
        luaL_tolstring(lua, index, nullptr);
    } else {
        pushText(lua, luaL_typename(lua, index));
    }
}

} // namespace tumblewick::lua
