#include "reference/page.hpp"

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
    if (property.type == ValueType::Integer) {
        return fmt::format("{} to {}", property.minimum, withThousands(property.maximum));
    }
    return std::string(valueTypeNames[property.type]);
}

std::string propertyTable(const PieceType& type) {
    std::string rows;
    for (const Property& property : type.properties) {
        if (type.layer == Layer::Object || property.name != "z") {
            rows += fmt::format("| `{}` | {} | {} | {} |\n", property.name, valuesOf(property),
                                toText(property.fallback), property.help);
        }
    }
    return rows.empty() ? "" : "\n| Property | Values | Default | Meaning |\n|---|---|---|---|\n" + rows;
}

std::string entryOf(const PieceType& type) {
    std::vector<std::string> pictures;
    for (const Piece& piece : variantsOf(type)) {
        pictures.push_back(fmt::format("![{}]({})", piece.displayName(), pictureNameOf(piece)));
    }
    const std::string classic =
        type.classicNames.empty() ? "" : " Also known as " + joined(type.classicNames, ", ") + ".";
    return fmt::format("\n### {}\n\n{}\n\nThe {} `{}`. {}{}\n{}", type.name, joined(pictures, "\n"),
                       layerNames[type.layer], type.type, type.help, classic, propertyTable(type));
}

} // namespace

std::string pictureNameOf(const Piece& piece) {
    const std::string model = piece.modelName();
    return fmt::format("pieces/{}.png", variantsOf(*piece.type).size() > 1 ? model : piece.type->type);
}

std::string referencePage(const Catalog& catalog) {
    std::string page =
        "# Piece reference\n\n`./run reference` writes this page from `tiles/` and `objects/`. Every tile "
        "also has a [height](movement.md#heights), `z`.\n";
    for (const std::string& group : catalog.groups()) {
        page += "\n## " + group + "\n";
        for (const PieceType& type : catalog.types()) {
            page += type.group == group ? entryOf(type) : "";
        }
    }
    return page;
}

} // namespace tumblewick
