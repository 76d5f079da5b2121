#include "base/encoding.hpp"
#include "level/deck_sheet.hpp"
#include "support/scratch_folder.hpp"

#include <gmock/gmock.h>

namespace tumblewick {
namespace {

using testing::HasSubstr;

struct ReadDeck {
    std::vector<DeckEntry> entries;
    std::string problems;
};

ReadDeck deckIn(std::string_view bytes, const DeckSheetOptions& options = {}) {
    Problems problems("deck.csv");
    try {
        std::vector<DeckEntry> entries = readDeckSheet(decodeText(bytes), options, problems);
        return {std::move(entries), textOf(problems)};
    } catch (const InputError& error) {
        return {{}, error.what()};
    }
}

constexpr std::string_view cleanDeck = "Name,Cost,Damage,Gain Mana,Target,Text,Count\n"
                                       "Épée,1,1d4+1,,All Foes,\"Cut, then \"\"bow\"\"; smile\",4\n"
                                       "Coin,,,2,,,\n";

TEST(DeckSheet, MakesACardOfEachRow) {
    const cards::Design sword{.name = "Épée",
                              .text = "Cut, then \"bow\"; smile",
                              .cost = 1,
                              .effects = {{.target = cards::Reach::AllFoes, .damage = {1, 1, 4}}}};
    const ReadDeck deck = deckIn(cleanDeck);
    EXPECT_EQ(deck.problems, "");
    EXPECT_EQ(deck.entries,
              (std::vector<DeckEntry>{{sword, 4}, {{.name = "Coin", .effects = {{.gainMana = 2}}}}}));
}

TEST(DeckSheet, ReadsTheSameHoweverItWasSaved) {
    const std::string tabs = "Name\tCost\tDamage\tGain Mana\tTarget\tText\tCount\r\n"
                             "Épée\t1\t1d4+1\t\tAll Foes\tCut, then \"bow\"; smile\t4\r\nCoin\t\t\t2";
    const std::string untidy =
        "My cards, second draft;;;;;;\n\n;;;;;;\n"
        " NAME ;cost;\"damage\";gain_mana;TARGET;Text\u00a0;count;;\n"
        "Épée; 1,00 ;1D4 + 1;;allfoes;\"Cut, then \"\"bow\"\"; smile\";4.0\n;;\nCoin;;;2\n\n";
    const std::string windows = replaced(std::string(cleanDeck), "Épée", "\311p\351e");
    for (const std::string& bytes : {tabs, asUtf16(tabs), untidy, windows, "\xef\xbb\xbf" + tabs,
                                     "sep=;\n" + untidy, "Deck\n" + std::string(cleanDeck)}) {
        const ReadDeck deck = deckIn(bytes);
        EXPECT_EQ(deck.problems, "") << bytes;
        EXPECT_EQ(deck.entries, deckIn(cleanDeck).entries) << bytes;
    }
}

TEST(DeckSheet, ReadsMarkdownAndPassesOverCodeFences) {
    const std::string headings = "| Name | Cost | Damage | Gain Mana | Target | Text | Count |\n"
                                 "|------|-----:|:------:|---|---|---|---|\n";
    const std::string sword = "| Épée | 1 | 1d4+1 | | All Foes | Cut, then \"bow\"; smile | 4 |\n";
    const std::string table = headings + sword + "Coin | | | 2\n";
    for (const std::string& text : {table, "Cards, at last:\n```markdown\n" + table + "```\nHave fun, all.\n",
                                    headings + sword + "\n## Money\n" + headings + "| Coin ||| 2 |",
                                    "```csv\n" + std::string(cleanDeck) + "```\n"}) {
        const ReadDeck deck = deckIn(text);
        EXPECT_EQ(deck.problems, "") << text;
        EXPECT_EQ(deck.entries, deckIn(cleanDeck).entries) << text;
    }
    EXPECT_EQ(deckIn("Name|Text\n-|-\nOne|this \\| that").entries.at(0).design.text, "this | that");
    EXPECT_EQ(deckIn("Name,Text\nOne,\"a\n```\nb\"").entries.at(0).design.text, "a\n```\nb");
    EXPECT_THAT(deckIn("```\n|Name|Cost|\n|-|-|\n|One|lots|\n```").problems,
                HasSubstr("deck.csv:4: error: row 2, column B"));
}

TEST(DeckSheet, ARowOverridesItsPrefab) {
    const cards::Design beast{.name = "Beast", .health = 1, .effects = {{.when = cards::Moment::EachTurn}}};
    const DeckSheetOptions options{{beast, {.name = "Charm", .kind = "Spell"}}, "Charm", "Copies", "Make"};
    const ReadDeck deck = deckIn("Name,Make,Health,Damage,Copies,Price,Colour\n"
                                 "Wolf,beast,3,2,2,\"2 gold, key\",#FF004D\nPuff\n",
                                 options);
    const cards::Design wolf{.name = "Wolf",
                             .color = 0xff004d,
                             .health = 3,
                             .price = {{"gold", 2}, {"key", 1}},
                             .effects = {{.when = cards::Moment::EachTurn, .damage = {2}}}};
    EXPECT_EQ(deck.entries, (std::vector<DeckEntry>{{wolf, 2}, {{.name = "Puff", .kind = "Spell"}}}));
    EXPECT_THAT(deckIn("Name,Make\nWolf,Baest", options).problems, HasSubstr("did you mean \"Beast\"?"));
}

TEST(DeckSheet, NamesABadCellByRowAndColumnAndKeepsTheRest) {
    const ReadDeck deck = deckIn("Name,Text,Cost\n\nOne,\"two\nlines\",1\nTwo,,1.000\n");
    EXPECT_EQ(deck.problems,
              "deck.csv:5: error: row 4, column C (\"Cost\"): \"1.000\" is not a whole number from 0 "
              "to 1,000,000\n");
    ASSERT_EQ(deck.entries.size(), 2U);
    EXPECT_EQ(deck.entries[0].design.text, "two\nlines");
}

TEST(DeckSheet, SaysWhatElseIsWrong) {
    const std::vector<std::pair<std::string, std::string>> cases{
        {"", "no row has headings"},
        {"a,b\n1,2", "no row has headings"},
        {"Name,Damge\nOne,1", "did you mean \"Damage\"?"},
        {"Name,Color,Colour", "column C (\"Colour\") repeats"},
        {"Name,Text\nOne,this, that", "row 2, column C: \"that\" has no heading"},
        {"Name,Text\nOne,\"open\nTwo,shut", "deck.csv:2: error: row 2, column B opens a quote"},
        {"Name,Target\nOne,Foe", "is not one of opponent, self"},
        {"Name,Count\nOne,2\nTotal,2", "row 3 is taken for totals"},
        {"Name,Price\nOne,2", "is not items such as"},
        {"Name,Count\nOne,-1", "is not a whole number from 0 to 1,000"},
        {"Name,Count\nOne,600\nTwo,600", "row 3 takes the deck past the limit of 1,000 cards"}};
    for (const auto& [text, problem] : cases) {
        EXPECT_THAT(deckIn(text).problems, HasSubstr(problem));
    }
}

} // namespace
} // namespace tumblewick
