#include "level/moves.hpp"

#include "base/encoding.hpp"
#include "base/limits.hpp"
#include "base/problems.hpp"

#include <fmt/core.h>

#include <map>

namespace tumblewick {
namespace {

using Kind = MoveToken::Kind;

/// Sums and products of counts stop here, which keeps them from overflowing.
constexpr std::int64_t pastLimit = limits::moveSymbols + 1;

struct BoardVerb {
    std::string_view name;
    std::size_t fewestArguments;
    std::size_t mostArguments;
};

constexpr std::array<BoardVerb, 14> boardVerbs{{{"swap", 4, 4},
                                                {"left", 0, 0},
                                                {"right", 0, 0},
                                                {"down", 0, 0},
                                                {"rotate", 0, 0},
                                                {"drop", 0, 0},
                                                {"cursor", 2, 2},
                                                {"pick", 2, 2},
                                                {"hint", 0, 0},
                                                {"play", 1, 3},
                                                {"draw", 0, 1},
                                                {"discard", 1, 1},
                                                {"end_turn", 0, 0},
                                                {"press", 1, 1}}};

std::optional<MoveToken> tokenForLetter(char letter) {
    switch (letter) {
    case 't':
        return MoveToken{Kind::Tick};
    case 'z':
        return MoveToken{Kind::Undo};
    case 'x':
        return MoveToken{Kind::Restart};
    default:
        break;
    }
    if (isOneOf(letter, commandLetters)) {
        return MoveToken{Kind::Command, static_cast<Command>(commandLetters.find(letter))};
    }
    return std::nullopt;
}

class MoveParser {
public:
    MoveParser(std::string_view text, const std::string& file, int firstLine)
        : m_text(text), m_moves{.file = file, .line = firstLine} {}

    Moves parse() {
        while (skipSpace()) {
            if (m_text[m_at] == '!') {
                readStop();
            } else if (m_text[m_at] == ')') {
                closeGroup();
            } else {
                readCounted();
            }
        }
        if (m_groups.size() > 1) {
            fail(m_groups.back().offset, "this \"(\" is never closed");
        }
        return std::move(m_moves);
    }

private:
    struct Group {
        std::size_t offset = 0;
        std::size_t firstToken = 0;
        std::int64_t count = 1;
        std::int64_t symbols = 0; ///< In one round.
    };

    [[noreturn]] void fail(std::size_t offset, std::string_view text) const {
        const std::string_view before = m_text.substr(0, offset);
        const auto line = static_cast<int>(m_moves.line + std::ranges::count(before, '\n'));
        const std::size_t column = offset - (before.rfind('\n') + 1) + 1;
        throw InputError(m_moves.file, line, fmt::format("in the moves, at column {}: {}", column, text));
    }

    /// False at the end of the text.
    bool skipSpace() {
        m_at = std::min(m_text.find_first_not_of(whiteSpace, m_at), m_text.size());
        return m_at < m_text.size();
    }

    void readStop() {
        const std::size_t offset = m_at++;
        if (skipSpace()) {
            fail(offset, "\"!\" may only come at the end");
        }
        m_moves.settle = false;
    }

    void readCounted() {
        const std::size_t offset = m_at;
        std::int64_t count = isDigit(m_text[m_at]) ? 0 : 1;
        for (; m_at < m_text.size() && isDigit(m_text[m_at]); ++m_at) {
            count = std::min((count * 10) + (m_text[m_at] - '0'), pastLimit);
        }
        const bool hasCount = m_at > offset;
        if (hasCount && (!skipSpace() || isOneOf(m_text[m_at], "0123456789@)!"))) {
            fail(offset, "a count must be followed by a symbol or a group");
        }
        if (m_text[m_at] == '(') {
            openGroup(count);
            return;
        }
        MoveToken token = m_text[m_at] == '[' ? readTogether() : readSymbol();
        token.count = static_cast<std::int32_t>(count);
        if (count > 0) {
            m_moves.tokens.push_back(token);
        }
        const std::size_t weight = token.kind == Kind::Together ? m_moves.togethers.back().size() : 1;
        countSymbols(count * static_cast<std::int64_t>(std::max<std::size_t>(weight, 1)), offset);
    }

    void countSymbols(std::int64_t symbols, std::size_t offset) {
        m_groups.back().symbols += symbols;
        if (m_groups.back().symbols > limits::moveSymbols) {
            fail(offset,
                 fmt::format("they are past the limit of {} symbols", withThousands(limits::moveSymbols)));
        }
    }

    // Groups that run once or hold nothing leave no tokens, so no arrangement of brackets can make the
    // cursor work without giving symbols.
    void openGroup(std::int64_t count) {
        m_groups.push_back({m_at++, m_moves.tokens.size(), count});
        if (count != 1) {
            m_moves.tokens.push_back({.kind = Kind::GroupStart, .count = static_cast<std::int32_t>(count)});
        }
    }

    void closeGroup() {
        if (m_groups.size() == 1) {
            fail(m_at, "this \")\" closes nothing");
        }
        ++m_at;
        const Group group = m_groups.back();
        m_groups.pop_back();
        if (group.count * group.symbols == 0) {
            m_moves.tokens.resize(group.firstToken);
        } else if (group.count != 1) {
            m_moves.tokens.push_back(
                {.kind = Kind::GroupEnd, .index = static_cast<std::int32_t>(group.firstToken)});
        }
        countSymbols(group.count * group.symbols, group.offset);
    }

    MoveToken readSymbol() {
        if (m_text[m_at] == '{') {
            return readBoardCommand();
        }
        if (m_text[m_at] == '@') {
            return readAddress();
        }
        const std::optional<MoveToken> token = tokenForLetter(lowerCase(m_text[m_at]));
        if (!token) {
            const std::string character = toUtf8(toCodePoints(m_text.substr(m_at, 4)).substr(0, 1));
            fail(m_at, fmt::format("{} is not a move", inQuotes(character)));
        }
        ++m_at;
        return *token;
    }

    MoveToken readAddress() {
        const std::size_t offset = m_at++;
        const std::size_t end = std::min(m_text.find_first_of(" \t\n\r()[]{}@!", m_at), m_text.size());
        if (end == m_at) {
            fail(offset, "\"@\" must be followed by a name");
        }
        const auto [entry, isNew] =
            m_nameIndexes.emplace(m_text.substr(m_at, end - m_at), m_moves.names.size());
        if (isNew) {
            m_moves.names.emplace_back(entry->first);
        }
        m_at = end;
        return {.kind = Kind::Address, .index = entry->second};
    }

    MoveToken readTogether() {
        const std::size_t offset = m_at++;
        std::vector<MoveToken> inputs;
        while (skipSpace() && m_text[m_at] != ']') {
            const std::size_t symbolOffset = m_at;
            inputs.push_back(readSymbol());
            const Kind kind = inputs.back().kind;
            if (kind == Kind::Tick || kind == Kind::Undo || kind == Kind::Restart) {
                fail(symbolOffset, "t, z and x are not inputs, so they cannot stand between \"[\" and \"]\"");
            }
        }
        if (m_at == m_text.size()) {
            fail(offset, "this \"[\" is never closed");
        }
        ++m_at;
        m_moves.togethers.push_back(std::move(inputs));
        return {.kind = Kind::Together, .index = static_cast<std::int32_t>(m_moves.togethers.size() - 1)};
    }

    MoveToken readBoardCommand() {
        const std::size_t offset = m_at;
        const std::size_t end = m_text.find('}', offset);
        if (end == std::string_view::npos) {
            fail(offset, "this \"{\" is never closed");
        }
        std::string inside(m_text.substr(offset + 1, end - offset - 1));
        std::ranges::replace_if(inside, [](char letter) { return isOneOf(letter, whiteSpace); }, ' ');
        const std::vector<std::string> words = listItems(inside, ' ');
        if (words.size() < 2) {
            fail(offset, "a board command is written {ID VERB ARG...}");
        }
        BoardCommand command{words[0], lowerCase(words[1]), {words.begin() + 2, words.end()}};
        checkVerb(command, offset);
        command.order = orderOf(command, offset);
        m_moves.boardCommands.push_back(std::move(command));
        m_at = end + 1;
        return {.kind = Kind::Board, .index = static_cast<std::int32_t>(m_moves.boardCommands.size() - 1)};
    }

    std::optional<BoardOrder> orderOf(const BoardCommand& command, std::size_t offset) const {
        const std::optional<OrderKind> kind = orderNames.find(command.verb);
        if (kind && isForCards(*kind)) { // Its arguments may be names, which only a table knows.
            return BoardOrder{*kind};
        }
        std::array<std::int32_t, 4> numbers{};
        for (std::size_t place = 0; kind && place < command.arguments.size(); ++place) {
            const std::optional<std::int64_t> number = parseInteger(command.arguments[place]);
            if (!number) {
                fail(offset, fmt::format("{} takes whole numbers, not {}", command.verb,
                                         inQuotes(command.arguments[place])));
            }
            numbers.at(place) =
                static_cast<std::int32_t>(std::clamp<std::int64_t>(*number, -1, limits::boardSide));
        }
        return kind ? std::optional(BoardOrder{*kind, {numbers[0], numbers[1]}, {numbers[2], numbers[3]}})
                    : std::nullopt;
    }

    void checkVerb(const BoardCommand& command, std::size_t offset) const {
        const auto* verb = std::ranges::find(boardVerbs, command.verb, &BoardVerb::name);
        if (verb == boardVerbs.end()) {
            std::vector<std::string> known(boardVerbs.size());
            std::ranges::transform(boardVerbs, known.begin(), &BoardVerb::name);
            fail(offset, fmt::format("unknown command {}{}", inQuotes(command.verb),
                                     suggestion(command.verb, known)));
        }
        const std::size_t given = command.arguments.size();
        if (given < verb->fewestArguments || given > verb->mostArguments) {
            fail(offset, fmt::format("{} does not take {}", verb->name,
                                     counted(std::ssize(command.arguments), "argument")));
        }
    }

    std::string_view m_text;
    std::size_t m_at = 0;
    Moves m_moves;
    std::vector<Group> m_groups{Group{}}; ///< The first stands for the whole text.
    std::map<std::string_view, std::int32_t> m_nameIndexes;
};

} // namespace

Moves parseMoves(std::string_view text, const std::string& file, int firstLine) {
    return MoveParser(text, file, firstLine).parse();
}

const MoveToken* MoveCursor::next() {
    while (m_position < m_tokens.size()) {
        const MoveToken& token = m_tokens[m_position];
        if (token.kind == Kind::GroupStart) {
            m_roundsLeft.push_back(token.count);
        } else if (token.kind == Kind::GroupEnd) {
            if (--m_roundsLeft.back() > 0) {
                m_position = token.index;
            } else {
                m_roundsLeft.pop_back();
            }
        } else if (m_timesGiven < token.count) {
            ++m_timesGiven;
            return &token;
        }
        m_timesGiven = 0;
        ++m_position;
    }
    return nullptr;
}

} // namespace tumblewick
