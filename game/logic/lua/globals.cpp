// A script's globals and its libraries are empty tables, so that every assignment to one comes here. What is
// assigned while the top level runs goes to a store behind each. The rest is looked up on first use, which
// keeps a new interpreter cheap.

#include "base/text.hpp"
#include "logic/lua/parts.hpp"

#include <algorithm>

namespace tumblewick::lua {
namespace {

constexpr const char* storesKey = "stores";
constexpr const char* stateKey = "state";
constexpr std::array libraries{"string", "table", "math", "utf8"};

int pushGuardedTable(lua_State* lua, std::string_view library);

/// The same table each time.
void pushLibrary(lua_State* lua, const std::string& name) {
    if (lua_getfield(lua, LUA_REGISTRYINDEX, name.c_str()) == LUA_TNIL) {
        const int place = lua_gettop(lua);
        pushGuardedTable(lua, name);
        lua_replace(lua, place);
        lua_settop(lua, place);
        lua_pushvalue(lua, place);
        lua_setfield(lua, LUA_REGISTRYINDEX, name.c_str());
    }
}

/// Nil if the host has nothing of that name.
void pushFound(lua_State* lua, std::string_view name) {
    const std::optional<Handle> found = Machine::of(lua).host().find(name);
    pushDatum(lua, found ? Datum(*found) : Datum());
}

int findById(lua_State* lua) {
    pushFound(lua, textAt(lua, 1));
    return 1;
}

void pushBuiltInGlobal(lua_State* lua, std::string_view name) {
    if (name == stateKey) {
        pushState(lua);
    } else if (name == "_G") {
        lua_pushvalue(lua, 1);
    } else if (name == "_VERSION") {
        pushText(lua, LUA_VERSION);
    } else if (name == "find") {
        lua_pushcfunction(lua, findById);
    } else if (std::ranges::find(libraries, name) != libraries.end()) {
        pushLibrary(lua, std::string(name));
    } else if (std::ranges::find(gameFunctions, name) != gameFunctions.end()) {
        pushMethod(lua, {}, name);
    } else {
        pushFound(lua, name);
    }
}

// In these two, the upvalues are the store and the library's name.

int readGuarded(lua_State* lua) {
    lua_pushvalue(lua, 2);
    if (lua_rawget(lua, lua_upvalueindex(1)) != LUA_TNIL || lua_type(lua, 2) != LUA_TSTRING) {
        return 1;
    }
    const std::string_view library = textAt(lua, lua_upvalueindex(2));
    if (!pushFromLibrary(lua, library, textAt(lua, 2)) && library.empty()) {
        pushBuiltInGlobal(lua, textAt(lua, 2));
    }
    return 1;
}

int writeGuarded(lua_State* lua) {
    const std::string_view library = textAt(lua, lua_upvalueindex(2));
    const std::string name(lua_type(lua, 2) == LUA_TSTRING ? textAt(lua, 2) : "?");
    if (library.empty() && name == stateKey) {
        if (!lua_istable(lua, 3)) {
            fail(lua, "state must be a table");
        }
        lua_setfield(lua, LUA_REGISTRYINDEX, stateKey);
    } else if (Machine::of(lua).isLoading()) {
        lua_rawset(lua, lua_upvalueindex(1));
    } else {
        fail(lua, "the global " + inQuotes(library.empty() ? name : std::string(library) + "." + name) +
                      " cannot be changed after loading; make it local, or keep it in state");
    }
    return 0;
}

/// Pushes the store and then the table, and returns where the store is.
int pushGuardedTable(lua_State* lua, std::string_view library) {
    lua_newtable(lua);
    const int store = lua_gettop(lua);
    pushStores(lua);
    lua_pushvalue(lua, store);
    lua_rawseti(lua, -2, static_cast<lua_Integer>(lua_rawlen(lua, -2)) + 1);
    lua_pop(lua, 1);

    lua_newtable(lua);
    lua_createtable(lua, 0, 3);
    for (const auto& [event, function] : {std::pair("__index", &readGuarded), {"__newindex", writeGuarded}}) {
        lua_pushvalue(lua, store);
        pushText(lua, library);
        lua_pushcclosure(lua, function, 2);
        lua_setfield(lua, -2, event);
    }
    lua_pushboolean(lua, 0);
    lua_setfield(lua, -2, "__metatable");
    lua_setmetatable(lua, -2);
    return store;
}

} // namespace

void pushStores(lua_State* lua) {
    luaL_getsubtable(lua, LUA_REGISTRYINDEX, storesKey);
}

void pushState(lua_State* lua) {
    luaL_getsubtable(lua, LUA_REGISTRYINDEX, stateKey);
}

int openGlobals(lua_State* lua) {
    pushText(lua, "");
    pushStringMetatable(lua);
    pushLibrary(lua, "string");
    lua_setfield(lua, -2, "__index");
    lua_pushboolean(lua, 0);
    lua_setfield(lua, -2, "__metatable");
    lua_setmetatable(lua, -2);
    lua_pop(lua, 1);
    return pushGuardedTable(lua, "");
}

} // namespace tumblewick::lua
