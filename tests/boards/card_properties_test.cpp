#include "duel.hpp"
#include "support/seeded.hpp"

namespace tumblewick::cards {
namespace {

Effect anyEffect(Random& random) {
    const auto sometimes = [&](int most) {
        return random.below(3) == 0 ? 1 + random.below(most) : 0;
    };
    return {.when = static_cast<Moment>(random.below(momentNames.size())),
            .target = static_cast<Reach>(random.below(reachNames.size())),
            .damage = {sometimes(4), sometimes(2), 4},
            .heal = {sometimes(3)},
            .draw = sometimes(2),
            .discard = sometimes(2),
            .gainMana = sometimes(2),
            .buff = sometimes(5) - sometimes(2),
            .buffStat = static_cast<Stat>(random.below(statNames.size()))};
}

Duel anyDuel(Random& random) {
    Duel duel;
    duel.rules.slideTicks = duel.rules.dealTicks = duel.rules.strikeTicks = random.below(3);
    duel.rules.decks[0] = {random.below(2) == 0 ? none : discards.number, false, true, true};
    duel.rules.decks[1].takesDrops = true;
    for (const std::int32_t side : {blue, red}) {
        duel.rules.sides[side] = {"Side", random.below(2) == 0, random.below(3)};
        duel.rules.hands[side].startWith = random.below(5);
        duel.rules.hands[side].drawsEachTurn = random.below(3);
        duel.rules.hands[side].limit = random.below(6);
        duel.rules.hands[side].thinkTicks = random.below(4);
        duel.rules.zones[side].limit = random.below(5);
        duel.rules.zones[side].discardAfterTicks = random.below(4);
        duel.rules.zones[side].isFaceUp = random.below(5) > 0;
    }
    for (int cards = 1 + random.below(20); cards > 0; --cards) {
        const Place start = random.below(8) == 0 ? redRow : stock;
        duel.add(start, {.cost = random.below(4),
                         .health = random.below(2) * random.below(5),
                         .isDestroyedOnDeath = random.below(4) == 0,
                         .effects = {anyEffect(random), anyEffect(random)}});
    }
    duel.start(random.next());
    return duel;
}

void doAnything(Duel& duel, Random& random) {
    const std::int32_t hand = random.below(2);
    const std::int32_t card = random.below(static_cast<int>(duel.rules.cards.size()));
    Game game = duel.game();
    const int choice = random.below(100);
    if (choice < 70) {
        game.playByChoice({hand, card});
    } else if (choice < 77) {
        game.drawByChoice(hand);
    } else if (choice < 84) {
        game.discardByChoice(hand, card);
    } else if (choice < 95) {
        game.endTurnByChoice();
    } else if (choice < 99) {
        game.discardAll({PlaceKind::Zone, hand});
    } else {
        game.restart(0);
    }
    game.tick();
}

/// Only a creature that is destroyed may be missing, since there is a discard pile.
void assertEveryCardIsInOnePlace(Duel& duel) {
    std::vector<int> sightings(duel.rules.cards.size());
    for (const Place place : {stock, discards, blueHand, redHand, blueRow, redRow}) {
        for (const std::int32_t card : duel.at(place)) {
            ++sightings[card];
            RC_ASSERT(duel.state.cards[card].place == place);
        }
    }
    for (std::int32_t card = 0; card < std::ssize(sightings); ++card) {
        const CardState& state = duel.state.cards[card];
        const bool isDestroyed =
            state.place.kind == PlaceKind::Gone && duel.table().designOf(card).isDestroyedOnDeath;
        RC_ASSERT(sightings[card] == (isDestroyed ? 0 : 1));
        RC_ASSERT(state.vitals.health <= state.vitals.maxHealth);
    }
}

TEST(CardProperty, NoCardIsEverLostOrDoubled) {
    int finished = 0;
    checkOnSeeds([&](Random& random) {
        Duel duel = anyDuel(random);
        for (int step = 0; step < 150; ++step) {
            doAnything(duel, random);
            assertEveryCardIsInOnePlace(duel);
            RC_ASSERT(duel.state.hands[blue].mana >= 0);
        }
        finished += duel.state.result == BoardResult::Playing ? 0 : 1;
    });
    EXPECT_GT(finished, 40); // Or the duels would be too tame to show anything.
}

TEST(CardProperty, ACopyOfTheStateGoesOnExactlyAsTheOriginal) {
    checkOnSeeds([](Random& random) {
        Duel duel = anyDuel(random);
        for (int steps = random.below(40); steps > 0; --steps) {
            doAnything(duel, random);
        }
        Duel copy = duel;
        Random sameChoices = random;
        for (int step = 0; step < 80; ++step) {
            doAnything(duel, random);
            doAnything(copy, sameChoices);
        }
        RC_ASSERT(copy.state == duel.state);
    });
}

} // namespace
} // namespace tumblewick::cards
