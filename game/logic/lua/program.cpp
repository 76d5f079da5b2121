#include "logic/lua/program.hpp"

#include "base/text.hpp"
#include "logic/lua/constants.hpp"
#include "logic/lua/machine.hpp"
#include "logic/lua/parts.hpp"

namespace tumblewick::lua {
namespace {

int appendChunk(lua_State* /*lua*/, const void* bytes, std::size_t size, void* output) {
    static_cast<std::string*>(output)->append(static_cast<const char*>(bytes), size);
    return 0;
}

void loadChunk(lua_State* lua, const std::string& chunk, const char* mode) {
    if (luaL_loadbufferx(lua, chunk.data(), chunk.size(), chunkName, mode) != LUA_OK) {
        lua_error(lua);
    }
}

/// Leaves the table of its globals on the stack, and returns where.
int runTopLevel(lua_State* lua, const Program& program) {
    const int globals = openGlobals(lua);
    loadChunk(lua, program.compiled, "b");
    lua_insert(lua, -2);
    lua_setupvalue(lua, -2, 1);
    lua_call(lua, 0, 0);
    Machine::of(lua).finishLoading();
    return globals;
}

void listFunctions(lua_State* lua, int globals, Program& program) {
    for (lua_pushnil(lua); lua_next(lua, globals) != 0; lua_pop(lua, 1)) {
        if (lua_type(lua, -2) == LUA_TSTRING && lua_isfunction(lua, -1)) {
            lua_Debug where{};
            lua_pushvalue(lua, -1);
            lua_getinfo(lua, ">S", &where);
            program.functions.emplace(textAt(lua, -2), program.lineInFile(std::max(where.linedefined, 1)));
        }
    }
}

} // namespace

bool Program::mentions(std::string_view word) const {
    for (std::size_t at = source.find(word); at != std::string::npos; at = source.find(word, at + 1)) {
        if ((at == 0 || !isPartOfWord(source[at - 1])) && !isPartOfWord(source[at + word.size()])) {
            return true;
        }
    }
    return false;
}

Outcome load(Program& program, Host& host) {
    Machine machine(program, host, Machine::Purpose::Loading);
    Outcome outcome;
    outcome.failure = machine.protect([&](lua_State* lua) {
        loadChunk(lua, program.source, "t");
        lua_dump(lua, appendChunk, &program.compiled, 0);
        lua_pop(lua, 1);
        const int globals = runTopLevel(lua, program);
        encodeState(lua);
        listFunctions(lua, globals, program);
    });
    if (outcome.failure && program.compiled.empty() && outcome.failure->kind == Failure::Kind::Error) {
        outcome.failure->kind = Failure::Kind::Syntax;
    }
    outcome.instructions = machine.instructions();
    return outcome;
}

Outcome call(const Program& program, std::string_view function, const Datum& argument, std::string_view state,
             Host& host) {
    Machine machine(program, host, Machine::Purpose::Calling);
    Outcome outcome;
    Constants constants;
    outcome.failure = machine.protect([&](lua_State* lua) {
        const int globals = runTopLevel(lua, program);
        machine.setLine(program.functions.find(function)->second);
        const std::string atFirst = encodeState(lua);
        if (!state.empty()) {
            decodeState(lua, state);
        }
        constants.record(lua);
        machine.watch(constants);

        lua_getfield(lua, globals, std::string(function).c_str());
        pushDatum(lua, argument);
        lua_call(lua, 1, 1);
        constants.requireSameLocals(lua);
        machine.setLine(program.functions.find(function)->second);
        constants.requireSameTables(lua);
        outcome.result = lua_istable(lua, -1) || lua_isfunction(lua, -1) ? Datum(true) : datumAt(lua, -1);
        std::string afterwards = encodeState(lua);
        outcome.state = afterwards == atFirst ? "" : std::move(afterwards);
    });
    outcome.instructions = machine.instructions();
    return outcome;
}

} // namespace tumblewick::lua
