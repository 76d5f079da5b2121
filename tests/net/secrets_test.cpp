#include "net/delta.hpp"
#include "rules/card_tables.hpp"
#include "support/card_tables.hpp"
#include "support/net_rig.hpp"

#include <gmock/gmock.h>

namespace tumblewick::net {
namespace {

Sketch duelWithSecrets() {
    Duel duel{.table = "seed='7'"};
    for (int number = 0; number < 30; ++number) {
        duel.deck += card(fmt::format("C{}", number), fmt::format("value='{}'", 7001 + number));
    }
    Sketch sketch = duel.alone();
    sketch.objects = replaced(sketch.objects, R"(shuffle_on_start="false")", "");
    sketch.objects = replaced(sketch.objects, R"(team="Blue" health="10" start_with="0")",
                              R"(team="Blue" deck="deck" start_with="5")");
    sketch.objects = replaced(sketch.objects, R"(health="10" start_with="0" hidden="true")",
                              R"(deck="deck" start_with="5" hidden="true")");
    return sketch;
}

/// What can be got out of all that a guest was sent, with none of the checks that its game makes.
struct Eavesdropping {
    std::set<std::int32_t> cards;
    std::string bytes;

    explicit Eavesdropping(const Visitor& visitor) {
        const GlimpseReader reader(visitor.world().stage);
        std::map<std::int64_t, Beat> beats;
        for (const std::string& message : visitor.received) {
            const Message decoded = decode(message);
            bytes += message;
            if (const Beats* some = std::get_if<Beats>(&decoded)) {
                std::vector<Beat> list;
                readWhole(unpacked(some->packed), list);
                for (std::int64_t number = 0; number < std::ssize(list); ++number) {
                    beats[some->first + number] = list[number];
                }
            }
        }
        std::string glimpse;
        for (const auto& [number, beat] : beats) {
            applyDelta(beat.delta, glimpse);
            bytes += glimpse + bytesOf(beat.events);
            noteTable(reader.glimpseIn(glimpse).tables.at(0));
            for (const Told& told : beat.events) {
                cards.insert({told.note.card, told.note.target.card});
            }
        }
        cards.erase(none);
    }

    void noteTable(const SeenTable& seen) {
        const auto notePiles = [this](const auto& holders) {
            for (const auto& holder : holders) {
                cards.insert(holder.cards.begin(), holder.cards.end());
            }
        };
        notePiles(seen.state.decks);
        notePiles(seen.state.hands);
        notePiles(seen.state.zones);
        cards.insert(seen.state.plan.card);
        for (const cards::Play& play : seen.barred) {
            cards.insert(play.card);
        }
        for (std::int32_t card = 0; card < std::ssize(seen.state.cards); ++card) {
            cards.insert(seen.state.cards[card] == cards::CardState() ? none : card);
        }
    }
};

/// Ann is Blue, and Ben has taken Red from the computer.
struct TwoAtTable : testing::Test {
    Rig rig{duelWithSecrets()};
    Visitor& ann = rig.join("Ann");
    Visitor& ben = rig.join("Ben");

    const cards::TableState& table() const { return rig.world().state.cardTables[0]; }

    void SetUp() override {
        ben.guest->choose({none, "Red"});
        rig.until([this] { return ann.guest->lobby().seats.back().team == "Red"; });
        rig.begin();
        rig.pass(3);
    }
};

TEST_F(TwoAtTable, NothingSentToOneSideTellsOfAHiddenCard) {
    std::set<std::int32_t> allowed;
    std::set<std::string> generators;
    for (int turn = 0; turn < 4; ++turn) {
        const Visitor& player = turn % 2 == 0 ? ann : ben;
        allowed.insert(table().hands[0].cards.begin(), table().hands[0].cards.end());
        generators.insert({bytesOf(table().random), bytesOf(rig.world().state.playRandom)});
        for (const BoardOrder& order :
             {cards::ordersOpen(tableOf(rig.world(), 0)).front(), BoardOrder{OrderKind::EndTurn}}) {
            player.play().order(order);
            rig.pass(3);
        }
    }
    allowed.insert(table().hands[0].cards.begin(), table().hands[0].cards.end());
    ASSERT_EQ(table().zones[1].cards.size(), 2U);
    ASSERT_GE(table().hands[1].cards.size(), 3U);
    allowed.insert(table().zones[1].cards.begin(), table().zones[1].cards.end());
    const Eavesdropping heard(ann);
    EXPECT_EQ(heard.cards, allowed);
    for (const std::string& generator : generators) {
        EXPECT_EQ(heard.bytes.find(generator), std::string::npos);
    }
    EXPECT_TRUE(Eavesdropping(ben).cards.contains(table().hands[1].cards[0]));
}

TEST_F(TwoAtTable, EachDealIsFreshWhateverSeedTheLevelGives) {
    const cards::Pile first = table().decks[0].cards;
    ann.play().press(Control::Restart);
    rig.pass(3);
    EXPECT_EQ(table().decks[0].cards.size(), first.size());
    EXPECT_NE(table().decks[0].cards, first);
}

TEST_F(TwoAtTable, ALatecomerSeesNeitherHand) {
    const Visitor& late = rig.join("Cy");
    rig.pass(1);
    EXPECT_THAT(Eavesdropping(late).cards, testing::IsEmpty());
}

TEST_F(TwoAtTable, APlayOutOfTurnIsABreach) {
    SharedPlay play(rig.world().stage);
    play.join(1, none, "Blue");
    play.join(2, none, "Red");
    play.letTableRun();
    for (int beat = 0; beat < 200; ++beat) {
        play.runBeat();
    }
    const Wish wish{Command::Order, play.world().stage->leadingBoard, 0, {OrderKind::EndTurn}, play.beat()};
    EXPECT_THROW(play.take(2, {.wishes = {wish}}), Breach);
    play.take(1, {.wishes = {wish}});
    play.runBeat();
    play.runBeat();
    EXPECT_FALSE(isTurnOfSide(play.world().state.cardTables[0], 0) &&
                 !play.world().state.cardTables[0].isBusy());
}

} // namespace
} // namespace tumblewick::net
