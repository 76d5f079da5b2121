#include "logic/scanner.hpp"

#include <fmt/core.h>

#include <utility>

namespace tumblewick {
namespace {

constexpr std::string_view digits = "0123456789";
constexpr std::string_view endsOfArgument = ",&|:;}\n";
constexpr std::string_view betweenActions = " \t\r\n,&;";
constexpr std::int64_t longestDelay = 1'000'000'000;

class ActionParser {
public:
    explicit ActionParser(std::string_view source)
        : m_in(source), m_lastOffset(trimmedRight(source).size() - 1),
          m_isOneLine(trimmed(source).find('\n') == std::string_view::npos) {}

    Parsed<Actions> parse() {
        try {
            return m_in.finish(readAll());
        } catch (const SyntaxError& error) {
            m_in.note(error.fault.offset, error.fault.severity, error.fault.text);
            return m_in.finish(Actions());
        }
    }

private:
    [[noreturn]] void expected(std::string_view what) const {
        const bool hasLostLines = m_isInBlock && m_isOneLine;
        Scanner::fail(m_in.offset(),
                      fmt::format("expected {}, but found {}{}", what, m_in.found(),
                                  hasLostLines ? "; a block needs a line for each action, and in XML only a "
                                                 "child element keeps its lines"
                                               : ""));
    }

    void require(std::string_view sign, std::string_view what) {
        m_in.skip(spaces);
        if (!m_in.take(sign)) {
            expected(what);
        }
    }

    Actions readAll() {
        m_in.skip(whiteSpace);
        m_isInBlock = m_in.peek() == '{';
        Actions actions = m_isInBlock ? readBlock() : readList();
        m_in.skip(" \t\r\n;");
        if (!m_in.atEnd()) {
            expected(m_isInBlock ? "nothing after the block" : "\",\" or the end");
        }
        return actions;
    }

    Actions readList() {
        Actions actions;
        for (m_in.skip(whiteSpace); !m_in.atEnd(); m_in.skip(betweenActions)) {
            actions.push_back(readAction());
            requireEndOfAction();
        }
        return actions;
    }

    void requireEndOfAction() {
        m_in.skip(spaces);
        if (!m_in.atEnd() && !isOneOf(m_in.peek(), m_isInBlock ? ",&;\n}" : ",&;\n")) {
            expected("a delay in milliseconds, or the next action");
        }
    }

    Actions readBlock() {
        m_in.skip(whiteSpace);
        const std::size_t start = m_in.offset();
        require("{", "\"{\"");
        const bool wasInline =
            std::exchange(m_isInline, !isOneOf(m_in.at(m_in.past(spaces, m_in.offset())), "\n#/"));
        Actions actions;
        for (skipBetweenLines(); !m_in.take("}"); skipBetweenLines()) {
            if (m_in.atEnd()) {
                Scanner::fail(start, "this \"{\" is never closed");
            }
            if (isKeyword("if") && m_in.at(m_in.past(spaces, m_in.offset() + 2)) != ':') {
                actions.push_back(readBlockIf());
            } else {
                actions.push_back(readAction());
                requireEndOfAction();
            }
        }
        m_isInline = wasInline;
        return actions;
    }

    void skipBetweenLines() {
        m_in.skip(betweenActions);
        while (m_in.peek() == '#' || (m_in.peek() == '/' && m_in.at(m_in.offset() + 1) == '/')) {
            std::size_t end = m_in.offset();
            while (end <= m_lastOffset && m_in.at(end) != '\n') {
                ++end;
            }
            m_in.takeToken(Token::Kind::Comment, end - m_in.offset());
            m_in.skip(betweenActions);
        }
    }

    bool isKeyword(std::string_view word) const { return lowerCase(m_in.wordAt(m_in.offset())) == word; }

    bool takeKeyword(std::string_view word) {
        const bool isNext = isKeyword(word);
        if (isNext) {
            m_in.takeToken(Token::Kind::Keyword, word.size());
            m_in.skip(spaces);
        }
        return isNext;
    }

    Action readBlockIf() {
        const Scanner::Nesting nesting(m_in);
        Action action{.verb = Verb::If, .offset = static_cast<std::int32_t>(m_in.offset())};
        bool hasCondition = takeKeyword("if");
        while (hasCondition) {
            Condition condition = readCondition(m_in);
            action.branches.push_back({std::move(condition), readBlock()});
            skipBetweenLines();
            const bool hasElse = takeKeyword("else");
            hasCondition = takeKeyword(hasElse ? "if" : "elseif");
            if (hasElse && !hasCondition) {
                action.branches.push_back({std::nullopt, readBlock()});
            }
        }
        return action;
    }

    void readLineIf(Action& action) {
        const Scanner::Nesting nesting(m_in);
        const bool wasInLineIf = std::exchange(m_isInLineIf, true);
        bool hasCondition = true;
        do {
            Branch& branch = action.branches.emplace_back();
            m_in.skip(gap());
            hasCondition = action.branches.size() == 1 || isOneOf(m_in.peek(), "[!(");
            if (hasCondition) {
                branch.condition = readCondition(m_in);
                require(":", "\":\" after the condition");
            }
            readBranch(branch.actions);
        } while (hasCondition && takeAfterGap('|'));
        m_isInLineIf = wasInLineIf;
    }

    void readBranch(Actions& actions) {
        do {
            m_in.skip(gap());
            if (!m_in.atEnd() && !isOneOf(m_in.peek(), "|,;}\n")) {
                actions.push_back(readAction());
            }
        } while (takeAfterGap('&'));
    }

    /// Outside a block, a long line may be wrapped.
    std::string_view gap() const { return m_isInBlock ? spaces : whiteSpace; }

    bool takeAfterGap(char sign) {
        const bool isNext = m_in.at(m_in.past(gap(), m_in.offset())) == sign;
        if (isNext) {
            m_in.skip(gap());
            m_in.take({&sign, 1});
        }
        return isNext;
    }

    Action readAction() {
        Action action{.offset = static_cast<std::int32_t>(m_in.offset())};
        const std::string word(m_in.wordAt(m_in.offset()));
        if (word.empty()) {
            expected("an action, such as unlock:door");
        }
        action.verb = verbNames.find(word).value_or(Verb::Unknown);
        m_in.takeToken(action.verb == Verb::If ? Token::Kind::Keyword : Token::Kind::Verb, word.size());
        m_in.skip(spaces);
        if (action.verb == Verb::Unknown) {
            readUnknown(action, word);
        } else if (!takesNothing(action.verb)) {
            require(":", fmt::format("\":\" after {}", word));
            readArguments(action);
        }
        if (action.verb != Verb::If) {
            readDelay(action);
        }
        return action;
    }

    void readUnknown(Action& action, const std::string& word) {
        if (lowerCase(word) == "else" || lowerCase(word) == "elseif") {
            Scanner::fail(action.offset, fmt::format("this {} follows no if", word));
        }
        action.target = {word, action.offset};
        m_in.note(action.offset, Severity::Error,
                  fmt::format("unknown action {}{}", inQuotes(word), suggestion(word, verbNames.list())));
        m_in.take(":");
        action.values.push_back(readText());
    }

    void readArguments(Action& action) {
        switch (action.verb) {
        case Verb::If:
            readLineIf(action);
            break;
        case Verb::Speak:
            action.values.push_back(readText());
            break;
        case Verb::PlaySound:
            action.target = readName(Token::Kind::Text, "a sound's file");
            break;
        case Verb::Send:
            action.target = readName(Token::Kind::Text, "a message");
            if (takeCommaOfArgument()) {
                action.values.push_back(readText());
            }
            break;
        case Verb::Teleport:
            action.values.push_back(readValue("x"));
            require(",", "\",\" and y");
            action.values.push_back(readValue("y"));
            if (takeCommaOfArgument()) {
                action.values.push_back(readValue("z"));
            }
            break;
        case Verb::Set:
            readAssignment(action);
            break;
        default:
            readIdAndMore(action);
        }
    }

    void readIdAndMore(Action& action) {
        action.target = readName(Token::Kind::Id, "an id");
        if (action.verb == Verb::SequenceInput) {
            require(",", "\",\" and the id of the input");
            action.detail = readName(Token::Kind::Id, "the id of the input");
        } else if (action.verb == Verb::SetBit || action.verb == Verb::Add) {
            require(",", "\",\" and a number");
            action.values.push_back(readValue("a number"));
        } else if ((action.verb == Verb::Draw || action.verb == Verb::GainMana) && takeCommaOfArgument()) {
            action.values.push_back(readValue("a number"));
        } else if (action.verb == Verb::Move) {
            require(",", "\",\" and left, right or down");
            action.values.push_back(readValue("left, right or down"));
        }
        for (int number = 0; action.verb == Verb::Swap && number < 4; ++number) {
            require(",", "\",\" and two cells, as x1,y1,x2,y2");
            action.values.push_back(readValue("a number"));
        }
    }

    void readAssignment(Action& action) {
        std::optional<std::size_t> dot;
        for (std::size_t at = m_in.offset(); at <= m_lastOffset && !isOneOf(m_in.at(at), "=,&|:;}\n"); ++at) {
            dot = m_in.at(at) == '.' ? at : dot;
            at += m_in.at(at) == '\\' ? 1 : 0;
        }
        if (!dot || m_in.past(spaces, m_in.offset()) == *dot) {
            expected("id.property=value");
        }
        action.target = m_in.readName(Token::Kind::Id, [&](std::size_t at) { return at == *dot; });
        m_in.take(".");
        const std::string_view property = m_in.wordAt(m_in.offset());
        if (property.empty()) {
            expected("a property");
        }
        action.detail = {std::string(property), static_cast<std::int32_t>(m_in.offset())};
        m_in.takeToken(Token::Kind::Property, property.size());
        require("=", "\"=\" and a value");
        action.values.push_back(readValue("a value"));
    }

    bool endsArgument(std::size_t at) const { return isOneOf(m_in.at(at), endsOfArgument); }

    Name readName(Token::Kind kind, std::string_view what) {
        Name name = m_in.readName(kind, [this](std::size_t at) { return endsArgument(at); });
        if (name.text.empty()) {
            expected(what);
        }
        return name;
    }

    Phrase readValue(std::string_view what) {
        Phrase value = m_in.readPhrase([this](std::size_t at) { return endsArgument(at); });
        if (value.empty()) {
            expected(what);
        }
        return value;
    }

    /// For an argument that may be left out.
    bool takeCommaOfArgument() {
        const std::size_t next = m_in.past(spaces, m_in.offset() + 1);
        const bool isLast = next > m_lastOffset || m_in.at(next) == '\n';
        return !isLast && !startsAction(m_in.offset() + 1) && !isBareAction(next) && m_in.take(",");
    }

    void readDelay(Action& action) {
        if (!m_in.take(":")) {
            return;
        }
        m_in.skip(spaces);
        const std::string_view word = m_in.wordAt(m_in.offset());
        if (word.empty() && takesNothing(action.verb)) {
            return;
        }
        const std::optional<std::int64_t> delay = parseInteger(word);
        if (!delay || *delay > longestDelay) {
            expected(fmt::format("a delay of up to {} milliseconds", withThousands(longestDelay)));
        }
        action.delay = *delay;
        m_in.takeToken(Token::Kind::Delay, word.size());
    }

    Phrase readText() {
        return m_in.readPhrase([this](std::size_t at) {
            warnOfSwallowedAction(at);
            return endsText(at) || startsDelay(at);
        });
    }

    bool endsText(std::size_t at) const {
        const char sign = m_in.at(at);
        if (at > m_lastOffset || (m_isInLineIf && sign == '|')) {
            return true;
        }
        if (m_isInBlock && endsLineOfBlock(sign == ';' ? m_in.past(spaces, at + 1) : at)) {
            return true;
        }
        const bool isLineSpelling = !m_isInBlock || m_isInLineIf;
        return isLineSpelling && isOneOf(sign, ",&\n") && startsAction(at + 1);
    }

    bool endsLineOfBlock(std::size_t at) const {
        if (m_in.at(at) != '}') {
            return m_in.at(at) == '\n';
        }
        const std::size_t next = m_in.past(spaces, at + 1);
        const bool endsBranch =
            isOneOf(m_in.at(next), "\n}") || lowerCase(m_in.wordAt(next)).starts_with("else");
        return at == m_lastOffset || (m_isInline && endsBranch);
    }

    bool startsDelay(std::size_t at) const {
        if (m_in.at(at) != ':') {
            return false;
        }
        const std::size_t end = m_in.past(digits, at + 1);
        return end > at + 1 && endsText(m_in.past(spaces, end));
    }

    /// Whether an action starts there, as far as text that runs up to it can tell.
    bool startsAction(std::size_t at) const {
        const std::size_t start = m_in.past(spaces, m_in.at(at) == '\n' ? at + 1 : at);
        const std::string_view word = m_in.wordAt(start);
        if (verbNames.find(word) && m_in.at(start + word.size()) == ':') {
            return true;
        }
        // In prose a space follows the comma, so "Play, win" stays text.
        return isBareAction(m_in.at(at - 1) == '\n' ? start : at);
    }

    bool isBareAction(std::size_t at) const {
        const std::string_view word = m_in.wordAt(at);
        const std::size_t end = m_in.past(spaces, at + word.size());
        return takesNothing(verbNames.find(word).value_or(Verb::Unknown)) &&
               (end > m_lastOffset || isOneOf(m_in.at(end), ",&|\n"));
    }

    /// Text is never refused, but ",unlcok:" in it is hardly meant to be read out.
    void warnOfSwallowedAction(std::size_t at) {
        const bool couldEnd = m_isInBlock ? m_isOneLine && m_in.at(at) == ' ' : isOneOf(m_in.at(at), ",&");
        const std::string_view word = couldEnd ? m_in.wordAt(at + 1) : "";
        if (word.empty() || m_in.at(at + 1 + word.size()) != ':' || at < m_warnedUpTo || endsText(at)) {
            return;
        }
        m_warnedUpTo = at + 1;
        if (const std::string hint = suggestion(word, verbNames.list()); !hint.empty()) {
            m_in.note(at + 1, Severity::Warning,
                      fmt::format("{} is part of the text{}", inQuotes(word),
                                  m_isInBlock ? ", which runs to the end of its line" : hint));
        }
    }

    Scanner m_in;
    std::size_t m_lastOffset; ///< Of the last character that is not white space.
    bool m_isOneLine;
    bool m_isInBlock = false;
    bool m_isInline = false; ///< The innermost block began on its brace's own line, and so may end on it.
    bool m_isInLineIf = false;
    std::size_t m_warnedUpTo = 0;
};

} // namespace

Parsed<Actions> parseActions(std::string_view source) {
    return ActionParser(source).parse();
}

} // namespace tumblewick
