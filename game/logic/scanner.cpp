#include "logic/scanner.hpp"

#include "base/limits.hpp"

#include <fmt/core.h>

namespace tumblewick {

std::size_t Scanner::past(std::string_view characters, std::size_t offset) const {
    return std::min(m_source.find_first_not_of(characters, offset), m_source.size());
}

bool Scanner::take(std::string_view text) {
    const bool isNext = m_source.substr(m_at).starts_with(text);
    m_at += isNext ? text.size() : 0;
    return isNext;
}

std::string_view Scanner::wordAt(std::size_t offset) const {
    std::size_t end = offset;
    while (isPartOfWord(at(end))) {
        ++end;
    }
    return end == offset ? "" : m_source.substr(offset, end - offset);
}

void Scanner::takeToken(Token::Kind kind, std::size_t length) {
    m_tokens.push_back({kind, static_cast<std::int32_t>(m_at), static_cast<std::int32_t>(length)});
    m_at += length;
}

std::string Scanner::readPlain(Token::Kind kind, const EndsAt& endsAt, bool keepsLastSpace) {
    const std::size_t start = m_at;
    std::string text;
    std::size_t lastSpaces = 0;
    while (!atEnd() && !endsAt(m_at)) {
        const bool isEscaped = peek() == '\\' && m_at + 1 < m_source.size();
        m_at += isEscaped ? 1 : 0;
        lastSpaces = !isEscaped && isOneOf(peek(), whiteSpace) ? lastSpaces + 1 : 0;
        text += m_source[m_at++];
    }
    if (keepsLastSpace && dotOfReferenceAt(m_at)) {
        lastSpaces = 0;
    }
    text.resize(text.size() - lastSpaces);
    if (!text.empty()) {
        m_tokens.push_back({kind, static_cast<std::int32_t>(start),
                            static_cast<std::int32_t>(m_at - start - lastSpaces),
                            kind == Token::Kind::Id ? text : ""});
    }
    return text;
}

Name Scanner::readName(Token::Kind kind, const EndsAt& endsAt) {
    skip(spaces);
    const auto start = static_cast<std::int32_t>(m_at);
    return {readPlain(kind, endsAt, false), start};
}

Phrase Scanner::readPhrase(const EndsAt& endsAt) {
    skip(spaces);
    const EndsAt endsPlain = [&](std::size_t offset) {
        return endsAt(offset) || dotOfReferenceAt(offset);
    };
    Phrase phrase;
    while (!atEnd() && !endsAt(m_at)) {
        if (std::optional<Fragment> reference = readReference()) {
            phrase.push_back(std::move(*reference));
        } else if (std::string plain = readPlain(Token::Kind::Text, endsPlain, true); !plain.empty()) {
            phrase.push_back({std::move(plain)});
        }
    }
    return phrase;
}

std::optional<std::size_t> Scanner::dotOfReferenceAt(std::size_t offset) const {
    if (at(offset) != '[') {
        return std::nullopt;
    }
    std::optional<std::size_t> dot;
    std::size_t end = offset + 1;
    for (; end < m_source.size() && !isOneOf(at(end), "[]\n"); end += at(end) == '\\' ? 2 : 1) {
        dot = at(end) == '.' ? end : dot;
    }
    if (!dot || at(end) != ']' || past(spaces, offset + 1) == *dot) {
        return std::nullopt;
    }
    const std::size_t wordEnd = *dot + 1 + wordAt(*dot + 1).size();
    const bool isName = wordEnd > *dot + 1 && !isDigit(at(*dot + 1)); // "[1.5]" is only text.
    return isName && past(spaces, wordEnd) == end ? dot : std::nullopt;
}

std::optional<Fragment> Scanner::readReference() {
    const std::optional<std::size_t> dot = dotOfReferenceAt(m_at);
    if (!dot) {
        return std::nullopt;
    }
    take("[");
    Fragment reference{.id = readName(Token::Kind::Id, [&](std::size_t offset) { return offset == *dot; })};
    take(".");
    reference.property =
        readName(Token::Kind::Property, [&](std::size_t offset) { return at(offset) == ']'; });
    take("]");
    return reference;
}

std::string Scanner::found() const {
    const std::string_view rest = m_source.substr(m_at, m_source.find('\n', m_at) - m_at);
    if (rest.empty()) {
        return atEnd() ? "the end" : "the end of the line";
    }
    return inQuotes(rest);
}

void Scanner::fail(std::size_t offset, std::string text) {
    throw SyntaxError{{static_cast<std::int32_t>(offset), Severity::Fatal, std::move(text)}};
}

void Scanner::note(std::size_t offset, Severity severity, std::string text) {
    m_faults.push_back({static_cast<std::int32_t>(offset), severity, std::move(text)});
}

Scanner::Nesting::Nesting(Scanner& scanner) : m_scanner(scanner) {
    if (scanner.m_depth == limits::actionDepth) {
        fail(scanner.offset(),
             fmt::format("the actions are nested past the limit of {} deep", limits::actionDepth));
    }
    ++scanner.m_depth;
}

Parsed<Phrase> parsePhrase(std::string_view source) {
    Scanner scanner(source);
    Phrase phrase = scanner.readPhrase([](std::size_t /*offset*/) { return false; });
    return scanner.finish(std::move(phrase));
}

} // namespace tumblewick
