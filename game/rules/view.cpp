#include "rules/view.hpp"

#include "rules/card_tables.hpp"
#include "rules/wired/parts.hpp"

namespace tumblewick {
namespace {

ShownText shownTextOf(const World& world, std::int32_t element) {
    const ElementRule& rule = world.stage->layout.elements[element];
    return {rule.piece, element, toText(readingOf(world, rule.object, Reading::Text, {}, {}))};
}

SeenObject& seenAs(View& view, const Piece& object) {
    return view.objects[view.stage->objectIndexOf(object)];
}

/// Of the movers, and of wiring and whatever else has no body.
void addPlaces(const World& world, View& view) {
    const Stage& stage = *world.stage;
    for (const Piece& object : stage.level.objects) {
        if (object.has(Trait::Bodiless) || isWiring(object.behaviour())) {
            seenAs(view, object).motion = {.cell = object.cell, .target = object.cell};
        }
    }
    for (std::size_t number = 0; number < stage.movers.size(); ++number) {
        seenAs(view, *stage.movers[number].piece).motion = world.state.movers[number];
    }
}

void addFixtures(const World& world, View& view) {
    const Stage& stage = *world.stage;
    for (std::size_t number = 0; number < stage.fixtures.size(); ++number) {
        const Piece& piece = *stage.fixtures[number];
        const Fixture& fixture = world.state.fixtures[number];
        const std::int32_t occupant = world.index.occupants[piece.cell];
        SeenObject& seen = seenAs(view, piece);
        seen.motion = {.cell = piece.cell, .target = piece.cell, .presence = fixture.presence};
        seen.covered = fixture.covered;
        seen.occupied = occupant != none;
        if (piece.has(Trait::OpensExitGates) && fixture.presence == Presence::Collected) {
            ++view.coinsTaken;
        }
        if (fixture.covered && occupant != none) {
            SeenObject& crate = view.objects[stage.objectOfMover(occupant)];
            crate.covered = true;
            crate.goal = stage.objectIndexOf(piece);
        }
    }
}

/// One that is under way moves as its rider does.
void addRafts(const World& world, View& view) {
    const State& state = world.state;
    for (std::size_t number = 0; number < state.rafts.size(); ++number) {
        const Cell cell = state.rafts[number];
        const std::int32_t rider = world.index.occupants[cell];
        const bool sails =
            rider != none && state.movers[rider].gait == Gait::Sailing && state.movers[rider].target == cell;
        seenAs(view, *world.stage->rafts[number].piece).motion =
            sails ? state.movers[rider] : Mover{.cell = cell, .target = cell};
    }
}

void addMotherships(const World& world, View& view) {
    for (std::size_t number = 0; number < world.state.makers.size(); ++number) {
        const Piece& maker = *world.stage->makers[number].piece;
        if (maker.behaviour() == Behaviour::Mothership) {
            seenAs(view, maker).riseLeft = world.state.makers[number];
        }
    }
}

void addElements(const World& world, View& view) {
    const Layout& layout = world.stage->layout;
    for (std::size_t number = 0; number < layout.elements.size(); ++number) {
        const Element& element = world.state.elements[number];
        SeenObject& seen = view.objects[layout.elements[number].object];
        seen.element = element;
        if (!element.present) {
            seen.motion.presence = Presence::Waiting;
        } else if (element.on && layout.elements[number].behaviour == Behaviour::Item) {
            seen.motion.presence = Presence::Collected;
        }
    }
    for (const std::int32_t display : layout.displays) {
        if (world.state.elements[display].works() && world.state.elements[display].on) {
            view.displays.push_back(shownTextOf(world, display));
        }
    }
    if (const std::int32_t panel = world.openPanel(); panel != none) {
        view.panel = shownTextOf(world, panel);
    }
    view.inventory = world.state.inventory;
    view.canUse = canUse(world, world.state.controlled);
    view.hasLeftForAnother = world.state.leftBy != none && world.state.outcome == Outcome::Won;
}

void addBoards(const World& world, View& view) {
    view.matchBoards = world.state.matchBoards;
    view.fallingBoards = world.state.fallingBoards;
    for (MatchState& board : view.matchBoards) {
        board.random = {};
    }
    for (std::size_t number = 0; number < view.fallingBoards.size(); ++number) {
        view.fallingBoards[number].random = {};
        view.fallingBoards[number].queue.resize(world.stage->fallingBoards[number].preview);
    }
    for (std::int32_t number = 0; number < std::ssize(world.state.cardTables); ++number) {
        const cards::Table table = tableOf(world, number);
        SeenTable& seen = view.cardTables.emplace_back(seenBy(table, ownSideAt(world, number)));
        seen.isAnothersTurn = isAnothersTurnAt(world, number);
        seen.barred = playsBarredByLua(world, number, seen.state);
    }
    if (const std::int32_t board = world.boardUsedBy(world.state.controlled); board != none) {
        view.boardInUse = world.stage->layout.elements[board].object;
    }
}

} // namespace

Cell View::focus() const {
    if (controlled != none) {
        return objects[controlled].motion.nearestCell();
    }
    const CellBox area = boardInUse == none ? CellBox() : stage->level.objects[boardInUse].area();
    return {(area.first.x + area.end.x) / 2, (area.first.y + area.end.y) / 2};
}

bool View::hasWeather(std::string_view kind) const {
    return std::ranges::any_of(stage->weathers, [&](const Piece* weather) {
        return weather->values.text("kind") == kind && objects[stage->objectIndexOf(*weather)].works();
    });
}

View viewOf(const World& world) {
    const Stage& stage = *world.stage;
    const State& state = world.state;
    const std::int32_t controlledMover = stage.moverOf(state.controlled);
    View view{.stage = world.stage,
              .objects = std::vector<SeenObject>(stage.level.objects.size()),
              .tiles = state.tiles,
              .buttons = state.buttons,
              .fireballs = state.fireballs,
              .circuitsOn = state.circuitsOn,
              .controlled = controlledMover == none ? none : stage.objectOfMover(controlledMover),
              .outcome = state.outcome,
              .tick = state.tick,
              .secondsLeft = world.secondsLeft(),
              .score = state.score,
              .moves = state.moves,
              .pushes = state.pushes,
              .coinsLeft = world.index.coinsLeft,
              .bonusLeft = world.index.bonusLeft,
              .goals = world.index.goals,
              .goalsCovered = world.index.goalsCovered};
    addPlaces(world, view);
    addFixtures(world, view);
    addRafts(world, view);
    addMotherships(world, view);
    addElements(world, view);
    addBoards(world, view);
    return view;
}

} // namespace tumblewick
