#pragma once

#include "base/problems.hpp"
#include "logic/action.hpp"

namespace tumblewick {

/// Something wrong at one place of a source.
struct Fault {
    std::int32_t offset = 0;
    Severity severity = Severity::Error;
    std::string text;
};

/// A stretch of the source and what it is, for highlighting and renaming.
struct Token {
    enum class Kind : std::uint8_t { Verb, Keyword, Id, Property, Text, Delay, Comment };

    Kind kind = Kind::Text;
    std::int32_t offset = 0;
    std::int32_t length = 0;
    std::string id; ///< Of an Id, without its escapes.
};

/// After a syntax error, which is a fatal fault, the tree is empty and the tokens stop there.
template <class Tree>
struct Parsed {
    Tree tree;
    std::vector<Token> tokens; ///< In the order of the source.
    std::vector<Fault> faults;
};

/// Reads either spelling: actions on one line, or a block in braces.
Parsed<Actions> parseActions(std::string_view source);

/// Reads text that may hold references, such as a display's. Any text can be read so.
Parsed<Phrase> parsePhrase(std::string_view source);

} // namespace tumblewick
