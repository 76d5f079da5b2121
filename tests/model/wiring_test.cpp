#include "model/completion.hpp"
#include "model/fields.hpp"
#include "model/findings.hpp"
#include "model/level_edits.hpp"
#include "model/play_log.hpp"
#include "model/test_play.hpp"
#include "model_support.hpp"
#include "support/wired.hpp"

namespace tumblewick::editor {
namespace {

const std::vector<std::string> yard(5, "........");

const Item& objectAt(const Workbench& bench, Cell cell) {
    return bench.level().object(bench.level().objectsAt(cell).at(0));
}

void wire(Workbench& bench, Cell from, Cell to, const std::string& label) {
    use(bench, Tool::Link, {from, to});
    const std::vector<WireChoice> choices = bench.takeWireChoices();
    const auto choice = std::ranges::find(choices, label, &WireChoice::label);
    ASSERT_NE(choice, choices.end()) << label;
    bench.edit("wire", [&](Bench& held) { choice->apply(held.document); });
}

bool rename(Workbench& bench, ObjectNumber number, const std::string& id) {
    return bench.edit(
        "rename", [&](Bench& held) { setField(held.document, {.objects = {number}}, {.name = "id"}, id); });
}

TEST(EditorWiring, ADragOffersActionsAndTheChoiceIsOneUndoStep) {
    Workbench bench = benchOf(yard, object("lever", {0, 0}, "color='red'") + object("door", {3, 0}));
    const std::string before = bench.level().text();
    wire(bench, {0, 0}, {3, 0}, "Unlock the door while active");
    EXPECT_EQ(objectAt(bench, {0, 0}).text("on_deactivate"), "lock:door1");
    EXPECT_THAT(objectAt(bench, {3, 0}).spelling(),
                HasSubstr(R"(id="door1" x="3" y="0" locked="true" color="red")"));
    EXPECT_THAT(examine(bench.level(), "a.xml").wires, ElementsAre(Wire{{0, 0}, {3, 0}, rgbOf(Color::Red)}));
    bench.undo();
    EXPECT_EQ(bench.level().text(), before);
}

TEST(EditorWiring, WiresFillInInputsBitsSequencesAndWatches) {
    Workbench bench =
        benchOf(yard, object("button", {0, 0}, "on_activate='{&#10;win&#10;}'") + object("detector", {0, 1}) +
                          object("and_gate", {3, 0}) + object("event_sequence", {3, 1}, "id='s'") +
                          object("sequence_trigger", {3, 2}, "id='q'"));
    wire(bench, {0, 0}, {3, 0}, "Make it an input of the and gate");
    wire(bench, {0, 0}, {3, 1}, "set bit s");
    wire(bench, {0, 1}, {3, 1}, "set bit s");
    wire(bench, {0, 0}, {3, 2}, "sequence input q");
    EXPECT_EQ(objectAt(bench, {3, 0}).text("inputs"), "button1");
    EXPECT_EQ(objectAt(bench, {3, 2}).text("sequence"), "button1");
    EXPECT_THAT(objectAt(bench, {0, 0}).spelling(),
                HasSubstr("<on_activate>{\nwin\n  set_bit:s,0\n  sequence_input:q,button1\n}<"));
    EXPECT_THAT(objectAt(bench, {0, 1}).spelling(), HasSubstr(R"(<watch on_enter="set_bit:s,1"/>)"));
}

TEST(EditorWiring, RenamingChangesEveryUseAndNothingElse) {
    const auto level = [](const std::string& id) {
        return Sketch{
            yard,
            object("wood_box", {0, 0}, "id='" + id + "'") +
                buttonThat("speak:a [" + id + ".x] box, remove: " + id + ":50,remove:boxer") +
                element("or_gate", "inputs='x, " + id + "'") +
                element("link", "source='" + id + "' action='if' target='[" + id + ".x]:spawn:" + id + "'") +
                element("display", "text='box [" + id + ".y]'") +
                "<object type='detector' id='d' x='1' y='1'><watch who='" + id + "' on_leave='enable:" + id +
                "'/></object>",
            "on_start='set:" + id + ".disabled=true'"};
    };
    Workbench bench(contentsOf(level("box")));
    ASSERT_TRUE(rename(bench, 0, "chest"));
    EXPECT_EQ(bench.level().text(), contentsOf(level("chest")).text());
    EXPECT_FALSE(rename(bench, 0, "d"));
    EXPECT_FALSE(rename(bench, 0, ""));
    bench.undo();
    EXPECT_EQ(bench.level().text(), contentsOf(level("box")).text());
}

TEST(EditorWiring, PastedElementLinesKeepTheirOwnWiresWhenTheirIdsAreTaken) {
    Workbench bench = benchOf(yard, object("door", {7, 4}, "id='d'"));
    bench.startPasting(parseClip("door id=d; start_x=12; start_y=5;\nbutton x=10; y=5; on_activate=unlock:d;",
                                 stockCatalog()));
    dragAlong(bench, {{1, 0}});
    EXPECT_EQ(objectAt(bench, {0, 0}).text("on_activate"), "unlock:d_2");
    EXPECT_EQ(objectAt(bench, {2, 0}).id(), "d_2");
}

TEST(EditorAreas, OneIsDraggedOutMovedTurnedAndResizedByItsHandles) {
    Workbench bench = benchOf(yard);
    paintWith(bench, brushOf("gate"), {{1, 1}, {3, 1}});
    ASSERT_EQ(bench.level().objects().size(), 1);
    const auto area = [&] {
        return bench.level().objects().begin()->second->area();
    };
    use(bench, Tool::Select, {{3, 1}, {4, 2}});
    EXPECT_EQ(area(), CellBox::spanning({2, 2}, {4, 2}));
    bench.turn(Placement::quarterTurn());
    EXPECT_EQ(area(), CellBox::spanning({3, 1}, {3, 3}));
    dragAlong(bench, {{4, 4}, {7, 3}});
    EXPECT_EQ(area(), CellBox::spanning({3, 1}, {6, 2}));
}

TEST(EditorAreas, ASphereGrowsAboutItsMiddleAndARectangleKeepsItsForm) {
    Workbench bench = benchOf(yard, object("detector", {2, 2}, "shape='sphere'") +
                                        object("detector", {6, 0}, "shape='rectangle'"));
    bench.select({.objects = {0}});
    dragAlong(bench, {{4, 4}, {5, 4}});
    EXPECT_THAT(bench.level().object(0).spelling(), HasSubstr(R"(x="2" y="2" shape="sphere" radius="2.5")"));
    bench.select({.objects = {1}});
    dragAlong(bench, {{7, 1}, {7, 3}});
    EXPECT_THAT(bench.level().object(1).spelling(), HasSubstr(R"(x="6" y="0" shape="rectangle" height="3")"));
}

TEST(EditorAreas, DestinationsFollowTheMapWhenItGrows) {
    Workbench bench =
        benchOf(yard, buttonThat("teleport:1,2,0") + object("travelpoint", {1, 0}, "dest_x='3' dest_y='4'"));
    bench.edit("resize", [](Bench& held) { resize(held.document, {.west = 2, .north = 1}); });
    EXPECT_EQ(bench.level().object(0).text("on_activate"), "teleport:3,3,0");
    EXPECT_EQ(bench.level().object(1).piece().destination(), (Cell{5, 5}));
}

TEST(EditorAreas, ACardsTeleportFollowsTheMapToo) {
    Workbench bench = benchOf(yard, R"(<object type="card_table" x="0" y="0">
        <deck id="d"><card name="Leap" do="teleport:1,2"/></deck></object>)");
    bench.edit("resize", [](Bench& held) { resize(held.document, {.west = 2, .north = 1}); });
    EXPECT_THAT(bench.level().text(), HasSubstr(R"(do="teleport:3,3")"));
}

TEST(ActionField, CompletesActionsFittingIdsAndProperties) {
    const Glossary glossary(contentsOf(
        Sketch{yard, object("door", {0, 0}, "id='vault'") + object("lever", {1, 0}, "id='valve'")}));
    const auto wordsFor = [&](const std::string& text) {
        return glossary.completionAt(ValueType::ActionList, text, text.size()).words;
    };
    EXPECT_THAT(wordsFor("win,unl"), ElementsAre("unlock:"));
    EXPECT_THAT(wordsFor("unlock:v"), ElementsAre("vault"));
    EXPECT_THAT(wordsFor("{\n  toggle: va"), ElementsAre("valve", "vault"));
    EXPECT_THAT(wordsFor("speak:Now [vault.lo"), ElementsAre("locked]", "loop]", "lock_sound]"));
    EXPECT_THAT(wordsFor("set:valve.s"), ElementsAre("state="));
    EXPECT_THAT(wordsFor("speak:Well, s"), IsEmpty());
}

TEST(TestPlayWatch, LogsWhatFiredAndListsLiveValues) {
    TestPlay play(
        contentsOf(Sketch{{"@."}, buttonThat("unlock:d") + object("door", {1, 0}, "id='d' locked='yes'")}),
        "a.xml");
    EXPECT_THAT(liveValuesOf(play.session().world()), testing::Contains(LiveValues{"d", "locked"}));
    play.session().press(Control::Use);
    play.session().update(0.1);
    EXPECT_THAT(PlayLog().linesOf(play.session().frame()),
                ElementsAre("0.01  button 0,0 on_activate: unlock:d"));
    EXPECT_THAT(liveValuesOf(play.session().world()), testing::Contains(LiveValues{"d", ""}));
}

} // namespace
} // namespace tumblewick::editor
