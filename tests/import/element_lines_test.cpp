#include "base/encoding.hpp"
#include "import/import.hpp"
#include "support/scratch_folder.hpp"
#include "support/wired.hpp"

namespace tumblewick {
namespace {

const std::string cellar = R"(// The cellar
door id=cellar; start_x=6; start_y=1; start_z=0; end_x=6; end_y=1; end_z=2; locked=yes;
pressure_plate x1=1; x2=2; y1=3; y2=4; z1=0; z2=0; on_activate=speak:Creak; mind it\: loose;
lever x=1; y=0; z=0; on_activate={
    if [cellar.locked] {
        speak: A {curly} note
    }
    unlock: cellar
} id=pull;
)";

Level imported(const std::string& text, Problems& problems) {
    return importText(decodeText(text), "lines.txt", problems).level(0);
}

std::string savedForm(const std::string& text) {
    Problems problems("lines.txt");
    return canonicalText(imported(text, problems), *stockCatalog());
}

TEST(ElementLines, BecomeAnOpenFloorThatPlaysAsWritten) {
    Problems problems("lines.txt");
    History history(makeStage(parseLevel(savedForm(cellar), "a.xml"), problems), 0);
    EXPECT_THAT(problems.list(), ElementsAre(testing::Field(&Problem::text, HasSubstr("no way to win"))));
    EXPECT_EQ(history.world().state.tiles->box().end, (Cell{9, 7}));
    playOn(history, "r e ddd");
    EXPECT_THAT(history.said(), ElementsAre("A {curly} note", "Creak; mind it: loose"));
    EXPECT_EQ(read(history, "cellar.x cellar.y cellar.locked pull.state"), "6 1 false true");
}

TEST(ElementLines, ReadTheSameAsPeopleSaveThem) {
    const std::vector<std::string_view> rows = split(cellar, '\n');
    EXPECT_EQ(savedForm("\xEF\xBB\xBF" + joined({rows.begin(), rows.end()}, "\r\n")), savedForm(cellar));
    EXPECT_EQ(savedForm("  lever\u00a0X = 1 ;\u00a0y=2"), savedForm("lever x=1; y=2;\n"));
}

TEST(ElementLines, FaultsPointIntoTheTextFile) {
    Problems problems("lines.txt");
    const Level level = imported("Some prose\nbutton x=1; y=1; on_activate=lock:nothing;\n", problems);
    makeStage(level, problems);
    std::vector<std::string> texts;
    for (const Problem& problem : problems.list()) {
        texts.push_back(toString(problem));
    }
    EXPECT_THAT(texts,
                testing::Contains(HasSubstr(R"(lines.txt:1: warning: "Some prose" is not an element)")));
    EXPECT_THAT(texts, testing::Contains(HasSubstr("lines.txt:2: error: in on_activate, at column 35")));
    EXPECT_THROW(imported("button x=1; y=1; on_activate={\nwin\n", problems), InputError);
    EXPECT_THROW(imported("button x=512; y=1;", problems), InputError);
}

TEST(ElementLines, AnEndlessLineOfSettingsIsRefused) {
    Problems problems("lines.txt");
    EXPECT_THAT(errorOf([&] { imported("lever " + repeated("x=1; ", 1000), problems); }),
                HasSubstr("limit of 256 settings"));
}

} // namespace
} // namespace tumblewick
