#include "logic/lua/constants.hpp"

#include "base/random.hpp"
#include "base/text.hpp"
#include "logic/lua/parts.hpp"

#include <bit>

namespace tumblewick::lua {
namespace {

constexpr const char* keptKey = "constants";

/// It means something only within one interpreter.
std::uint64_t identityAt(lua_State* lua, int index) {
    const int type = lua_type(lua, index);
    std::uint64_t bits = lua_toboolean(lua, index);
    if (lua_isinteger(lua, index) != 0) {
        bits = lua_tointeger(lua, index);
    } else if (type == LUA_TNUMBER) {
        bits = std::bit_cast<std::uint64_t>(lua_tonumber(lua, index));
    } else if (type >= LUA_TSTRING) {
        bits = reinterpret_cast<std::uintptr_t>(lua_topointer(lua, index));
    }
    return Random{bits}.next() + type;
}

/// Of the table on top of the stack, in whatever order its entries come.
std::uint64_t contentsOf(lua_State* lua) {
    std::uint64_t sum = 0;
    if (lua_getmetatable(lua, -1) != 0) {
        sum = identityAt(lua, -1);
        lua_pop(lua, 1);
    }
    for (lua_pushnil(lua); lua_next(lua, -2) != 0; lua_pop(lua, 1)) {
        sum += Random{(identityAt(lua, -2) * 3) ^ identityAt(lua, -1)}.next();
    }
    return sum;
}

constexpr const char* advice = " cannot be changed after loading; keep what changes in state";

} // namespace

void Constants::keep(lua_State* lua, int index, const std::string& name) {
    const bool canChange =
        lua_istable(lua, index) || (lua_isfunction(lua, index) && lua_iscfunction(lua, index) == 0);
    if (canChange && m_seen.insert(lua_topointer(lua, index)).second) {
        m_names.push_back(name.substr(0, 100));
        lua_pushvalue(lua, index);
        lua_rawseti(lua, m_kept, std::ssize(m_names));
    }
}

void Constants::recordFunction(lua_State* lua, lua_Integer place) {
    for (int upvalue = 1;; ++upvalue) {
        const char* name = lua_getupvalue(lua, -1, upvalue);
        if (name == nullptr) {
            return;
        }
        if (m_seen.insert(lua_upvalueid(lua, -2, upvalue)).second && std::string_view(name) != "_ENV") {
            m_locals.push_back({name, place, upvalue, identityAt(lua, -1)});
            keep(lua, -1, name);
        }
        lua_pop(lua, 1);
    }
}

void Constants::recordTable(lua_State* lua, lua_Integer place) {
    const std::string name = m_names[place - 1];
    m_tables.push_back({place, contentsOf(lua)});
    if (lua_getmetatable(lua, -1) != 0) {
        keep(lua, -1, name);
        lua_pop(lua, 1);
    }
    for (lua_pushnil(lua); lua_next(lua, -2) != 0; lua_pop(lua, 1)) {
        keep(lua, -2, name);
        keep(lua, -1, name.empty() && lua_type(lua, -2) == LUA_TSTRING ? std::string(textAt(lua, -2)) : name);
    }
}

void Constants::record(lua_State* lua) {
    luaL_getsubtable(lua, LUA_REGISTRYINDEX, keptKey);
    m_kept = lua_gettop(lua);
    pushState(lua);
    m_seen.insert(lua_topointer(lua, -1));
    pushStores(lua);
    for (lua_Integer store = 1; lua_rawgeti(lua, -1, store) != LUA_TNIL; ++store) {
        keep(lua, -1, "");
        lua_pop(lua, 1);
    }
    // The list grows as it is read.
    for (lua_Integer place = 1; place <= std::ssize(m_names); ++place) {
        lua_settop(lua, m_kept);
        if (lua_rawgeti(lua, m_kept, place) == LUA_TTABLE) {
            recordTable(lua, place);
        } else {
            recordFunction(lua, place);
        }
    }
    lua_settop(lua, m_kept);
}

bool Constants::areLocalsQuickToCheck() const {
    constexpr std::size_t mostChecked = 32;
    return !m_locals.empty() && m_locals.size() <= mostChecked;
}

void Constants::requireSameLocals(lua_State* lua) const {
    lua_getfield(lua, LUA_REGISTRYINDEX, keptKey);
    for (const Local& local : m_locals) {
        lua_rawgeti(lua, -1, local.function);
        lua_getupvalue(lua, -1, local.upvalue);
        if (identityAt(lua, -1) != local.identity) {
            fail(lua, "the top-level local " + inQuotes(local.name) + advice);
        }
        lua_pop(lua, 2);
    }
    lua_pop(lua, 1);
}

void Constants::requireSameTables(lua_State* lua) const {
    for (const Table& table : m_tables) {
        lua_rawgeti(lua, m_kept, table.place);
        if (contentsOf(lua) != table.contents) {
            fail(lua, "the top-level table " + inQuotes(m_names[table.place - 1]) + advice);
        }
        lua_pop(lua, 1);
    }
}

} // namespace tumblewick::lua
