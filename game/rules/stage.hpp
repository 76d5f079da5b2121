#pragma once

#include "boards/cards/table_state.hpp"
#include "boards/falling_game.hpp"
#include "boards/match_game.hpp"
#include "level/blueprint.hpp"
#include "level/card_table.hpp"
#include "level/colors.hpp"
#include "level/heroes.hpp"
#include "rules/wired/layout.hpp"

#include <map>

namespace tumblewick {

/// What switches together: one circuit for each colour of gate, one for the exit gates, and one for each
/// group of conveyors.
using Circuit = std::uint8_t;
constexpr Circuit exitCircuit = colorNames.size();
constexpr Circuit conveyorGroups = 2;
constexpr Circuit circuitCount = exitCircuit + 1 + conveyorGroups;

enum class ButtonShape : std::uint8_t { Square, Round, Timer };

/// A tile's properties in the form that a tick needs, with no look-ups by name.
struct TileRule {
    const Piece* piece = nullptr;
    Behaviour behaviour = Behaviour::Plain;
    bool isGround = false;
    Circuit circuit = 0;
    ButtonShape shape = ButtonShape::Square;
    Direction direction = Direction::South;
    std::bitset<4> closedSides; ///< Of an ice corner, by Direction.
    bool isSwitching = false;
    bool takesDeck = false; ///< A lift or a platform can cover it.
    std::int32_t crossings = 0;
    std::int32_t cycle = 0;      ///< In ticks.
    std::int32_t becomes = none; ///< Index into Stage::tiles.

    /// Likewise, for a tile that a script has laid, or that such a one has become.
    std::int32_t laidAs = none;

    /// Nothing to stand on, and nothing in the way.
    bool isSky() const {
        return behaviour == Behaviour::Plain && !isGround && !piece->has(Trait::BlocksFire);
    }

    bool isOpenToward(Direction side) const { return !closedSides[static_cast<std::size_t>(side)]; }

    /// For a hazard: the ticks left before it strikes, and 0 or less while it does. Tick 1 starts the cycle.
    std::int64_t ticksToStrike(std::int64_t tick) const {
        return cycle - piece->type->rhythm.beat - ((tick + cycle - 1) % cycle);
    }
};

/// All the cells that start with one timed tile, which act together.
struct TimedCells {
    std::int32_t tile = 0;
    std::vector<Cell> cells;
};

struct MoverRule {
    const Piece* piece = nullptr;
    std::optional<Hero> hero;
    std::int32_t element = none;
    std::int32_t speedPercent = 100;
    bool pushesRow = false;
    std::int32_t cycle = 0;
    std::int32_t becomes = none;

    bool isMonster = false;
    bool favoursLeft = false; ///< A monster's `turn`.
    Hero quarry = Hero::Pip;
    std::vector<Cell> route;
    bool snipes = false;

    bool isReserve = false; ///< It waits for a maker to send it out.
    bool hasLua = false;
    const Script* mind = nullptr; ///< A monster's choose_step.
    std::int32_t census = none;   ///< Which of Index::population counts it, if any maker makes its type.

    bool has(Trait trait) const { return piece->has(trait); }
    bool isBox() const { return !hero && !isMonster; }
};

/// A factory, a warp gate or a mothership. It acts only when nothing of its type is left, so one mover held
/// in reserve for each side is all that it can ever need.
struct MakerRule {
    const Piece* piece = nullptr;
    Cell cell;
    std::int32_t census = none;
    std::array<std::int32_t, 4> reserves{none, none, none, none}; ///< Movers, by Direction.
};

struct RaftRule {
    const Piece* piece = nullptr;
    const PieceType* waters = nullptr; ///< The tile that it floats on.
};

/// What is fixed to one cell.
struct Site {
    std::int32_t firstFixture = 0;
    std::int32_t fixtureEnd = 0;
    std::int32_t button = none;
    std::optional<Cell> twin; ///< Of a teleporter: the next of its colour in reading order, going round.
};

/// Where the rules keep an object: its place among one of these, or none of them.
struct Role {
    std::int32_t mover = none;
    std::int32_t fixture = none;
    std::int32_t raft = none;
    std::int32_t goalGroup = none;
    std::int32_t board = none; ///< Among those of its kind. A part has its card table's.
    cards::Place place;        ///< Of such a part.
};

/// A player may choose to have a level's clock stand still.
enum class Timekeeping : std::uint8_t { Usual, Stopped };

/// Everything about a level that never changes in play. All copies of a world share one.
class Stage {
public:
    /// `playable` comes from playableBlueprint.
    explicit Stage(Blueprint playable, Timekeeping timekeeping = Timekeeping::Usual);
    Stage(const Stage&) = delete; // The rules point into `level`.
    Stage& operator=(const Stage&) = delete;

    /// The hero's index among the movers, or none if the level does not have that hero.
    std::int32_t moverOf(Hero hero) const { return heroMovers[static_cast<std::size_t>(hero)]; }

    std::int32_t objectIndexOf(const Piece& object) const {
        return static_cast<std::int32_t>(&object - level.objects.data());
    }

    std::int32_t objectOfMover(std::int32_t mover) const { return objectIndexOf(*movers[mover].piece); }

    const Role& roleOf(const Piece& object) const { return roles[objectIndexOf(object)]; }

    /// The place of a board, given as an element, among those of its kind.
    std::int32_t boardNumberOf(std::int32_t element) const {
        return roles[layout.elements[element].object].board;
    }

    const CardTable& cardTable(std::int32_t number) const { return *level.objects[cardTables[number]].table; }

    /// The object that is this part of a card table.
    std::int32_t objectAt(std::int32_t table, cards::Place place) const {
        return cardTables[table] + 1 + cardTable(table).partAt(place);
    }

    /// None for a tile, and for an object that is not an element.
    std::int32_t elementOf(const Piece& piece) const {
        return piece.type->layer == Layer::Tile ? none : layout.elementOf[objectIndexOf(piece)];
    }

    Blueprint level;                    ///< With the tiles that pieces become, and the makers' reserves.
    std::vector<TileRule> tiles;        ///< One for each of level.tiles.
    std::vector<MoverRule> movers;      ///< Heroes, boxes, then monsters, in file order, which settles ties.
    std::vector<const Piece*> fixtures; ///< The objects that never move, by cell.
    Grid<Site> sites;
    std::vector<Cell> buttons;
    std::array<std::vector<Cell>, circuitCount> gates;
    std::vector<TimedCells> timed;
    std::vector<MakerRule> makers;
    std::vector<RaftRule> rafts;
    std::vector<const Piece*> weathers;
    std::vector<const Piece*> lights;
    std::vector<const Piece*> storms;   ///< Some of the weathers.
    std::vector<std::int32_t> monsters; ///< Movers.
    std::vector<std::int32_t> phantoms; ///< Some of those.
    std::vector<std::int32_t> shooters; ///< Movers.
    std::array<std::int32_t, heroNames.size()> heroMovers{none, none, none, none};
    std::vector<MatchRules> matchBoards;
    std::vector<FallingRules> fallingBoards;
    std::vector<std::int32_t> cardTables; ///< Objects.
    std::int32_t leadingBoard = none;     ///< An element; see leadingBoardOf().
    Layout layout;
    std::vector<Role> roles;                                    ///< As the level's objects.
    std::vector<std::vector<std::int32_t>> goalGroups;          ///< Fixtures.
    std::map<std::string, std::int32_t, std::less<>> laidTiles; ///< Those that scripts can lay, by type.
    std::int32_t deckTile = none;                               ///< What a lift or a platform is to stand on.
    std::int32_t goalCount = 0;
    std::int32_t coinCount = 0;
    std::int32_t bonusCount = 0;
    std::int32_t censusCount = 0;
    bool hasHeights = false;
    bool hasExplosiveBoxes = false;
    bool hasTileScripts = false;
    bool hasClock = false; ///< One that runs.
    bool isEndless = false;
    bool isWonByGoals = false;

private:
    void addReserves();
    void addTiles();
    void addTileRules();
    void addMovers();
    void addMover(const Piece& object);
    void addOtherObjects();
    void addSites();
    void addMachines();
    void addMakers();
    void addRoles();
    void addBoards();
    void digPitsForLifts();

    /// The index of the tile that this piece becomes, or none.
    std::int32_t tileLeftBy(const Piece& piece) const;

    std::size_t m_firstReserve = 0;                   ///< Among the objects.
    std::map<std::string, std::int32_t> m_addedTiles; ///< By type.
};

/// Reads, checks and prepares a level with its pack's and the player's mods. Throws InputError if it cannot
/// be played.
std::shared_ptr<const Stage> makeStage(const Level& level, Problems& problems,
                                       Timekeeping timekeeping = Timekeeping::Usual);

} // namespace tumblewick
