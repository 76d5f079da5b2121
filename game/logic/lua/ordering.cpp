// Lua's own pairs, next and sort go by addresses and the clock, so two plays would differ.

#include "logic/lua/parts.hpp"

#include <algorithm>
#include <numeric>

namespace tumblewick::lua {
namespace {

/// Booleans, then numbers, then strings, then the game's things.
using SortKey = std::tuple<int, long double, std::string_view, Handle>;

SortKey sortKeyAt(lua_State* lua, int index) {
    const int type = lua_type(lua, index);
    if (type == LUA_TBOOLEAN) {
        return {type, lua_toboolean(lua, index) != 0 ? 1.0L : 0.0L, {}, {}};
    }
    if (type == LUA_TNUMBER) {
        const long double whole = lua_tointeger(lua, index);
        return {type, lua_isinteger(lua, index) != 0 ? whole : lua_tonumber(lua, index), {}, {}};
    }
    if (type == LUA_TSTRING) {
        Machine::of(lua).charge(static_cast<double>(lua_rawlen(lua, index)) / 64);
        return {type, 0, textAt(lua, index), {}};
    }
    const Handle* handle = handleAt(lua, index);
    if (handle == nullptr) {
        fail(lua, "a table whose keys are tables or functions has no order, so it cannot be gone through");
    }
    return {type, 0, {}, *handle};
}

/// Its upvalues are the table, its keys and how many have been given.
int nextOfPairs(lua_State* lua) {
    lua_Integer given = lua_tointeger(lua, lua_upvalueindex(3));
    while (lua_rawgeti(lua, lua_upvalueindex(2), ++given) != LUA_TNIL) {
        lua_pushvalue(lua, -1);
        if (lua_rawget(lua, lua_upvalueindex(1)) != LUA_TNIL) {
            lua_pushinteger(lua, given);
            lua_replace(lua, lua_upvalueindex(3));
            return 2;
        }
        lua_pop(lua, 2); // It has been removed on the way.
        Machine::of(lua).charge(1);
    }
    return 1;
}

} // namespace

int pushSortedKeys(lua_State* lua, int table) {
    table = lua_absindex(lua, table);
    lua_newtable(lua);
    const int unsorted = lua_gettop(lua);
    std::vector<std::pair<SortKey, int>> keys;
    for (lua_pushnil(lua); lua_next(lua, table) != 0; lua_pop(lua, 1)) {
        Machine::of(lua).charge(3);
        keys.emplace_back(sortKeyAt(lua, -2), static_cast<int>(keys.size()) + 1);
        lua_pushvalue(lua, -2);
        lua_rawseti(lua, unsorted, keys.back().second);
    }
    std::sort(keys.begin(), keys.end());
    const auto count = static_cast<int>(keys.size());
    lua_createtable(lua, count, 0);
    for (int place = 0; place < count; ++place) {
        lua_rawgeti(lua, unsorted, keys[place].second);
        lua_rawseti(lua, -2, place + 1);
    }
    lua_replace(lua, unsorted);
    return count;
}

int orderedPairs(lua_State* lua) {
    luaL_checktype(lua, 1, LUA_TTABLE);
    lua_settop(lua, 1);
    if (luaL_getmetafield(lua, 1, "__pairs") != LUA_TNIL) {
        lua_insert(lua, 1);
        lua_call(lua, 1, 3);
        return 3;
    }
    pushSortedKeys(lua, 1);
    lua_pushinteger(lua, 0);
    lua_pushcclosure(lua, nextOfPairs, 3);
    return 1;
}

int orderedNext(lua_State* lua) {
    luaL_checktype(lua, 1, LUA_TTABLE);
    lua_settop(lua, 2);
    const SortKey last = lua_isnil(lua, 2) ? SortKey() : sortKeyAt(lua, 2);
    SortKey best{LUA_NUMTYPES, 0, {}, {}};
    lua_pushnil(lua);
    for (lua_pushnil(lua); lua_next(lua, 1) != 0; lua_pop(lua, 1)) {
        Machine::of(lua).charge(1);
        const SortKey key = sortKeyAt(lua, -2);
        if (key > last && key < best) {
            best = key;
            lua_copy(lua, -2, 3);
        }
    }
    lua_pushvalue(lua, 3);
    lua_rawget(lua, 1);
    return lua_isnil(lua, 3) ? 1 : 2;
}

int stableSort(lua_State* lua) {
    luaL_checktype(lua, 1, LUA_TTABLE);
    lua_settop(lua, 2);
    const auto count = static_cast<std::ptrdiff_t>(lua_rawlen(lua, 1));
    Machine::of(lua).charge(static_cast<double>(count));
    lua_createtable(lua, static_cast<int>(count), 0);
    for (lua_Integer place = 1; place <= count; ++place) {
        lua_rawgeti(lua, 1, place);
        lua_rawseti(lua, 3, place);
    }
    const auto isBefore = [&](lua_Integer one, lua_Integer other) {
        lua_settop(lua, 3);
        lua_pushvalue(lua, 2);
        lua_rawgeti(lua, 3, one);
        const bool isText = lua_rawgeti(lua, 3, other) == LUA_TSTRING;
        Machine::of(lua).charge(1 + (isText ? static_cast<double>(lua_rawlen(lua, -1)) / 64 : 0));
        if (lua_isnil(lua, 2)) {
            return lua_compare(lua, -2, -1, LUA_OPLT) != 0;
        }
        lua_call(lua, 2, 1);
        return lua_toboolean(lua, -1) != 0;
    };
    // By merging, which unlike std::stable_sort stays in bounds whatever the script's comparison answers.
    std::vector<lua_Integer> order(count);
    std::vector<lua_Integer> merged(count);
    std::iota(order.begin(), order.end(), 1);
    for (std::ptrdiff_t run = 1; run < count; run *= 2) {
        const auto at = [&](std::ptrdiff_t place) {
            return order.begin() + std::min(place, count);
        };
        for (std::ptrdiff_t first = 0; first < count; first += 2 * run) {
            std::merge(at(first), at(first + run), at(first + run), at(first + (2 * run)),
                       merged.begin() + first, isBefore);
        }
        order.swap(merged);
    }
    for (lua_Integer place = 1; place <= count; ++place) {
        lua_rawgeti(lua, 3, order[place - 1]);
        lua_rawseti(lua, 1, place);
    }
    return 0;
}

} // namespace tumblewick::lua
