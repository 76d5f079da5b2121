#include "rules/snapshot.hpp"
#include "rules/view.hpp"
#include "support/wired.hpp"

namespace tumblewick {
namespace {

const std::string counter = element("counter_trigger", "id='c' required_count='1000000' current='3'");

TEST(Actions, WhatAnActionSetsOffRunsBeforeTheNextAndLinksComeLast) {
    const Sketch sketch{
        {"@"},
        element("link", "source='a' action='speak' target='four'") +
            object("button", {0, 0}, "id='a' on_activate='speak:one,send:Go,[level.moves],speak:three'") +
            element("listener", "message='Go' on_message='speak:two [event.value] [event.who]'"),
        "on_start='speak:zero'"};
    EXPECT_THAT(saidAfter(sketch, "e"), ElementsAre("zero", "one", "two 1 pip", "three", "four"));
}

TEST(Actions, ConditionsCompareNumbersFlagsAndWords) {
    const auto holds = [](const std::string& condition) {
        return saidAfter({{"@"}, counter + buttonThat("if:" + condition + ":speak:yes")}, "e").size() == 1;
    };
    for (const char* condition : {"[c.current]>2.5", "[c.current]&lt;10", "[c.enabled]==yes", "![c.current]",
                                  "[event.who]==PIP", "[c.disabled]||[c.enabled]"}) {
        EXPECT_TRUE(holds(condition)) << condition;
    }
    for (const char* condition :
         {"[c.current]!=3", "[event.who]>1", "[c.enabled]&amp;&amp;[inventory.key]", "[nobody.state]"}) {
        EXPECT_FALSE(holds(condition)) << condition;
    }
}

TEST(Actions, ADelayIsReadWhenItRunsAndUndoAndSavingCoverIt) {
    const Sketch sketch{{"@."}, counter + buttonThat("speak:[c.current]:1000,increment:c:500")};
    History history = played(sketch, "e r");
    World loaded = loadWorld(saveWorld(history.world()), history.world().stage, "save");
    EXPECT_EQ(loaded.state.delayed.size(), 2);
    playOn(history, "76t");
    EXPECT_THAT(history.said(), ElementsAre("4"));
    playOn(history, "z");
    EXPECT_EQ(history.world().state.delayed.size(), 2);
    playOn(history, "z 200t");
    EXPECT_THAT(history.said(), IsEmpty());
}

TEST(Actions, WinAndLoseEndTheLevelAndALossWinsATie) {
    EXPECT_EQ(stateAfter({{"@"}, buttonThat("win")}, "e").outcome, Outcome::Won);
    EXPECT_EQ(stateAfter({{"@"}, buttonThat("win,lose")}, "e").outcome, Outcome::Lost);
    EXPECT_EQ(stateAfter({{"@"}, buttonThat("win"), "endless='yes'"}, "e").outcome, Outcome::Playing);
}

TEST(Actions, TeleportNeedsFreeGroundAndTheHeroMeetsIt) {
    EXPECT_THAT(after({{"@#w~."}, buttonThat("teleport:1,0,0,teleport:2,0,0,teleport:3,0,0")}, "e").front(),
                testing::StartsWith("@"));
    EXPECT_EQ(stateAfter({{"@#E"}, buttonThat("teleport:2,0,0")}, "e").outcome, Outcome::Won);
}

TEST(Actions, AnyObjectCanBeRemovedAndSpawned) {
    const auto with = [](const std::string& type, const std::string& actions, const std::string& more = "") {
        return Sketch{{"@...G"}, object(type, {2, 0}, "id='o' " + more) + buttonThat(actions)};
    };
    EXPECT_THAT(after(with("coin", "remove:o"), "e"), ElementsAre("@...'"));
    EXPECT_THAT(after(with("coin", "spawn:o", "absent='yes'"), "e"), ElementsAre("@.$.G"));
    EXPECT_THAT(after(with("wood_box", "remove:o,spawn:o:2000"), "e rr 200t"), ElementsAre("?.@.'"));
    EXPECT_THAT(after(with("wood_box", "remove:o,spawn:o:2000"), "e 200t"), ElementsAre("@.w.'"));
    EXPECT_EQ(stateAfter(with("robot", "remove:o"), "e").score, 0);
}

TEST(Actions, WhatIsDisabledDoesNothing) {
    const auto with = [](const std::string& type) {
        return Sketch{{"@..."},
                      object(type, {1, 0}, "id='o' disabled='yes' dir='east'") + buttonThat("enable:o")};
    };
    EXPECT_EQ(stateAfter(with("wood_box"), "r").moves, 0);
    EXPECT_EQ(stateAfter(with("wood_box"), "er").pushes, 1);
    EXPECT_EQ(stateAfter(with("exit"), "r").outcome, Outcome::Playing);
    EXPECT_EQ(played(with("coin"), "r").world().index.coinsLeft, 1);
    EXPECT_EQ(read(played(with("robot"), "100t rr"), "o.x"), "1");
    EXPECT_EQ(stateAfter(with("robot"), "100t rr").outcome, Outcome::Playing);
}

TEST(Actions, CratesAndGoalsRaiseEventsAndAGroupSaysItsPieceOnce) {
    const std::string goal = "group='a' on_cover='speak:on' on_uncover='speak:off' on_all_covered='speak:all "
                             "[level.goals_covered]'";
    const Sketch sketch{{"@...", "c..E"},
                        object("crate", {1, 0}, "on_pushed='speak:[event.who] [event.dir]'") +
                            object("goal", {2, 0}, goal) + object("goal", {0, 1}, goal)};
    EXPECT_THAT(saidAfter(sketch, "rr"), ElementsAre("pip east", "on", "all 2", "off", "pip east"));
}

TEST(Actions, DisplaysAndPanelsShowTextAndAPanelsButtonIsAMove) {
    const Sketch sketch{{"@."},
                        buttonThat("send:Ask,4") +
                            element("display", "id='d' message='Ask' text='Got [d.value]'") +
                            "<object type='panel' id='p' open_message='Ask' closable='no' "
                            "text='[d.text]?'><button label='Go on' on_press='add:d,1'/></object>"};
    const View view = viewOf(played(sketch, "e").world());
    EXPECT_EQ(view.displays.at(0).text, "Got 4");
    EXPECT_EQ(view.panel->text, "Got 4?");
    EXPECT_EQ(stateAfter(sketch, "e b r").moves, 1);
    for (const std::string press : {"{p press 0}", "{. press go_on}"}) {
        EXPECT_EQ(read(played(sketch, "e" + press), "d.value p.visible"), "5 false");
        EXPECT_EQ(read(played(sketch, "e" + press + "z"), "d.value p.visible"), "4 true");
    }
}

TEST(Actions, ALoopIsStoppedAndNamedAndTheRestGoesOn) {
    const Sketch sketch{{"@."},
                        buttonThat("activate:ping,speak:after") +
                            object("lever", {1, 0}, "id='ping' on_activate='activate:pong'") +
                            object("lever", {1, 0}, "id='pong' on_activate='activate:ping'")};
    const History history = played(sketch, "er");
    ASSERT_EQ(history.troubles().size(), 1);
    EXPECT_THAT(history.troubles()[0].text,
                testing::AllOf(HasSubstr("10,000 in one tick"), HasSubstr("ping -> pong -> ping")));
    EXPECT_THAT(history.said(), ElementsAre("after"));
    EXPECT_EQ(history.world().state.moves, 2);
}

TEST(Actions, ALoopThatDoublesThroughDelaysDiesOut) {
    const History history = played(
        {{"@"}, object("button", {0, 0}, "id='a' on_activate='speak:Ding,activate:a:10,activate:a:10'")},
        "e 100t");
    EXPECT_THAT(history.troubles().at(0).text, HasSubstr("a -> a"));
    EXPECT_TRUE(history.world().state.delayed.empty());
}

TEST(Actions, ALongChainIsNoLoop) {
    Sketch sketch{{"@"},
                  buttonThat("increment:c0") + element("counter_trigger", "id='c2000' on_activate='win'")};
    for (int link = 0; link < 2000; ++link) {
        sketch.objects +=
            element("counter_trigger", "id='c" + std::to_string(link) + "' on_activate='increment:c" +
                                           std::to_string(link + 1) + "'");
    }
    EXPECT_EQ(stateAfter(sketch, "e").outcome, Outcome::Won);
}

} // namespace
} // namespace tumblewick
