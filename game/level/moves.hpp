#pragma once

#include "boards/board.hpp"
#include "level/heroes.hpp"

// The move notation of tests, stored solutions and replays. docs/moves.md describes it.
namespace tumblewick {

/// What a player can tell a hero to do. The steps are in the order of Direction.
enum class Command : std::uint8_t {
    North,
    East,
    South,
    West,
    Use,
    Back,
    Switch,
    UndoRoom, ///< In a puzzle room, undo and restart are inputs like any other.
    RestartRoom,
    Press, ///< A panel's button. It has no letter, and nor has the next.
    Order, ///< To a board.
};
inline constexpr std::string_view commandLetters = "urdlebszx";

constexpr bool isForRoom(Command command) {
    return command == Command::UndoRoom || command == Command::RestartRoom;
}

constexpr Command stepToward(Direction direction) {
    return static_cast<Command>(direction);
}

constexpr std::optional<Direction> directionOf(Command command) {
    return command <= Command::West ? std::optional(static_cast<Direction>(command)) : std::nullopt;
}

constexpr char letterOf(Command command) {
    return commandLetters.at(static_cast<std::size_t>(command));
}

/// `{ID VERB ARG...}`
struct BoardCommand {
    std::string board;
    std::string verb;
    std::vector<std::string> arguments;
    std::optional<BoardOrder> order; ///< If it is one. That of a card table has only its kind.
};

struct MoveToken {
    enum class Kind : std::uint8_t {
        Command,
        Tick,
        Undo,
        Restart,
        Board,    ///< `index` is into boardCommands.
        Address,  ///< `@name`; `index` is into names.
        Together, ///< `[...]`; `index` is into togethers.
        GroupStart,
        GroupEnd, ///< `index` is its GroupStart.
    };

    Kind kind = Kind::Tick;
    Command command = Command::North;
    std::int32_t count = 1;
    std::int32_t index = 0;
};

/// Parsed moves. Counts are kept, not expanded, so their size follows the text's.
struct Moves {
    std::vector<MoveToken> tokens;
    std::vector<std::vector<MoveToken>> togethers; ///< Each holds only commands, boards and addresses.
    std::vector<BoardCommand> boardCommands;
    std::vector<std::string> names;
    bool settle = true; ///< False if they end in "!".
    std::string file;
    int line = 1;
};

/// `file` and `firstLine` say where the text came from. Throws InputError.
Moves parseMoves(std::string_view text, const std::string& file, int firstLine = 1);

/// Walks through moves one symbol at a time, repeating counts and groups.
class MoveCursor {
public:
    explicit MoveCursor(const Moves& moves) : m_tokens(moves.tokens) {}

    /// Null after the last. Never a group's start or end.
    const MoveToken* next();

private:
    const std::vector<MoveToken>& m_tokens;
    std::size_t m_position = 0;
    std::int32_t m_timesGiven = 0;
    std::vector<std::int32_t> m_roundsLeft; ///< For each open group.
};

} // namespace tumblewick
