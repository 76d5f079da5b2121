#include "level/moves.hpp"
#include "support/scratch_folder.hpp"

#include <gmock/gmock.h>

namespace tumblewick {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;

/// One character for each symbol.
std::string expanded(const std::string& text) {
    const Moves moves = parseMoves(text, "m");
    MoveCursor cursor(moves);
    std::string letters;
    for (const MoveToken* token = cursor.next(); token != nullptr; token = cursor.next()) {
        const bool isCommand = token->kind == MoveToken::Kind::Command;
        letters += isCommand ? letterOf(token->command)
                             : std::string_view("?tzx{@[").at(static_cast<std::size_t>(token->kind));
    }
    return letters;
}

std::string errorIn(const std::string& text) {
    return errorOf([&] { parseMoves(text, "m"); });
}

TEST(MoveNotation, ExpandsCountsAndGroups) {
    EXPECT_EQ(expanded("udLR ebs tzx"), "udlrebstzx");
    EXPECT_EQ(expanded("3r2(dull)"), "rrrdulldull");
    EXPECT_EQ(expanded("2(u2(lr))\n3 t"), "ulrlrulrlrttt");
    EXPECT_EQ(expanded("0r0(ud)()(l)"), "l");
    EXPECT_EQ(expanded("@moss 2[@pip r @moss l]2{gems drop}"), "@[[{{");
}

TEST(MoveNotation, ReadsBoardCommandsAndTheStop) {
    const Moves moves = parseMoves("{ gems\nSWAP 2 0  2 1} ! ", "m");
    EXPECT_FALSE(moves.settle);
    EXPECT_EQ(moves.boardCommands.at(0).board, "gems");
    EXPECT_EQ(moves.boardCommands.at(0).verb, "swap");
    EXPECT_THAT(moves.boardCommands.at(0).arguments, ElementsAre("2", "0", "2", "1"));
}

TEST(MoveNotation, SyntaxErrorsGiveLineAndColumn) {
    EXPECT_EQ(errorIn("rr\n ué"), "m:2: error: in the moves, at column 3: \"é\" is not a move");
    for (const char* bad : {"3", "1 2r", "(r", "r)", "[r", "r]", "[2r]", "[z]", "{a", "{a}", "{a swap 1}",
                            "@", "r!r", "2@pip"}) {
        EXPECT_THAT(errorIn(bad), HasSubstr("m:1: error: in the moves")) << bad;
    }
    EXPECT_THAT(errorIn("{a rotat}"), HasSubstr("did you mean \"rotate\"?"));
}

TEST(MoveNotation, TheSymbolLimitIsExactAndCannotOverflow) {
    EXPECT_EQ(errorIn("10000000t"), "no error");
    for (const char* tooMany :
         {"10000000tt", "1000(1000(1000r))", "18446744073709551617r", "4294967296(4294967296(r))"}) {
        EXPECT_THAT(errorIn(tooMany), HasSubstr("limit of 10,000,000 symbols")) << tooMany;
    }
}

TEST(MoveNotation, BracketsAloneCannotMakeWork) {
    EXPECT_TRUE(parseMoves("9999999(9999999(9999999()))", "m").tokens.empty());
    EXPECT_EQ(parseMoves(repeated("(", 200'000) + "r" + repeated(")", 200'000), "m").tokens.size(), 1);
}

} // namespace
} // namespace tumblewick
