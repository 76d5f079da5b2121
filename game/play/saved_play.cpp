#include "play/saved_play.hpp"

#include <charconv>

namespace tumblewick {
namespace {

constexpr int playFormat = 1;

Property switchNamed(const char* name, bool fallback) {
    return {.name = name, .type = ValueType::Boolean, .fallback = fallback};
}

Property numberNamed(const char* name) {
    return {.name = name, .type = ValueType::Integer, .fallback = std::int64_t{0}};
}

Leg readLeg(const xml::Node& element) {
    Leg leg;
    const std::string seed = element.attribute("seed"); // It may be too large for a property's integer.
    std::from_chars(seed.data(), seed.data() + seed.size(), leg.seed);
    for (const xml::Node& child : element.children) {
        if (child.isElement("attempt")) {
            leg.attempts.push_back(child.text());
        }
    }
    return leg;
}

} // namespace

std::string savedPlayText(const SavedPlay& play) {
    xml::Node root = xml::element("play");
    root.set("format", std::to_string(playFormat))
        .set("rules", std::to_string(rulesVersion))
        .set("level", play.firstLevel)
        .set("clock", toText(play.timekeeping == Timekeeping::Usual))
        .set("hints", toText(play.aids.hints))
        .set("assists", toText(play.aids.assists))
        .set("undone", toText(play.hasGoneBack))
        .set("moves", toText(play.moves));
    for (const Leg& leg : play.legs) {
        xml::Node& element =
            root.children.emplace_back(xml::element("leg")).set("seed", std::to_string(leg.seed));
        for (const std::string& attempt : leg.attempts) {
            element.children.push_back(xml::element("attempt", attempt));
        }
    }
    return xml::write({.root = std::move(root)});
}

SavedPlay readSavedPlay(const Path& file) {
    static const std::vector<Property> properties{{.name = "level"},
                                                  switchNamed("clock", true),
                                                  switchNamed("hints", false),
                                                  switchNamed("assists", false),
                                                  switchNamed("undone", false),
                                                  numberNamed("moves")};
    const xml::Node root = xml::parse(readTextFile(file), file.string()).root;
    xml::requireFormat(root, "play", playFormat, file.string());
    Problems problems(file.string());
    const Values values(properties, root, {"format", "rules", "leg"}, problems);
    SavedPlay play{values.text("level"),
                   values.flag("clock") ? Timekeeping::Usual : Timekeeping::Stopped,
                   {values.flag("hints"), values.flag("assists")},
                   values.number("moves")};
    play.hasGoneBack = values.flag("undone");
    for (const xml::Node& child : root.children) {
        if (child.isElement("leg")) {
            play.legs.push_back(readLeg(child));
        }
    }
    if (play.legs.empty() ||
        std::ranges::any_of(play.legs, [](const Leg& leg) { return leg.attempts.empty(); })) {
        problems.fatal(root.line, "it holds no moves");
    }
    problems.throwIfFatal();
    return play;
}

} // namespace tumblewick
