#include "level/colors.hpp"
#include "level/definition_input.hpp"

namespace tumblewick {
namespace {

/// Any that are given replace all the inherited ones of their kind.
void readMotionsAndVariations(const xml::Node& element, Look& look, DefinitionInput& input) {
    if (element.findChild("motion") != nullptr) {
        look.motions.clear();
    }
    if (element.findChild("only") != nullptr) {
        look.variations.clear();
    }
    for (const xml::Node& child : element.children) {
        if (child.isElement("motion")) {
            input.allowOnly(child, {"part", "kind", "amount"});
            const MotionKind kind = input.word(child, "motion", input.required(child, "kind"), motionNames);
            look.motions.push_back({input.required(child, "part"), kind, input.decimal(child, "amount", 1)});
        } else if (child.isElement("only")) {
            input.allowOnly(child, {"part", "property", "value"});
            look.variations.push_back(
                {input.required(child, "part"), input.required(child, "property"), child.attribute("value")});
        } else if (child.isElement()) {
            input.refuse(child.line, "element", child.name, {"motion", "only"});
        }
    }
}

} // namespace

void readLook(const xml::Node& element, PieceType& piece, DefinitionInput& input) {
    input.allowOnly(element, {"terrain", "texture", "model", "color_from", "tint", "debris", "shadow", "glow",
                              "depth", "skin", "scale", "rotation", "up"});
    Look& look = piece.look;
    std::string& textured = piece.layer == Layer::Tile ? look.texture : look.skin;
    textured = DefinitionInput::textOr(element, "texture", textured);
    look.skin = DefinitionInput::textOr(element, "skin", look.skin);
    look.model = DefinitionInput::textOr(element, "model", look.model);
    look.colorFrom =
        listItems(DefinitionInput::textOr(element, "color_from", joined(look.colorFrom, ",")), ',');
    look.debris = DefinitionInput::textOr(element, "debris", look.debris);
    look.shadow = input.decimal(element, "shadow", look.shadow);
    look.glow = input.decimal(element, "glow", look.glow);
    look.depth = input.decimal(element, "depth", look.depth);
    look.rotation = input.decimal(element, "rotation", look.rotation);
    look.up = input.word(element, "axis", DefinitionInput::textOr(element, "up", upAxisNames[look.up]),
                         upAxisNames);
    if (const xml::Attribute* scale = element.findAttribute("scale")) {
        const std::optional<Scale> parsed = parseScale(scale->value);
        look.scale = parsed.value_or(look.scale);
        if (!parsed) {
            input.problems().fatal(scale->line, explainBadValue({"scale", ValueType::Scale}, scale->value));
        }
    }
    if (const xml::Attribute* terrain = element.findAttribute("terrain")) {
        look.terrain = input.word(element, "terrain", terrain->value, terrainNames);
    }
    if (const xml::Attribute* tint = element.findAttribute("tint")) {
        const std::optional<std::uint32_t> rgb = parseTint(tint->value);
        look.tint = rgb.value_or(look.tint);
        if (!rgb) {
            input.refuse(tint->line, "colour", tint->value, colorNames.list());
        }
    }
    readMotionsAndVariations(element, look, input);
}

} // namespace tumblewick
