#pragma once

#include "logic/lua/program.hpp"

#include <lua.hpp>

#include <clocale>
#include <functional>

namespace tumblewick::lua {

class Constants;

/// Lua puts it, without the sign, in front of each message.
inline constexpr const char* chunkName = "=script";

/// One interpreter, within the limits on instructions and memory.
class Machine {
public:
    enum class Purpose : std::uint8_t { Loading, Calling };

    /// Both must outlive this.
    Machine(const Program& program, Host& host, Purpose purpose);
    Machine(const Machine&) = delete;
    Machine& operator=(const Machine&) = delete;
    ~Machine();

    static Machine& of(lua_State* lua) { return **static_cast<Machine**>(lua_getextraspace(lua)); }

    std::optional<Failure> protect(const std::function<void(lua_State*)>& work);

    /// Raises an error if that takes it past the limit, or if it has been stopped already.
    void charge(double instructions);
    std::int64_t instructions() const { return static_cast<std::int64_t>(m_spentLoading + m_spent); }

    /// For a status that a script's pcall has caught. Raises the error again if it must not be.
    void refuseToCatchLimit(int status);

    bool isLoading() const { return m_isLoading; }
    void finishLoading();

    /// From now on, notices the line that changes a top-level local. They must outlive the work.
    void watch(Constants& constants);

    Host& host() { return m_host; }
    void print(std::string text);

    /// Whose fault it is if something is found to be wrong while no Lua is running. It is a line of the file.
    void setLine(int line) { m_line = line; }

private:
    enum class Limit : std::uint8_t { None, Instructions, Memory };

    static void* allocate(void* self, void* block, std::size_t oldSize, std::size_t size);
    static void hook(lua_State* lua, lua_Debug* event);
    static int noteLineOfError(lua_State* lua);

    bool mayGrow(std::size_t growth);
    int presentLine() const;
    Failure failureOf(std::string_view message) const;

    const Program& m_program;
    Host& m_host;
    Purpose m_purpose;
    locale_t m_outerLocale;
    lua_State* m_lua = nullptr;
    Constants* m_constants = nullptr;
    std::size_t m_bytes = 0;
    std::size_t m_longestString = 0;
    double m_spentLoading = 0;
    double m_spent = 0;
    Limit m_stoppedBy = Limit::None;
    int m_line;
    int m_lineOfRefusal = 0; ///< Of the last request for more memory than is allowed.
    bool m_isLoading = true;
    bool m_isAtFaultyLine = false; ///< m_line is known to be where the error is.
};

/// Raises an error in the script.
[[noreturn]] void fail(lua_State* lua, const std::string& text);

/// Of a string or a number. A number on the stack is turned into a string.
inline std::string_view textAt(lua_State* lua, int index) {
    std::size_t size = 0;
    const char* text = luaL_checklstring(lua, index, &size);
    return {text, size};
}

inline void pushText(lua_State* lua, std::string_view text) {
    lua_pushlstring(lua, text.data(), text.size());
}

} // namespace tumblewick::lua
