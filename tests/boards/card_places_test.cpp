#include "duel.hpp"

namespace tumblewick::cards {
namespace {

using testing::ElementsAre;
using testing::IsEmpty;

void fillStock(Duel& duel, int count) {
    for (; count > 0; --count) {
        duel.add(stock);
    }
}

TEST(CardDecks, DealOneCardAtATimeToEachHandInTurn) {
    Duel duel;
    fillStock(duel, 6);
    duel.rules.hands[blue].startWith = 3;
    duel.rules.hands[red].startWith = 1;
    duel.state = startTable(duel.rules, {});
    duel.pass(duel.rules.dealTicks);
    EXPECT_THAT(duel.at(blueHand), ElementsAre(5));
    EXPECT_THAT(duel.at(redHand), IsEmpty());
    EXPECT_FALSE(duel.play(5));
    duel.rest();
    EXPECT_THAT(duel.at(blueHand), ElementsAre(5, 3, 2));
    EXPECT_THAT(duel.at(redHand), ElementsAre(4));
}

TEST(CardDecks, AreShuffledByTheSeed) {
    Duel duel;
    fillStock(duel, 20);
    duel.rules.decks[0].shufflesOnStart = true;
    const auto orderFor = [&](std::uint64_t seed) {
        duel.start(seed);
        return duel.at(stock);
    };
    EXPECT_EQ(orderFor(1), orderFor(1));
    EXPECT_NE(orderFor(1), orderFor(2));
    EXPECT_EQ(duel.state.decks[0].shuffles, 1);
}

TEST(CardDecks, RefillOnlyWhenACardIsWantedAndSayWhenTheyCannot) {
    Duel duel;
    duel.add(stock);
    duel.add(discards);
    duel.start();
    duel.game().draw(blue, 1);
    EXPECT_THAT(duel.at(discards), ElementsAre(1));
    duel.game().draw(blue, 3);
    EXPECT_THAT(duel.at(blueHand), ElementsAre(0, 1));
    EXPECT_EQ(duel.count(Note::Kind::Shuffled), 1);
    EXPECT_EQ(duel.count(Note::Kind::RanOut), 1);
}

TEST(CardDecks, DrawIntoTheHandWhoseTurnItIs) {
    Duel duel;
    fillStock(duel, 3);
    duel.start();
    duel.game().drawFrom(0, 1);
    duel.endTurn();
    duel.game().drawFrom(0, 2);
    EXPECT_THAT(duel.at(blueHand), ElementsAre(2));
    EXPECT_THAT(duel.at(redHand), ElementsAre(1, 0));
}

TEST(CardDecks, TakeClicksAndDropsOnlyIfTheySaySo) {
    Duel duel;
    duel.add(blueHand);
    duel.add(stock);
    duel.start();
    EXPECT_FALSE(duel.game().drawByChoice(blue));
    EXPECT_FALSE(duel.game().discardByChoice(blue, 0));
    duel.rules.decks[0].drawsOnClick = true;
    duel.rules.decks[1].takesDrops = true;
    EXPECT_FALSE(duel.game().drawByChoice(red));
    EXPECT_FALSE(duel.game().discardByChoice(blue, 1));
    EXPECT_TRUE(duel.game().drawByChoice(blue));
    EXPECT_TRUE(duel.game().discardByChoice(blue, 0));
    EXPECT_THAT(duel.at(blueHand), ElementsAre(1));
    EXPECT_THAT(duel.at(discards), ElementsAre(0));
}

TEST(CardDecks, RestartGathersItsOwnCardsAsNewAndDealsAgain) {
    Duel duel;
    const std::int32_t stranger = duel.add(redRow);
    fillStock(duel, 4);
    duel.rules.hands[blue].startWith = 2;
    duel.start();
    duel.state.cards[4].value = 9;
    ASSERT_TRUE(duel.play(4));
    duel.game().restart(0);
    EXPECT_EQ(duel.at(stock).size(), 4U);
    duel.rest();
    EXPECT_EQ(duel.at(blueHand).size(), 2U);
    EXPECT_EQ(duel.state.cards[4].value, 0);
    EXPECT_THAT(duel.at(redRow), ElementsAre(stranger));
}

TEST(CardHands, HoldNoMoreThanTheirLimit) {
    Duel duel;
    fillStock(duel, 5);
    duel.rules.hands[blue].limit = 2;
    duel.start();
    duel.game().draw(blue, 4);
    EXPECT_THAT(duel.at(stock), ElementsAre(0, 1, 2));
}

TEST(CardHands, DiscardOntoTheirOwnPileOrElseTheFirst) {
    Duel duel;
    duel.rules.decks.push_back({.isFaceUp = true});
    duel.rules.hands[red].discardPile = 2;
    duel.add(blueHand);
    duel.add(redHand);
    duel.start();
    duel.game().discardAll(blueHand);
    duel.game().discardAll(redHand);
    EXPECT_THAT(duel.at(discards), ElementsAre(0));
    EXPECT_THAT(duel.at({PlaceKind::Deck, 2}), ElementsAre(1));
}

TEST(CardHands, ThatAreNotControllableObeyOnlyTheLevel) {
    Duel duel;
    duel.add(blueHand);
    duel.rules.hands[blue].isControllable = false;
    duel.start();
    EXPECT_FALSE(duel.play(0));
    EXPECT_TRUE(duel.game().play({blue, 0, blue}));
}

TEST(CardHands, ThatAreHiddenShowOnlyToWhoeverIsAtTheScreen) {
    Duel duel;
    duel.add(blueHand);
    duel.add(redHand);
    duel.add(stock);
    duel.add(discards);
    duel.rules.hands[blue].isHidden = duel.rules.hands[red].isHidden = true;
    const auto seen = [&] {
        Pile cards{0, 1, 2, 3};
        std::erase_if(cards,
                      [&](int card) { return !duel.table().isSeenBy(card, duel.table().sideAtScreen()); });
        return cards;
    };
    duel.start();
    EXPECT_THAT(seen(), ElementsAre(0, 3));
    duel.endTurn();
    EXPECT_THAT(seen(), ElementsAre(1, 3));
    duel.rules.sides[red].isComputer = true;
    EXPECT_THAT(seen(), ElementsAre(0, 3));
}

TEST(CardZones, RefuseTheWrongKindTheWrongHandAndOneTooMany) {
    Duel duel;
    duel.rules.zones[blue].accepts = {"creature"};
    duel.rules.zones[blue].limit = 1;
    duel.add(blueHand, spell("Puff", {}));
    duel.add(blueHand, creature("Newt", 1));
    duel.add(blueHand, creature("Toad", 1));
    duel.start();
    const TableState before = duel.state;
    EXPECT_FALSE(duel.play(0));
    EXPECT_FALSE(duel.game().playByChoice({blue, 1, red}));
    EXPECT_FALSE(duel.game().playByChoice({blue, 1, 7}));
    EXPECT_TRUE(duel.state == before);
    EXPECT_TRUE(duel.play(1));
    EXPECT_FALSE(duel.play(2));
    EXPECT_EQ(duel.count(Note::Kind::Refused), 4);
    EXPECT_EQ(duel.state.zones[blue].played, 1);
}

TEST(CardZones, ClearSpellsAwayButKeepWhatHasWorkToDo) {
    Duel duel;
    duel.rules.zones[blue].discardAfterTicks = 50;
    duel.add(blueHand, spell("Puff", {.gainMana = 1}));
    duel.add(blueHand, creature("Newt", 1));
    duel.add(blueHand, spell("Well", {.when = Moment::EachTurn, .gainMana = 1}));
    duel.start();
    ASSERT_TRUE(duel.play(0) && duel.play(1) && duel.play(2));
    duel.pass(duel.rules.slideTicks + 49);
    EXPECT_THAT(duel.at(blueRow), ElementsAre(0, 1, 2));
    duel.pass(1);
    EXPECT_THAT(duel.at(blueRow), ElementsAre(1, 2));
    duel.game().discardAll(blueRow);
    EXPECT_THAT(duel.at(discards), ElementsAre(0, 1, 2));
}

TEST(CardZones, ThatAreFaceDownGiveNothingAway) {
    Duel duel;
    duel.rules.zones[blue].isFaceUp = false;
    duel.add(blueHand, creature("Newt", 1, 2));
    duel.start();
    ASSERT_TRUE(duel.play(0));
    EXPECT_EQ(duel.state.hands[blue].said, "Blue plays a card face down.");
    EXPECT_TRUE(duel.table().isSeenBy(0, blue));
    EXPECT_FALSE(duel.table().isSeenBy(0, red));
    EXPECT_THAT(duel.table().characters(), ElementsAre(blueHero, redHero));
    duel.endTurn();
    duel.endTurn();
    EXPECT_EQ(duel.state.hands[blue].said, "A hidden card: 2 damage to Rook.");
}

TEST(CardTurns, PassOnceTheActionsAreUsed) {
    Duel duel;
    duel.rules.sides[blue].actions = 2;
    duel.add(blueHand);
    duel.add(blueHand);
    duel.add(blueHand);
    duel.add(redHand);
    duel.start();
    EXPECT_FALSE(duel.play(3));
    EXPECT_TRUE(duel.play(0) && duel.play(1));
    EXPECT_FALSE(duel.play(2));
    duel.rest();
    EXPECT_TRUE(duel.play(3));
    EXPECT_TRUE(duel.game().endTurnByChoice());
    EXPECT_FALSE(duel.game().endTurnByChoice());
}

TEST(CardTurns, DoNotBindAHandWithNoSide) {
    Duel duel;
    duel.rules.hands[red].side = none;
    duel.add(redHand);
    duel.start();
    EXPECT_TRUE(duel.play(0));
}

TEST(CardTurns, BeginWithACardAndManaThatGrowsToItsLimit) {
    Duel duel;
    fillStock(duel, 9);
    duel.rules.hands[blue] = {
        .side = blue, .startWith = 0, .drawsEachTurn = 1, .manaGrowth = 1, .manaLimit = 3};
    duel.start();
    std::vector<int> manas;
    for (int turn = 0; turn < 4; ++turn) {
        manas.push_back(duel.state.hands[blue].mana);
        duel.game().gainMana(blue, 5);
        duel.endTurn();
        duel.endTurn();
    }
    EXPECT_THAT(manas, ElementsAre(1, 2, 3, 3));
    EXPECT_EQ(duel.at(blueHand).size(), 5U);
}

TEST(CardTurns, SkipASideThatIsBeaten) {
    Duel duel;
    duel.rules.sides.push_back({"Green"});
    duel.rules.hands.push_back({.side = 2, .health = 5, .startWith = 0});
    duel.add(blueHand, spell("Doom", {.damage = {20}}));
    duel.start();
    ASSERT_TRUE(duel.play(0));
    duel.endTurn();
    EXPECT_EQ(duel.state.side, 2);
    EXPECT_EQ(duel.table().opponentOf(blue), 2);
}

TEST(CardCosts, MustBePaidInManaAndInWhatTheLevelAsks) {
    Duel duel;
    duel.add(blueHand, spell("Dear", {}, 3));
    duel.add(blueHand, spell("Dear", {}, 3));
    duel.add(blueHand, spell("Coin", {.gainMana = 1}));
    duel.start();
    EXPECT_TRUE(duel.play(0));
    EXPECT_FALSE(duel.play(1));
    EXPECT_TRUE(duel.play(2));
    duel.permit = [](const Play& play) {
        return play.card != 1;
    };
    EXPECT_FALSE(duel.play(1));
    duel.permit = {};
    EXPECT_TRUE(duel.play(1));
    EXPECT_EQ(duel.state.hands[blue].mana, 0);
}

} // namespace
} // namespace tumblewick::cards
