#include "critic/key_piece.hpp"

#include "level/checks.hpp"

#include <fmt/core.h>

#include <span>

namespace tumblewick {
namespace {

struct PieceChoice {
    std::string type;
    std::vector<Cell> cells; ///< Empty for all of the type.

    bool covers(const Piece& piece, Cell cell) const {
        return piece.type->type == type && (cells.empty() || std::ranges::find(cells, cell) != cells.end());
    }
};

std::optional<PieceChoice> parseChoice(const std::string& text) {
    const std::vector<std::string> words = listItems(text, ' ');
    PieceChoice choice{lowerCase(words.front())};
    for (const std::string& word : std::span(words).subspan(1)) {
        const std::vector<std::string_view> parts = split(word, ',');
        const std::optional<std::int32_t> x = parseCoordinate(parts.front());
        const std::optional<std::int32_t> y = parseCoordinate(parts.back());
        if (parts.size() != 2 || !x || !y) {
            return std::nullopt;
        }
        choice.cells.push_back({*x, *y});
    }
    return choice;
}

/// Returns how many. The blueprint's objects are in the order of the file.
int removeObjects(Level& level, const Blueprint& whole, const PieceChoice& choice) {
    int removed = 0;
    auto object = whole.objects.begin();
    for (xml::Node& section : level.document.root.children) {
        std::vector<xml::Node> kept;
        for (xml::Node& child : section.children) {
            const bool isObject = section.isElement("objects") && child.isElement("object");
            if (isObject && choice.covers(*object, object->cell)) {
                ++removed;
            } else {
                kept.push_back(std::move(child));
            }
            if (isObject) {
                object += 1 + (object->table ? std::ssize(object->table->parts) : 0);
            }
        }
        section.children = std::move(kept);
    }
    return removed;
}

Piece inertTwinOf(const Piece& tile, const Catalog& catalog) {
    constexpr std::array onlyForPassing{Behaviour::Plain, Behaviour::Bridge, Behaviour::ColorGate,
                                        Behaviour::ExitGate};
    const bool becomesFloor = tile.has(Trait::Ground) &&
                              std::ranges::find(onlyForPassing, tile.behaviour()) == onlyForPassing.end();
    const auto isWall = [](const PieceType& type) {
        return type.layer == Layer::Tile && type.behaviour == Behaviour::Plain && !type.has(Trait::Ground) &&
               type.has(Trait::BlocksFire);
    };
    return plainPiece(becomesFloor ? catalog.floorTile() : *std::ranges::find_if(catalog.types(), isWall));
}

/// Returns how many.
int makeTilesInert(Blueprint& level, const PieceChoice& choice) {
    int replaced = 0;
    for (const Cell cell : level.cells.cells()) {
        if (choice.covers(level.tileAt(cell), cell)) {
            level.tiles.push_back(inertTwinOf(level.tileAt(cell), *level.catalog));
            level.cells[cell] = static_cast<std::int32_t>(level.tiles.size()) - 1;
            ++replaced;
        }
    }
    return replaced;
}

Maiming maimingOf(Level level, const Blueprint& whole, const std::string& item) {
    const auto refusal = [&](std::string_view why) {
        return InputError(level.file.string(), whole.line,
                          fmt::format("key_piece has {}, {}", inQuotes(item), why));
    };
    const std::optional<PieceChoice> choice = parseChoice(item);
    if (!choice) {
        throw refusal("but needs a type and then any cells, such as \"ice 4,2 5,2\"");
    }
    const int removed = removeObjects(level, whole, *choice);
    Problems expected(level.file.string());
    Blueprint maimed = playableBlueprint(level, whole.catalog, expected);
    if (removed + makeTilesInert(maimed, *choice) < std::max<std::int64_t>(std::ssize(choice->cells), 1)) {
        throw refusal("which the level lacks");
    }
    return {item, std::make_shared<const Stage>(std::move(maimed))};
}

} // namespace

std::vector<Maiming> maimingsOf(const Level& level, const Blueprint& whole) {
    std::vector<Maiming> maimings;
    for (const std::string& item : listItems(whole.settings.text("key_piece"), ';')) {
        maimings.push_back(maimingOf(level, whole, item));
    }
    return maimings;
}

} // namespace tumblewick
