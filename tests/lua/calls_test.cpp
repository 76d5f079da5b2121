#include "rules/recording.hpp"
#include "scripted.hpp"
#include "support/boards.hpp"
#include "support/card_tables.hpp"

namespace tumblewick {
namespace {

using testing::Contains;

Sketch withScript(Sketch sketch, const std::string& lua) {
    sketch.solutions = script(lua);
    return sketch;
}

/// Puts the script inside the sketch's last object.
Sketch withInnerScript(Sketch sketch, const std::string& lua) {
    sketch.objects.insert(sketch.objects.rfind("</object>"), script(lua));
    return sketch;
}

TEST(LuaObjects, ReadPropertiesCallActionsAndHandleEvents) {
    const Sketch sketch{{"@..E"},
                        scriptedObject("button", "id='bell' x='0' y='0'", R"(
                            function on_activate(event)
                              print(self.id, event.who, gate.locked)
                              gate:unlock()
                              tally:add(2)
                              inventory.gold = inventory.gold + 5
                              print(gate.locked, tally.current, inventory.gold)
                            end)") +
                            object("door", {2, 0}, "id='gate' locked='true'") +
                            element("counter_trigger", "id='tally' target='9'")};
    EXPECT_THAT(printedIn(played(sketch, "e")), ElementsAre("bell pip true", "false 2 5"));
}

TEST(LuaObjects, AMistakenNameGetsTheLikelyOne) {
    EXPECT_THAT(outputOf("print(gate.lokced)", {"@..E"}, object("door", {2, 0}, "id='gate'")),
                HasSubstr("locked"));
    EXPECT_THAT(outputOf("hero():push('sideways')"), HasSubstr("argument 1 of push"));
}

TEST(LuaObjects, AreFoundByIdTypeAndCell) {
    const std::string named = object("steel_box", {3, 0}, "id='my box'");
    EXPECT_EQ(
        outputOf("print(#objects('wood_box'), objects_at(1, 0)[1].type, find('my box').x, find('none'))",
                 {"@ww.E"}, named),
        "2 wood_box 3 nil");
    EXPECT_EQ(
        outputOf(
            "print(hero() == hero('pip'), hero('moss'), hero():has('presses_buttons'), hero():get('x'))"),
        "true nil true 0");
}

TEST(LuaObjects, MoversCanBePushedMovedAndDestroyed) {
    const auto afterStart = [](const std::string& statements) {
        return after(scripted("function on_start() local box = objects('wood_box')[1] " + statements + " end",
                              {"@w..#E"}),
                     "40t");
    };
    EXPECT_THAT(afterStart("box:push('east')"), ElementsAre("@.w.#E"));
    EXPECT_THAT(afterStart("box:push('west')"), ElementsAre("@w..#E"));
    EXPECT_THAT(afterStart("box:teleport(3, 0)"), ElementsAre("@..w#E"));
    EXPECT_THAT(afterStart("box:destroy() teleport(2, 0)"), ElementsAre("..@.#E"));
    EXPECT_EQ(outputOf("local h = hero() print(h:can_go('east'), h:can_go('west'), h.is_moving)"),
              "true false false");
}

TEST(LuaLevel, ReadsAndLaysTiles) {
    EXPECT_EQ(outputOf("print(tile(1, 0).type, tile(1, 0):has('hot'), tile(2, 0).dir, tile(9, 9))", {"@^>E"}),
              "lava true east nil");
    const Sketch sketch =
        scripted("function on_start() set_tile(1, 0, 'floor') set_tile(2, 0, 'lava') end", {"@~w.E"});
    EXPECT_THAT(after(sketch, "r 60t"), ElementsAre(".@^.E"));
}

TEST(LuaLevel, WakesLaterHearsMessagesAndEndsTheLevel) {
    const Sketch sketch = scripted(R"(
        function on_message(event) print(event.message, event.value) wake(100, 'up') end
        function on_wake(event) speak(event.value) win() end)",
                                   {"@...E"}, buttonThat("send:ping,7"));
    EXPECT_EQ(stateAfter(sketch, "e 5t").outcome, Outcome::Playing);
    const History history = played(sketch, "e 20t");
    EXPECT_THAT(printedIn(history), ElementsAre("ping 7"));
    EXPECT_THAT(history.said(), ElementsAre("up"));
    EXPECT_EQ(history.world().state.outcome, Outcome::Won);
    EXPECT_EQ(stateAfter(scripted("function on_tick() lose() end"), "t").outcome, Outcome::Lost);
}

TEST(LuaMonsters, TakeTheStepsThatTheirScriptChooses) {
    const auto choosing = [](const std::string& body) {
        return played({{"@#...", ".#...", "E#..."},
                       scriptedObject("chomper", "x='3' y='0'", "function choose_step() " + body + " end")},
                      "200t");
    };
    EXPECT_THAT(pictureOf(choosing("return 'south'").world()), ElementsAre("@#...", ".#...", "E#.m."));
    EXPECT_THAT(pictureOf(choosing("return nil").world()), ElementsAre("@#.m.", ".#...", "E#..."));
    EXPECT_THAT(troublesIn(choosing("return 'aloft'")), HasSubstr("choose_step must return"));
}

Sketch withButtonThatDoes(const std::string& statements, const std::string& more = {}) {
    return {{"@.....E"},
            more + scriptedObject("button", "x='2' y='0'", "function on_activate() " + statements + " end")};
}

TEST(LuaHistory, ReadsMovesAndUndoesAndRestarts) {
    EXPECT_EQ(outputOf("print(history.moves, history.can_undo)"), "0 false");
    EXPECT_THAT(printedIn(played(withButtonThatDoes("print(history.moves >= 2, history.can_undo)"), "rr e")),
                ElementsAre("true true"));
    EXPECT_THAT(after(withButtonThatDoes("history:undo()"), "rr e").front(), testing::StartsWith(".@"));
    const History restarted = played(withButtonThatDoes("history:restart()"), "rr e r");
    EXPECT_THAT(pictureOf(restarted.world()).front(), testing::StartsWith(".@"));
    EXPECT_EQ(played(withButtonThatDoes("history:restart()"), recordedMoves(restarted)).world(),
              restarted.world());
}

TEST(LuaHistory, ARecordedMoveCanBeTakenBack) {
    const Sketch sketch = scripted(R"(
        function on_start() wake(500) end
        function on_wake() history:record() teleport(3, 0) end)");
    EXPECT_THAT(after(sketch, "r 60t"), ElementsAre("...@E"));
    EXPECT_EQ(stateAfter(sketch, "r 60t").moves, 2);
    EXPECT_THAT(after(sketch, "r 60t z"), ElementsAre(".@..E"));
}

TEST(LuaHistory, ARoomsOwnHistoryPutsBackOnlyTheRoom) {
    const Sketch sketch =
        scripted(R"(
        function on_start() wake(1500) end
        function on_wake() print(room.can_undo) room:restart() end)",
                 {"@.c...E"}, element("move_history", "id='room' minx='1' maxx='5' miny='0' maxy='0'"));
    const History history = played(sketch, "rrr 150t");
    EXPECT_THAT(printedIn(history), ElementsAre("true"));
    EXPECT_THAT(pictureOf(history.world()), ElementsAre(".@c...E"));
}

TEST(LuaBoards, GemsAreReadSwappedAndHeard) {
    const Sketch sketch = withInnerScript(paintedGems("1121 2343", "moves='5' collect='1:3'"), R"(
        function on_start()
          local move = self:find_move()
          print(self.moves_left, self.goals_met, self.is_over, self:to_collect(1), self:gem_at(2, 0), move[1].x, move[2].x)
          self:swap(2, 0, 3, 0)
        end
        function on_match(event) print(event.count, event.cells[1].x, self:cleared_of(1)) end
        function on_finished(event) print(event.value, self.goals_met, self.is_over) end)");
    EXPECT_THAT(printedIn(played(sketch, "200t")),
                ElementsAre("5 false false 3 2 2 3", "3 0 3", "true true true"));
}

TEST(LuaBoards, GemsAreDealtAgainFromASeed) {
    const auto dealtFrom = [](const std::string& seed) {
        return gridIn(
            played(withScript(dealtGems(""), "function on_start() b:deal(" + seed + ") end"), "99t"));
    };
    EXPECT_EQ(dealtFrom("4"), dealtFrom("4"));
    EXPECT_NE(dealtFrom("4"), dealtFrom("5"));
}

TEST(LuaBoards, BlocksAreReadMovedAndHeard) {
    const Sketch sketch = withInnerScript(well("columns='6' rows='8'", "#....."), R"(
        function on_tick()
          if not state.dropped and #self:piece_cells() == 4 then
            state.dropped = true
            local before = self.piece_at.x
            self:move('right')
            print(self.piece_at.x - before, #self:landing_cells(), self:block_at(0, 7), self:block_at(1, 7))
            self:drop()
          end
        end
        function on_locked(event) print(event.count) end)");
    EXPECT_THAT(printedIn(played(sketch, "60t")), ElementsAre("1 4 # nil", "4"));
}

TEST(LuaCards, PartsAndCardsAreRead) {
    const Duel duel{.yours = card("Dart", "title='A dart' cost='2' damage='3'"),
                    .deck = card("Low") + card("High"),
                    .you = "max_mana='4'"};
    const Sketch sketch = withScript(duel.alone(), R"(
        function on_start() wake(100) end
        function on_wake()
          local dart = you.cards[1]
          print(deck.count, deck.top.name, you.side, you.mana, you.picked, you.opponent)
          print(dart.zone, dart.is_resting, dart.shown_title, dart.shown_text, dart.cost, dart.played_by)
        end)");
    EXPECT_THAT(printedIn(played(sketch, "20t")),
                ElementsAre("2 High Blue 4 nil foe", "you true A dart Deal 3 damage to the opponent. 2 nil"));
}

TEST(LuaCards, ScriptsDrawShufflePlayAndDiscardAndHearOfIt) {
    const Duel duel{.yours = card("Dart", "damage='3' target='chosen'") + card("Junk"),
                    .deck = card("Low") + card("High")};
    Sketch sketch = withScript(duel.alone(), R"(
        function on_start() wake(100) end
        function on_wake()
          you:discard(you.cards[2])
          print(you:play(you.cards[1], near, foe))
          you:draw(1)
          deck:shuffle()
        end)");
    sketch.objects = replaced(sketch.objects, "</deck>",
                              script("function on_shuffle() print('shuffled') end") + "</deck>");
    sketch.objects =
        replaced(sketch.objects, R"(name="Junk" />)",
                 "name='Junk'>" + script("function on_discarded() print('lost', self) end") + "</card>");
    sketch.objects =
        replaced(sketch.objects, R"(name="High" />)",
                 "name='High'>" + script("function on_drawn(e) print('drawn', e.hand) end") + "</card>");
    sketch.objects =
        replaced(sketch.objects, R"(from="you" />)",
                 "from='you'>" + script("function on_play(e) print('played', e.card, e.card.played_by) end") +
                     "</play_zone>");
    const History history = played(sketch, "99t");
    EXPECT_THAT(printedIn(history), testing::UnorderedElementsAre("true", "lost Junk", "drawn you",
                                                                  "played Dart you", "shuffled"));
    EXPECT_EQ(read(history, "foe.health you.count deck.shuffles"), "7 1 1");
}

TEST(LuaCards, ACardsOwnRuleKeepsItInTheHand) {
    const std::string lastResort = "<card name='Mend'>" + script(R"(
        function can_play(event) return event.hand.health < event.hand.max_health end
        function on_played(event) event.hand:heal(event.hand.count) end)") +
                                   "</card>";
    const Duel duel{.yours = lastResort + card("Slip", "damage='5' target='self'") + card("A") + card("B")};
    EXPECT_EQ(read(played(duel.alone(), "{t play Mend} 99t"), "you.count you.health"), "4 10");
    EXPECT_EQ(read(played(duel.alone(), "{t play Slip} 99t {t play Mend} 99t"), "you.count you.health"),
              "2 7");
}

TEST(LuaCards, TheComputerKeepsToThatRuleAndItMayChangeNothing) {
    const auto holding = [](const std::string& body) {
        const Duel duel{.theirs = "<card name='Dart' damage='3'>" +
                                  script("function can_play(e) " + body + " end") + "</card>"};
        return played(duel.alone(), "{t end_turn} 400t");
    };
    EXPECT_EQ(read(holding("return true"), "you.health"), "7");
    EXPECT_EQ(read(holding("return false"), "you.health"), "10");
    EXPECT_THAT(printedIn(holding("e.hand:heal(1) return true")),
                Contains(HasSubstr("can_play may not change the level")));
}

} // namespace
} // namespace tumblewick
