#include "base/xml.hpp"
#include "support/scratch_folder.hpp"

#include <gmock/gmock.h>

namespace tumblewick {
namespace {

using testing::HasSubstr;
using testing::StartsWith;

std::string errorIn(const std::string& text) {
    return errorOf([&] { xml::parse(text, "a.xml"); });
}

TEST(Xml, ElementsAndAttributesKnowTheirLines) {
    const xml::Node root = xml::parse("<a>\n\n<b x='&amp;&amp;'\n y='2'/></a>", "a.xml").root;
    const xml::Node& child = root.children.at(0);
    EXPECT_EQ(child.line, 3);
    EXPECT_EQ(child.findAttribute("x")->line, 3);
    EXPECT_EQ(child.findAttribute("y")->line, 4);
}

TEST(Xml, EachKindOfDamageIsNamedWithItsLine) {
    EXPECT_THAT(errorIn("<a>\n<b>\n</a>"), StartsWith("a.xml:3: error: bad XML"));
    EXPECT_THAT(errorIn("<a>\n<b x=\"1"), StartsWith("a.xml:2: error: bad XML"));
    EXPECT_THAT(errorIn(""), StartsWith("a.xml:1: error: bad XML: the file has no elements"));
    EXPECT_THAT(errorIn("<a x='1'\nx='2'/>"),
                StartsWith("a.xml:2: error: bad XML: the attribute \"x\" is given twice"));
    EXPECT_THAT(errorIn("<a/>\n<a/>"), StartsWith("a.xml:2: error: bad XML: a second root"));
    EXPECT_THAT(errorIn("<a/>\n\nstray"), StartsWith("a.xml:3: error: bad XML: \"stray\" is outside"));
    EXPECT_THAT(errorIn(std::string("<a>\n\0</a>", 9)),
                StartsWith("a.xml:2: error: bad XML: a control character"));
    EXPECT_THAT(errorIn("<a>&#xD800;</a>"), HasSubstr("XML does not allow"));
    EXPECT_THAT(errorIn("<a>\nbefore&#0;after</a>"), StartsWith("a.xml:2: error: bad XML"));
}

TEST(Xml, TheDepthLimitIsExact) {
    const auto nested = [](int depth) {
        return repeated("<a>", depth) + repeated("</a>", depth);
    };
    EXPECT_EQ(errorIn(nested(32)), "no error");
    EXPECT_THAT(errorIn(nested(33)), HasSubstr("limit of 32 deep"));
    EXPECT_THAT(errorIn(nested(500'000)), HasSubstr("limit of 32 deep"));
}

TEST(Xml, DeclaredEntitiesAreNeverExpanded) {
    EXPECT_EQ(xml::parse("<!DOCTYPE a [<!ENTITY e 'boom'>]><a>&e;</a>", "a.xml").root.text(), "&e;");
}

TEST(Xml, AnyTextSurvivesWriting) {
    const std::string text = " <b>&amp; \"it's\" ]]> {0} %s\n\tü\r ";
    xml::Node root = xml::element("a", text);
    root.set("x", text);
    const xml::Node read = xml::parse(xml::write({.root = root}), "a.xml").root;
    EXPECT_EQ(read.text(), text);
    EXPECT_EQ(read.attribute("x"), text);
}

TEST(Xml, WhatIsWrittenCanAlwaysBeRead) {
    EXPECT_EQ(xml::parse(xml::write({.root = xml::element("a", "x\x01y\xff")}), "a.xml").root.text(),
              "xy\ufffd");
}

TEST(Xml, AnElementOfOnlyForbiddenCharactersIsSavedAsAnEmptyOne) {
    EXPECT_EQ(xml::write({.root = xml::element("notes", "\x0f\x01")}),
              xml::write({.root = xml::element("notes")}));
}

} // namespace
} // namespace tumblewick
