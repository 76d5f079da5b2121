#include "rules/view.hpp"

namespace tumblewick {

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
              .controlled = stage.objectIndexOf(*stage.movers[controlledMover].piece),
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
    return view;
}

} // namespace tumblewick
