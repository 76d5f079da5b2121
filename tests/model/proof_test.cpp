#include "model/findings.hpp"
#include "model/level_edits.hpp"
#include "model/test_play.hpp"
#include "model_support.hpp"

namespace tumblewick::editor {
namespace {

std::string problemsOf(const Sketch& sketch) {
    std::string text;
    for (const Problem& problem : examine(contentsOf(sketch), "").problems) {
        text += problem.text + (problem.cell ? " @" + std::to_string(problem.cell->x) : "") + "\n";
    }
    return text;
}

/// Taps each key and lets the step finish, with a pause for thought.
TestPlay playedThrough(const Workbench& bench, std::string_view keys, std::optional<Cell> start = {}) {
    TestPlay play(bench.level(), "", start);
    for (const char key : keys) {
        const Control control =
            key == 'x' ? Control::Restart : static_cast<Control>(commandLetters.find(key));
        play.session().press(control);
        play.session().release(control);
        for (int frame = 0; frame < 20; ++frame) {
            play.session().update(0.05);
        }
    }
    return play;
}

/// False if nothing was stored.
bool winAndStore(Workbench& bench, std::string_view keys) {
    const TestPlay play = playedThrough(bench, keys);
    EXPECT_EQ(play.session().world().state.outcome, Outcome::Won);
    const std::optional<std::vector<xml::Node>> solutions = play.betterSolutions();
    if (solutions) {
        bench.setSolutions(*solutions);
    }
    return solutions.has_value();
}

Proof proofNow(const Workbench& bench, const Proof& earlier = {}) {
    return examine(bench.level(), "", earlier).proof;
}

TEST(Problems, CoverEachMistakeAndPointAtItsCell) {
    EXPECT_EQ(problemsOf({{"@$GE"}}), "");
    EXPECT_THAT(problemsOf({{".E"}}), HasSubstr("no hero"));
    EXPECT_THAT(problemsOf({{"@."}}), HasSubstr("no way to win"));
    EXPECT_THAT(problemsOf({{"@GE#$"}}), HasSubstr("no hero can reach the coin at 4,0 @4"));
    EXPECT_THAT(problemsOf({{"@cgg"}}), HasSubstr("crate"));
    EXPECT_THAT(problemsOf({{"@PE"}}), HasSubstr("no twin @1"));
    EXPECT_THAT(problemsOf({{"@ER"}}), HasSubstr("no red button @2"));
    EXPECT_THAT(problemsOf({{"@$E"}}), HasSubstr("no exit gate"));
    EXPECT_THAT(problemsOf({{"@E."}, object("fish", {2, 0})}), HasSubstr("needs water @2"));
    EXPECT_THAT(problemsOf({{"@E#"}, object("wood_box", {2, 0})}), HasSubstr("cannot stand on wall @2"));
    EXPECT_EQ(problemsOf({{"@E#"}, object("ornament", {2, 0}, R"(model="statue")")}), "");
    EXPECT_THAT(problemsOf({{"@E."}, object("dragon", {2, 0})}),
                testing::ContainsRegex("unknown object.* @2"));
}

TEST(Problems, LeaveOutThePerformanceThatAnEndlessLevelStores) {
    Sketch scene{.rows = {"@..."}, .settings = "endless='true'", .solutions = "<solution>rr50t</solution>"};
    EXPECT_EQ(problemsOf(scene), "");
    EXPECT_EQ(examine(contentsOf(scene), "").proof.verdict, Verdict::Endless);
    scene.rows = {"@.r#"};
    EXPECT_EQ(examine(contentsOf(scene), "").proof.verdict, Verdict::Broken);
}

TEST(Problems, ArriveInTheBackgroundAndAreNeverOfAPreview) {
    Workbench bench = benchOf({"@.."});
    Examiner examiner;
    const auto awaitProblems = [&] {
        while (examiner.findings().revision != bench.document().revision()) {
            examiner.update(bench.document(), "");
            std::this_thread::yield();
        }
        return examiner.findings().problems.size();
    };
    bench.setBrush(brushOf("exit"));
    bench.hover({{2, 0}});
    EXPECT_EQ(awaitProblems(), 1);
    dragAlong(bench, {{2, 0}});
    EXPECT_EQ(awaitProblems(), 0);
}

TEST(TestPlay, WinningDyingAndRestartingLeaveTheLevelAndItsHistoryAlone) {
    Workbench bench = benchOf({"!@w..", "E...."});
    paintWith(bench, brushOf("coin"), {{1, 1}});
    paintWith(bench, brushOf("wall"), {{4, 1}});
    bench.undo();
    const std::string before = bench.level().text();
    EXPECT_EQ(playedThrough(bench, "dl").session().world().state.outcome, Outcome::Won);
    EXPECT_EQ(playedThrough(bench, "l").session().world().state.outcome, Outcome::Lost);
    EXPECT_EQ(playedThrough(bench, "rx").session().world().state.moves, 0);
    EXPECT_EQ(bench.level().text(), before);

    winAndStore(bench, "dl");
    EXPECT_EQ(replaced(bench.level().text(), "  <solution rules=\"1\">dl</solution>\n", ""), before);
    EXPECT_EQ(bench.document().nextUndo(), "place coin");
    EXPECT_EQ(bench.document().nextRedo(), "paint wall");
}

TEST(TestPlay, FromThePointerNeedsFreeGroundAndProvesNothing) {
    const Workbench bench = benchOf({"@#w.E"});
    const TestPlay play = playedThrough(bench, "r", Cell{3, 0});
    EXPECT_EQ(play.session().world().state.outcome, Outcome::Won);
    EXPECT_FALSE(play.betterSolutions().has_value());
    EXPECT_THAT(trailsOf(play.session().history()).at(0).cells, ElementsAre(Cell{3, 0}, Cell{4, 0}));
    for (const Cell taken : {Cell{1, 0}, Cell{2, 0}, Cell{9, 9}}) {
        EXPECT_THROW(TestPlay(bench.level(), "", taken), Refusal);
    }
}

TEST(Solutions, AWinIsStoredUnlessOneAsShortStillWins) {
    Workbench bench = benchOf({"@..E", "...."});
    EXPECT_EQ(proofNow(bench).verdict, Verdict::Unproven);
    EXPECT_TRUE(winAndStore(bench, "drrru"));
    EXPECT_TRUE(winAndStore(bench, "urrr"));
    EXPECT_FALSE(winAndStore(bench, "drrru"));
    EXPECT_THAT(bench.level().text(), HasSubstr(">3r</solution>"));
    EXPECT_EQ(proofNow(bench).text, "Proven in 3 moves");

    paintWith(bench, brushOf("wall"), {{2, 0}});
    EXPECT_TRUE(winAndStore(bench, "drrru"));
    EXPECT_EQ(bench.level().solutions().size(), 1);
    EXPECT_EQ(proofNow(bench).verdict, Verdict::Proven);
}

TEST(Solutions, OneThatNeedsItsPausesKeepsThem) {
    // The gate opens only once the conveyor has brought the box to the button.
    Workbench bench = benchOf({">>>>>>>>>q#", "########@RE"}, object("wood_box", {0, 0}));
    EXPECT_TRUE(winAndStore(bench, "dddddrr"));
    EXPECT_THAT(bench.level().solutions().at(0).text(), HasSubstr("t"));
    EXPECT_EQ(proofNow(bench).verdict, Verdict::Proven);
}

TEST(Solutions, APerfectWinHasAPlaceOfItsOwn) {
    Workbench bench = benchOf({"%@E"});
    EXPECT_TRUE(winAndStore(bench, "lrr"));
    EXPECT_TRUE(winAndStore(bench, "r"));
    EXPECT_FALSE(winAndStore(bench, "lrr"));
    EXPECT_THAT(
        bench.level().text(),
        HasSubstr("<solution rules=\"1\">r</solution>\n  <solution rules=\"1\" perfect=\"true\">lrr<"));
}

TEST(Solutions, ABrokenOneNamesTheCellWhereItNowFails) {
    Workbench bench(contentsOf(Sketch{.rows = {"@...E"}, .solutions = "<solution>u4r</solution>"}));
    const Proof whole = proofNow(bench);
    paintWith(bench, brushOf("wall"), {{3, 0}});
    EXPECT_EQ(proofNow(bench, whole).text, "The solution is blocked at 3,0");
    paintWith(bench, brushOf("torch"), {{2, 0}});
    EXPECT_EQ(proofNow(bench, whole).text, "The solution loses a hero at 2,0");
    EXPECT_THAT(proofNow(bench, whole).stale, ElementsAre(0));
    bench.undo();
    bench.undo();
    EXPECT_EQ(proofNow(bench, whole).verdict, Verdict::Proven);
    bench.edit("", [](Bench& parts) { resize(parts.document, {.south = 1}); });
    use(bench, Tool::Select, {{4, 0}, {4, 1}});
    EXPECT_EQ(proofNow(bench, whole).text, "The solution falls short at 4,0");
}

} // namespace
} // namespace tumblewick::editor
