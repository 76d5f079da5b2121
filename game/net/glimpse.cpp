#include "net/glimpse.hpp"

#include "rules/card_tables.hpp"
#include "rules/snapshot.hpp"
#include "rules/tick.hpp"

namespace tumblewick::net {
namespace {

constexpr const char* impossibleWorld = "a world that cannot be";
constexpr std::size_t longestShown = 10'000;

void dropSecrets(State& state) {
    state.levelRandom = {};
    state.playRandom = {};
    state.delayed.clear();
    state.luaStates.clear();
    state.stoppedLua.clear();
    std::ranges::fill(state.rooms, Room());
}

/// Puts the cards that are not seen, in order, in the places of the hidden ones.
cards::TableState withStandIns(const SeenTable& seen) {
    cards::TableState table = seen.state;
    std::vector<std::int32_t> unseen;
    for (auto card = static_cast<std::int32_t>(table.cards.size()) - 1; card >= 0; --card) {
        if (table.cards[card].place.kind == cards::PlaceKind::Gone) {
            unseen.push_back(card);
        }
    }
    for (cards::Chore& chore : table.chores) {
        chore.number = chore.number == none && !unseen.empty() ? unseen.front() : chore.number;
    }
    const auto fill = [&](cards::PlaceKind kind, auto& holders) {
        for (std::int32_t number = 0; number < std::ssize(holders); ++number) {
            for (std::int32_t& card : holders[number].cards) {
                if (card == none && !unseen.empty()) {
                    card = unseen.back();
                    unseen.pop_back();
                    table.cards[card].place = {kind, number};
                }
            }
        }
    };
    fill(cards::PlaceKind::Deck, table.decks);
    fill(cards::PlaceKind::Hand, table.hands);
    fill(cards::PlaceKind::Zone, table.zones);
    if (cards::Play& plan = table.plan; plan.hand != none && plan.card == none) {
        require(std::cmp_less(static_cast<std::uint32_t>(plan.hand), table.hands.size()) &&
                    std::cmp_less(static_cast<std::uint32_t>(seen.plannedPosition),
                                  table.hands[plan.hand].cards.size()),
                impossibleWorld);
        plan.card = table.hands[plan.hand].cards[seen.plannedPosition];
    }
    for (cards::HandState& hand : table.hands) {
        hand.said = shownText(hand.said, longestShown);
    }
    return table;
}

bool areWithin(std::initializer_list<std::int64_t> numbers, std::int64_t most) {
    return std::ranges::all_of(numbers,
                               [&](std::int64_t number) { return number >= -most && number <= most; });
}

/// Beyond what isSound() asks, so that no sum of them overflows.
bool hasModestNumbers(const Glimpse& glimpse) {
    constexpr std::int64_t most64 = std::int64_t{1} << 60U;
    constexpr std::int64_t most32 = highestBoardScore;
    const State& state = glimpse.state;
    const auto isModestMover = [&](const Mover& mover) {
        return areWithin({mover.flightLength, mover.flightLeft, mover.reload}, most32);
    };
    const auto isModestMaker = [&](std::int32_t ticks) {
        return areWithin({ticks}, most32);
    };
    const auto isModestElement = [&](const Element& element) {
        return areWithin({element.due}, most64) && areWithin({element.count}, most32);
    };
    const auto isModestItem = [&](const auto& item) {
        return areWithin({item.second}, most64) && item.first == shownText(item.first, longestShown);
    };
    const auto isModestTile = [&](const ChangedTile& changed) {
        return areWithin({changed.tile.uses}, most32);
    };
    return state.tick >= 0 && state.clock >= 0 &&
           areWithin({state.tick, state.clock, state.score, state.moves, state.pushes}, most64) &&
           areWithin({glimpse.standing.taken, glimpse.standing.takenAt}, most64) &&
           std::ranges::all_of(state.movers, isModestMover) &&
           std::ranges::all_of(state.makers, isModestMaker) &&
           std::ranges::all_of(state.elements, isModestElement) &&
           std::ranges::all_of(state.inventory, isModestItem) &&
           std::ranges::all_of(glimpse.tiles, isModestTile);
}

/// What only the host can work out, since it takes scripts or secrets.
void takeHostsAnswers(const Glimpse& glimpse, View& view) {
    require(glimpse.texts.size() == view.displays.size() + (view.panel ? 1 : 0), impossibleWorld);
    for (std::size_t number = 0; number < glimpse.texts.size(); ++number) {
        ShownText& shown = number < view.displays.size() ? view.displays[number] : *view.panel;
        shown.text = shownText(glimpse.texts[number], longestShown);
    }
    for (std::size_t number = 0; number < glimpse.tables.size(); ++number) {
        view.cardTables[number].barred = glimpse.tables[number].barred;
    }
}

} // namespace

std::vector<ChangedTile> changedTilesOf(const World& world) {
    std::vector<ChangedTile> changed;
    const Grid<Tile>& tiles = *world.state.tiles;
    for (const Cell cell : tiles.cells()) {
        if (tiles[cell] != Tile{world.stage->level.cells[cell]}) {
            changed.push_back({cell, tiles[cell]});
        }
    }
    return changed;
}

Glimpse publicGlimpseOf(const World& world, std::vector<ChangedTile> tiles) {
    View view = viewOf(world);
    Glimpse glimpse{.state = world.state, .tiles = std::move(tiles)};
    dropSecrets(glimpse.state);
    glimpse.state.tiles = {};
    glimpse.state.cardTables.clear();
    glimpse.state.matchBoards = std::move(view.matchBoards);
    glimpse.state.fallingBoards = std::move(view.fallingBoards);
    for (ShownText& display : view.displays) {
        glimpse.texts.push_back(std::move(display.text));
    }
    if (view.panel) {
        glimpse.texts.push_back(view.panel->text);
    }
    return glimpse;
}

void addOwnPart(Glimpse& glimpse, const World& world, std::vector<std::int32_t> sides) {
    for (std::int32_t number = 0; number < std::ssize(sides); ++number) {
        const cards::Table table = tableOf(world, number);
        SeenTable& seen = glimpse.tables.emplace_back(seenBy(table, sides[number]));
        seen.barred = playsBarredByLua(world, number, seen.state);
        if (seen.state.result == BoardResult::Won && sides[number] != none && table.isBeaten(sides[number])) {
            seen.state.result = BoardResult::Lost;
            const bool endsLevel =
                world.stage->leadingBoard == world.stage->layout.elementOf[world.stage->cardTables[number]];
            glimpse.state.outcome = endsLevel && !world.isPlaying() ? Outcome::Lost : glimpse.state.outcome;
        }
    }
    glimpse.sides = std::move(sides);
}

GlimpseReader::GlimpseReader(std::shared_ptr<const Stage> stage)
    : m_start(arrangedWorld(std::move(stage))), m_blank(publicGlimpseOf(m_start, {})) {
    addOwnPart(m_blank, m_start, std::vector(m_start.state.cardTables.size(), none));
    // Without their memories they would only mislead. Those of tiles seldom have any, and may carry a hero.
    const std::vector<Attachment>& scripts = m_start.stage->level.wiring->attachments;
    for (std::int32_t number = 0; number < std::ssize(scripts); ++number) {
        if (scripts[number].type == nullptr || scripts[number].type->layer != Layer::Tile) {
            m_unknownScripts.push_back(number);
        }
    }
}

Glimpse GlimpseReader::glimpseIn(std::string_view bytes) const {
    Glimpse glimpse = m_blank;
    readWhole(bytes, glimpse);
    return glimpse;
}

Sight GlimpseReader::sightOf(const Glimpse& glimpse) const {
    const Stage& stage = *m_start.stage;
    const std::int32_t hero = glimpse.standing.hero;
    require(hasModestNumbers(glimpse) && glimpse.sides.size() == glimpse.tables.size() && hero >= none &&
                hero < std::ssize(allHeroes) && (hero == none || stage.moverOf(allHeroes.at(hero)) != none),
            impossibleWorld);
    World world{.stage = m_start.stage, .state = glimpse.state, .ownSides = glimpse.sides};
    dropSecrets(world.state);
    world.state.stoppedLua = m_unknownScripts;
    world.state.tiles = m_start.state.tiles;
    for (const ChangedTile& changed : glimpse.tiles) {
        require(stage.sites.contains(changed.cell), impossibleWorld);
        world.state.tiles.edit()[changed.cell] = changed.tile;
    }
    std::ranges::transform(glimpse.tables, std::back_inserter(world.state.cardTables), withStandIns);
    for (FallingState& board : world.state.fallingBoards) {
        board.queue.resize(FallingRules::mostPreviews + 1, shapeLetters.front());
    }
    require(isSound(world.state, stage), impossibleWorld);
    world.rebuildIndex();
    View view = viewOf(world);
    takeHostsAnswers(glimpse, view);
    return {glimpse.standing, std::move(world), std::move(view)};
}

} // namespace tumblewick::net
