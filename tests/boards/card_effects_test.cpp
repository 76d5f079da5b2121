#include "duel.hpp"

#include <set>

namespace tumblewick::cards {
namespace {

using testing::ElementsAre;

TEST(CardDice, AreReadAsPeopleWriteThem) {
    EXPECT_EQ(parseDice("3"), Dice{3});
    EXPECT_EQ(parseDice("d6"), (Dice{0, 1, 6}));
    EXPECT_EQ(parseDice(" 2 D 4 - 1 "), (Dice{-1, 2, 4}));
    EXPECT_EQ(rangeText(*parseDice("1d4 + 1")), "2-5");
    for (const char* bad : {"", "d", "1d0", "0d6", "-1", "1d6+", "1d6+-1", "1d6x", "101d6", "1d6+1+1"}) {
        EXPECT_FALSE(parseDice(bad)) << bad;
    }
}

TEST(CardDice, ShowOnACardAsARange) {
    EXPECT_NE(spell("Jab", {.damage = *parseDice("2d4+1")}).shownText().find("3-9 damage"),
              std::string::npos);
}

TEST(CardDice, AreRolledAtEachPlay) {
    Duel duel;
    duel.add(blueHand, spell("Jab", {.damage = *parseDice("1d4+1")}));
    std::set<int> damages;
    for (int seed = 0; seed < 60; ++seed) {
        duel.start(seed);
        duel.play(0);
        damages.insert(20 - duel.healthOf(redHero));
    }
    EXPECT_THAT(damages, ElementsAre(2, 3, 4, 5));
}

TEST(CardText, IsWrittenFromTheEffectsUnlessTheCardHasItsOwn) {
    Design design = spell("Leech", {.target = Reach::Chosen, .damage = {3}, .draw = 1});
    design.effects.push_back({.when = Moment::Discarded, .target = Reach::Self, .heal = {1, 1, 4}});
    EXPECT_EQ(design.shownText(1),
              "Deal 4 damage to a target and draw 1 card. When discarded, heal your hero by 2-5.");
    EXPECT_EQ(design.shownTitle(), "Leech");
    design.text = "Slurp.";
    EXPECT_EQ(design.shownText(), "Slurp.");
}

TEST(CardEffects, ReachWhomTheyName) {
    const auto healthsAfter = [](Reach reach) {
        Duel duel;
        const Character newt{.card = duel.add(blueRow, creature("Newt", 9))};
        const Character toad{.card = duel.add(redRow, creature("Toad", 9))};
        const std::int32_t card = duel.add(blueHand, spell("Zap", {.target = reach, .damage = {1}}));
        duel.start();
        duel.play(card, toad);
        return std::vector{duel.healthOf(blueHero), duel.healthOf(newt), duel.healthOf(redHero),
                           duel.healthOf(toad)};
    };
    EXPECT_THAT(healthsAfter(Reach::Opponent), ElementsAre(20, 9, 19, 9));
    EXPECT_THAT(healthsAfter(Reach::Self), ElementsAre(19, 9, 20, 9));
    EXPECT_THAT(healthsAfter(Reach::Chosen), ElementsAre(20, 9, 20, 8));
    EXPECT_THAT(healthsAfter(Reach::AllFoes), ElementsAre(20, 9, 19, 8));
    EXPECT_THAT(healthsAfter(Reach::AllFriends), ElementsAre(19, 8, 20, 9));
    EXPECT_THAT(healthsAfter(Reach::Everyone), ElementsAre(19, 8, 19, 8));
}

TEST(CardEffects, HealingStopsAtTheMaximumAndArmorBluntsEachHit) {
    Duel duel;
    duel.rules.hands[blue].armor = 2;
    duel.add(blueHand, spell("Prick", {.target = Reach::Self, .damage = {1}}));
    duel.add(blueHand, spell("Stab", {.target = Reach::Self, .damage = {5}}));
    duel.add(blueHand, spell("Balm", {.target = Reach::Self, .heal = {9}}));
    duel.start();
    ASSERT_TRUE(duel.play(0) && duel.play(1));
    EXPECT_EQ(duel.healthOf(blueHero), 17);
    ASSERT_TRUE(duel.play(2));
    EXPECT_EQ(duel.state.hands[blue].said, "Blue plays Balm: 3 health to Pip.");
    EXPECT_EQ(duel.healthOf(blueHero), 20);
}

TEST(CardEffects, DrawForThePlayerAndMakeTheTargetDiscardAtRandom) {
    Duel duel;
    duel.add(blueHand, spell("Filch", {.draw = 1, .discard = 1}));
    duel.add(stock);
    duel.add(redHand);
    duel.add(redHand);
    std::set<Pile> lost;
    for (int seed = 0; seed < 20; ++seed) {
        duel.start(seed);
        duel.play(0);
        lost.insert(duel.at(discards));
    }
    EXPECT_THAT(lost, ElementsAre(Pile{2}, Pile{3}));
    EXPECT_THAT(duel.at(blueHand), ElementsAre(1));
    EXPECT_EQ(duel.state.hands[blue].said, "Blue plays Filch: Red discards 1 card, 1 card drawn.");
}

TEST(CardEffects, BuffsLastEvenThroughDeath) {
    Duel duel;
    const Character newt{.card = duel.add(blueRow, creature("Newt", 2, 1))};
    Design blessing{.name = "Blessing"};
    for (const Stat stat : {Stat::Value, Stat::Cost, Stat::Damage, Stat::Armor, Stat::MaxHealth}) {
        blessing.effects.push_back({.target = Reach::Chosen, .buff = 2, .buffStat = stat});
    }
    duel.add(blueHand, blessing);
    duel.add(blueHand, spell("Doom", {.target = Reach::Chosen, .damage = {6}}));
    duel.start();
    EXPECT_FALSE(duel.play(1, blueHero)); // A hero has no value.
    ASSERT_TRUE(duel.play(1, newt));
    duel.endTurn();
    duel.endTurn();
    EXPECT_EQ(duel.state.hands[blue].said, "Newt: 3 damage to Rook.");
    ASSERT_TRUE(duel.play(2, newt));
    const CardState mended{.place = discards, .value = 2, .cost = 2, .extraDamage = 2, .vitals = {4, 4, 2}};
    EXPECT_TRUE(duel.state.cards[newt.card] == mended);
}

TEST(CardEffects, ABuffBelowZeroWeakens) {
    Duel duel;
    duel.add(blueHand, spell("Wither", {.buff = -5, .buffStat = Stat::MaxHealth}));
    duel.start();
    ASSERT_TRUE(duel.play(0));
    EXPECT_TRUE(duel.state.hands[red].vitals == (Vitals{15, 15}));
    EXPECT_EQ(duel.state.hands[blue].said, "Blue plays Wither: -5 health to Rook.");
}

TEST(CardEffects, TellTheLevelOnceAndThenOfEachTarget) {
    Duel duel;
    duel.add(blueHand, spell("Bell", {.target = Reach::Everyone, .actions = "open:gate"}));
    duel.rules.zones[blue].discardAfterTicks = 1;
    duel.start();
    ASSERT_TRUE(duel.play(0));
    EXPECT_EQ(duel.count(Note::Kind::Acted), 1);
    EXPECT_EQ(duel.count(Note::Kind::Landed), 2);
}

TEST(CardEffects, CanWaitUntilTheCardIsDrawnOrDiscarded) {
    Duel duel;
    Design curse = spell("Curse", {.when = Moment::Drawn, .target = Reach::Self, .damage = {2}});
    curse.effects.push_back({.when = Moment::Discarded, .damage = {3}});
    duel.add(stock, curse);
    duel.start();
    duel.game().draw(blue, 1);
    EXPECT_EQ(duel.state.hands[blue].said, "Curse: 2 damage to Pip.");
    ASSERT_TRUE(duel.play(0));
    EXPECT_EQ(duel.healthOf(redHero), 20);
    duel.game().discardAll(blueRow);
    EXPECT_EQ(duel.healthOf(blueHero), 18);
    EXPECT_EQ(duel.healthOf(redHero), 17);
}

TEST(CardEffects, ThatSetEachOtherOffForEverAreStopped) {
    Duel duel;
    Design hotPotato = spell("Potato", {.when = Moment::Drawn, .target = Reach::Self, .discard = 1});
    hotPotato.effects.push_back({.when = Moment::Discarded, .draw = 1});
    duel.add(stock, hotPotato);
    duel.start();
    duel.game().draw(blue, 1);
    EXPECT_EQ(duel.count(Note::Kind::Overran), 1);
}

TEST(CardAims, KeepToTheirPlacesAndNeedSomeone) {
    Duel duel;
    const Character newt{.card = duel.add(blueRow, creature("Newt", 2))};
    const Character toad{.card = duel.add(redRow, creature("Toad", 2))};
    const Character blank{.card = duel.add(redRow)};
    const Design net = spell("Net", {.target = Reach::Chosen, .damage = {2}, .chooseFrom = {"far"}});
    const std::int32_t first = duel.add(blueHand, net);
    const std::int32_t second = duel.add(blueHand, net);
    duel.start();
    EXPECT_FALSE(duel.play(first, newt));
    EXPECT_FALSE(duel.play(first, redHero));
    EXPECT_FALSE(duel.play(first, blank));
    EXPECT_TRUE(duel.play(first));
    EXPECT_THAT(duel.at(discards), ElementsAre(toad.card));
    EXPECT_FALSE(duel.play(second));
}

TEST(CardCreatures, StrikeOneAfterAnotherAsTheirOwnTurnsStart) {
    Duel duel;
    duel.add(blueHand, creature("Newt", 1, 1));
    duel.add(blueHand, creature("Wolf", 1, 2));
    duel.start();
    ASSERT_TRUE(duel.play(0) && duel.play(1));
    duel.endTurn();
    duel.game().endTurn();
    EXPECT_EQ(duel.healthOf(redHero), 20);
    duel.pass(duel.rules.strikeTicks);
    EXPECT_EQ(duel.healthOf(redHero), 19);
    duel.rest();
    EXPECT_EQ(duel.healthOf(redHero), 17);
    EXPECT_EQ(duel.state.hands[blue].said, "Wolf: 2 damage to Rook.");
}

TEST(CardCreatures, CanBeGoneForGood) {
    Duel duel;
    Design wisp = creature("Wisp", 1);
    wisp.isDestroyedOnDeath = true;
    duel.add(redRow, wisp);
    duel.add(blueHand, spell("Gust", {.target = Reach::AllFoes, .damage = {1}}));
    duel.start();
    ASSERT_TRUE(duel.play(1));
    EXPECT_EQ(duel.state.cards[0].place.kind, PlaceKind::Gone);
    EXPECT_EQ(duel.count(Note::Kind::Died), 1);
}

TEST(CardHeroes, AreTheNamedOneOrTheHandsOwnOrItsSides) {
    Duel duel;
    duel.rules.hands.push_back({.side = red});
    duel.rules.hands.push_back({.hero = blue, .health = 3});
    duel.rules.hands.emplace_back();
    duel.start();
    EXPECT_EQ(duel.table().heroOf(red), red);
    EXPECT_EQ(duel.table().heroOf(2), red);
    EXPECT_EQ(duel.table().heroOf(3), blue);
    EXPECT_EQ(duel.table().heroOf(4), none);
}

TEST(CardHeroes, FallingEndsTheGameAndADrawIsALoss) {
    const auto resultOfDoom = [](Reach reach, bool isAgainstComputer) {
        Duel duel;
        duel.rules.sides[red].isComputer = isAgainstComputer;
        duel.add(blueHand, spell("Doom", {.target = reach, .damage = {20}}));
        duel.add(blueHand);
        duel.start();
        duel.play(0);
        EXPECT_FALSE(duel.play(1));
        EXPECT_EQ(duel.count(Note::Kind::Won) + duel.count(Note::Kind::Lost), 1);
        return duel.state.result;
    };
    EXPECT_EQ(resultOfDoom(Reach::Opponent, true), BoardResult::Won);
    EXPECT_EQ(resultOfDoom(Reach::Self, true), BoardResult::Lost);
    EXPECT_EQ(resultOfDoom(Reach::Everyone, true), BoardResult::Lost);
    EXPECT_EQ(resultOfDoom(Reach::Self, false), BoardResult::Won);
}

TEST(CardHeroes, APlayThatFellsItsOwnSideDoesNotCountAgainstTheNext) {
    constexpr std::int32_t green = 2;
    Duel duel;
    duel.rules.hands.push_back({.name = "green", .side = green, .health = 20, .startWith = 0});
    duel.rules.sides = {{"Blue", false, 1}, {"Red", false, 1}, {"Green", false, 1}};
    const std::int32_t doom = duel.add(blueHand, spell("Doom", {.target = Reach::Self, .damage = {20}}));
    const std::int32_t blank = duel.add(redHand);
    duel.start();
    ASSERT_TRUE(duel.play(doom));
    duel.rest();
    ASSERT_TRUE(duel.play(blank));
    duel.rest();
    EXPECT_EQ(duel.state.side, green);
}

} // namespace
} // namespace tumblewick::cards
