#include "rules/recording.hpp"
#include "rules/snapshot.hpp"
#include "rules/view.hpp"
#include "support/card_tables.hpp"
#include "support/sketch_problems.hpp"
#include "support/wired.hpp"

namespace tumblewick {
namespace {

TEST(CardsInLevel, AHeroWinsADuelToOpenADoor) {
    const Sketch sketch =
        Duel{.yours = card("Star", "damage='10'"), .table = "on_win='unlock:vault'"}.withHero();
    EXPECT_EQ(stateAfter(sketch, "r e {t play Star} 99t b 3d").outcome, Outcome::Won);
    EXPECT_EQ(read(played(sketch, "r e {t play Star}"), "t.won t.winner foe.health"), "true Blue 0");
    EXPECT_EQ(stateAfter(sketch, "r e b 3d").outcome, Outcome::Playing);
    EXPECT_EQ(read(played(sketch, "{t play Star}"), "foe.health"), "10"); // Nobody is at the table.
}

TEST(CardsInLevel, ALevelWithNoHeroIsWonOrLostWithItsTable) {
    const Sketch sketch =
        Duel{.yours = card("Star", "damage='10'"), .theirs = card("Doom", "damage='10'")}.alone();
    EXPECT_EQ(stateAfter(sketch, "{t play Star}").outcome, Outcome::Won);
    EXPECT_EQ(stateAfter(sketch, "{t end_turn} 300t").outcome, Outcome::Lost);
}

TEST(CardsInLevel, MovesNameCardsZonesAndTargetsOrCountThem) {
    const Sketch sketch =
        Duel{.yours = card("Frog", "health='5'") + card("Big Flame", "damage='2' target='chosen'")}.alone();
    for (const char* aim :
         {"{you play big_flame near near:0}", "{t play 0 0 2}", "{t play BigFlame near Frog}"}) {
        const History history = played(sketch, std::string("{t play Frog} ") + aim);
        EXPECT_EQ(read(history, "you.said"), "Blue plays Big Flame: 2 damage to Frog.") << aim;
    }
    EXPECT_EQ(read(played(sketch, "{t play 1 near foe}"), "foe.health"), "8");
    EXPECT_EQ(read(played(sketch, "{t play 1 near Red}"), "foe.health"), "8");
    for (const char* wrong :
         {"{t play Toad}", "{t play 7}", "{t play 0 far}", "{t play 1 near nobody}", "{foe play 0}"}) {
        EXPECT_EQ(read(played(sketch, wrong), "you.count"), "2") << wrong;
    }
}

TEST(CardsInLevel, ATargetsNumberIsTheSameBeforeAndAfterASpentSpellIsCleared) {
    const Duel duel{.yours = card("Spent") + card("Frog", "health='5'") +
                             card("Flame", "damage='2' target='chosen'"),
                    .near = "discard_after='1'"};
    for (const std::string wait : {"t", "300t"}) {
        const History history = played(duel.alone(), "{t play 0} {t play 0}" + wait + "{t play 0 0 2}");
        EXPECT_THAT(read(history, "you.said"), HasSubstr("damage to Frog")) << wait;
    }
}

TEST(CardsInLevel, ACardDoesAnyActionInTheLevel) {
    for (const char* deed :
         {"do='unlock:vault'", "do='unlock' do_on='vault'", "do='set' do_on='vault' with='locked=false'"}) {
        const Sketch sketch = Duel{.yours = card("Key", deed)}.withHero();
        EXPECT_EQ(read(played(sketch, "r e"), "vault.locked"), "true");
        EXPECT_EQ(read(played(sketch, "r e {t play Key}"), "vault.locked"), "false") << deed;
    }
}

TEST(CardsInLevel, ALoneVerbIsDoneToTheTargetsHand) {
    const Sketch sketch = Duel{.yours = card("Gift", "do='draw' with='2' target='opponent'"),
                               .deck = card("Blank", "count='5'")}
                              .alone();
    EXPECT_EQ(read(played(sketch, "{t play Gift}"), "you.count foe.count deck.count"), "0 2 3");
}

TEST(CardsInLevel, APriceComesOutOfTheInventory) {
    Sketch sketch = Duel{.yours = card("Bribe", "count='2' price='2 Gold'")}.alone();
    EXPECT_EQ(read(played(sketch, "{t play Bribe}"), "near.count"), "0");
    sketch.settings = "on_start='set:inventory.gold=3'";
    const History history = played(sketch, "{t play Bribe} {t play Bribe}");
    EXPECT_EQ(read(history, "near.count"), "1");
    EXPECT_EQ(history.world().state.inventory.at("gold"), 1);
}

TEST(CardsInLevel, ManaFoundElsewhereGoesIntoTheHand) {
    Sketch sketch = Duel{.yours = card("Giant", "cost='5'"), .you = "max_mana='1'"}.withHero();
    EXPECT_EQ(read(played(sketch, "r e {t play Giant}"), "near.count you.mana"), "0 1");
    sketch.settings = "on_start='set:inventory.mana=4'";
    EXPECT_EQ(read(played(sketch, "r e 5t {t play Giant}"), "near.count you.mana"), "1 0");
}

TEST(CardsInLevel, ActionsWorkTheParts) {
    const auto after = [](const std::string& actions, const std::string& references) {
        const Duel duel{.yours = card("Lever", "do='" + actions + "'") + card("Spare"),
                        .deck = card("Low") + card("Middle") + card("Top")};
        return read(played(duel.alone(), "{t play Lever}"), references);
    };
    EXPECT_EQ(after("draw:you,2", "you.cards deck.top"), "Spare, Top, Middle Low");
    EXPECT_EQ(after("draw:deck", "you.cards"), "Spare, Top");
    EXPECT_EQ(after("discard:you,discard:near", "discards.cards near.played"), "Spare, Lever 1");
    EXPECT_EQ(after("shuffle:deck", "deck.shuffles"), "1");
    EXPECT_EQ(after("draw:you,3,restart:deck", "deck.count"), "3");
    EXPECT_EQ(after("gain_mana:you,3,set:you.max_mana=7", "you.mana you.max_mana"), "3 7");
    EXPECT_EQ(after("end_turn:t", "t.turns"), "3"); // The computer has nothing to play.
    EXPECT_EQ(after("end_turn:foe", "t.turns t.turn"), "1 Blue");
    EXPECT_EQ(after("reset:t", "you.cards"), "Lever, Spare");
}

TEST(CardsInLevel, EventsTellWhatHappened) {
    const Duel duel{.yours = card("Sip", "value='4' draw='2'"),
                    .theirs = card("Jab", "damage='3'"),
                    .deck = card("Last"),
                    .table = "on_turn='speak:[event.value] to play'",
                    .you = "on_draw='speak:drew [event.card]' on_hurt='speak:ow [event.value]'",
                    .near = "on_play='speak:[event.card] [event.value]'",
                    .decks = "on_empty='speak:empty'"};
    EXPECT_THAT(
        saidAfter(duel.alone(), "{t play Sip} {t end_turn} 500t"),
        ElementsAre("Blue to play", "Sip 4", "drew Last", "empty", "Red to play", "ow 3", "Blue to play"));
}

TEST(CardsInLevel, AHandOrAZoneThatIsDisabledTakesNoPart) {
    EXPECT_EQ(
        read(played(Duel{.yours = card("A"), .you = "disabled='true'"}.alone(), "{t play A}"), "near.count"),
        "0");
    EXPECT_EQ(
        read(played(Duel{.yours = card("A"), .near = "disabled='true'"}.alone(), "{t play A}"), "near.count"),
        "0");
}

TEST(CardsInLevel, UndoSavedWorldsAndRecordingsCoverDiceAndThinking) {
    const Duel duel{.yours = card("Roll", "count='3' damage='1d3'"),
                    .theirs = card("Jab", "count='3' damage='1d3'")};
    const auto stage = stageOf(duel.alone());
    History history(stage, 9);
    playOn(history, "{t play Roll} {t end_turn} 90t!");
    ASSERT_NE(history.world().state.cardTables[0].plan.card, none);
    History replayed(stage, 9);
    playOn(replayed, recordedMoves(history));
    EXPECT_EQ(hashOf(replayed.world()), hashOf(history.world())) << recordedMoves(history);
    EXPECT_EQ(loadWorld(saveWorld(history.world()), stage, "saved"), history.world());
    playOn(history, "zz");
    EXPECT_EQ(read(history, "you.count foe.health"), "3 10");
    playOn(history, "{t play Roll} {t end_turn} 90t!");
    EXPECT_EQ(hashOf(replayed.world()), hashOf(history.world()));
}

TEST(CardsInLevel, ASavedTableThatDoublesACardIsRefused) {
    const auto stage = stageOf(Duel{.yours = card("A", "count='2'")}.alone());
    World world = History(stage, 1).world();
    world.state.cardTables[0].hands[1].cards.push_back(0);
    EXPECT_THAT(errorOf([&] { loadWorld(saveWorld(world), stage, "saved"); }), HasSubstr("saved:1: error"));
}

TEST(CardsInLevel, AViewHoldsNoHiddenCard) {
    const Duel duel{.yours = card("Mine"), .theirs = card("Secret"), .deck = card("Next", "count='2'")};
    const cards::TableState seen = viewOf(played(duel.alone(), "t").world()).cardTables.at(0).state;
    EXPECT_THAT(seen.hands[0].cards, ElementsAre(2));
    EXPECT_THAT(seen.hands[1].cards, ElementsAre(none));
    EXPECT_THAT(seen.decks[0].cards, ElementsAre(none, none));
    EXPECT_EQ(seen.random, Random());
}

TEST(CardsInLevel, ACardStartsAsItsTemplateAndAddsEffectsOfItsOwn) {
    const Duel duel{.yours = "<card_template name='Leech' damage='2'/>"
                             "<card name='Bite' prefab='leech'><effect gain_mana='3'/></card>"};
    EXPECT_EQ(read(played(duel.alone(), "{t play Bite}"), "foe.health you.mana"), "8 3");
}

TEST(CardChecks, SayWhatIsWrongAndWhere) {
    const std::vector<std::pair<Duel, const char*>> cases{
        {{.yours = card("A", "cost='lots'")},
         "sketch.xml:8: error: cost is \"lots\", but must be a whole number"},
        {{.yours = card("A", "damge='1'")}, "unknown attribute \"damge\""},
        {{.yours = card("A", "prefab='Beast'")}, "prefab is \"Beast\""},
        {{.yours = card("A", "image='nothing'")}, "the picture \"nothing\" is missing"},
        {{.yours = card("A", "image='../b.png'")}, "outside the level's folder"},
        {{.yours = card("A", "do='unlock:nothing'")}, "the card \"A\": in do,"},
        {{.yours = card("A", "damage='1' target='chosen' choose_from='x'")}, "no hand or zone of this table"},
        {{.yours = card("A"), .you = "deck='dek'"}, "no deck of this table"},
        {{.yours = card("A"), .table = "teams='Blue, Red, Green'"}, "the team \"Green\" has no hand"},
        {{.decks = "table='absent.csv'"}, "not beside the level"},
        {{.decks = "table='../cards.csv'"}, "outside the level's folder"},
        {{}, "has no cards"},
        {{.deck = repeated(card("A", "count='1000'"), 3)}, "limit of 2,000 cards"},
        {{.yours = "<card>" + repeated("<effect draw='1'/>", 17) + "</card>"}, "limit of 16 effects"}};
    for (const auto& [duel, problem] : cases) {
        EXPECT_THAT(problemsOf(duel.alone()), HasSubstr(problem));
    }
}

TEST(CardChecks, AFaultInASpreadsheetIsPlacedThere) {
    const ScratchFolder folder;
    folder.write("cards.csv", "Name;Damage;Do\nJab;1;\nHex;two;\nKey;;unlock:nothing\n");
    const std::string problems = problemsOf(Duel{.decks = "table='cards'"}.alone(), folder / "a.xml");
    EXPECT_THAT(problems, HasSubstr("cards.csv:3: error: row 3, column B"));
    EXPECT_THAT(problems, HasSubstr("cards.csv:4: error: row 4, the card \"Key\""));
}

} // namespace
} // namespace tumblewick
