// A script's `state` as bytes: T or F; i, a number and ";"; s, a length, ";" and the text; or keys and values
// by turns between braces.

#include "base/text.hpp"
#include "logic/lua/parts.hpp"

#include <fmt/format.h>

namespace tumblewick::lua {
namespace {

constexpr int deepestState = 32;
constexpr std::size_t mostStateBytes = std::size_t{1} << 20U;

void encodeValue(lua_State* lua, int depth, std::string& bytes);

void encodeTable(lua_State* lua, int depth, std::string& bytes) {
    if (depth == deepestState) {
        fail(lua, fmt::format("state holds itself, or tables more than {} deep", deepestState));
    }
    if (lua_getmetatable(lua, -1) != 0) {
        fail(lua, "state cannot keep a table that has a metatable");
    }
    luaL_checkstack(lua, 8, nullptr);
    const int count = pushSortedKeys(lua, -1);
    bytes += '{';
    for (int place = 1; place <= count; ++place) {
        lua_rawgeti(lua, -1, place);
        encodeValue(lua, depth + 1, bytes);
        lua_rawget(lua, -3);
        encodeValue(lua, depth + 1, bytes);
        lua_pop(lua, 1);
    }
    bytes += '}';
    lua_pop(lua, 1);
}

/// That on top of the stack, which stays there.
void encodeValue(lua_State* lua, int depth, std::string& bytes) {
    int isWhole = 0;
    const int type = lua_type(lua, -1);
    const lua_Integer number = type == LUA_TNUMBER ? lua_tointegerx(lua, -1, &isWhole) : 0;
    if (type == LUA_TBOOLEAN) {
        bytes += lua_toboolean(lua, -1) != 0 ? 'T' : 'F';
    } else if (isWhole != 0) {
        bytes += fmt::format("i{};", number);
    } else if (type == LUA_TSTRING) {
        bytes += fmt::format("s{};{}", lua_rawlen(lua, -1), textAt(lua, -1));
    } else if (type == LUA_TTABLE) {
        encodeTable(lua, depth, bytes);
    } else {
        const char* other = type == LUA_TUSERDATA ? "a piece; keep its id" : "a function";
        fail(lua, fmt::format("state can keep only booleans, integers, strings and tables, not {}",
                              type == LUA_TNUMBER ? "a fraction" : other));
    }
    if (bytes.size() > mostStateBytes) {
        fail(lua, "state is past the limit of 1 MB");
    }
}

/// The bytes may be from a saved world, and so anything.
class Decoder {
public:
    Decoder(lua_State* lua, std::string_view bytes) : m_lua(lua), m_bytes(bytes) {}

    /// Into the table on top of the stack.
    void readEntries(int depth) {
        require(take(1) == "{" && depth <= deepestState);
        luaL_checkstack(m_lua, 4, nullptr);
        while (!m_bytes.starts_with('}')) {
            pushValue(depth);
            pushValue(depth);
            lua_rawset(m_lua, -3);
        }
        take(1);
    }

private:
    void require(bool isSound) const {
        if (!isSound) {
            fail(m_lua, "its saved state is damaged");
        }
    }

    std::string_view take(std::size_t count) {
        require(count <= m_bytes.size());
        const std::string_view taken = m_bytes.substr(0, count);
        m_bytes.remove_prefix(count);
        return taken;
    }

    std::int64_t takeNumber() {
        const std::optional<std::int64_t> number = parseInteger(take(m_bytes.find(';')));
        require(number.has_value());
        take(1);
        return *number;
    }

    void pushValue(int depth) {
        if (m_bytes.starts_with('{')) {
            lua_newtable(m_lua);
            readEntries(depth + 1);
            return;
        }
        const char kind = take(1).front();
        if (kind == 'i') {
            lua_pushinteger(m_lua, takeNumber());
        } else if (kind == 's') {
            pushText(m_lua, take(static_cast<std::size_t>(takeNumber())));
        } else {
            lua_pushboolean(m_lua, kind == 'T' ? 1 : 0);
        }
    }

    lua_State* m_lua;
    std::string_view m_bytes;
};

} // namespace

std::string encodeState(lua_State* lua) {
    std::string bytes;
    pushState(lua);
    encodeValue(lua, 0, bytes);
    lua_pop(lua, 1);
    return bytes;
}

/// Into the table that the top level had, which it may have given another name.
void decodeState(lua_State* lua, std::string_view bytes) {
    pushState(lua);
    for (lua_pushnil(lua); lua_next(lua, -2) != 0;) {
        lua_copy(lua, -2, -1);
        lua_pushnil(lua);
        lua_rawset(lua, -4);
    }
    Decoder(lua, bytes).readEntries(0);
    lua_pop(lua, 1);
}

} // namespace tumblewick::lua
