#include "import/sokoban_notes.hpp"

namespace tumblewick {
namespace {

/// Without comment marks and the rules of dashes or stars that people draw round titles.
std::string_view bareText(std::string_view line) {
    constexpr std::string_view decoration = " \t;#*=-~/";
    line = trimmed(line);
    const std::size_t start = std::min(line.find_first_not_of(decoration), line.size());
    const std::string_view opening = line.substr(0, start);
    if (opening.ends_with('#') && start < line.size() && isDigit(line[start])) {
        return line.substr(start - 1); // "#12" is a title as it stands.
    }
    line.remove_prefix(start);
    const bool isFramed = opening.find_first_of("#*=-~") != std::string_view::npos;
    return isFramed ? line.substr(0, line.find_last_not_of(decoration) + 1) : line;
}

struct KeyAndValue {
    std::string key; ///< In lower case; empty if the line has none.
    std::string_view value;
};

KeyAndValue splitAtKey(std::string_view text) {
    const std::size_t colon = text.find(':');
    if (colon == std::string_view::npos) {
        return {};
    }
    return {lowerCase(trimmed(text.substr(0, colon))), trimmed(text.substr(colon + 1))};
}

bool isRemarkKey(std::string_view key) {
    constexpr std::array<std::string_view, 22> starts{
        "comment", "note",    "description", "date",  "id",       "email",      "e-mail", "url",
        "http",    "website", "homepage",    "moves", "pushes",   "difficulty", "solver", "optimizer",
        "time",    "boxes",   "version",     "best",  "snapshot", "save"};
    return std::ranges::any_of(starts, [&](std::string_view start) {
        const std::string_view rest = key.substr(std::min(start.size(), key.size()));
        return key.starts_with(start) && (rest.empty() || rest == "s" || !isLetter(rest.front()));
    });
}

Note classify(std::string_view text) {
    const auto [key, value] = splitAtKey(text);
    if (key == "title" || key == "name") {
        return {NoteKind::Title, std::string(value)};
    }
    if (key == "author" || key == "authors") {
        return {NoteKind::Author, std::string(value)};
    }
    if (key == "collection" || key == "set" || key == "levelset") {
        return {NoteKind::SetTitle, std::string(value)};
    }
    const bool isRemark = isRemarkKey(key) || lowerCase(text).starts_with("copyright");
    return {isRemark ? NoteKind::Remark : NoteKind::Plain, std::string(text)};
}

/// Some programs mark jumps and the current position with brackets and a star, which are not moves.
std::optional<std::string> movesIn(std::string_view text) {
    if (text.find_first_not_of("lurdLURD0123456789()[]* \t") != std::string_view::npos ||
        text.find_first_of("lurdLURD") == std::string_view::npos) {
        return std::nullopt;
    }
    std::string moves(text);
    std::erase_if(moves, [](char symbol) { return isOneOf(symbol, "[]* \t"); });
    return moves;
}

bool announcesSolution(std::string_view text) {
    const std::string lower = lowerCase(text);
    return lower.starts_with("solution") || lower.starts_with("best solution") || lower.starts_with("lurd");
}

class GapReader {
public:
    GapReader(std::span<const TextLine> lines, const SokobanPuzzle* above) : m_lines(lines), m_above(above) {}

    Gap read(bool hasBoardBelow) {
        Gap gap;
        bool afterBlank = false;
        while (m_at < m_lines.size()) {
            const TextLine& line = m_lines[m_at];
            if (isBlank(line.text) && !line.inCommentBlock) {
                afterBlank = true;
                ++m_at;
                continue;
            }
            std::optional<Note> note = readNote();
            if (!note) {
                continue;
            }
            if (gap.empty() || afterBlank) {
                gap.push_back({.touchesBoardAbove = gap.empty() && !afterBlank && m_above != nullptr});
            }
            afterBlank = false;
            gap.back().notes.push_back(std::move(*note));
        }
        if (!gap.empty()) {
            gap.back().touchesBoardBelow = hasBoardBelow && !afterBlank;
        }
        return gap;
    }

private:
    std::optional<Note> readNote() {
        if (std::optional<Note> solution = readSolution()) {
            return solution;
        }
        const TextLine& line = m_lines[m_at++];
        if (line.inCommentBlock) {
            const auto [key, value] = splitAtKey(bareText(line.text));
            const bool isMark =
                key.starts_with("comment") || lowerCase(bareText(line.text)).starts_with("comment-end");
            return Note{NoteKind::Remark, std::string(isMark ? value : trimmedRight(line.text))};
        }
        // "::" lines are the description of the .sok format that some programs put in every file.
        if (trimmed(line.text).starts_with("::") || bareText(line.text).empty()) {
            return std::nullopt;
        }
        return classify(bareText(line.text));
    }

    std::optional<Note> readSolution() {
        if (m_above == nullptr || m_lines[m_at].inCommentBlock || m_at < m_triedUntil) {
            return std::nullopt;
        }
        const std::string_view first = bareText(m_lines[m_at].text);
        const bool announced = announcesSolution(first) && !movesIn(first);
        std::size_t end = m_at;
        std::string moves;
        if (announced) {
            moves = movesIn(splitAtKey(first).value).value_or("");
            ++end;
            while (moves.empty() && end < m_lines.size() && isBlank(m_lines[end].text)) {
                ++end;
            }
        }
        for (; end < m_lines.size(); ++end) {
            const std::optional<std::string> more = movesIn(bareText(m_lines[end].text));
            if (!more) {
                break;
            }
            moves += *more;
        }
        // Titles such as "Dull" are made of moves too.
        if (moves.empty() || (!announced && (m_guessesLeft-- <= 0 || !solves(moves, *m_above)))) {
            m_triedUntil = end;
            return std::nullopt;
        }
        m_at = end;
        return Note{NoteKind::Solution, moves};
    }

    std::span<const TextLine> m_lines;
    const SokobanPuzzle* m_above;
    std::size_t m_at = 0;
    int m_guessesLeft = 8; ///< Each guess plays the level, so a file must not be able to ask for millions.
    std::size_t m_triedUntil = 0; ///< Lines before this are known not to start a solution.
};

} // namespace

std::vector<TextLine> markCommentBlocks(const std::vector<std::string_view>& lines) {
    std::vector<TextLine> marked;
    std::size_t opening = lines.size();
    for (const std::string_view line : lines) {
        marked.push_back({line});
        const std::string start = lowerCase(bareText(line).substr(0, std::string_view("comment-end").size()));
        if (start.starts_with("comment:")) {
            opening = marked.size() - 1; // One that is never closed is a comment of a single line.
        } else if (start == "comment-end" || start == "comment_end") {
            for (std::size_t number = std::min(opening, marked.size() - 1); number < marked.size();
                 ++number) {
                marked[number].inCommentBlock = true;
            }
            opening = lines.size();
        }
    }
    return marked;
}

Gap readGap(std::span<const TextLine> lines, const SokobanPuzzle* above, bool hasBoardBelow) {
    return GapReader(lines, above).read(hasBoardBelow);
}

} // namespace tumblewick
