#pragma once

#include "logic/lua/machine.hpp"

#include <set>

namespace tumblewick::lua {

/// All that a script's top level has made, but for its `state`. A change to any of it would be forgotten at
/// the end of the call, which would puzzle its author, so it is an error instead.
class Constants {
public:
    /// Leaves a table of its own on the stack.
    void record(lua_State* lua);

    /// Whether there are some, and few enough to check at every line.
    bool areLocalsQuickToCheck() const;

    // These raise a Lua error.
    void requireSameLocals(lua_State* lua) const;
    void requireSameTables(lua_State* lua) const;

private:
    struct Local {
        std::string name;
        lua_Integer function = 0; ///< One that has it as an upvalue, among the values kept.
        int upvalue = 0;
        std::uint64_t identity = 0;
    };

    struct Table {
        lua_Integer place = 0; ///< Among the values kept.
        std::uint64_t contents = 0;
    };

    void keep(lua_State* lua, int index, const std::string& name);
    void recordFunction(lua_State* lua, lua_Integer place);
    void recordTable(lua_State* lua, lua_Integer place);

    int m_kept = 0;                   ///< Where the tables and functions are listed on the stack.
    std::vector<std::string> m_names; ///< For each of those, a variable that leads to it.
    std::set<const void*> m_seen;
    std::vector<Local> m_locals;
    std::vector<Table> m_tables;
};

} // namespace tumblewick::lua
