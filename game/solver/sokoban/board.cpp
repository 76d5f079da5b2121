#include "solver/sokoban/board.hpp"

#include "solver/box_reach.hpp"

#include <bit>

namespace tumblewick::sokoban {
namespace {

// Past these the tables of distances alone would take seconds and hundreds of megabytes.
constexpr std::size_t mostSquares = 20'000;
constexpr std::size_t mostBoxes = 1000;

bool isPlainCrate(const Piece& box) {
    return box.has(Trait::Cargo) && !box.values.flag("pushes_row") && box.values.number("speed", 100) > 0 &&
           !isLively(box);
}

bool isPlainObject(const Piece& object) {
    if (object.values.flag("disabled") || object.values.flag("absent") ||
        (object.has(Trait::BlocksBoxes) && !object.has(Trait::Solid))) {
        return false;
    }
    switch (object.behaviour()) {
    case Behaviour::Box:
        return isPlainCrate(object);
    case Behaviour::Goal:
        return object.acceptedKinds().empty();
    case Behaviour::Hero:
    case Behaviour::Sign:
    case Behaviour::Scenery:
    case Behaviour::Weather:
    case Behaviour::Light:
    case Behaviour::SoundSource:
    case Behaviour::Display:
        return true;
    default:
        return false;
    }
}

bool isPlainLevel(const World& world) {
    const Stage& stage = *world.stage;
    const auto isPlainTile = [&](Cell cell) {
        return world.tileAt(cell).behaviour == Behaviour::Plain;
    };
    const auto isOnGround = [&](const Mover& mover) {
        return mover.isInPlay() && world.tileAt(mover.cell).isGround;
    };
    for (const Cell cell : stage.level.cells.cells()) {
        if (!isPlainTile(cell)) {
            return false;
        }
    }
    return stage.isWonByGoals && !stage.isEndless && !stage.hasHeights &&
           stage.level.wiring->scripts.empty() &&
           std::ranges::count(stage.heroMovers, none) + 1 == std::ssize(stage.heroMovers) &&
           std::ranges::all_of(stage.level.objects, isPlainObject) &&
           std::ranges::all_of(world.state.movers, isOnGround);
}

/// Numbers the cells that the hero could reach.
Grid<std::int32_t> numberSquares(const World& world, Board& board) {
    const auto isFloor = [&](Cell /*from*/, Cell cell) {
        return world.tileAt(cell).isGround && std::ranges::none_of(world.fixturesAt(cell), [&](int fixture) {
                   return world.stage->fixtures[fixture]->has(Trait::Solid);
               });
    };
    const CellBox map = world.index.occupants.box();
    const Grid<bool> floor = floodFill(map.width(), map.height(), {world.state.movers.front().cell}, isFloor);
    Grid<std::int32_t> squares(map.width(), map.height(), wall);
    board.cells.emplace_back();
    for (const Cell cell : map.cells()) {
        if (floor[cell]) {
            squares[cell] = static_cast<std::int32_t>(board.cells.size());
            board.cells.push_back(cell);
        }
    }
    return squares;
}

void linkSquares(const Grid<std::int32_t>& squares, Board& board) {
    Random random;
    board.next.resize(board.cells.size());
    board.keys.resize(board.cells.size());
    for (std::size_t square = 1; square < board.size(); ++square) {
        board.keys[square] = random.next();
        for (Side side = 0; side < sideCount; ++side) {
            const Cell cell = neighbour(board.cells[square], allDirections[side]);
            board.next[square][side] = squares.contains(cell) ? static_cast<Square>(squares[cell]) : wall;
        }
    }
}

void placePieces(const World& world, const Grid<std::int32_t>& squares, Board& board) {
    board.start.hero = static_cast<Square>(squares[world.state.movers.front().cell]);
    for (const Cell cell : squares.cells()) {
        const auto square = static_cast<Square>(squares[cell]);
        const bool hasBox = world.index.occupants[cell] > 0; // The hero is mover 0.
        const bool hasGoal = std::ranges::any_of(world.fixturesAt(cell), [&](int fixture) {
            return world.stage->fixtures[fixture]->behaviour() == Behaviour::Goal;
        });
        board.hasGoalOutOfReach = board.hasGoalOutOfReach || (square == wall && hasGoal && !hasBox);
        if (square != wall && hasBox) {
            board.start.boxes.push_back(square);
        }
        if (square != wall && hasGoal) {
            board.goals.push_back(square);
        }
    }
}

} // namespace

void Position::moveBox(Square from, Square to) {
    boxes.erase(std::ranges::lower_bound(boxes, from));
    boxes.insert(std::ranges::lower_bound(boxes, to), to);
}

std::uint64_t Board::hashOf(const std::vector<Square>& boxes) const {
    std::uint64_t hash = 0;
    for (const Square box : boxes) {
        hash ^= keys[box];
    }
    return hash;
}

std::uint64_t Board::hashOf(const Position& position) const {
    return hashOf(position.boxes) ^ std::rotl(keys[position.hero], 1);
}

void Board::apply(Push push, Position& position) const {
    position.moveBox(push.from, next[push.from][push.side]);
    position.hero = push.from;
}

std::optional<Board> boardOf(const World& world) {
    if (!world.isPlaying() || !world.isAtRest() || !isPlainLevel(world)) {
        return std::nullopt;
    }
    Board board;
    const Grid<std::int32_t> squares = numberSquares(world, board);
    if (board.cells.size() > mostSquares) {
        return std::nullopt;
    }
    linkSquares(squares, board);
    placePieces(world, squares, board);
    if (board.start.boxes.size() > std::min(board.goals.size(), mostBoxes)) {
        return std::nullopt;
    }
    return board;
}

} // namespace tumblewick::sokoban
