#include "model/card_list.hpp"
#include "model/findings.hpp"
#include "model/mentions.hpp"
#include "model/table_edits.hpp"
#include "model_support.hpp"
#include "support/card_tables.hpp"

namespace tumblewick::editor {
namespace {

constexpr std::size_t deckPart = 0;
constexpr std::size_t handPart = 2;

ObjectNumber numberOfTable(const Contents& level) {
    return level.objects().begin()->first;
}

Item tableIn(const Contents& level) {
    return level.object(numberOfTable(level));
}

std::string problemsAsSaved(const Contents& level) {
    Problems problems("a");
    makeStage(parseLevel(level.text(), "a"), problems);
    return textOf(problems);
}

TEST(TableEdits, AFirstGameAndADuelCanBePlayedAtOnce) {
    Workbench bench = benchOf(std::vector<std::string>(4, "......."));
    paintWith(bench, withFirstGame(brushOf("card_table", "id='t'")), {{0, 0}});
    const auto handAfter = [&](std::string_view moves) {
        Problems problems("a");
        History history(makeStage(parseLevel(bench.level().text(), "a"), problems), 1);
        playOn(history, moves);
        return history.world().state.cardTables.at(0).hands.at(0).cards.size();
    };
    EXPECT_EQ(handAfter("200t {. play 0}"), 4);
    bench.edit("duel", [](Bench& editing) {
        setUpDuel(editing.document, numberOfTable(editing.document.contents()));
    });
    EXPECT_EQ(problemsAsSaved(bench.level()), "");
    EXPECT_EQ(handAfter("300t {. end_turn} 900t"), 6);
}

TEST(TableEdits, AHandleIsMovedInTenthsAndStaysOnTheFelt) {
    const Item table = tableIn(contentsOf(Duel{}.alone()));
    const auto handleOf = [](const Item& item, const std::string& label) {
        const std::vector<FeltHandle> handles = handlesOf(item);
        return handles.at(std::ranges::find(handles, label, &FeltHandle::label) - handles.begin());
    };
    for (const char* label : {"near", "Blue", "End turn"}) {
        const Spot centre =
            handleOf(withHandleMoved(table, handleOf(table, label), {99, 2.04F}), label).patch.centre;
        EXPECT_EQ(centre.x, 16) << label;
        EXPECT_EQ(centre.y, 2) << label;
    }
}

TEST(TableEdits, RenamingChangesUsesInPartsAndCards) {
    const Duel duel{.yours = card("Key", "do='unlock:vault,draw:you'") +
                             card("Aim", "choose_from='you' do='unlock' do_on='vault'") +
                             card("Odd", "Do='lock:vault'") +
                             card("Tell", "DO='speak' With='[vault.locked]'")};
    Workbench bench(contentsOf(duel.withHero()));
    const auto numberOf = [&](const std::string& id) {
        return std::ranges::find(bench.level().objects(), id,
                                 [](const auto& entry) { return entry.second->piece().id; })
            ->first;
    };
    bench.edit("rename", [&](Bench& editing) {
        renamePart(editing.document, numberOf("t"), handPart, "pip");
        renameObject(editing.document, numberOf("vault"), "gate");
    });
    EXPECT_THAT(bench.level().text(), AllOf(HasSubstr("unlock:gate,draw:pip"), HasSubstr("from=\"pip\""),
                                            Not(HasSubstr("vault")), Not(HasSubstr("\"you\""))));
}

TEST(TableEdits, ASpreadsheetCanFollowARenaming) {
    const ScratchFolder folder;
    folder.write("cards.csv", "Name,Do,Do On\nvault,unlock:vault\nPick,unlock,vault\nJab\n");
    const Contents level = contentsOf(Duel{.decks = "table='cards.csv'"}.alone());
    const std::vector<SheetEdit> sheets = sheetsFollowingRename(level, folder / "a.xml", "vault", "gate");
    ASSERT_EQ(sheets.size(), 1);
    EXPECT_THAT(sheets[0].bytes, AllOf(HasSubstr("vault,unlock:gate"), HasSubstr("Pick,unlock,gate")));
    EXPECT_THAT(sheetsFollowingRename(level, folder / "a.xml", "other", "gate"), IsEmpty());
}

TEST(TableEdits, EachTableThatIsPaintedHasIdsOfItsOwn) {
    Workbench bench = benchOf(std::vector<std::string>(8, "......."));
    const Item brush = tableIn(contentsOf(Duel{.yours = card("A")}.alone()));
    paintWith(bench, brush, {{0, 0}});
    paintWith(bench, brush, {{0, 4}});
    ASSERT_EQ(bench.level().objects().size(), 2);
    EXPECT_THAT(problemsAsSaved(bench.level()), Not(HasSubstr("error")));
}

TEST(TableEdits, AProblemLeadsToItsTableOrNamesItsSpreadsheet) {
    const ScratchFolder folder;
    folder.write("cards.csv", "Name,Cost\n\n\n\nJab,lots\n");
    const Contents level =
        contentsOf(Duel{.yours = card("Hex", "cost='few'"), .decks = "table='cards.csv'"}.alone());
    const std::vector<Problem> problems = examine(level, folder / "a.xml", {}, {}).problems;
    const auto problemWith = [&](const char* word) {
        const auto found = std::ranges::find_if(
            problems, [&](const Problem& problem) { return problem.text.find(word) != std::string::npos; });
        return problems.at(found - problems.begin());
    };
    EXPECT_EQ(problemWith("few").cell, Cell());
    EXPECT_EQ(problemWith("lots").cell, std::nullopt);
    EXPECT_THAT(problemWith("lots").text, testing::StartsWith("in cards.csv, row 5"));
}

TEST(TableEdits, AChangedSpreadsheetGivesNewFindingsForTheSameLevel) {
    const ScratchFolder folder;
    const Document document(contentsOf(Duel{.decks = "table='cards.csv'"}.alone()));
    Examiner examiner;
    for (const char* sheet : {"Name,Cost\nJab,lots\n", "Name,Cost\nJab,1\n"}) {
        folder.write("cards.csv", sheet);
        examiner.startAgain();
        while (!examiner.update(document, folder / "a.xml")) {
            std::this_thread::yield();
        }
    }
    EXPECT_EQ(examiner.count(), 2);
}

TEST(CardGrid, EditsCardsThatAreWrittenInTheLevel) {
    Item table = tableIn(contentsOf(Duel{.yours = card("Jab", "Damage_Roll='1'")}.alone()));
    const auto list = [&] {
        return CardList(table, handPart, {});
    };
    table = std::get<Item>(list().withCell(0, "Damage", " 1d4 "));
    table = std::get<Item>(list().withNewEffect(0));
    table = std::get<Item>(list().withNewCard());
    ASSERT_EQ(list().rowCount(), 3);
    EXPECT_TRUE(list().isEffect(1));
    EXPECT_EQ(list().design(1).shownText(), "Deal 1-4 damage to the opponent. Draw 1 card.");
    EXPECT_THROW(list().withCell(0, "Cost", "lots"), Refusal);
    table = std::get<Item>(list().without(0));
    EXPECT_EQ(list().rowCount(), 1);
}

TEST(CardGrid, ShowsAMarkdownTableButDoesNotChangeIt) {
    const ScratchFolder folder;
    folder.write("cards.csv", "```\n| Name | Cost |\n|---|---|\n| Jab | 1 |\n```\n");
    const Item table = tableIn(contentsOf(Duel{.decks = "table='cards.csv'"}.alone()));
    const CardList list(table, deckPart, folder / "a.xml");
    EXPECT_EQ(list.cell(0, "Name"), "Jab");
    EXPECT_THROW(list.withCell(0, "Cost", "2"), Refusal);
}

TEST(CardGrid, KeepsTheRestOfASpreadsheetAsItWas) {
    const ScratchFolder folder;
    folder.write("cards.csv", "My cards\n\nNAME;Cost;Notes\nJab;1;\"weak; too weak\"\n\nHex;2;\n");
    const Item table = tableIn(contentsOf(Duel{.decks = "table='cards.csv'"}.alone()));
    const CardList list(table, deckPart, folder / "a.xml");
    const SheetEdit edit = std::get<SheetEdit>(list.withCell(1, "Text", "Say \"boo\"\ntwice"));
    saveFile(edit.file, edit.bytes);
    const std::vector<SheetRow> rows = readSheet(readSheetText(edit.file), ';', "");
    ASSERT_EQ(rows.size(), 4);
    EXPECT_EQ(rows[0].cell(0), "My cards");
    EXPECT_THAT(rows[1].cells, ElementsAre("NAME", "Cost", "Notes", "Text"));
    EXPECT_EQ(rows[2].cell(2), "weak; too weak");
    EXPECT_EQ(rows[3].number, 6);
    EXPECT_EQ(CardList(table, deckPart, folder / "a.xml").design(1).text, "Say \"boo\"\ntwice");

    const Item takenIn = withSheetTakenIn(table, deckPart, folder / "a.xml");
    EXPECT_EQ(takenIn.piece().table->rules.designs.at(1).cost, 2);
}

} // namespace
} // namespace tumblewick::editor
