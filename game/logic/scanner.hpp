#pragma once

#include "logic/parser.hpp"

#include <functional>

// What the parsers of actions and of conditions share. For logic/ alone.
namespace tumblewick {

struct SyntaxError {
    Fault fault;
};

/// A place in a source, and the words that can be read from there.
class Scanner {
public:
    /// Whether what is being read ends before this offset.
    using EndsAt = std::function<bool(std::size_t)>;

    explicit Scanner(std::string_view source) : m_source(source) {}

    std::size_t offset() const { return m_at; }
    bool atEnd() const { return m_at >= m_source.size(); }

    /// 0 past the end.
    char at(std::size_t offset) const { return offset < m_source.size() ? m_source[offset] : '\0'; }
    char peek() const { return at(m_at); }

    /// The first offset from this one whose character is not one of these.
    std::size_t past(std::string_view characters, std::size_t offset) const;
    void skip(std::string_view characters) { m_at = past(characters, m_at); }

    /// Steps over the text if it is next.
    bool take(std::string_view text);

    /// The letters, digits and underscores that start there.
    std::string_view wordAt(std::size_t offset) const;

    /// Steps over that many characters, and notes what they were.
    void takeToken(Token::Kind kind, std::size_t length);

    /// These drop white space at both ends, unless a backslash keeps it.
    Name readName(Token::Kind kind, const EndsAt& endsAt);
    Phrase readPhrase(const EndsAt& endsAt);

    /// `[id.property]`, if that is next.
    std::optional<Fragment> readReference();

    /// What is next, for a message.
    std::string found() const;

    [[noreturn]] static void fail(std::size_t offset, std::string text);
    void note(std::size_t offset, Severity severity, std::string text);

    /// Counts one level of branches or brackets for as long as it lives. Fails past the limit.
    class Nesting {
    public:
        explicit Nesting(Scanner& scanner);
        Nesting(const Nesting&) = delete;
        Nesting& operator=(const Nesting&) = delete;
        ~Nesting() { --m_scanner.m_depth; }

    private:
        Scanner& m_scanner;
    };

    template <class Tree>
    Parsed<Tree> finish(Tree tree) {
        return {std::move(tree), std::move(m_tokens), std::move(m_faults)};
    }

private:
    std::string readPlain(Token::Kind kind, const EndsAt& endsAt, bool keepsLastSpace);

    /// The offset of the dot, if a reference starts there.
    std::optional<std::size_t> dotOfReferenceAt(std::size_t offset) const;

    std::string_view m_source;
    std::size_t m_at = 0;
    int m_depth = 0;
    std::vector<Token> m_tokens;
    std::vector<Fault> m_faults;
};

inline constexpr std::string_view spaces = " \t\r";

/// Reads up to the ":" or "{" that follows a condition.
Condition readCondition(Scanner& scanner);

} // namespace tumblewick
