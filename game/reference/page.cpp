#include "reference/page.hpp"

#include "level/interfaces.hpp"

#include <fmt/core.h>

namespace tumblewick {
namespace {

std::string valuesOf(const Property& property) {
    if (!property.choicesFrom.empty()) {
        return "any " + property.choicesFrom;
    }
    if (property.type == ValueType::Choice) {
        return joined(property.choices, ", ");
    }
    if (hasRange(property.type)) {
        return fmt::format("{} to {}", withThousands(property.minimum), withThousands(property.maximum));
    }
    return std::string(valueTypeNames[property.type]);
}

std::string propertyTable(const std::vector<Property>& properties) {
    std::string rows;
    for (const Property& property : properties) {
        const std::string alias = property.alias.empty() ? "" : fmt::format(" or `{}`", property.alias);
        if (!property.isCommon) {
            rows += fmt::format("| `{}`{} | {} | {} | {} |\n", property.name, alias, valuesOf(property),
                                toText(property.fallback), property.help);
        }
    }
    return rows.empty() ? "" : "\n| Property | Values | Default | Meaning |\n|---|---|---|---|\n" + rows;
}

/// What it has beyond what all objects have.
std::string interfaceTextOf(const PieceType& type) {
    const PieceType plain{.behaviour = Behaviour::Scenery, .traits = type.traits};
    const std::vector<Verb> usualVerbs = verbsOf(plain);
    const std::vector<Readable> usualReadables = readablesOf(plain);
    std::vector<std::string> verbs;
    std::vector<std::string> readables;
    for (const Verb verb : verbsOf(type)) {
        if (std::ranges::find(usualVerbs, verb) == usualVerbs.end()) {
            verbs.push_back(fmt::format("`{}`", verbNames[verb]));
        }
    }
    for (const Readable& readable : readablesOf(type)) {
        if (readable.reading != Reading::Setting &&
            std::ranges::find(usualReadables, readable.name, &Readable::name) == usualReadables.end()) {
            readables.push_back(
                fmt::format("`{}`{}", readable.name, readable.isWritable ? " (can be set)" : ""));
        }
    }
    std::string text = propertyTable(type.entries.properties);
    text = text.empty() ? "" : fmt::format("\nEach `<{}>` inside it has:\n{}", type.entries.name, text);
    text += verbs.empty() ? "" : fmt::format("\nActions: {}.\n", joined(verbs, ", "));
    return text + (readables.empty() ? "" : fmt::format("\nIn play: {}.\n", joined(readables, ", ")));
}

std::string entryOf(const PieceType& type) {
    std::vector<std::string> pictures;
    for (const Piece& piece : variantsOf(type)) {
        pictures.push_back(fmt::format("![{}]({})", piece.displayName(), pictureNameOf(piece)));
    }
    const std::string classic =
        type.classicNames.empty() ? "" : " Also known as " + joined(type.classicNames, ", ") + ".";
    std::string parts;
    for (const PieceType& part : type.parts) {
        parts += fmt::format("\n#### {}\n\nA `<{}>` inside it. {}\n{}{}", part.name, part.type, part.help,
                             propertyTable(part.properties), interfaceTextOf(part));
    }
    return fmt::format("\n### {}\n\n{}\n\nThe {} `{}`. {}{}\n{}", type.name, joined(pictures, "\n"),
                       layerNames[type.layer], type.type, type.help, classic,
                       propertyTable(type.properties) + interfaceTextOf(type) + parts);
}

} // namespace

std::string pictureNameOf(const Piece& piece) {
    const std::string model = piece.modelName();
    return fmt::format("pieces/{}.png", variantsOf(*piece.type).size() > 1 ? model : piece.type->type);
}

std::string referencePage(const Catalog& catalog) {
    std::string page =
        "# Piece reference\n\n`./run reference` writes this page from `tiles/` and `objects/`. Every tile "
        "also has a [height](movement.md#heights), `z`, and every object what [all elements "
        "have](wiring.md#every-object).\n";
    for (const std::string& group : catalog.groups()) {
        page += "\n## " + group + "\n";
        for (const PieceType& type : catalog.types()) {
            page += type.group == group ? entryOf(type) : "";
        }
    }
    return page;
}

} // namespace tumblewick
