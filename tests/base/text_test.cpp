#include "base/encoding.hpp"
#include "base/limits.hpp"
#include "base/random.hpp"
#include "base/text.hpp"
#include "support/scratch_folder.hpp"

#include <gmock/gmock.h>

namespace tumblewick {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;

TEST(Encoding, EveryWayOfSavingReadsTheSame) {
    const std::string text = "Café “déjà”\nvu\n";
    EXPECT_EQ(decodeText(text), text);
    EXPECT_EQ(decodeText("\xef\xbb\xbf" + text), text);
    EXPECT_EQ(decodeText(asUtf16(text)), text);
    EXPECT_EQ(decodeText(asUtf16(text, true)), text);
    EXPECT_EQ(decodeText(asUtf16(text).substr(2)), text);
    EXPECT_EQ(decodeText("Caf\xe9 \x93"
                         "d\xe9j\xe0\x94\nvu\n"),
              text);
    for (const char* lineEnd : {"\r\n", "\r", "\r\r\n"}) {
        EXPECT_EQ(decodeText(replaced(text, "\n", lineEnd)), text);
    }
}

TEST(Encoding, ADeclaredEncodingIsHonoured) {
    EXPECT_THAT(decodeText("<?xml version='1.0' encoding='ISO-8859-2'?><a>\xb3</a>"), HasSubstr("ł"));
}

TEST(Encoding, BrokenBytesBecomeValidText) {
    EXPECT_EQ(decodeText(asUtf16("ab") + "c"), "ab\ufffd");
    EXPECT_EQ(decodeText("a\x81"), "a\ufffd");
}

TEST(Text, ReadsYesAndNoInEverySpelling) {
    for (const char* yes : {"true", "YES", "On", " 1 "}) {
        EXPECT_EQ(parseBoolean(yes), true) << yes;
    }
    for (const char* no : {"False", "no", "OFF", "0"}) {
        EXPECT_EQ(parseBoolean(no), false) << no;
    }
    EXPECT_EQ(parseBoolean("maybe"), std::nullopt);
}

TEST(Text, ANumberMustBeWholeAndFit) {
    EXPECT_EQ(parseInteger(" +12 "), 12);
    EXPECT_EQ(parseInteger("-3"), -3);
    for (const char* bad : {"", "1.5", "12x", "+-1", "99999999999999999999"}) {
        EXPECT_EQ(parseInteger(bad), std::nullopt) << bad;
    }
}

TEST(Text, SuggestsOnlyNearMisses) {
    const std::vector<std::string> known{"wall", "water", "wood_box"};
    EXPECT_EQ(suggestion("wlal", known), "; did you mean \"wall\"?");
    EXPECT_EQ(suggestion("Woodbox", known), "; did you mean \"wood_box\"?");
    EXPECT_EQ(suggestion("wood", known), "; did you mean \"wood_box\"?");
    EXPECT_EQ(suggestion("dragon", known), "");
}

TEST(Text, AVastKnownWordCostsASuggestionNothing) {
    const std::string word(40, 'a');
    const std::vector<std::string> known{std::string(limits::fileMegabytes << 20U, 'a'), word + "aaa"};
    EXPECT_EQ(suggestion(word, known), "; did you mean " + inQuotes(known.back()) + "?");
}

TEST(Text, ALongQuotationIsCutBetweenCharacters) {
    EXPECT_EQ(inQuotes("a" + repeated("é", 50)), "\"a" + repeated("é", 29) + "...\"");
}

TEST(Text, WritesCounts) {
    EXPECT_EQ(withThousands(1234567), "1,234,567");
    EXPECT_EQ(withThousands(-100), "-100");
    EXPECT_EQ(counted(1, "box"), "1 box");
    EXPECT_EQ(counted(2, "box"), "2 boxes");
}

TEST(Problems, AFloodOfWarningsDoesNotHideAnError) {
    Problems problems("a.xml");
    for (int line = 1; line <= 500; ++line) {
        problems.warning(line, "odd");
    }
    problems.fatal(600, "broken");
    EXPECT_THAT(errorOf([&] { problems.throwIfFatal(); }),
                AllOf(HasSubstr("a.xml:600: error: broken"), HasSubstr("400 more problems")));
}

TEST(Problems, WhatWasMadeInMemoryIsToldAtTheFirstLine) {
    Problems problems("made.lv6");
    problems.fatal(0, "no hero");
    EXPECT_EQ(toString(problems.list().at(0)), "made.lv6:1: error: no hero");
    EXPECT_STREQ(InputError("made.lv6", 0, "no hero").what(), "made.lv6:1: error: no hero");
}

TEST(Problems, EscapeCodesNeverReachTheTerminal) {
    EXPECT_EQ(toString({"a.xml", 3, Severity::Warning, "\x1b[2Jx\ny"}), "a.xml:3: warning:  [2Jx y");
}

TEST(Random, MatchesThePublishedSplitMix64Sequence) {
    Random random{0};
    EXPECT_EQ(random.next(), 0xe220a8397b1dcdafU);
    EXPECT_EQ(random.next(), 0x6e789e6aa1b965f4U);
    EXPECT_EQ(random.next(), 0x06c45d188009454fU);
}

TEST(Random, AShuffleFollowsFromTheSeed) {
    // Those three numbers leave remainders 3, 0 and 1 when divided by 4, 3 and 2.
    std::vector items{0, 1, 2, 3};
    Random{0}.shuffle(items);
    EXPECT_THAT(items, ElementsAre(2, 1, 0, 3));
}

} // namespace
} // namespace tumblewick
