#include "base/folders.hpp"
#include "boards/bots.hpp"
#include "rules/card_tables.hpp"
#include "support/boards.hpp"
#include "support/net_rig.hpp"
#include "support/wired.hpp"

// Play through the relay, with its delay, reordering and loss.
namespace tumblewick::net {
namespace {

/// All of a view that is the same for every player.
std::vector<std::string> sharedPartOf(const View& view) {
    std::vector<std::string> parts{bytesOf(view.matchBoards), bytesOf(view.fallingBoards),
                                   bytesOf(view.buttons),
                                   fmt::format("{} {} {} {} {}", view.tick, view.score, view.moves,
                                               view.coinsLeft, static_cast<int>(view.outcome))};
    for (const SeenObject& seen : view.objects) {
        parts.push_back(bytesOf(seen.motion) + bytesOf(seen.element));
    }
    for (const Cell cell : view.tiles->cells()) {
        parts.push_back(bytesOf((*view.tiles)[cell]));
    }
    return parts;
}

void expectSameViews(Rig& rig, std::initializer_list<const Visitor*> visitors) {
    rig.pass(2);
    for (const Visitor* visitor : visitors) {
        ASSERT_TRUE(visitor->isIn(Guest::Phase::Playing)) << visitor->guest->farewell();
        const World& world = rig.worldAsSeenBy(*visitor);
        EXPECT_EQ(sharedPartOf(visitor->view()), sharedPartOf(viewOf(world)));
        if (!world.state.cardTables.empty()) {
            EXPECT_EQ(visitor->view().cardTables[0].state,
                      seenBy(tableOf(world, 0), visitor->world().ownSides[0]).state);
        }
    }
}

/// Three guests take turns. The second leaves after the first round, and is back for the last.
void playInTurns(Rig& rig, const std::function<void(Visitor&)>& takeTurn) {
    Visitor& first = rig.join("Ann");
    Visitor& second = rig.join("Ben");
    Visitor& third = rig.join("Cy");
    rig.begin();
    for (Visitor* visitor : {&first, &second, &third}) {
        takeTurn(*visitor);
    }
    expectSameViews(rig, {&first, &second, &third});
    second.guest.reset();
    rig.until([&] { return first.guest->lobby().seats.size() == 2; });
    takeTurn(first);
    Visitor& returned = rig.join("Ben");
    takeTurn(returned);
    takeTurn(third);
    expectSameViews(rig, {&first, &returned, &third});
    EXPECT_GT(first.relay->lost(), 0);
    EXPECT_GT(first.relay->overtaken(), 0);
}

std::string valueIn(const Visitor& visitor, const std::string& id, std::string_view name) {
    return propertyOf(visitor.world(), id, name);
}

float eastingOf(const View& view, std::int32_t object) {
    const Mover& motion = view.objects[object].motion;
    const float part =
        motion.isStepping() ? static_cast<float>(motion.progress) / static_cast<float>(motion.duration) : 0;
    return static_cast<float>(motion.cell.x) + (part * static_cast<float>(motion.target.x - motion.cell.x));
}

TEST(Sharing, ThreeGuestsEndAHeroLevelWithTheHostsView) {
    Rig rig(Sketch{{"@w..~.....", "2.$q.===..", "3...R....E", "##########", "#r......##"}});
    playInTurns(rig, [&](Visitor& visitor) { rig.tap(visitor, "rrr"); });
    const std::vector<std::string> picture = pictureOf(rig.world());
    EXPECT_EQ(picture[0].find('@'), 6U) << picture[0];
    EXPECT_GE(picture[1].find('2'), 8U) << picture[1];
    EXPECT_EQ(picture[2].find('3'), 6U) << picture[2];
}

TEST(Sharing, AnyoneSwapsOnAMatchBoard) {
    Rig rig(dealtGems(""));
    playInTurns(rig, [&](Visitor& visitor) {
        visitor.play().order(swapsOpen({}, visitor.world().state.matchBoards[0].grid).at(0));
        rig.pass(2);
        rig.until([&] { return visitor.world().state.matchBoards[0].takesSwaps(); });
        rig.pass(1);
    });
    EXPECT_EQ(rig.world().state.matchBoards[0].swaps, 6);
}

TEST(Sharing, AnyoneDropsInAWell) {
    Rig rig(well(""));
    int turns = 0;
    playInTurns(rig, [&](Visitor& visitor) {
        const std::int64_t before = rig.world().state.fallingBoards[0].piecesLocked;
        rig.tap(visitor, ++turns % 2 == 0 ? "rrre" : "llle");
        EXPECT_GT(rig.world().state.fallingBoards[0].piecesLocked, before);
    });
}

TEST(Sharing, ATeamPlaysADuelAgainstTheComputer) {
    Rig rig(dataFolder() / "levels/duels/old-tallow.xml");
    playInTurns(rig, [&](Visitor& visitor) {
        const auto isDue = [&] {
            return cards::takesOrders(tableOf(rig.world(), 0));
        };
        visitor.play().press(Control::Wait);
        visitor.play().interrupt();
        rig.until(isDue);
        rig.pass(1.5);
        const cards::TableState before = rig.world().state.cardTables[0];
        visitor.play().order(cards::orderOfComputer(tableOf(rig.world(), 0)));
        rig.pass(1.5);
        const cards::TableState& now = rig.world().state.cardTables[0];
        EXPECT_TRUE(now.hands != before.hands || now.turns > before.turns);
    });
    EXPECT_GT(rig.world().state.cardTables[0].turns, 2);
}

TEST(Sharing, AHeroStartsWithinTwoFramesAndNeverSnapsBack) {
    Rig rig(Sketch{{"@" + std::string(60, '.'), "2" + std::string(59, '.') + "E"}});
    Visitor& walker = rig.join("Ann");
    const Visitor& watcher = rig.join("Ben");
    rig.begin();
    const std::int32_t hero = walker.view().controlled;
    Random random;
    for (int round = 0; round < 12; ++round) {
        const float start = eastingOf(walker.view(), hero);
        walker.play().press(Control::Right);
        for (int frame = 0, held = 1 + random.below(80); frame < 180; ++frame) {
            const float before = eastingOf(walker.view(), hero);
            const float seenBefore = eastingOf(watcher.view(), hero);
            rig.step();
            ASSERT_TRUE(frame < 1 || eastingOf(walker.view(), hero) > start) << round;
            ASSERT_GE(eastingOf(walker.view(), hero), before) << round << " " << frame;
            ASSERT_LT(eastingOf(walker.view(), hero), before + 0.2F) << round << " " << frame;
            ASSERT_NEAR(eastingOf(watcher.view(), hero), seenBefore + 0.1F, 0.1001F) << round << " " << frame;
            if (frame == held) {
                walker.play().release(Control::Right);
            }
        }
    }
    expectSameViews(rig, {&walker, &watcher});
}

TEST(Sharing, ASequenceHasOneStepForAll) {
    Rig rig(Sketch{{"@.", "2E"},
                   object("button", {0, 0}, "on_activate='sequence_input:s,a'") +
                       object("button", {0, 1}, "on_activate='sequence_input:s,b'") +
                       element("sequence_trigger", "id='s' sequence='a,b'")});
    Visitor& ann = rig.join("Ann");
    Visitor& ben = rig.join("Ben");
    rig.begin();
    rig.tap(ann, "e");
    EXPECT_EQ(valueIn(ben, "s", "current_step"), "1");
    rig.tap(ben, "e");
    EXPECT_EQ(valueIn(ann, "s", "activated"), "true");
}

TEST(Sharing, APlateFollowsTheHeroOfAGuestWhoHasDropped) {
    Rig rig(Sketch{{"@..", "2.E"}, element("pressure_plate", "id='p' x1='1' x2='1' y1='0' y2='1'")});
    Visitor& ann = rig.join("Ann");
    Visitor& ben = rig.join("Ben");
    Visitor& watcher = rig.join("Cy");
    rig.begin();
    rig.tap(ann, "r");
    rig.tap(ben, "r");
    ben.relay->cut();
    rig.until([&] { return ben.isIn(Guest::Phase::Gone) && ann.guest->lobby().seats.size() == 2; });
    EXPECT_EQ(ben.guest->farewell(), "The connection to the host was lost.");
    rig.tap(ann, "r");
    EXPECT_EQ(valueIn(watcher, "p", "pressed"), "true");
    rig.tap(watcher, "l"); // It has been given the hero that was freed.
    EXPECT_EQ(valueIn(watcher, "p", "pressed"), "false");
    EXPECT_EQ(valueIn(ann, "p", "pressed"), "false");
}

TEST(Sharing, AChainOfTriggersFiresOnceForAll) {
    Rig rig(Sketch{{"@.", "2E"},
                   object("button", {0, 0}, "server_bound='yes' on_activate='activate:next'") +
                       object("button", {1, 0}, "id='next' server_bound='yes' on_activate='speak:Once'")});
    Visitor& ann = rig.join("Ann");
    const Visitor& ben = rig.join("Ben");
    rig.begin();
    rig.tap(ann, "e");
    EXPECT_THAT(ann.said(), ElementsAre("Once"));
    EXPECT_THAT(ben.said(), ElementsAre("Once"));
}

TEST(Sharing, ATriggerThatIsNotServerBoundWorksForAllButIsHeardByOne) {
    Rig rig(Sketch{{"@.", "2E"},
                   buttonThat("speak:Mine,unlock:d") + object("door", {1, 0}, "id='d' locked='true'")});
    Visitor& ann = rig.join("Ann");
    const Visitor& ben = rig.join("Ben");
    rig.begin();
    rig.tap(ann, "e");
    EXPECT_THAT(ann.said(), ElementsAre("Mine"));
    EXPECT_THAT(ben.said(), IsEmpty());
    EXPECT_EQ(valueIn(ben, "d", "locked"), "false");
}

TEST(Sharing, ALiftAndAPlatformAreDisabledForAll) {
    Rig rig(Sketch{{"@..", "2.E"},
                   buttonThat("disable:l,disable:v") + object("lift", {1, 0}, "id='l' maxz='2'") +
                       object("vanishing_platform", {2, 0}, "id='v'")});
    Visitor& ann = rig.join("Ann");
    const Visitor& ben = rig.join("Ben");
    rig.begin();
    const auto disabledFor = [](const Visitor& visitor) {
        return std::ranges::count_if(visitor.view().objects,
                                     [](const SeenObject& seen) { return !seen.element.enabled; });
    };
    EXPECT_EQ(disabledFor(ben), 0);
    rig.tap(ann, "e");
    EXPECT_EQ(disabledFor(ben), 2);
    expectSameViews(rig, {&ann, &ben});
}

TEST(Sharing, ALateGuestSeesTheWorldAsItStandsAndHearsNothingOld) {
    Rig rig(Sketch{{"@w$.", "2..E"}, object("button", {0, 0}, "server_bound='yes' on_activate='speak:Old'")});
    Visitor& ann = rig.join("Ann");
    rig.begin();
    rig.tap(ann, "err");
    const Visitor& late = rig.join("Ben");
    expectSameViews(rig, {&ann, &late});
    EXPECT_THAT(ann.said(), ElementsAre("Old"));
    EXPECT_EQ(late.events.size(), 0U);
    EXPECT_EQ(late.world().state.controlled, Hero::Moss);
}

TEST(Sharing, ThereIsNoUndoAndAnyonesRestartIsForAll) {
    const Sketch sketch{{"@w..", "2..E"}};
    Rig rig(sketch);
    Visitor& ann = rig.join("Ann");
    Visitor& ben = rig.join("Ben");
    rig.begin();
    rig.tap(ann, "r");
    ann.play().press(Control::Undo);
    rig.pass(2);
    EXPECT_EQ(pictureOf(ben.world())[0], ".@w.");
    ben.play().press(Control::Restart);
    rig.pass(2);
    EXPECT_EQ(pictureOf(ann.world()), sketch.rows);
    EXPECT_EQ(eastingOf(ann.view(), ann.view().controlled), 0);
}

TEST(Sharing, AGuestIsSentALevelWithItsModelsAndScriptsOnce) {
    Rig rig(dataFolder() / "levels/tinkers-yard", 3);
    Visitor& ann = rig.join("Ann");
    rig.begin();
    const auto chunksFor = [](const Visitor& visitor) {
        return std::ranges::count_if(visitor.received, [](const std::string& bytes) {
            return std::holds_alternative<Chunk>(decode(bytes));
        });
    };
    EXPECT_GT(chunksFor(ann), 0);
    EXPECT_THAT(ann.view().stage->level.solutions, IsEmpty());
    EXPECT_THAT(ann.view().stage->level.notices, IsEmpty());
    ann.guest.reset();
    rig.pass(12);
    const Visitor& again = rig.join("Ann");
    EXPECT_TRUE(again.isIn(Guest::Phase::Playing));
    EXPECT_EQ(chunksFor(again), 0);
}

} // namespace
} // namespace tumblewick::net
