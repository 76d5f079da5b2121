#include "base/folders.hpp"
#include "base/hash.hpp"
#include "net/delta.hpp"
#include "rules/replay.hpp"
#include "solver/route.hpp"
#include "support/net_rig.hpp"
#include "support/random_levels.hpp"

#include <gmock/gmock.h>

// What a host and a guest do with what they should not be sent.
namespace tumblewick::net {
namespace {

using testing::HasSubstr;

Sketch twoLanes() {
    return {{"@" + std::string(20, '.'), "2w$.E" + std::string(16, '.')}};
}

/// Sends those, and returns why it is told to go.
std::string goodbyeAfter(Rig& rig, const std::vector<std::string>& messages) {
    const std::unique_ptr<Link> link = connectTo({"127.0.0.1", rig.host()->port()});
    for (const std::string& message : messages) {
        link->send(message, Delivery::Sure);
    }
    std::string reason;
    rig.until([&] {
        for (const std::string& bytes : link->receive()) {
            const Message message = decode(bytes);
            reason = std::holds_alternative<Goodbye>(message) ? std::get<Goodbye>(message).reason : reason;
        }
        return link->isClosed();
    });
    return reason;
}

TEST(Guards, BadInputDropsItsGuestAndDisturbsNobodyElse) {
    Rig rig(twoLanes());
    Visitor& ann = rig.join("Ann");
    rig.begin();
    const std::string hello = encode(Hello{ownVersion(), "Mal"});
    const std::string ready = encode(Ready{1});
    const std::int64_t beat = rig.host()->play()->beat();
    std::vector flood(2000, encode(Choice{}));
    flood.front() = hello;
    const std::vector<std::pair<std::vector<std::string>, std::string>> cases{
        {{}, "no greeting"},
        {{"\xff nonsense"}, "Your game sent"},
        {{ready}, "out of place"},
        {{hello, hello}, "out of place"},
        {{hello, ready.substr(0, ready.size() - 1)}, "malformed"},
        {{hello, encode(Choice{none, std::string(5000, 'x')})}, "too large"},
        {{hello, encode(Lead{Lead::Kind::Stop})}, "only the leader"},
        {{hello, encode(Wishes{1})}, "before it had the level"},
        {{hello, ready, encode(Wishes{1, beat + 1'000'000})}, "has not been"},
        {{hello, ready, encode(Wishes{1, 0, 5, {Wish{}}})}, "gap"},
        {{hello, ready, encode(Wishes{1, 0, 0, {Wish{Command::Order, 999}}})}, "malformed input"},
        {{hello, ready, encode(Wishes{1, 0, 0, {Wish{Command::UndoRoom}}})}, "malformed input"},
        {{hello, ready, encode(Wishes{1, 0, 0, std::vector<Wish>(mostWishes + 1)})}, "too much input"},
        {{hello, encode(Fetch{1}), encode(Fetch{1})}, "more than the level"},
        {flood, "too many messages"}};
    for (const auto& [messages, reason] : cases) {
        EXPECT_THAT(goodbyeAfter(rig, messages), HasSubstr(reason));
        rig.tap(ann, "r");
    }
    EXPECT_EQ(pictureOf(ann.world())[0].find('@'), cases.size());
    EXPECT_EQ(pictureOf(ann.world())[1], twoLanes().rows[1]);
}

TEST(Guards, AnotherVersionAWrongCodeAndAFifthPlayerAreRefused) {
    Rig rig(twoLanes(), "K7PQ2M");
    const std::string refusal =
        goodbyeAfter(rig, {encode(Hello{"Tumblewick 9.9, protocol 4"}) + "more fields"});
    EXPECT_THAT(refusal, testing::AllOf(HasSubstr("Tumblewick 9.9, protocol 4"), HasSubstr(ownVersion())));
    EXPECT_EQ(rig.join("Ann").guest->farewell(), "This game needs a join code.");
    EXPECT_EQ(rig.join("Ann", "K7PQ2N").guest->farewell(), "That is not the join code.");
    for (std::size_t player = 0; player < mostPlayers; ++player) {
        EXPECT_EQ(rig.join("Ann", "k7pq2m ").guest->lobby().seats.size(), player + 1);
    }
    EXPECT_EQ(rig.join("Ann", "K7PQ2M").guest->farewell(), "The game is full.");
}

TEST(Guards, AHostThatEndsSaysSo) {
    Rig rig(twoLanes());
    Guest guest(connectTo({"127.0.0.1", rig.host()->port()}), {"Ann"});
    const auto await = [&](Guest::Phase phase) {
        rig.until([&] {
            guest.update(0.01);
            return guest.phase() == phase;
        });
    };
    await(Guest::Phase::InLobby);
    rig.host().reset();
    await(Guest::Phase::Gone);
    EXPECT_EQ(guest.farewell(), "The host has ended the game.");
}

std::string farewellAfter(const std::vector<std::string>& messages) {
    auto [hosts, guests] = makePipe();
    Guest guest(std::move(guests), {"Ann", "", "a bad host"});
    for (const std::string& message : messages) {
        hosts->send(message, Delivery::Sure);
        guest.update(0.01);
    }
    return guest.farewell();
}

TEST(Guards, AGuestLeavesAHostThatSendsWhatItShouldNot) {
    const std::string notAPack = "not a pack";
    const std::string offer = encode(Offer{1, hashBytes(notAPack), notAPack.size()});
    const ScratchFolder cache;
    setenv("XDG_CACHE_HOME", cache.path().c_str(), 1);
    EXPECT_THAT(farewellAfter({"\xff"}), HasSubstr("The host sent"));
    EXPECT_THAT(farewellAfter({encode(Ready{1})}), HasSubstr("out of place"));
    EXPECT_THAT(farewellAfter({encode(Lobby{.seats = {{"Ann", 17}}})}), HasSubstr("a lobby that cannot be"));
    EXPECT_THAT(farewellAfter({encode(Offer{1, 0, largestBundle + 1})}), HasSubstr("too large"));
    EXPECT_THAT(farewellAfter({offer, encode(Chunk{1, "not a sack"})}), HasSubstr("damaged"));
    EXPECT_THAT(farewellAfter({offer, encode(Beats{1, 0, true})}), HasSubstr("an opening out of place"));
    EXPECT_THAT(farewellAfter({offer, encode(Chunk{1, notAPack})}), HasSubstr("cannot be played"));
}

/// True if the guest takes it, and plays on from it.
bool takesOpening(const std::shared_ptr<const Stage>& stage, const std::string& glimpse) {
    try {
        RemotePlay play(stage, {1, 0, true, packed(bytesOf(std::vector<Beat>{{deltaOf("", glimpse)}}))},
                        false);
        play.press(Control::Right);
        play.press(Control::Use);
        play.update(0.25);
        play.update(0.25);
        return true;
    } catch (const Breach&) {
        return false;
    }
}

TEST(Guards, ADamagedWorldIsRefusedOrIsSafeToPlay) {
    Random random;
    int refused = 0;
    for (int level = 0; level < 60; ++level) {
        SharedPlay shared(stageOf(randomSketch(random)));
        shared.join(1, none, "");
        const std::string whole = bytesOf(shared.glimpseFor(1));
        ASSERT_TRUE(takesOpening(shared.world().stage, whole));
        for (int trial = 0; trial < 40; ++trial) {
            std::string damaged = whole;
            damaged[random.below(static_cast<int>(whole.size()))] =
                static_cast<char>(random.below(trial % 2 == 0 ? 6 : 256));
            refused += takesOpening(shared.world().stage, damaged) ? 0 : 1;
        }
    }
    EXPECT_GT(refused, 100);
}

/// Throws Breach if a guest would refuse any of it.
void tellGuestOf(const History& history) {
    const Stage& stage = *history.world().stage;
    const GlimpseReader reader(history.world().stage);
    retrace(history.start(), routeOf(history), [&](const World& world, const TickReport& report) {
        for (const Event& event : report.events) {
            if (event.kind != EventKind::Print) {
                eventOf(toldOf(event, stage), stage);
            }
        }
        if (!report.events.empty() || world.state.tick % 23 == 0) {
            Glimpse glimpse = publicGlimpseOf(world, changedTilesOf(world));
            addOwnPart(glimpse, world, std::vector(world.state.cardTables.size(), 0));
            reader.sightOf(reader.glimpseIn(bytesOf(glimpse)));
        }
    });
}

TEST(Guards, NothingThatHappensInOurOwnLevelsIsRefused) {
    for (const std::shared_ptr<const LevelSet>& set : stockLevelSets()) {
        for (std::size_t number = 0; number < set->size(); ++number) {
            std::vector<Problem> lesser;
            const std::shared_ptr<const Stage> stage = set->load(number, lesser);
            for (const Solution& solution : stage->level.solutions) {
                EXPECT_NO_THROW(tellGuestOf(trySolution(stage, solution).history)) << stage->level.title();
            }
        }
    }
}

TEST(Guards, NorInRandomOnes) {
    Random random;
    for (int level = 0; level < 300; ++level) {
        const Sketch sketch = randomSketch(random);
        EXPECT_NO_THROW(tellGuestOf(played(sketch, joined(randomSymbols(random, 40), " ")))) << xmlOf(sketch);
    }
}

} // namespace
} // namespace tumblewick::net
