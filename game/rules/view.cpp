#include "rules/view.hpp"

namespace tumblewick {

bool View::hasWeather(std::string_view kind) const {
    return std::ranges::any_of(stage->weathers, [&](const Piece* weather) {
        return weather->values.text("kind") == kind &&
               objects[stage->objectIndexOf(*weather)].motion.isInPlay();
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
              .controlled =
                  controlledMover == none ? none : stage.objectIndexOf(*stage.movers[controlledMover].piece),
              .outcome = state.outcome,
              .tick = state.tick,
              .secondsLeft = world.secondsLeft(),
              .score = state.score,
              .moves = state.moves,
              .pushes = state.pushes,
              .coinsLeft = world.index.coinsLeft,
              .bonusLeft = world.index.bonusLeft,
              .goalsCovered = world.index.goalsCovered};
    const auto seen = [&](const Piece* piece) -> SeenObject& {
        return view.objects[stage.objectIndexOf(*piece)];
    };

    for (const Piece& object : stage.level.objects) {
        if (object.has(Trait::Bodiless)) {
            seen(&object).motion = {.cell = object.cell, .target = object.cell};
        }
    }
    for (std::size_t number = 0; number < state.movers.size(); ++number) {
        seen(stage.movers[number].piece).motion = state.movers[number];
    }
    for (std::size_t number = 0; number < state.fixtures.size(); ++number) {
        const Piece* piece = stage.fixtures[number];
        const Fixture& fixture = state.fixtures[number];
        seen(piece) = {{.cell = piece->cell, .target = piece->cell, .presence = fixture.presence},
                       fixture.covered};
        const std::int32_t occupant = world.index.occupants[piece->cell];
        seen(piece).occupied = occupant != none;
        if (fixture.covered && occupant != none) {
            SeenObject& crate = seen(stage.movers[occupant].piece);
            crate.covered = true;
            crate.goal = stage.objectIndexOf(*piece);
        }
    }
    for (std::size_t number = 0; number < state.rafts.size(); ++number) {
        const Cell cell = state.rafts[number];
        const std::int32_t rider = world.index.occupants[cell];
        const bool sails =
            rider != none && state.movers[rider].gait == Gait::Sailing && state.movers[rider].target == cell;
        seen(stage.rafts[number].piece).motion =
            sails ? state.movers[rider] : Mover{.cell = cell, .target = cell};
    }
    for (std::size_t number = 0; number < state.makers.size(); ++number) {
        if (stage.makers[number].piece->behaviour() == Behaviour::Mothership) {
            seen(stage.makers[number].piece).riseLeft = state.makers[number];
        }
    }
    return view;
}

} // namespace tumblewick
