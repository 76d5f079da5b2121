#include "level/catalog.hpp"

#include "base/folders.hpp"

#include <fmt/core.h>

namespace tumblewick {
namespace {

constexpr std::string_view blankTileType = "void";

using SortKey = std::pair<Layer, std::string_view>;

SortKey sortKey(const PieceType& piece) {
    return {piece.layer, piece.type};
}

/// Only tiles with no state of their own can appear in play.
void checkWhatItBecomes(const PieceType& piece, const Catalog& catalog) {
    std::vector<std::string> names{piece.becomes};
    for (const Property& property : piece.properties) {
        if (piece.becomes == "{" + property.name + "}" && !property.choices.empty()) {
            names = property.choices;
        }
    }
    for (const std::string& name : names) {
        const PieceType* tile = catalog.find(Layer::Tile, name);
        if (tile == nullptr ||
            (tile->behaviour != Behaviour::Plain && tile->behaviour != Behaviour::Liquid)) {
            throw InputError(
                piece.file, piece.line,
                fmt::format("becomes is {}, but must name a plain tile or a liquid", inQuotes(name)));
        }
    }
}

void fillChoices(Property& property, const PieceType& piece, const Catalog& catalog) {
    property.choices.clear();
    for (const PieceType& other : catalog.types()) {
        if (other.behaviour == behaviourNames.find(property.choicesFrom)) {
            property.choices.push_back(other.type);
        }
    }
    if (!parseValue(property, toText(property.fallback))) {
        throw InputError(piece.file, piece.line,
                         "the default of " + explainBadValue(property, toText(property.fallback)));
    }
}

void checkWhatItMakes(const PieceType& piece) {
    const Property* makes = findProperty(piece.properties, "makes");
    const std::optional<Behaviour> made = behaviourNames.find(makes == nullptr ? "" : makes->choicesFrom);
    if (made != Behaviour::Box && made != Behaviour::Monster) {
        throw InputError(piece.file, piece.line,
                         "the piece needs a property makes, with values_from box or monster");
    }
}

} // namespace

Catalog::Catalog(std::vector<PieceType> types, std::vector<Problem> problems)
    : m_types(std::move(types)), m_problems(std::move(problems)) {
    std::ranges::stable_sort(m_types, {}, sortKey);
    for (PieceType& piece : m_types) {
        const PieceType* first = find(piece.layer, piece.type);
        if (first != &piece) {
            throw InputError(
                piece.file, piece.line,
                fmt::format("the type {} is already defined in {}", inQuotes(piece.type), first->file));
        }
        // First, since what it becomes may be any of a property's choices.
        for (Property& property : piece.properties) {
            if (!property.choicesFrom.empty()) {
                fillChoices(property, piece, *this);
            }
        }
        if (piece.behaviour == Behaviour::Liquid || piece.behaviour == Behaviour::Bridge ||
            piece.has(Trait::Sticky) || piece.look.terrain == Terrain::Beneath || !piece.becomes.empty()) {
            checkWhatItBecomes(piece, *this);
        }
        if (isMaker(piece.behaviour)) {
            checkWhatItMakes(piece);
        }
    }
    if (find(Layer::Tile, blankTileType) == nullptr) {
        throw InputError("tiles", 1, fmt::format("the tile {} is not defined", inQuotes(blankTileType)));
    }
}

const PieceType* Catalog::find(Layer layer, std::string_view type) const {
    const std::string name = lowerCase(trimmed(type));
    const SortKey wanted{layer, name};
    const auto found = std::ranges::lower_bound(m_types, wanted, {}, sortKey);
    return found != m_types.end() && sortKey(*found) == wanted ? &*found : nullptr;
}

std::vector<std::string> Catalog::groups() const {
    constexpr std::array usual{
        "Ground",        "Heroes",  "Items",          "Boxes",    "Warehouse", "Gates and buttons",
        "Moving floors", "Hazards", "Monsters",       "Machines", "Triggers",  "Doors and lifts",
        "Boards",        "Logic",   "Sound and text", "Scenery"};
    std::vector<std::string> names;
    for (const PieceType& piece : m_types) {
        if (std::ranges::find(names, piece.group) == names.end()) {
            names.push_back(piece.group);
        }
    }
    std::ranges::sort(names, {}, [&](const std::string& name) {
        return std::pair(std::ranges::find(usual, name), std::string_view(name));
    });
    return names;
}

const PieceType& Catalog::blankTile() const {
    return *find(Layer::Tile, blankTileType);
}

const PieceType& Catalog::floorTile() const {
    const PieceType* floor = find(Layer::Tile, "floor");
    return floor == nullptr ? blankTile() : *floor;
}

std::string Catalog::explainUnknown(Layer layer, std::string_view type) const {
    const std::string unknown = fmt::format("unknown {} type {}", layerNames[layer], inQuotes(type));
    if (find(layer == Layer::Tile ? Layer::Object : Layer::Tile, type) != nullptr) {
        return unknown + (layer == Layer::Tile ? "; it is an object, and belongs in <objects>"
                                               : "; it is a tile, and belongs in <tiles>");
    }
    std::vector<std::string> known;
    for (const PieceType& piece : m_types) {
        if (piece.layer == layer) {
            known.push_back(piece.type);
        }
    }
    return unknown + suggestion(type, known);
}

std::vector<PieceType> readPieceTypes(const Path& folder) {
    std::vector<PieceType> types;
    for (const Layer layer : {Layer::Tile, Layer::Object}) {
        for (const Path& file : folderEntries(folder / (layer == Layer::Tile ? "tiles" : "objects"))) {
            if (file.extension() == ".xml") {
                const xml::Document document = xml::parse(readTextFile(file), file.string());
                types.push_back(readPieceType(document.root, layer, file.string()));
            }
        }
    }
    return types;
}

const std::shared_ptr<const Catalog>& stockCatalog() {
    static const auto catalog = std::make_shared<const Catalog>(readPieceTypes(dataFolder()));
    return catalog;
}

} // namespace tumblewick
