#include "support/wired.hpp"

namespace tumblewick {
namespace {

const std::string onAndOff = " on_activate='speak:on' on_deactivate='speak:off'";

TEST(Triggers, UseTakesTheOwnCellOrElseTheOneFacedAndIsAMoveOnlyIfItDoesSomething) {
    const Sketch sketch{{"@..."},
                        object("button", {1, 0}, "on_activate='speak:near'") +
                            object("button", {2, 0}, "on_activate='speak:far' single_use='yes'")};
    EXPECT_EQ(stateAfter(sketch, "e").moves, 0);
    EXPECT_THAT(saidAfter(sketch, "re"), ElementsAre("near"));
    EXPECT_THAT(saidAfter(sketch, "rrre r l r e"), ElementsAre());
    EXPECT_THAT(saidAfter(sketch, "rrr l ee"), ElementsAre("far", "near"));
    EXPECT_EQ(stateAfter(sketch, "re").moves, 2);
}

TEST(Triggers, AButtonIsActiveUntilItsHeroStepsOff) {
    const Sketch sketch{{"@.", "2."},
                        object("button", {0, 0}, "id='a'") + object("button", {0, 1}, "id='b'") +
                            element("and_gate", "inputs='a, b'" + onAndOff)};
    EXPECT_THAT(saidAfter(sketch, "e s e r"), ElementsAre("on", "off"));
    EXPECT_THAT(saidAfter(sketch, "e r s e"), IsEmpty());
    EXPECT_EQ(read(played(sketch, "er"), "a.activated a.pressed"), "true false");
}

TEST(Triggers, LeversFeedGatesAndSetChangesOneWithoutItsOwnEvent) {
    const Sketch sketch{
        {"@."},
        buttonThat("set:a.state=true,activate:any") + object("lever", {1, 0}, "id='a'" + onAndOff) +
            element("or_gate", "id='any' inputs='a' on_activate='speak:some' on_deactivate='speak:none'")};
    EXPECT_THAT(saidAfter(sketch, "ree"), ElementsAre("on", "some", "off", "none"));
    EXPECT_THAT(saidAfter(sketch, "ee"), ElementsAre("some"));
}

TEST(Triggers, APlateIsHandedFromABoxToItsPusherAndKeepsItsStateWhileDisabled) {
    const std::string plate = element("pressure_plate", "id='p' x1='2' x2='2' y1='0' y2='0'" + onAndOff);
    EXPECT_THAT(saidAfter({{"@w...."}, plate}, "rrr"), ElementsAre("on", "off"));
    EXPECT_EQ(read(played({{"@w...."}, plate}, "r"), "p.pressed p.player_on"), "true false");
    EXPECT_THAT(saidAfter({{"@.w"}, plate}, ""), ElementsAre("on"));
    EXPECT_THAT(saidAfter({{"@.w"}, plate + buttonThat("disable:p,enable:p:100")}, "e 20t"),
                ElementsAre("on"));
}

TEST(Triggers, AKeyholeNeedsItsItemAndOneUseOpensTheDoorToo) {
    const Sketch sketch{
        {".@.."},
        object("map_item", {0, 0}, "item_name='key' item_amount='2'") +
            object("door", {2, 0}, "id='d' locked='yes' automatic='no'") +
            object("key_trigger", {2, 0}, "required_item='key' consume_item='yes' on_activate='unlock:d'")};
    EXPECT_THAT(after(sketch, "r e r"), ElementsAre("?@?."));
    const History history = played(sketch, "l e r r e r r");
    EXPECT_EQ(history.world().state.movers[0].cell.x, 3);
    EXPECT_EQ(history.world().state.inventory, (Inventory{{"key", 1}}));
}

TEST(Triggers, WhatAUseBringsIntoPlayWaitsForTheNextUse) {
    const Sketch sketch{
        {"@"}, buttonThat("spawn:i") + object("map_item", {0, 0}, "id='i' item_name='gem' absent='yes'")};
    EXPECT_EQ(stateAfter(sketch, "e").inventory, Inventory());
    EXPECT_EQ(stateAfter(sketch, "ee").inventory, (Inventory{{"gem", 1}}));
}

TEST(Triggers, AnItemComesBackWithResetOrSpawn) {
    for (const std::string verb : {"reset", "spawn"}) {
        const Sketch sketch{{"@."},
                            buttonThat(verb + ":i") +
                                object("map_item", {1, 0}, "id='i' item_name='gem' auto_pickup='yes'")};
        EXPECT_EQ(stateAfter(sketch, "rlr").inventory.at("gem"), 1);
        EXPECT_EQ(stateAfter(sketch, "rler").inventory.at("gem"), 2);
    }
}

TEST(Triggers, ACounterFiresOnceUnlessItResetsAndKeepsToItsRange) {
    const auto counter = [](const std::string& more) {
        return Sketch{
            {"@"},
            buttonThat("increment:c") +
                element("counter_trigger",
                        "id='c' required_count='2' max_value='3' on_activate='speak:[c.current]' " + more)};
    };
    EXPECT_THAT(saidAfter(counter(""), "5e"), ElementsAre("2"));
    EXPECT_EQ(read(played(counter(""), "5e"), "c.current c.max c.req"), "3 3 2");
    EXPECT_THAT(saidAfter(counter("reset_on_complete='yes'"), "5e"), ElementsAre("2", "2"));
}

TEST(Triggers, ACounterWithAnOnDeactivateGoesToAndFro) {
    const Sketch sketch{{"@"},
                        object("lever", {0, 0}, "on_activate='add:c,5' on_deactivate='add:c,-9'") +
                            element("counter_trigger", "id='c' required_count='4'" + onAndOff)};
    EXPECT_THAT(saidAfter(sketch, "eee"), ElementsAre("on", "off", "on"));
}

TEST(Triggers, ATimerRoundsUpToTicksRepeatsAndStops) {
    const std::string timer =
        "id='t' delay_ms='95' interval_ms='200' auto_start='yes' on_activate='speak:[level.ticks]' ";
    EXPECT_THAT(saidAfter({{"@"}, element("timer_trigger", timer)}, "50t"), ElementsAre("10", "30", "50"));
    EXPECT_THAT(saidAfter({{"@"}, element("timer_trigger", timer) + buttonThat("stop_timer:t")}, "15t e 50t"),
                ElementsAre("10"));
    EXPECT_THAT(
        saidAfter({{"@"}, element("timer_trigger", timer + "single_use='yes'") + buttonThat("start_timer:t")},
                  "15t e 50t"),
        ElementsAre("10"));
    EXPECT_THAT(
        saidAfter({{"@"}, element("timer_trigger", timer + "disabled='yes'") + buttonThat("enable:t")},
                  "19t e 10t"),
        ElementsAre("30"));
}

TEST(Triggers, ASequenceWantsItsOrder) {
    const auto lock = [](const std::string& more) {
        return Sketch{{"@."},
                      object("button", {0, 0}, "id='a' on_activate='sequence_input:s,a'") +
                          object("button", {1, 0}, "id='b' on_activate='sequence_input:s,b'") +
                          element("sequence_trigger", "id='s' sequence='a,b,b' " + more)};
    };
    EXPECT_EQ(read(played(lock(""), "e r ee"), "s.activated"), "true");
    EXPECT_EQ(read(played(lock(""), "e r e l e"), "s.activated s.current_step"), "false 0");
    EXPECT_EQ(read(played(lock("reset_on_fail='no'"), "ee r ee"), "s.activated"), "true");
}

TEST(Triggers, AnEventSequenceNeedsAnyAllOrAllAtOnce) {
    const auto firings = [](const std::string& mode, const std::string& nodes) {
        return saidAfter({{"@"},
                          buttonThat(nodes) +
                              element("event_sequence",
                                      "id='s' bits='2' on_activate='speak:go' mode='" + mode + "'")},
                         "e 5t")
            .size();
    };
    EXPECT_EQ(firings("or", "set_bit:s,0,set_bit:s,1"), 2);
    EXPECT_EQ(firings("and", "set_bit:s,0,set_bit:s,0,set_bit:-1,1"), 0);
    EXPECT_EQ(firings("and", "set_bit:s,0,set_bit:s,1:20,set_bit:s,1:30"), 1);
    EXPECT_EQ(firings("simultaneous", "set_bit:s,0,set_bit:s,1:20"), 0);
    EXPECT_EQ(firings("simultaneous", "set_bit:s,0:20,set_bit:s,1:20"), 1);
}

std::string detector(const std::string& shape, const std::string& watch) {
    return "<object type='detector' id='d' " + shape + "><watch on_enter='speak:[event.who] [event.dir]' " +
           watch + "/></object>";
}

TEST(Detectors, ABoxNoticesWhomItsChecklistNames) {
    const std::string box = "minx='2' maxx='3' miny='0' maxy='0'";
    EXPECT_THAT(saidAfter({{"@w...."}, detector(box, "who='any'")}, "rrr"),
                ElementsAre("wood_box east", "pip east"));
    EXPECT_THAT(saidAfter({{"@w...."}, detector(box, "who='box'")}, "rrr"), ElementsAre("wood_box east"));
    EXPECT_THAT(saidAfter({{"@w...."}, detector(box, "who='any' enabled='no'")}, "rrr"), IsEmpty());
    EXPECT_THAT(
        saidAfter({{"@....."}, object("robot", {5, 0}, "id='rob' dir='west'") + detector(box, "who='rob'")},
                  "40t"),
        ElementsAre("rob west"));
    EXPECT_THAT(
        saidAfter({{"@.w"}, buttonThat("enable:d") + detector(box + " disabled='yes'", "who='box'")}, "e"),
        ElementsAre("wood_box "));
}

TEST(Detectors, ASphereIsRoundAndARectangleHasADirection) {
    const Sketch sphere{{"@..", "...", "..."}, detector("shape='sphere' x='2' y='2' radius='1.2'", "")};
    EXPECT_THAT(saidAfter(sphere, "rd"), IsEmpty());
    EXPECT_THAT(saidAfter(sphere, "rdd"), ElementsAre("pip south"));
    const Sketch line{{"@..", "..."},
                      detector("shape='rectangle' x='1' y='0' width='1' height='2' dir='west'", "")};
    EXPECT_THAT(saidAfter(line, "rr d ll"), ElementsAre("pip west"));
}

} // namespace
} // namespace tumblewick
