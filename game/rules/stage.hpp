#pragma once

#include "level/blueprint.hpp"
#include "level/colors.hpp"
#include "level/heroes.hpp"

namespace tumblewick {

/// An index that points at nothing.
constexpr std::int32_t none = -1;

/// The gates that open together: one circuit for each colour, and one for the exit gates.
using Circuit = std::uint8_t;
constexpr Circuit exitCircuit = colorNames.size();
constexpr Circuit circuitCount = exitCircuit + 1;

enum class ButtonShape : std::uint8_t { Square, Round, Timer };

/// A tile's properties in the form that a tick needs, with no look-ups by name.
struct TileRule {
    const Piece* piece = nullptr;
    Behaviour behaviour = Behaviour::Plain;
    bool isGround = false;
    Circuit circuit = 0;
    ButtonShape shape = ButtonShape::Square;
    std::int32_t becomes = none; ///< Index into Stage::tiles.
};

struct MoverRule {
    const Piece* piece = nullptr;
    std::optional<Hero> hero;
    std::int32_t speedPercent = 100;
    bool pushesRow = false;
};

/// What is fixed to one cell.
struct Site {
    std::int32_t firstFixture = 0;
    std::int32_t fixtureEnd = 0;
    std::int32_t button = none;
};

/// Everything about a level that never changes in play. All copies of a world share one.
class Stage {
public:
    /// `playable` comes from playableBlueprint.
    explicit Stage(Blueprint playable);
    Stage(const Stage&) = delete; // The rules point into `level`.
    Stage& operator=(const Stage&) = delete;

    /// The hero's index among the movers, or none if the level does not have that hero.
    std::int32_t moverOf(Hero hero) const { return heroMovers[static_cast<std::size_t>(hero)]; }

    std::int32_t objectIndexOf(const Piece& object) const {
        return static_cast<std::int32_t>(&object - level.objects.data());
    }

    Blueprint level;               ///< Its tiles also hold those that liquids become.
    std::vector<TileRule> tiles;   ///< One for each of level.tiles.
    std::vector<MoverRule> movers; ///< Heroes, then boxes, each in file order: the order that settles ties.
    std::vector<const Piece*> fixtures; ///< The objects that never move, by cell.
    Grid<Site> sites;
    std::vector<Cell> buttons;
    std::array<std::vector<Cell>, circuitCount> gates;
    std::array<std::int32_t, heroNames.size()> heroMovers{none, none, none, none};
    std::int32_t goalCount = 0;
    std::int32_t coinCount = 0;
    std::int32_t bonusCount = 0;
    bool hasClock = false;
    bool isEndless = false;
    bool isWonByGoals = false;

private:
    void addTiles();
    void addMovers();
    void addSites();
};

/// Reads, checks and prepares a level with the stock pieces. Throws InputError if it cannot be played.
std::shared_ptr<const Stage> makeStage(const Level& level, Problems& problems);

} // namespace tumblewick
