#pragma once

#include "logic/lua/machine.hpp"

// What a script sees, for logic/lua/ alone. Any of these may raise a Lua error.
namespace tumblewick::lua {

// globals.cpp

/// Pushes the table that holds the script's globals and then its _ENV, and returns where the first is.
int openGlobals(lua_State* lua);

/// Pushes a list of the tables that hold the globals, and whatever the script has added to the libraries.
void pushStores(lua_State* lua);

void pushState(lua_State* lua);

// library.cpp

/// Pushes what a script gets for that name in the library, or in "" for a global. False if there is none.
bool pushFromLibrary(lua_State* lua, std::string_view library, std::string_view name);

/// Pushes a metatable that does arithmetic on strings, as Lua's own does.
void pushStringMetatable(lua_State* lua);

/// As tostring, but never with an address.
void pushAsText(lua_State* lua, int index);

// pattern_cost.cpp

/// At least as many steps as matching could take. `gsub` is Lua's own.
double stepsToMatch(lua_State* lua, lua_CFunction gsub, std::string_view subject, std::string_view pattern,
                    bool mayBeAnchored);

// ordering.cpp

/// Pushes a list of the table's keys in an order that is always the same, and returns its length.
int pushSortedKeys(lua_State* lua, int table);

int orderedPairs(lua_State* lua);
int orderedNext(lua_State* lua);
int stableSort(lua_State* lua);

// handles.cpp

void pushDatum(lua_State* lua, const Datum& datum);
Datum datumAt(lua_State* lua, int index);

/// Null if the value is not one.
const Handle* handleAt(lua_State* lua, int index);

void pushMethod(lua_State* lua, Handle handle, std::string_view name);

/// Raises an error while the top level runs, which must do the same whenever it does.
void requireRunningGame(lua_State* lua, std::string_view what);

// saved_state.cpp

/// Equal tables give equal bytes.
std::string encodeState(lua_State* lua);
void decodeState(lua_State* lua, std::string_view bytes);

} // namespace tumblewick::lua
