#include "rules/recording.hpp"
#include "rules/snapshot.hpp"
#include "scripted.hpp"

namespace tumblewick {
namespace {

using testing::AllOf;
using testing::Not;

TEST(Sandbox, HasNothingThatReachesOutsideTheWorld) {
    for (const char* name :
         {"io", "os", "debug", "package", "require", "load", "loadfile", "dofile", "coroutine",
          "collectgarbage", "rawset", "string.dump", "math.randomseed", "('').dump"}) {
        EXPECT_EQ(outputOf(std::string("print(") + name + ")"), "nil") << name;
    }
    EXPECT_EQ(
        outputOf("print(('ab'):rep(2):upper(), math.max(1, 7), table.concat({1, 2}, '+'), utf8.len('é'))"),
        "ABAB 7 1+2 1");
}

TEST(Sandbox, RefusesBytecodeAndFinalisers) {
    EXPECT_THAT(problemsOf(scripted("\x1bLuaT")), HasSubstr("refused"));
    EXPECT_THAT(outputOf("setmetatable({}, {__gc = print})"), HasSubstr("__gc is not allowed"));
    EXPECT_THAT(outputOf("setmetatable({}, {__mode = 'k'})"), HasSubstr("__mode is not allowed"));
}

TEST(Sandbox, ShowsNoAddressesAndOrdersWhatLuaLeavesToChance) {
    EXPECT_THAT(outputOf("print({}, print, tostring({}), ('%s'):format({}))"), Not(HasSubstr("0x")));
    EXPECT_THAT(outputOf("print(('%p'):format({}))"), HasSubstr("%p is not allowed"));
    EXPECT_EQ(outputOf("for k in pairs({pear = 1, fig = 1, [2] = 1, apple = 1, [1] = 1}) do print(k) end"),
              "1|2|apple|fig|pear");
    EXPECT_EQ(outputOf("local t = {'bb', 'c', 'aa', 'a'} table.sort(t, function(a, b) return #a < #b end) "
                       "print(table.concat(t, ' '))"),
              "c a bb aa");
}

TEST(Sandbox, ASyntaxErrorRefusesTheLevelByFileAndLine) {
    EXPECT_THAT(problemsOf(scripted("local a = 1\nif a then then end")),
                AllOf(HasSubstr("refused"), HasSubstr("sketch.xml:7:")));
}

TEST(Sandbox, AnErrorEndsOneCallAndNamesItsLine) {
    const History history =
        played(scripted("function on_tick()\n  print('on')\n  level.mvoes = 1\nend"), "2t");
    EXPECT_EQ(history.printed().size(), 2);
    EXPECT_THAT(troublesIn(history), AllOf(HasSubstr("sketch.xml:8:"), HasSubstr("mvoes")));
}

TEST(Sandbox, AHandlerThatNothingCallsIsPointedOut) {
    EXPECT_THAT(problemsOf(scripted("function on_strat() end")), HasSubstr("nothing calls on_strat"));
}

class Runaway : public testing::TestWithParam<const char*> {};

TEST_P(Runaway, IsStoppedForGoodWithFileAndLineAndTheGameGoesOn) {
    const Sketch sketch =
        scripted("function on_tick() print('once')\n" + std::string(GetParam()) + "\nprint('after') end");
    const History history = played(sketch, "rrrr");
    EXPECT_THAT(printedIn(history),
                ElementsAre("once", AllOf(HasSubstr("sketch.xml:7:"), HasSubstr("limit of"))));
    EXPECT_EQ(history.world().state.outcome, Outcome::Won);
}

INSTANTIATE_TEST_SUITE_P(
    Sandbox, Runaway,
    testing::Values(
        "while true do end", "while true do pcall(function() while true do end end) end",
        "xpcall(function() while true do end end, function() while true do end end)",
        "local x <close> = setmetatable({}, {__close = function() while true do end end}) while true do end",
        "local s = 'x' while true do s = s .. s end", "pcall(string.rep, 'x', 1 << 30)",
        "local s = 'x' while true do pcall(function() s = s .. s end) end",
        "local t = {} for i = 1, 1e9 do t[i] = ('x'):rep(10000) .. i end", "pcall(string.rep, '', 1 << 40)",
        "pcall(table.move, {}, 1, 1 << 40, 1)", "pcall(string.find, ('a'):rep(60), ('a*'):rep(30) .. 'b')",
        "pcall(string.find, ('a'):rep(1 << 20), ('a'):rep(1 << 19) .. 'b', 1, true)",
        "local s = ('x'):rep(1 << 20) for i = 1, 1e5 do s:upper() end", "for i = 1, 1e5 do objects() end"));

TEST(Sandbox, EndlessRecursionIsNoCrash) {
    EXPECT_THAT(outputOf("local function f() return 1 + f() end f()"), HasSubstr("sketch.xml:6:"));
    EXPECT_THAT(outputOf("local function f() return ('a'):gsub('a', f) end f()"), HasSubstr("sketch.xml:6:"));
}

TEST(Sandbox, ATopLevelThatNeverEndsCostsOnlyItsScript) {
    const Sketch sketch = scripted("while true do end");
    EXPECT_THAT(problemsOf(sketch),
                AllOf(HasSubstr("sketch.xml:6:"), HasSubstr("limit of"), Not(HasSubstr("refused"))));
    EXPECT_EQ(stateAfter(sketch, "rrrr").outcome, Outcome::Won);
}

TEST(Memory, OnlyStateMayChangeAfterLoading) {
    const auto errorOfTick = [](const std::string& top, const std::string& body) {
        return troublesIn(played(scripted(top + "\nfunction on_tick() " + body + " end"), "t"));
    };
    EXPECT_THAT(errorOfTick("count = 0", "count = count + 1"), HasSubstr("the global \"count\""));
    EXPECT_THAT(errorOfTick("", "fresh = 1"), HasSubstr("the global \"fresh\""));
    EXPECT_THAT(errorOfTick("", "string.mine = 1"), HasSubstr("string.mine"));
    EXPECT_THAT(errorOfTick("local count = 0", "count = count + 1"), HasSubstr("top-level local \"count\""));
    EXPECT_THAT(errorOfTick("local seen = {{}}", "seen[1].x = 1"), HasSubstr("top-level table \"seen\""));
    EXPECT_THAT(errorOfTick("seen = {}", "table.insert(seen, 1)"), HasSubstr("top-level table \"seen\""));
    EXPECT_EQ(errorOfTick("local step = 2 ways = {'a'}", "local n = step + #ways state.n = n"), "");
}

TEST(Memory, StateKeepsOnlyPlainValues) {
    EXPECT_EQ(outputOf("state.a = {true, 3, 'x', deep = {}}"), "");
    EXPECT_THAT(outputOf("state.a = 0.5"), HasSubstr("not a fraction"));
    EXPECT_THAT(outputOf("state.a = print"), HasSubstr("only booleans, integers, strings and tables"));
    EXPECT_THAT(outputOf("state.a = hero()"), HasSubstr("only booleans, integers, strings and tables"));
    EXPECT_THAT(outputOf("state.a = state"), HasSubstr("holds itself"));
    EXPECT_THAT(outputOf("state.a = ('x'):rep(1 << 21)"), HasSubstr("limit of 1 MB"));
}

Sketch diceRoller() {
    return {{"......E"}, scriptedObject("hero", "x='0' y='0'", R"(
                state.rolls = {}
                function on_arrive()
                  table.insert(state.rolls, math.random(1000))
                  speak(table.concat(state.rolls, ' '))
                end)")};
}

TEST(Memory, UndoTakesStateAndLuckBack) {
    const History straight = played(diceRoller(), "r r r 30t");
    ASSERT_EQ(listItems(straight.said().back(), ' ').size(), 3);
    EXPECT_EQ(played(diceRoller(), "r r r zz r r 30t").said(), straight.said());
    EXPECT_EQ(played(diceRoller(), "r r x r r r 30t").said(), straight.said());
}

TEST(Memory, SavesAndReplaysAreExact) {
    const History history = played(diceRoller(), "r r l z r 30t");
    const World& world = history.world();
    ASSERT_THAT(world.state.luaStates, Not(IsEmpty()));
    EXPECT_EQ(loadWorld(saveWorld(world), world.stage, "save"), world);
    EXPECT_EQ(hashOf(played(diceRoller(), recordedMoves(history)).world()), hashOf(world));
    World forgetful = world;
    forgetful.state.luaStates.clear();
    EXPECT_NE(hashOf(forgetful), hashOf(world));
}

} // namespace
} // namespace tumblewick
