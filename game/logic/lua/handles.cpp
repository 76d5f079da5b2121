// Values that pass between a script and its host.

#include "logic/lua/parts.hpp"

namespace tumblewick::lua {
namespace {

/// What Lua calls a handle in its messages.
constexpr const char* handleType = "piece";
constexpr const char* handlesKey = "handles";

/// For text that is copied out to the host.
void chargeForText(lua_State* lua, std::string_view text) {
    constexpr double bytesForInstruction = 8;
    Machine::of(lua).charge(static_cast<double>(text.size()) / bytesForInstruction);
}

/// Pushes what the host answers.
template <class Question>
int askHost(lua_State* lua, Question question) {
    constexpr double costOfAsking = 10;
    Machine& machine = Machine::of(lua);
    Datum answer;
    try {
        answer = question(machine.host());
    } catch (const Mistake& mistake) {
        fail(lua, mistake.what());
    }
    machine.charge(costOfAsking + static_cast<double>(machine.host().takeCost()));
    pushDatum(lua, answer);
    return 1;
}

/// Its upvalues are the handle and the method's name.
int callMethod(lua_State* lua) {
    const Handle handle = *handleAt(lua, lua_upvalueindex(1));
    const std::string_view name = textAt(lua, lua_upvalueindex(2));
    requireRunningGame(lua, name);
    const bool hasColon = lua_gettop(lua) > 0 && lua_rawequal(lua, 1, lua_upvalueindex(1)) != 0;
    List arguments;
    for (int index = hasColon ? 2 : 1; index <= lua_gettop(lua); ++index) {
        arguments.push_back(datumAt(lua, index));
    }
    return askHost(lua, [&](Host& host) { return host.call(handle, name, arguments); });
}

int readHandle(lua_State* lua) {
    const Handle handle = *handleAt(lua, 1);
    const std::string_view name = textAt(lua, 2);
    requireRunningGame(lua, name);
    chargeForText(lua, name);
    if (Machine::of(lua).host().hasMethod(handle, name)) {
        pushMethod(lua, handle, name);
        return 1;
    }
    return askHost(lua, [&](Host& host) { return host.read(handle, name); });
}

int writeHandle(lua_State* lua) {
    const std::string_view name = textAt(lua, 2);
    requireRunningGame(lua, name);
    const Datum value = datumAt(lua, 3);
    return askHost(lua, [&](Host& host) {
        host.write(*handleAt(lua, 1), name, value);
        return Datum();
    });
}

int nameHandle(lua_State* lua) {
    requireRunningGame(lua, "a piece's name");
    return askHost(lua, [&](Host& host) { return Datum(host.nameOf(*handleAt(lua, 1))); });
}

int joinHandle(lua_State* lua) {
    pushAsText(lua, 1);
    pushAsText(lua, 2);
    lua_concat(lua, 2);
    return 1;
}

/// Each is made once, so that equal handles are the same value, even as keys.
void pushHandle(lua_State* lua, Handle handle) {
    const std::array<std::int32_t, 3> numbers{static_cast<std::int32_t>(handle.kind), handle.number,
                                              handle.place};
    const std::string_view key(reinterpret_cast<const char*>(numbers.data()), sizeof(numbers));
    luaL_getsubtable(lua, LUA_REGISTRYINDEX, handlesKey);
    pushText(lua, key);
    if (lua_rawget(lua, -2) == LUA_TNIL) {
        lua_pop(lua, 1);
        new (lua_newuserdatauv(lua, sizeof(Handle), 0)) Handle(handle);
        if (luaL_newmetatable(lua, handleType) != 0) {
            static constexpr std::array<luaL_Reg, 6> events{{{"__index", readHandle},
                                                             {"__newindex", writeHandle},
                                                             {"__tostring", nameHandle},
                                                             {"__concat", joinHandle},
                                                             {"__metatable", nullptr},
                                                             {nullptr, nullptr}}};
            luaL_setfuncs(lua, events.data(), 0);
        }
        lua_setmetatable(lua, -2);
        pushText(lua, key);
        lua_pushvalue(lua, -2);
        lua_rawset(lua, -4);
    }
    lua_remove(lua, -2);
}

struct Pusher {
    lua_State* lua;

    void operator()(std::monostate /*nothing*/) const { lua_pushnil(lua); }
    void operator()(bool flag) const { lua_pushboolean(lua, flag ? 1 : 0); }
    void operator()(std::int64_t number) const { lua_pushinteger(lua, number); }
    void operator()(const std::string& text) const { pushText(lua, text); }
    void operator()(Handle handle) const { pushHandle(lua, handle); }

    void operator()(const List& list) const {
        lua_createtable(lua, static_cast<int>(list.size()), 0);
        for (lua_Integer place = 0; place < std::ssize(list); ++place) {
            pushDatum(lua, list[place]);
            lua_rawseti(lua, -2, place + 1);
        }
    }

    void operator()(const Record& record) const {
        lua_createtable(lua, 0, static_cast<int>(record.size()));
        for (const auto& [name, value] : record) {
            pushDatum(lua, value);
            lua_setfield(lua, -2, name.c_str());
        }
    }
};

} // namespace

void requireRunningGame(lua_State* lua, std::string_view what) {
    if (Machine::of(lua).isLoading()) {
        fail(lua, std::string(what.substr(0, 40)) +
                      " can be used only inside a function, such as on_start, and not at the top level");
    }
}

const Handle* handleAt(lua_State* lua, int index) {
    return lua_type(lua, index) == LUA_TUSERDATA ? static_cast<const Handle*>(lua_touserdata(lua, index))
                                                 : nullptr;
}

void pushMethod(lua_State* lua, Handle handle, std::string_view name) {
    pushHandle(lua, handle);
    pushText(lua, name);
    lua_pushcclosure(lua, callMethod, 2);
}

void pushDatum(lua_State* lua, const Datum& datum) {
    luaL_checkstack(lua, 6, nullptr);
    std::visit(Pusher{lua}, static_cast<const Datum::variant&>(datum));
}

/// A fraction becomes text, which will do for showing and for nothing else.
Datum datumAt(lua_State* lua, int index) {
    int isWhole = 0;
    switch (lua_type(lua, index)) {
    case LUA_TNIL:
        return {};
    case LUA_TBOOLEAN:
        return lua_toboolean(lua, index) != 0;
    case LUA_TUSERDATA:
        return *handleAt(lua, index);
    case LUA_TNUMBER:
        if (const std::int64_t number = lua_tointegerx(lua, index, &isWhole); isWhole != 0) {
            return number;
        }
        [[fallthrough]];
    case LUA_TSTRING:
        chargeForText(lua, textAt(lua, index));
        return std::string(textAt(lua, index));
    default:
        fail(lua, std::string("the game cannot take a ") + luaL_typename(lua, index) + " here");
    }
}

} // namespace tumblewick::lua
