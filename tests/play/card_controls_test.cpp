#include "driven_session.hpp"
#include "level/felt.hpp"
#include "play/captions.hpp"
#include "play/hints.hpp"
#include "support/card_tables.hpp"
#include "support/wired.hpp"

namespace tumblewick {
namespace {

using cards::PlaceKind;

struct AtTable : DrivenSession {
    explicit AtTable(const Sketch& sketch) : DrivenSession(played(sketch, "")) { pass(5); }

    void tap(const std::vector<Control>& controls) {
        for (const Control control : controls) {
            DrivenSession::tap(control);
            pass(40);
        }
    }

    Felt felt() const { return Felt(world().stage->level.objects[world().stage->cardTables.front()]); }
    Spot inHand(std::size_t position) const {
        const std::size_t count = world().state.cardTables[0].hands[0].cards.size();
        return felt().cardAt({PlaceKind::Hand, 0}, position, count, nullptr).centre;
    }
    Spot zone(std::int32_t number) const { return felt().patchOf({PlaceKind::Zone, number}).centre; }
    Spot deck(std::int32_t number) const { return felt().patchOf({PlaceKind::Deck, number}).centre; }
    Spot foe() const { return felt().heroOf(1).centre; }

    void drag(Spot from, Spot to) {
        pointAtTable(PointerAct::Press, from);
        pointAtTable(PointerAct::Move, to);
        pointAtTable(PointerAct::Release, to);
        pass(40);
    }
    void click(Spot spot) { drag(spot, spot); }

    std::string value(const std::string& references) const { return read(history(), references); }
};

Sketch frogAndFlame() {
    return Duel{.yours = card("Frog", "health='5'") + card("Flame", "damage='2' target='chosen'")}.alone();
}

TEST(CardControls, ACardIsDraggedOrClickedOnToAZoneThatTakesIt) {
    AtTable dragged(frogAndFlame());
    dragged.drag(dragged.inHand(0), dragged.zone(1));
    dragged.drag(dragged.inHand(0), dragged.deck(1));
    EXPECT_EQ(dragged.value("you.count"), "2");
    dragged.drag(dragged.inHand(0), dragged.zone(0));
    EXPECT_EQ(dragged.value("near.cards"), "Frog");

    AtTable clicked(frogAndFlame());
    clicked.click(clicked.inHand(0));
    clicked.click(clicked.zone(0));
    EXPECT_EQ(clicked.value("near.cards"), "Frog");
}

TEST(CardControls, ASecondClickARightClickOrBackPutsACardBack) {
    for (const int way : {0, 1, 2}) {
        AtTable play(frogAndFlame());
        play.click(play.inHand(0));
        if (way == 0) {
            play.click(play.inHand(0));
        } else if (way == 1) {
            play.putCardBack();
        } else {
            play.tap({Control::Back});
        }
        play.click(play.zone(0));
        EXPECT_EQ(play.value("you.count t.in_use"), "2 true") << way;
    }
}

TEST(CardControls, ASpellIsDroppedOnItsTargetOrAimedAfterwards) {
    AtTable straight(frogAndFlame());
    straight.drag(straight.inHand(1), straight.foe());
    EXPECT_EQ(straight.value("foe.health"), "8");

    AtTable aimed(frogAndFlame());
    aimed.drag(aimed.inHand(1), aimed.zone(0));
    aimed.click(aimed.deck(0)); // Anywhere else puts it back.
    aimed.click(aimed.foe());
    EXPECT_EQ(aimed.value("you.count"), "2");
    aimed.drag(aimed.inHand(1), aimed.zone(0));
    aimed.click(aimed.foe());
    EXPECT_EQ(aimed.value("foe.health"), "8");
}

TEST(CardControls, KeysChooseACardAZoneAndThenATargetStartingAtTheComputersChoice) {
    AtTable play(frogAndFlame());
    play.tap({Control::Right, Control::Right, Control::Use, Control::Use, Control::Use});
    EXPECT_EQ(play.value("foe.health you.cards"), "8 Frog");

    AtTable other(frogAndFlame());
    other.tap({Control::Right, Control::Use, Control::Wait, Control::Use, Control::Use, Control::Right,
               Control::Use});
    EXPECT_EQ(other.value("you.said"), "Blue plays Flame: 2 damage to Frog.");
}

TEST(CardControls, ADeckIsDrawnFromAndTheTurnEndedByEitherDevice) {
    const Sketch sketch = Duel{.deck = card("A", "count='5'"), .decks = "click_to_draw='true'"}.alone();
    AtTable play(sketch);
    play.click(play.deck(0));
    play.tap({Control::Down});
    EXPECT_EQ(play.value("you.count"), "2");
    play.click(play.felt().turnButton().centre);
    play.pass(300);
    play.tap({Control::Switch});
    play.pass(300);
    EXPECT_EQ(play.value("t.turns"), "5");
}

TEST(CardControls, ACardThatCannotBePlayedSaysWhy) {
    const std::vector<std::pair<const char*, const char*>> cases{
        {"cost='3'", "Not enough mana."},
        {"price='2 gold'", "It needs 2 gold."},
        {"damage='1' target='chosen' choose_from='far'", "There is nothing to aim it at."},
        {"kind='Trap'", "There is nowhere to play it."}};
    for (const auto& [attributes, reason] : cases) {
        AtTable play(Duel{.yours = card("A", attributes), .near = "accepts='Spell'"}.alone());
        play.pointAtTable(PointerAct::Press, play.inHand(0));
        play.pass(1);
        Captions captions;
        captions.update(play.frame(), 0);
        ASSERT_EQ(captions.lines().size(), 1) << attributes;
        EXPECT_EQ(captions.lines().front().text, reason);
    }
}

TEST(CardControls, UpReadsTheCardsOnTheTableButNoHiddenOne) {
    AtTable play(Duel{.yours = card("Frog", "count='2' health='5'"), .theirs = card("Secret")}.alone());
    play.tap({Control::Right, Control::Use, Control::Use, Control::Up, Control::Right});
    EXPECT_EQ(play.frame().grip.card, play.world().state.cardTables[0].zones[0].cards.at(0));
}

TEST(CardHints, PlayWhatTheComputerWould) {
    AtTable play(frogAndFlame());
    Hints(play).ask();
    play.pass(50);
    EXPECT_EQ(play.value("foe.health"), "8");
}

} // namespace
} // namespace tumblewick
