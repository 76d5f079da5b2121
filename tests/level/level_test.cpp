#include "base/encoding.hpp"
#include "level/checks.hpp"
#include "support/scratch_folder.hpp"

#include <gmock/gmock.h>

namespace tumblewick {
namespace {

using testing::HasSubstr;

const std::string clean = R"(<?xml version="1.0" encoding="UTF-8"?>
<level format="1" title="Café" theme="wood" time="30">
  <tiles>
    <key symbol="é" type="wall" height="2"/>
    <key symbol="." type="floor"/>
    <row> éé</row>
    <row>....</row>
  </tiles>
  <objects>
    <object type="hero" x="0" y="1"/>
    <object type="crate" id="Big" x="1" y="1" kind="Red" pushes_row="true"/>
    <object type="goal" x="2" y="1"/>
  </objects>
  <solution rules="1">r</solution>
</level>
)";

std::string formatted(const std::string& bytes) {
    return canonicalText(parseLevel(decodeText(bytes), "a.xml"), *stockCatalog());
}

Blueprint blueprintOf(const std::string& text, Problems& problems) {
    return playableBlueprint(parseLevel(text, "a.xml"), stockCatalog(), problems);
}

Blueprint blueprintOf(const std::string& text) {
    Problems problems("a.xml");
    return blueprintOf(text, problems);
}

std::string refusalWith(std::string_view from, std::string_view to) {
    return errorOf([&] { blueprintOf(replaced(clean, from, to)); });
}

std::string warningsWith(std::string_view from, std::string_view to) {
    Problems problems("a.xml");
    blueprintOf(replaced(clean, from, to), problems);
    return textOf(problems);
}

TEST(LevelReading, GivesTypedPiecesAndFillsShortRowsWithVoid) {
    const Blueprint level = blueprintOf(clean);
    EXPECT_EQ(level.title(), "Café");
    EXPECT_EQ(level.settings.number("time"), 30);
    EXPECT_EQ(level.settings.number("seed"), 1);
    EXPECT_EQ(level.cells.width(), 4);
    EXPECT_EQ(level.tileAt({0, 0}).type->type, "void");
    EXPECT_EQ(level.tileAt({1, 0}).values.text("height"), "2");
    EXPECT_EQ(level.tileAt({3, 0}).type->type, "void");
    EXPECT_EQ(level.objects.at(1).id, "Big");
    EXPECT_TRUE(level.objects.at(1).values.flag("pushes_row"));
    EXPECT_EQ(level.objects.at(1).values.number("speed"), 100);
}

TEST(LevelReading, TilesMayGiveALargerSize) {
    const Blueprint level = blueprintOf(replaced(clean, "<tiles>", R"(<tiles width="9" height="5">)"));
    EXPECT_EQ(level.cells.width(), 9);
    EXPECT_EQ(level.cells.height(), 5);
}

TEST(LevelReading, NoneMeansNoClock) {
    EXPECT_EQ(blueprintOf(replaced(clean, "\"30\"", "\"None\"")).settings.number("time"), 0);
}

TEST(LevelReading, ALongValueMayBeAChildElement) {
    const Blueprint level = blueprintOf(replaced(clean, "</objects>", R"(<object type="sign" x="3" y="1">
        <text>
          One &amp; two
            three
        </text></object></objects>)"));
    EXPECT_EQ(level.objects.back().values.text("text"), "One & two\n  three");
}

TEST(LevelReading, BadInputIsRefusedWithItsLineAndTheLikelyWord) {
    EXPECT_EQ(refusalWith("\"crate\"", "\"crat\""),
              "a.xml:11: error: unknown object type \"crat\"; did you mean \"crate\"?");
    EXPECT_EQ(refusalWith("\"floor\"", "\"flor\""),
              "a.xml:5: error: unknown tile type \"flor\"; did you mean \"floor\"?");
    EXPECT_THAT(refusalWith("\"goal\"", "\"lava\""), HasSubstr("it is a tile"));
    EXPECT_EQ(refusalWith("x=\"2\"", "x=\"4\""),
              "a.xml:12: error: the goal at 4,1 is off the map, which is 4 x 2 cells");
    EXPECT_THAT(refusalWith("x=\"2\"", "x=\"-1\""), HasSubstr("off the map"));
    EXPECT_THAT(refusalWith("x=\"2\"", "x=\"4294967298\""), HasSubstr("a whole number on the map"));
    EXPECT_EQ(refusalWith("x=\"2\"", "x=\"two\""),
              "a.xml:12: error: x is \"two\", but must be a whole number");
    EXPECT_EQ(refusalWith(" x=\"2\"", ""), "a.xml:12: error: this object needs x");
    EXPECT_THAT(refusalWith("\"hero\"", "\"hero\" who=\"mos\""), HasSubstr("did you mean \"moss\"?"));
    EXPECT_THAT(refusalWith("\"30\"", "\"-5\""), HasSubstr("a.xml:2: error: time is \"-5\""));
    EXPECT_THAT(refusalWith("....", "..?."), HasSubstr("a.xml:7: error: no <key> has the symbol \"?\""));
    EXPECT_THAT(refusalWith("symbol=\"é\"", "symbol=\"ab\""), HasSubstr("a.xml:4: error: symbol is \"ab\""));
    EXPECT_THAT(refusalWith("symbol=\"é\"", "symbol=\".\""),
                HasSubstr("a.xml:5: error: the symbol \".\" already has"));
    EXPECT_THAT(refusalWith("<tiles>", "<tiles width=\"3\">"),
                HasSubstr("a.xml:7: error: this row does not fit"));
    EXPECT_THAT(refusalWith("format=\"1\"", "format=\"7\""), HasSubstr("a.xml:2: error: format 7 is newer"));
    EXPECT_THAT(refusalWith("format=\"1\"", ""), HasSubstr("needs format"));
}

TEST(LevelReading, WhatIsMerelyUnknownIsAWarning) {
    EXPECT_EQ(warningsWith("kind=", "knid="),
              "a.xml:11: warning: unknown attribute \"knid\"; did you mean \"kind\"?\n");
    EXPECT_THAT(warningsWith("<tiles>", "<fancy/><tiles>"),
                HasSubstr("a.xml:3: warning: unknown element \"fancy\""));
    EXPECT_THAT(warningsWith("\"wood\"", "\"wod\""), HasSubstr("a.xml:2: warning: theme is \"wod\""));
}

TEST(LevelReading, TheLimitsAreExact) {
    const std::string row = "<row>....</row>";
    const std::string goal = R"(<object type="goal" x="2" y="1"/>)";
    EXPECT_EQ(refusalWith("....", std::string(512, '.')), "no error");
    EXPECT_THAT(refusalWith("....", std::string(513, '.')),
                HasSubstr("a.xml:7: error: the level is too wide for the limit of 512"));
    EXPECT_EQ(refusalWith(row, repeated(row, 511)), "no error");
    EXPECT_THAT(refusalWith(row, repeated(row, 512)), HasSubstr("too high for the limit of 512"));
    EXPECT_THAT(refusalWith("<tiles>", "<tiles height=\"2000000000\">"), HasSubstr("limit of 512"));
    EXPECT_EQ(refusalWith(goal, repeated(goal, 49'998)), "no error");
    EXPECT_THAT(refusalWith(goal, repeated(goal, 49'999)), HasSubstr("limit of 50,000 objects"));
}

TEST(LevelSaving, EveryWayOfWritingALevelSavesTheSame) {
    const std::vector<std::string> variants{
        clean,
        "\xef\xbb\xbf" + clean,
        asUtf16(replaced(clean, "UTF-8", "UTF-16")),
        replaced(replaced(clean, "UTF-8", "ISO-8859-1"), "é", "\xe9"),
        replaced(clean, "\n", "\r\n"),
        replaced(clean, "\n", "\n\n"),
        "\n" + clean.substr(0, clean.size() - 1),
        replaced(clean, "  ", "\t"),
        replaced(replaced(clean, "  ", ""), "\n", ""),
        replaced(clean, "\"", "'"),
        replaced(clean, R"(type="hero" x="0" y="1")", R"(y=" 1" x="00" type="HERO")"),
        replaced(replaced(replaced(clean, "\"true\"", "\"Yes\""), "\"wood\"", "\"Wood\""), "height=\"2\"",
                 "height=\"2.0\""),
        replaced(replaced(clean, "<row>", "<row>\n      "), "</row>", "\n    </row>"),
        replaced(clean, "....", "<![CDATA[....]]>"),
        replaced(clean, ">r<", ">\n    r\n  <"),
    };
    for (const std::string& variant : variants) {
        EXPECT_EQ(formatted(variant), clean) << variant;
    }
}

TEST(LevelSaving, KeepsCommentsAndUnknownContentWhereTheyStand) {
    std::string text = replaced(clean, "<level", "<!-- Before -->\n<level") + "<!-- After -->\n";
    text = replaced(text, "    <row>....", "    <!-- A row -->\n    <row>....");
    text = replaced(text, "  </objects>", R"(    <object type="Dragon" x="3" y="1" breath="Fire">
      <lair deep="yes">Some <b>mixed</b> text</lair>
    </object>
  </objects>
  <?other data?>)");
    text = replaced(text, "time=\"30\"", R"(time="soon" zeal="high")");
    EXPECT_EQ(formatted(text), text);
}

TEST(LevelSaving, KeepsARowOfOnlySpaces) {
    const std::string text = replaced(clean, " éé", "      ");
    EXPECT_EQ(formatted(text), text);
    EXPECT_EQ(blueprintOf(text).cells.width(), 6);
}

} // namespace
} // namespace tumblewick
