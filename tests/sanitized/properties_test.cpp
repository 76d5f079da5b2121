#include "rules/recording.hpp"
#include "rules/snapshot.hpp"
#include "support/random_levels.hpp"
#include "support/seeded.hpp"

#include <set>

namespace tumblewick {
namespace {

constexpr int symbolsInAPlay = 60;

std::string randomMoves(Random& random) {
    return joined(randomSymbols(random, random.below(symbolsInAPlay)), " ") + " !";
}

/// Often none; otherwise for any hero, present or not.
std::vector<Input> randomInputs(Random& random) {
    // The notation has no way to put these beside another input.
    if (random.below(60) == 0) {
        return {{random.below(4) == 0 ? Command::RestartRoom : Command::UndoRoom}};
    }
    std::vector<Input> inputs;
    while (random.below(4) == 0) {
        inputs.push_back({static_cast<Command>(random.below(7)), allHeroes.at(random.below(4))});
    }
    return inputs;
}

TEST(RulesProperty, RandomLevelsHoldEveryKindOfPiece) {
    std::set<const PieceType*> seen;
    checkOnSeeds([&](Random& random) {
        const auto stage = stageOf(randomSketch(random));
        for (const Cell cell : stage->level.cells.cells()) {
            seen.insert(stage->level.tileAt(cell).type);
        }
        for (const Piece& object : stage->level.objects) {
            seen.insert(object.type);
        }
    });
    for (const PieceType& type : stockCatalog()->types()) {
        EXPECT_TRUE(seen.contains(&type)) << type.type;
    }
}

TEST(RulesProperty, TheSameMovesGiveTheSameHashAtEveryTick) {
    checkOnSeeds([](Random& random) {
        const Sketch sketch = randomSketch(random);
        History first(stageOf(sketch), 7);
        History second(stageOf(sketch), 7);
        for (int tick = 0; tick < 600; ++tick) {
            const std::vector<Input> inputs = randomInputs(random);
            first.advance(inputs);
            second.advance(inputs);
            RC_ASSERT(hashOf(first.world()) == hashOf(second.world()));
        }
    });
}

TEST(RulesProperty, UndoEqualsNotHavingMadeTheLastMove) {
    checkOnSeeds([](Random& random) {
        History history(stageOf(randomSketch(random)), 0);
        // The plain way to undo, for comparison: a whole copy before every move.
        std::vector<std::pair<World, std::vector<std::string>>> copies{{history.world(), history.said()}};
        for (int turn = 0; turn < 1500; ++turn) {
            const std::pair before(history.world(), history.said());
            const int chance = random.below(history.world().isPlaying() ? 200 : 3);
            if (chance == 0) {
                history.restart();
                copies.push_back(before);
            } else if (chance < 4) {
                history.undo();
                RC_ASSERT(history.world() == copies.back().first);
                RC_ASSERT(hashOf(history.world()) == hashOf(copies.back().first));
                RC_ASSERT(history.said() == copies.back().second);
                copies.resize(std::max<std::size_t>(copies.size() - 1, 1));
            } else {
                history.advance(randomInputs(random));
                if (history.world().state.moves > before.first.state.moves) {
                    copies.push_back(before);
                }
            }
        }
    });
}

TEST(RulesProperty, RedoTakesBackAnyRunOfUndos) {
    checkOnSeeds([](Random& random) {
        const Sketch sketch = randomSketch(random);
        History history = played(sketch, randomMoves(random));
        const World end = history.world();
        for (int undos = random.below(20); undos > 0; --undos) {
            history.undo();
        }
        while (history.redo()) {
        }
        RC_ASSERT(history.world() == end);
    });
}

TEST(RulesProperty, ASavedAndLoadedWorldGoesOnIdenticallyAndSavesTheSame) {
    checkOnSeeds([](Random& random) {
        const Sketch sketch = randomSketch(random);
        World original = played(sketch, randomMoves(random)).world();
        const std::string bytes = saveWorld(original);
        World loaded = loadWorld(bytes, stageOf(sketch), "save");
        RC_ASSERT(saveWorld(loaded) == bytes);
        TickReport report;
        for (int tick = 0; tick < 500; ++tick) {
            const std::vector<Input> inputs = randomInputs(random);
            advance(original, inputs, report);
            advance(loaded, inputs, report);
            RC_ASSERT(loaded == original);
        }
    });
}

TEST(RulesProperty, SavingALevelIsStableAndChangesNothingInPlay) {
    checkOnSeeds([](Random& random) {
        const Sketch sketch = randomSketch(random);
        const std::string saved = canonicalText(parseLevel(xmlOf(sketch), "a.xml"), *stockCatalog());
        const Level reread = parseLevel(saved, "a.xml");
        RC_ASSERT(canonicalText(reread, *stockCatalog()) == saved);

        const std::string moves = randomMoves(random);
        Problems problems("a.xml");
        History history(makeStage(reread, problems), 0);
        playOn(history, moves);
        RC_ASSERT(hashOf(history.world()) == hashOf(played(sketch, moves).world()));
    });
}

TEST(RulesProperty, InputFromSeveralPlayersReplaysFromItsRecording) {
    checkOnSeeds([](Random& random) {
        const Sketch sketch = randomSketch(random);
        History history(stageOf(sketch), 0);
        for (int ticks = random.below(800); ticks > 0; --ticks) {
            history.advance(random.below(5) == 0 ? randomInputs(random) : std::vector<Input>());
        }
        RC_ASSERT(played(sketch, recordedMoves(history)).world() == history.world());
    });
}

TEST(RulesProperty, NoTwoMoversShareACellAndTheIndexStaysTrue) {
    std::set<EventKind> seen;
    checkOnSeeds([&](Random& random) {
        History history(stageOf(randomSketch(random)), 0);
        for (int tick = 0; tick < 1500; ++tick) {
            if (!history.world().isPlaying()) {
                history.restart();
            }
            for (const Event& event : history.advance(randomInputs(random)).events) {
                seen.insert(event.kind);
            }
            const World& world = history.world();
            World rebuilt = world;
            rebuilt.rebuildIndex();
            RC_ASSERT(world.index == rebuilt.index);
            RC_ASSERT(isSound(world.state, *world.stage));
            std::set<std::pair<int, int>> taken;
            for (std::size_t number = 0; number < world.state.movers.size(); ++number) {
                const Mover& mover = world.state.movers[number];
                const MoverRule& rule = world.stage->movers[number];
                const bool letsHeroesBy =
                    rule.has(Trait::Phantom) || (rule.isMonster && !world.isEnabled(rule.element));
                if (mover.isInPlay() && !mover.isAloft() && !letsHeroesBy) {
                    RC_ASSERT(taken.emplace(mover.nearestCell().x, mover.nearestCell().y).second);
                }
            }
        }
    });
    // Or the random levels would be too tame to show anything. A loop is never reported, and the other two
    // are rare.
    seen.insert({EventKind::Loop, EventKind::Trouble, EventKind::Complete});
    seen.insert(EventKind::Print); // These levels have no Lua.
    // Boards have properties of their own.
    seen.insert({EventKind::Swap, EventKind::Nudge, EventKind::Point, EventKind::Clear, EventKind::Shuffle,
                 EventKind::LevelUp, EventKind::Draw, EventKind::Play, EventKind::Discard, EventKind::Cast,
                 EventKind::Hurt, EventKind::Heal, EventKind::Fall});
    for (const std::string& name : eventNames.list()) {
        EXPECT_TRUE(seen.contains(*eventNames.find(name))) << name;
    }
}

} // namespace
} // namespace tumblewick
