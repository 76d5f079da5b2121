#include "base/limits.hpp"
#include "import/sokoban_board.hpp"
#include "rules/replay.hpp"

#include <fmt/core.h>

namespace tumblewick {
namespace {

std::string faultOf(const Rows& rows) {
    const Census census = censusOf(rows);
    if (isPastSizeLimit(rows)) {
        return fmt::format("it is past the limit of {0} x {0} cells", limits::levelSide);
    }
    if (census.players + census.boxes + census.goals > limits::levelObjects) {
        return fmt::format("it is past the limit of {} objects", withThousands(limits::levelObjects));
    }
    if (census.players != 1) {
        return census.players == 0 ? "it has no player (@ or +)"
                                   : fmt::format("it has {} players", census.players);
    }
    if (census.goals == 0) {
        return "it has no goals";
    }
    return {};
}

/// Gives each node the puzzle's line, so that later messages point into the collection.
class LevelBuilder {
public:
    explicit LevelBuilder(const SokobanPuzzle& puzzle) : m_puzzle(puzzle), m_board(gridOf(puzzle.rows)) {}

    xml::Node build() const {
        xml::Node root = element("level");
        root.set("format", std::to_string(levelFormat)).set("title", m_puzzle.title).set("theme", "wood");
        if (!m_puzzle.author.empty()) {
            root.set("author", m_puzzle.author);
        }
        if (!m_puzzle.notes.empty()) {
            root.children.push_back(element("notes", m_puzzle.notes));
        }
        root.children.push_back(tiles());
        root.children.push_back(objects());
        for (const std::string& moves : m_puzzle.solutions) {
            root.children.push_back(element("solution", moves).set("rules", std::to_string(rulesVersion)));
        }
        return root;
    }

private:
    xml::Node element(std::string name, std::string text = {}) const {
        xml::Node node = xml::element(std::move(name), std::move(text));
        node.line = m_puzzle.line;
        return node;
    }

    std::vector<Cell> cellsWith(std::string_view symbols) const {
        std::vector<Cell> cells;
        for (const Cell cell : m_board.cells()) {
            if (isOneOf(m_board[cell], symbols)) {
                cells.push_back(cell);
            }
        }
        return cells;
    }

    xml::Node tiles() const {
        xml::Node section = element("tiles");
        section.children.push_back(element("key").set("symbol", "#").set("type", "wall"));
        section.children.push_back(element("key").set("symbol", ".").set("type", "floor"));

        // Space outside the walls is void, unless a gap lets the player out there.
        const Grid<bool> outside = outsideOf(m_board);
        const Grid<bool> walkable = floodFill(m_board.width(), m_board.height(), cellsWith("@+"),
                                              [&](Cell /*from*/, Cell cell) { return m_board[cell] != '#'; });
        Rows rows(m_board.height());
        for (const Cell cell : m_board.cells()) {
            const bool isVoid = m_board[cell] == ' ' && outside[cell] && !walkable[cell];
            const char ground = isVoid ? ' ' : '.';
            rows[cell.y] += m_board[cell] == '#' ? '#' : ground;
        }
        for (const std::string& row : rows) {
            section.children.push_back(element("row", std::string(trimmedRight(row))));
        }
        return section;
    }

    xml::Node objects() const {
        constexpr std::array<std::pair<const char*, const char*>, 3> symbolsByType{
            {{"hero", "@+"}, {"crate", "$*"}, {"goal", ".+*"}}};
        xml::Node section = element("objects");
        for (const auto& [type, symbols] : symbolsByType) {
            for (const Cell cell : cellsWith(symbols)) {
                xml::Node& object = section.children.emplace_back(element("object"));
                object.set("type", type).set("x", std::to_string(cell.x)).set("y", std::to_string(cell.y));
            }
        }
        return section;
    }

    const SokobanPuzzle& m_puzzle;
    Grid<char> m_board;
};

/// A few characters can ask for millions of steps, which no solution does and which take seconds to play.
bool isMostlyCounts(const std::string& text) {
    constexpr std::size_t mostStepsForCharacter = 200;
    try {
        const Moves moves = parseMoves(text, "");
        MoveCursor cursor(moves);
        for (std::size_t steps = 0; cursor.next() != nullptr; ++steps) {
            if (steps > text.size() * mostStepsForCharacter) {
                return true;
            }
        }
    } catch (const InputError&) {
        return false; // Playing them finds that too.
    }
    return false;
}

} // namespace

void SokobanCollection::add(SokobanPuzzle puzzle, const std::string& file) {
    if (puzzles.size() + 1 >= limits::packFiles) { // pack.xml is one of the files.
        throw InputError(file, puzzle.line,
                         fmt::format("the collection is past the limit of {} files in a pack",
                                     withThousands(limits::packFiles)));
    }
    puzzles.push_back(std::move(puzzle));
}

bool finishPuzzle(SokobanPuzzle& puzzle, Problems& problems) {
    puzzle.rows = trimmedBoard(std::move(puzzle.rows));
    const std::string name = puzzle.title.empty() ? "this level" : "the level " + inQuotes(puzzle.title);
    const std::string fault = puzzle.fault.empty() ? faultOf(puzzle.rows) : puzzle.fault;
    if (!fault.empty()) {
        problems.error(puzzle.line, fmt::format("{} is left out: {}", name, fault));
        return false;
    }
    const Census census = censusOf(puzzle.rows);
    if (census.boxes != census.goals) {
        problems.warning(puzzle.line, fmt::format("{} has {} for {}", name, counted(census.boxes, "box"),
                                                  counted(census.goals, "goal")));
    }
    if (!isWalledIn(puzzle.rows)) {
        problems.warning(puzzle.line, fmt::format("{} is not closed in by walls", name));
    }
    constexpr std::size_t mostTried = 8; // Each try builds the level. `verify` tries them all.
    for (const std::string& moves : puzzle.solutions | std::views::take(mostTried)) {
        if (!solves(moves, puzzle)) {
            problems.warning(puzzle.line,
                             fmt::format("a solution of {} does not win; it is kept as stale", name));
        }
    }
    return true;
}

Level levelOf(const SokobanPuzzle& puzzle, const Path& file) {
    return {file, {.root = LevelBuilder(puzzle).build()}};
}

bool solves(const std::string& moves, const SokobanPuzzle& puzzle) {
    const SokobanPuzzle board{.rows = trimmedBoard(puzzle.rows)};
    if (!faultOf(board.rows).empty() || isMostlyCounts(moves)) {
        return false;
    }
    Problems unused("");
    return !whySolutionFails(makeStage(levelOf(board, ""), unused), {.moves = moves});
}

} // namespace tumblewick
