#include "boards/cards/computer.hpp"
#include "duel.hpp"

namespace tumblewick::cards {
namespace {

using testing::ElementsAre;
using testing::IsEmpty;

/// The names of the cards that the computer plays from this hand, in order.
std::vector<std::string> playsFrom(const std::vector<Design>& hand, Duel duel = {}, int health = 20) {
    duel.rules.sides[blue].isComputer = true;
    for (const Design& design : hand) {
        duel.add(blueHand, design);
    }
    duel.start();
    duel.state.hands[blue].vitals.health = health;
    duel.pass(2000);
    std::vector<std::string> names;
    for (const Note& note : duel.notes) {
        if (note.kind == Note::Kind::Played) {
            names.push_back(duel.table().designOf(note.card).name);
        }
    }
    return names;
}

Design balm(std::int32_t amount = 3) {
    return spell("Balm", {.target = Reach::Self, .heal = {amount}});
}

TEST(CardComputer, PlaysHealingThenDamageThenOtherCardsThenPlainOnes) {
    const std::vector<Design> hand{{.name = "Two", .value = 2},    {.name = "Nine", .value = 9},
                                   creature("Wolf", 1, 9),         spell("Jab", {.damage = {1}}),
                                   spell("Slam", {.damage = {4}}), balm()};
    EXPECT_THAT(playsFrom(hand, {}, 9), ElementsAre("Balm", "Slam", "Jab", "Wolf", "Nine", "Two"));
}

TEST(CardComputer, FinishesTheOpponentBeforeAllElseButNotByLuck) {
    Duel duel;
    duel.rules.hands[red].health = 3;
    const Design gamble = spell("Gamble", {.damage = *parseDice("1d20")});
    EXPECT_THAT(playsFrom({balm(), gamble, spell("Sure", {.damage = {3}})}, duel, 1), ElementsAre("Sure"));
    duel.rules.hands[red].armor = 1;
    EXPECT_EQ(playsFrom({spell("Sure", {.damage = {3}}), balm()}, duel, 1).at(0), "Balm");
}

TEST(CardComputer, KeepsHealingUntilItsHeroIsBelowTheMark) {
    EXPECT_THAT(playsFrom({balm()}, {}, 10), IsEmpty());
    EXPECT_THAT(playsFrom({balm(), balm()}, {}, 9), ElementsAre("Balm"));
}

TEST(CardComputer, CountsDamageToEveryFoeAndDiceByTheirMean) {
    Duel duel;
    duel.add(redRow, creature("Toad", 9));
    const std::vector<Design> hand{spell("Three", {.damage = {3}}),
                                   spell("Die", {.damage = *parseDice("1d6")}),
                                   spell("Hail", {.target = Reach::AllFoes, .damage = {2}}),
                                   spell("Folly", {.target = Reach::Self, .damage = {9}})};
    EXPECT_THAT(playsFrom(hand, duel), ElementsAre("Hail", "Die", "Three"));
}

TEST(CardComputer, BreaksTiesInEveryRankByCostAndThenFromTheLeft) {
    for (const Effect& effect : {Effect{.damage = {1}}, Effect{.target = Reach::Self, .heal = {1}},
                                 Effect{.actions = "win"}, Effect{}}) {
        const std::vector<Design> hand{spell("Cheap", effect), spell("Left", effect, 1),
                                       spell("Right", effect, 1)};
        EXPECT_THAT(playsFrom(hand, {}, 1), ElementsAre("Left", "Right", "Cheap"));
    }
    EXPECT_THAT(playsFrom({spell("Huge", {.damage = {90}}), spell("Left", {.damage = {20}}, 1),
                           spell("Right", {.damage = {30}}, 1)}),
                ElementsAre("Left"));
}

TEST(CardComputer, PlaysOnlyWhatItCanPayForAndKeepsSomeBack) {
    const std::vector<Design> hand{
        spell("Dear", {.damage = {9}}, 6), spell("Jab", {.damage = {1}}), {.name = "Blank"}};
    EXPECT_THAT(playsFrom(hand), ElementsAre("Jab", "Blank"));
    Duel duel;
    duel.rules.hands[blue].keep = 2;
    EXPECT_THAT(playsFrom(hand, duel), ElementsAre("Jab"));
}

TEST(CardComputer, AimsDamageAtAFoeItCanFinishThenTheHeroThenTheWeakest) {
    Duel duel;
    duel.add(blueRow, creature("Own", 1));
    const Character ox{.card = duel.add(redRow, creature("Ox", 6))};
    const Character toad{.card = duel.add(redRow, creature("Toad", 3))};
    const auto aimFor = [&](std::int32_t damage, std::vector<std::string> from = {}) {
        const Effect effect{.target = Reach::Chosen, .damage = {damage}, .chooseFrom = std::move(from)};
        const std::int32_t card = duel.add(blueHand, spell("Zap", effect));
        duel.start();
        return aimOf(duel.table(), blue, card, Moment::Played);
    };
    EXPECT_EQ(aimFor(20), redHero);
    EXPECT_EQ(aimFor(6), ox);
    EXPECT_EQ(aimFor(3), toad);
    EXPECT_EQ(aimFor(2), redHero);
    EXPECT_EQ(aimFor(2, {"far"}), toad);
    EXPECT_EQ(aimFor(2, {"near"}), Character{});
}

TEST(CardComputer, AimsHealingAtTheFriendMissingMost) {
    Duel duel;
    const Character ox{.card = duel.add(blueRow, creature("Ox", 6))};
    const std::int32_t card = duel.add(blueHand, spell("Balm", {.target = Reach::Chosen, .heal = {1}}));
    duel.start();
    duel.state.hands[red].vitals.health = 1;
    duel.state.hands[blue].vitals.health = 17;
    duel.state.cards[ox.card].vitals.health = 4;
    EXPECT_EQ(aimOf(duel.table(), blue, card, Moment::Played), blueHero);
    duel.state.cards[ox.card].vitals.health = 2;
    EXPECT_EQ(aimOf(duel.table(), blue, card, Moment::Played), ox);
}

TEST(CardComputer, ShowsItsPlayForTheLastHalfOfItsThinkingAndThenEndsItsTurn) {
    Duel duel;
    duel.rules.sides[blue].isComputer = true;
    duel.add(blueHand, spell("Zap", {.target = Reach::Chosen, .damage = {4}}));
    duel.start();
    EXPECT_FALSE(duel.play(0));
    EXPECT_FALSE(duel.game().endTurnByChoice());
    duel.pass(60);
    EXPECT_EQ(duel.state.plan.card, none);
    duel.pass(1);
    EXPECT_TRUE(duel.state.plan == (Play{blue, 0, blue, redHero}));
    duel.pass(58);
    EXPECT_EQ(duel.healthOf(redHero), 20);
    duel.pass(1);
    EXPECT_EQ(duel.state.hands[blue].said, "Blue plays Zap: 4 damage to Rook.");
    duel.pass(62);
    EXPECT_EQ(duel.state.side, red);
}

TEST(CardComputer, LosesItsTurnWhenItsTimeIsUp) {
    Duel duel;
    duel.rules.computerTurnTicks = 200;
    EXPECT_THAT(playsFrom({{.name = "One"}, {.name = "Two"}}, duel), ElementsAre("One"));
}

TEST(CardComputer, CannotKeepTheTurnForEver) {
    Duel duel;
    duel.rules.hands[blue].thinkTicks = 30;
    duel.rules.zones[blue].discardAfterTicks = 1;
    const Design echo = spell("Echo", {.draw = 1});
    EXPECT_EQ(playsFrom({echo, echo}, duel).size(), 50U);
}

} // namespace
} // namespace tumblewick::cards
