#include "logic/lua/machine.hpp"

#include "base/limits.hpp"
#include "base/text.hpp"
#include "logic/lua/constants.hpp"

#include <fmt/format.h>

#include <cstdlib>
#include <utility>

namespace tumblewick::lua {
namespace {

constexpr int instructionsBetweenHooks = 100;
constexpr double bytesInInstruction = 64;

/// Numbers are written, and strings are ordered, alike on every machine.
locale_t plainLocale() {
    static const locale_t locale = newlocale(LC_ALL_MASK, "C", nullptr);
    return locale;
}

/// Takes the digits off the front.
std::optional<int> takeLine(std::string_view& text) {
    const std::size_t digits = std::min({text.find_first_not_of("0123456789"), text.size(), std::size_t{8}});
    const std::optional<std::int64_t> line = parseInteger(text.substr(0, digits));
    text.remove_prefix(digits);
    return line;
}

} // namespace

Machine::Machine(const Program& program, Host& host, Purpose purpose)
    : m_program(program), m_host(host), m_purpose(purpose), m_outerLocale(uselocale(plainLocale())),
      m_line(program.firstLine) {
    m_lua = lua_newstate(allocate, this);
    if (m_lua == nullptr) {
        uselocale(m_outerLocale);
        throw std::bad_alloc();
    }
    *static_cast<Machine**>(lua_getextraspace(m_lua)) = this;
    lua_sethook(m_lua, hook, LUA_MASKCOUNT, instructionsBetweenHooks);
}

Machine::~Machine() {
    lua_close(std::exchange(m_lua, nullptr));
    uselocale(m_outerLocale);
}

void* Machine::allocate(void* self, void* block, std::size_t oldSize, std::size_t size) {
    Machine& machine = *static_cast<Machine*>(self);
    // For a new block, Lua gives its type in place of an old size.
    const bool isString = block == nullptr && oldSize == LUA_TSTRING;
    oldSize = block == nullptr ? 0 : oldSize;
    if (size == 0) {
        std::free(block);
        machine.m_bytes -= oldSize;
        return nullptr;
    }
    void* moved = size <= oldSize || machine.mayGrow(size - oldSize) ? std::realloc(block, size) : nullptr;
    if (moved != nullptr) {
        machine.m_bytes += size - oldSize;
        machine.m_longestString = std::max(machine.m_longestString, isString ? size : 0);
    }
    return moved;
}

bool Machine::mayGrow(std::size_t growth) {
    constexpr std::size_t mostBytes = limits::scriptMegabytes << 20U;
    constexpr double costOfCollection = 20'000; // Lua collects all its garbage, and then asks again.
    const bool fits = growth <= mostBytes - m_bytes;
    m_spent += fits ? static_cast<double>(growth) / bytesInInstruction : costOfCollection;
    m_lineOfRefusal = fits ? m_lineOfRefusal : presentLine();
    return fits;
}

void Machine::hook(lua_State* lua, lua_Debug* event) {
    Machine& machine = of(lua);
    if (event->event == LUA_HOOKLINE) {
        // A change shows only as the next line begins.
        machine.m_isAtFaultyLine = true;
        machine.m_constants->requireSameLocals(lua);
        machine.m_isAtFaultyLine = false;
        machine.m_line = machine.m_program.lineInFile(event->currentline);
        return;
    }
    // One instruction can compare two whole strings, so all count for more once there is a long one.
    constexpr double bytesCompared = 4096;
    const double weight = std::max(1.0, static_cast<double>(machine.m_longestString) / bytesCompared);
    machine.charge(instructionsBetweenHooks * weight);
}

void Machine::charge(double instructions) {
    m_spent += instructions;
    if (m_stoppedBy == Limit::None && m_spent > limits::scriptInstructions) {
        m_stoppedBy = Limit::Instructions;
        m_line = presentLine();
    }
    if (m_stoppedBy != Limit::None) {
        lua_sethook(m_lua, hook, LUA_MASKCOUNT, 1); // So that nothing that is left to close can run.
        lua_pushnil(m_lua);
        lua_error(m_lua);
    }
}

void Machine::refuseToCatchLimit(int status) {
    if (status == LUA_ERRMEM && m_stoppedBy == Limit::None) {
        m_stoppedBy = Limit::Memory;
        m_line = m_lineOfRefusal > 0 ? m_lineOfRefusal : presentLine();
    }
    charge(1);
    if (m_isAtFaultyLine) {
        lua_error(m_lua);
    }
}

void Machine::finishLoading() {
    charge(0);
    m_isLoading = false;
    m_spentLoading = std::exchange(m_spent, 0);
}

void Machine::watch(Constants& constants) {
    m_constants = &constants;
    if (constants.areLocalsQuickToCheck()) {
        lua_sethook(m_lua, hook, LUA_MASKCOUNT | LUA_MASKLINE, instructionsBetweenHooks);
    }
}

/// What the top level prints is shown once, and not again for each call.
void Machine::print(std::string text) {
    if (!m_isLoading || m_purpose == Purpose::Loading) {
        m_host.print(presentLine(), std::move(text));
    }
}

int Machine::presentLine() const {
    lua_Debug frame{};
    for (int depth = 0; m_lua != nullptr && lua_getstack(m_lua, depth, &frame) != 0; ++depth) {
        if (lua_getinfo(m_lua, "l", &frame) != 0 && frame.currentline > 0) {
            return m_program.lineInFile(frame.currentline);
        }
    }
    return m_line;
}

int Machine::noteLineOfError(lua_State* lua) {
    Machine& machine = of(lua);
    if (machine.m_stoppedBy == Limit::None && !machine.m_isAtFaultyLine) {
        machine.m_line = machine.presentLine();
    }
    return 1;
}

/// Turns the script's line numbers in the message into the file's.
Failure Machine::failureOf(std::string_view message) const {
    constexpr std::size_t longestMessage = 300;
    constexpr std::string_view mention = " at line ";
    const std::string prefix = std::string(chunkName + 1) + ":";
    Failure failure{.line = m_line};
    if (message.starts_with(prefix)) {
        message.remove_prefix(prefix.size());
        failure.line = m_program.lineInFile(takeLine(message).value_or(1));
        message = trimmed(message.substr(std::min<std::size_t>(1, message.size())));
    }
    message = message.substr(0, longestMessage);
    if (const std::size_t at = message.find(mention);
        at != std::string_view::npos && m_program.compiled.empty()) {
        failure.text = message.substr(0, at + mention.size());
        message.remove_prefix(failure.text.size());
        failure.text += std::to_string(m_program.lineInFile(takeLine(message).value_or(1)));
    }
    failure.text += message;
    return failure;
}

std::optional<Failure> Machine::protect(const std::function<void(lua_State*)>& work) {
    using Work = std::function<void(lua_State*)>;
    lua_pushcfunction(m_lua, noteLineOfError);
    lua_pushcfunction(m_lua, [](lua_State* lua) {
        (*static_cast<const Work*>(lua_touserdata(lua, 1)))(lua);
        of(lua).charge(0);
        return 0;
    });
    lua_pushlightuserdata(m_lua, const_cast<Work*>(&work));
    const int status = lua_pcall(m_lua, 1, 0, 1);
    if (status == LUA_OK) {
        return std::nullopt;
    }
    if (m_stoppedBy == Limit::Instructions) {
        return Failure{Failure::Kind::Limit, m_line,
                       fmt::format("the script was stopped at the limit of {} instructions in one call",
                                   withThousands(limits::scriptInstructions))};
    }
    if (m_stoppedBy == Limit::Memory || status == LUA_ERRMEM) {
        return Failure{
            Failure::Kind::Limit, m_lineOfRefusal > 0 ? m_lineOfRefusal : m_line,
            fmt::format("the script was stopped at the limit of {} MB of memory", limits::scriptMegabytes)};
    }
    return failureOf(lua_type(m_lua, -1) == LUA_TSTRING ? textAt(m_lua, -1) : "an error with no message");
}

void fail(lua_State* lua, const std::string& text) {
    pushText(lua, text);
    lua_error(lua);
    std::abort(); // lua_error never returns, but does not say so.
}

} // namespace tumblewick::lua
