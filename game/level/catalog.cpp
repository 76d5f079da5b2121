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

} // namespace

Catalog::Catalog(std::vector<PieceType> types) : m_types(std::move(types)) {
    std::ranges::stable_sort(m_types, {}, sortKey);
    for (const PieceType& piece : m_types) {
        const PieceType* first = find(piece.layer, piece.type);
        if (first != &piece) {
            throw InputError(
                piece.file, piece.line,
                fmt::format("the type {} is already defined in {}", inQuotes(piece.type), first->file));
        }
        if (piece.behaviour == Behaviour::Liquid || piece.behaviour == Behaviour::Bridge ||
            piece.has(Trait::Sticky)) {
            checkWhatItBecomes(piece, *this);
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

const PieceType& Catalog::blankTile() const {
    return *find(Layer::Tile, blankTileType);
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
