#pragma once

#include "logic/lua/host.hpp"

#include <map>

// Each call has a Lua interpreter of its own, which runs the script's top level and then one function. So
// nothing but the `state` table can outlast a call, and any thread can play any copy of a world.
namespace tumblewick::lua {

struct Program {
    std::string file;
    int firstLine = 1; ///< In that file.
    std::string source;
    std::string compiled;                              ///< By us: a script can never load bytecode.
    std::map<std::string, int, std::less<>> functions; ///< The global ones, each with its line.

    /// Lua counts lines from the script's own first.
    int lineInFile(int line) const { return firstLine + line - 1; }

    bool defines(std::string_view function) const { return functions.contains(function); }

    /// Whether the whole word is anywhere in its text.
    bool mentions(std::string_view word) const;
};

struct Failure {
    enum class Kind : std::uint8_t { Syntax, Error, Limit };

    Kind kind = Kind::Error;
    int line = 1; ///< In the program's file.
    std::string text;
};

struct Outcome {
    std::optional<Failure> failure;
    Datum result;
    std::string state; ///< As bytes, afterwards; empty if that is as the top level leaves it.
    std::int64_t instructions = 0;
};

/// Compiles the source, and runs the top level to find the functions. It is left with none if either fails.
Outcome load(Program& program, Host& host);

/// `state` is from an earlier outcome, or empty.
Outcome call(const Program& program, std::string_view function, const Datum& argument, std::string_view state,
             Host& host);

} // namespace tumblewick::lua
