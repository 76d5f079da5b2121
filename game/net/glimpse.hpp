#pragma once

#include "net/messages.hpp"
#include "rules/view.hpp"

namespace tumblewick::net {

/// How one player stands toward the world.
struct Standing {
    std::int32_t hero = none;
    bool isWaiting = true; ///< Time stands still until someone acts.
    std::int32_t restarts = 0;
    std::int64_t taken = 0;   ///< How many of this player's wishes have been dealt with.
    std::int64_t takenAt = 0; ///< The beat of the last.
};

/// All that one player may know of the world. What changes its length comes last, to keep deltas small.
struct Glimpse {
    Standing standing;
    State state; ///< With no tiles or card tables, and no generator, waiting action or script's memory.
    std::vector<std::int32_t> sides; ///< The player's own, at each table.
    std::vector<SeenTable> tables;
    std::vector<ChangedTile> tiles;
    std::vector<std::string> texts; ///< Of the displays that show, and then of any open panel.
};

/// The part that is the same for every player.
Glimpse publicGlimpseOf(const World& world, std::vector<ChangedTile> tiles);

std::vector<ChangedTile> changedTilesOf(const World& world);

/// Adds what only a player of these sides may see. A side that is beaten has lost, whoever has won.
void addOwnPart(Glimpse& glimpse, const World& world, std::vector<std::int32_t> sides);

/// A glimpse made into a world that the rules and the controls can read.
struct Sight {
    Standing standing;
    World world; ///< Its hidden cards are stand-ins, in the order of the level's file.
    View view;
};

/// Reads glimpses of one level.
class GlimpseReader {
public:
    explicit GlimpseReader(std::shared_ptr<const Stage> stage);

    /// Each throws Breach.
    Glimpse glimpseIn(std::string_view bytes) const;
    Sight sightOf(const Glimpse& glimpse) const;

private:
    World m_start;
    Glimpse m_blank; ///< With the lengths that the level gives.
    std::vector<std::int32_t> m_unknownScripts;
};

TUMBLEWICK_FIELDS(Standing, hero, isWaiting, restarts, taken, takenAt)
TUMBLEWICK_FIELDS(Glimpse, standing, state, sides, tables, tiles, texts)

} // namespace tumblewick::net

namespace tumblewick {

TUMBLEWICK_FIELDS(SeenTable, state, plannedPosition, barred, isAnothersTurn)

template <>
inline constexpr bool comesAndGoes<cards::Play> = true;

} // namespace tumblewick
