#include "logic/parser.hpp"
#include "logic/printer.hpp"

#include <gmock/gmock.h>

namespace tumblewick {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;

Actions treeOf(std::string_view source) {
    const Parsed<Actions> parsed = parseActions(source);
    EXPECT_TRUE(parsed.faults.empty()) << source << ": " << parsed.faults.front().text;
    return parsed.tree;
}

/// Each action's name, with its text and its delay if it has them.
std::vector<std::string> outlineOf(std::string_view source) {
    std::vector<std::string> outline;
    const Actions actions = treeOf(source);
    forEachAction(actions, [&](const Action& action) {
        std::string& line = outline.emplace_back(verbNames[action.verb]);
        line +=
            action.verb == Verb::Speak ? " <" + plainTextOf(action.values.front()).value_or("?") + ">" : "";
        line += action.delay > 0 ? " " + std::to_string(action.delay) : "";
    });
    return outline;
}

std::string faultOf(std::string_view source) {
    const std::vector<Fault> faults = parseActions(source).faults;
    constexpr std::array severities{"note", "warning", "error", "fatal"};
    return faults.empty() ? ""
                          : std::string(severities.at(static_cast<std::size_t>(faults.front().severity))) +
                                " at " + std::to_string(faults.front().offset) + ": " + faults.front().text;
}

TEST(ActionParser, TextEndsOnlyBeforeAnotherAction) {
    EXPECT_THAT(outlineOf("speak:Ready, set, go: now & then | never"),
                ElementsAre("speak <Ready, set, go: now & then | never>"));
    EXPECT_THAT(outlineOf("speak:One, lock:a&speak:Two,win"),
                ElementsAre("speak <One>", "lock", "speak <Two>", "win"));
    EXPECT_THAT(outlineOf("speak:Play, win"), ElementsAre("speak <Play, win>"));
    EXPECT_THAT(outlineOf("speak:See [1.5] and [this]"), ElementsAre("speak <See [1.5] and [this]>"));
}

TEST(ActionParser, ALastNumberIsADelayUnlessItIsEscaped) {
    EXPECT_THAT(outlineOf(R"(speak:At 12:30,speak:At 12\:30,speak:1:2 odds,win:70)"),
                ElementsAre("speak <At 12> 30", "speak <At 12:30>", "speak <1:2 odds>", "win 70"));
    EXPECT_THAT(outlineOf(R"(speak:a\,lock\:b \\ \[c.d])"), ElementsAre(R"(speak <a,lock:b \ [c.d]>)"));
}

TEST(ActionParser, AFixedNumberOfArgumentsIsTakenWhateverTheyLookLike) {
    const Actions actions = treeOf("sequence_input:safe,lock:500,teleport:1,2,0,teleport:3,4,send:Go,show:a");
    ASSERT_EQ(actions.size(), 5);
    EXPECT_EQ(actions[0].detail.text, "lock");
    EXPECT_EQ(actions[0].delay, 500);
    EXPECT_EQ(actions[1].values.size(), 3);
    EXPECT_EQ(actions[2].values.size(), 2);
    EXPECT_TRUE(actions[3].values.empty());
}

TEST(ActionParser, BothSpellingsGiveOneTree) {
    const Actions line =
        treeOf("if:[a.current]>=2&&![b.state]:speak:Hi, you&unlock:c:50|[a.current]==1:lose|speak:No,show:d");
    EXPECT_EQ(line, treeOf(R"({
        // A comment
        if [a.current] >= 2 && ![b.state] {
            speak: Hi, you;
            # Another
            unlock: c: 50
        } elseif [a.current] == 1 { lose }
        else { speak: No }
        show: d;
    })"));
    EXPECT_EQ(line.front().branches.size(), 3);
}

TEST(ActionParser, InABlockTextRunsToTheEndOfItsLineAndIfNests) {
    EXPECT_THAT(
        outlineOf("{\nif [a.b] {\nif [c.d] {\nspeak: x,lock:y | {z}\n}\n} else if [e.f] {\nwin\n}\n}"),
        ElementsAre("if", "if", "speak <x,lock:y | {z}>", "win"));
}

TEST(ActionParser, AndBindsTighterThanOr) {
    EXPECT_EQ(treeOf("if:[a.b]||[c.d]&&[e.f]:win"), treeOf("if:[a.b]||([c.d]&&[e.f]):win"));
    EXPECT_NE(treeOf("if:[a.b]||[c.d]&&[e.f]:win"), treeOf("if:([a.b]||[c.d])&&[e.f]:win"));
}

TEST(ActionParser, AFaultSaysWhereAndWhat) {
    EXPECT_EQ(faultOf("lock:a,unlcok:b"), R"(error at 7: unknown action "unlcok"; did you mean "unlock"?)");
    EXPECT_EQ(faultOf("unlock"), R"(fatal at 6: expected ":" after unlock, but found the end)");
    EXPECT_THAT(faultOf("if:[a.b]=1:win"), HasSubstr(R"(fatal at 8: "=" does not compare)"));
    EXPECT_THAT(faultOf("{\nif [a.b] {\nwin\n"), HasSubstr("fatal at 11: this \"{\" is never closed"));
    EXPECT_THAT(faultOf("lock:a:soon"), HasSubstr("fatal at 7: expected a delay"));
    EXPECT_THAT(faultOf("set:a=1"), HasSubstr("expected id.property=value"));
    EXPECT_THAT(faultOf("{ lock: a  lock: b }"), HasSubstr("only a child element keeps its lines"));
    EXPECT_THAT(faultOf("speak:Hi,unlcok:b"), HasSubstr(R"(warning at 9: "unlcok" is part of the text)"));
}

TEST(ActionParser, NestingStopsAtItsLimit) {
    const auto nested = [](int depth) {
        std::string source;
        for (int level = 0; level < depth; ++level) {
            source += "if:1:";
        }
        return source + "win";
    };
    EXPECT_EQ(faultOf(nested(32)), "");
    EXPECT_THAT(faultOf(nested(33)), HasSubstr("limit of 32 deep"));
    EXPECT_THAT(faultOf("if:" + std::string(100'000, '(')), HasSubstr("limit of 32 deep"));
}

} // namespace
} // namespace tumblewick
