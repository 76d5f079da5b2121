#include "level/checks.hpp"
#include "support/wired.hpp"

namespace tumblewick {
namespace {

/// The objects start on line 4.
std::vector<std::string> problemsOf(const std::string& objects) {
    const std::string text =
        "<level format='1' endless='yes'>\n<tiles><key symbol='.' type='floor'/><row>....</row></tiles>\n"
        "<objects><object type='hero' x='0' y='0'/><object type='door' id='vault' x='3' y='0'/>\n" +
        objects + "</objects></level>";
    Problems problems("a.xml");
    Blueprint level = makeBlueprint(parseLevel(text, "a.xml"), stockCatalog(), problems);
    checkLevel(level, problems);
    std::vector<std::string> lines;
    for (const Problem& problem : problems.list()) {
        lines.push_back(toString(problem).substr(6) +
                        (problem.severity == Severity::Fatal ? " (fatal)" : ""));
    }
    return lines;
}

TEST(Wiring, AFaultHasTheLineAndColumnOfTheFileAndTheLikelyWord) {
    EXPECT_THAT(
        problemsOf("<object type='button' x='1' y='0' on_activate='speak:é &amp; è,unlock:valt'/>"),
        ElementsAre(R"(4: error: in on_activate, at column 71: unknown id "valt"; did you mean "vault"?)"));
    EXPECT_THAT(
        problemsOf("<object type='button' x='1' y='0'><on_activate>{\n    <!-- x -->\n    if 1 &lt; "
                   "[vault.lokced] {\n    }\n  }</on_activate></object>"),
        ElementsAre(
            R"(6: error: in on_activate, at column 22: unknown property "lokced" of the door "vault"; did you mean "locked"?)"));
    EXPECT_THAT(problemsOf("<object type='lever' id='vault' x='1' y='0'/>"),
                ElementsAre(R"(4: error: in id, at column 26: the id "vault" is already used on line 3)"));
    EXPECT_THAT(problemsOf("<object type='link' source='vault' action='lock' target='vaul'/>"),
                ElementsAre(HasSubstr("in target, at column 58")));
}

TEST(Wiring, OnlyASyntaxErrorStopsPlay) {
    EXPECT_THAT(problemsOf(buttonThat("unlock")), ElementsAre(HasSubstr("(fatal)")));
    EXPECT_THAT(problemsOf(buttonThat("unlcok:vault")),
                ElementsAre(testing::EndsWith(R"(did you mean "unlock"?)")));
}

TEST(Wiring, WhatCannotWorkIsExplained) {
    const auto cases = std::to_array<std::pair<std::string, const char*>>({
        {buttonThat("increment:vault"), "which takes unlock, lock, toggle"},
        {buttonThat("unlock:Vault"), R"(did you mean "vault")"},
        {buttonThat("set:vault.is_moving=true"), "cannot be set"},
        {buttonThat("set:vault.locked=maybe"), "must be true or false"},
        {buttonThat("if:vault.locked:win"), "did you mean [vault.locked]"},
        {buttonThat("teleport:9,0,0"), "off the map"},
        {buttonThat("play_sound:../x.ogg"), "outside the level's folder"},
        {buttonThat("play_sound:x.ogg"), "warning: in on_activate"},
        {buttonThat("send:Solvd") + element("listener", "message='Solved'"), R"(did you mean "Solved")"},
        {buttonThat("set_bit:s,2") + element("event_sequence", "id='s' bits='2'"), "only the bits 0 to 1"},
        {element("and_gate", "inputs='vault,b3'") + object("lever", {1, 0}, "id='b2'"),
         R"(did you mean "b2")"},
        {element("move_history", "on_undo='lock:vault'"), "may only speak and play_sound"},
        {object("travelpoint", {1, 0}, "dest_map='../up'"), "outside this one's folder"},
        {object("travelpoint", {1, 0}), "needs a dest_x"},
        {"<object type='detector' x='1' y='0'><watch who='nobody'/></object>", R"(unknown id "nobody")"},
    });
    for (const auto& [objects, message] : cases) {
        EXPECT_THAT(problemsOf(objects), ElementsAre(HasSubstr(message))) << objects;
    }
}

TEST(Wiring, ASolutionCanBringAStartAndAnInventory) {
    const Sketch sketch{{"@.."}, "", "", "<solution start='2, 0' inventory='key, gem:2'>l</solution>"};
    const Arrival arrival = stageOf(sketch)->level.solutions.at(0).arrival;
    EXPECT_EQ(arrival.start, (Cell{2, 0}));
    EXPECT_EQ(arrival.inventory, (Inventory{{"gem", 2}, {"key", 1}}));
}

} // namespace
} // namespace tumblewick
