#include "level/piece.hpp"

#include "level/card_table.hpp"
#include "level/catalog.hpp"

namespace tumblewick {
namespace {

const Property* propertyThatPicksModel(const PieceType& type) {
    const auto found = std::ranges::find_if(type.properties, [&](const Property& property) {
        return !property.choices.empty() &&
               type.look.model.find("{" + property.name + "}") != std::string::npos;
    });
    return found == type.properties.end() ? nullptr : &*found;
}

/// Empty for any other piece, to which a mod may give a `shape` that means something else.
std::string_view detectorShapeOf(const Piece& piece) {
    const bool isDetector = piece.type != nullptr && piece.behaviour() == Behaviour::Detector;
    return isDetector ? std::string_view(piece.values.text("shape")) : std::string_view();
}

} // namespace

std::optional<std::int32_t> parseCoordinate(std::string_view text) {
    constexpr std::int64_t farthest = 1'000'000;
    const std::optional<std::int64_t> number = parseInteger(text);
    if (!number || *number < -farthest || *number > farthest) {
        return std::nullopt;
    }
    return static_cast<std::int32_t>(*number);
}

Piece plainPiece(const PieceType& type) {
    Piece piece{&type, Values(type.properties)};
    if (type.behaviour == Behaviour::CardTable) {
        piece.table = std::make_shared<const CardTable>();
    }
    return piece;
}

Piece pieceMadeBy(const Piece& maker, const Catalog& catalog) {
    Piece made = plainPiece(*catalog.find(Layer::Object, maker.values.text("makes")));
    for (const Property& property : maker.type->properties) {
        const Property* own =
            property.isCommon ? nullptr : findProperty(made.type->properties, property.name);
        const Value& given = *maker.values.find(property.name);
        if (own != nullptr && given != property.fallback) {
            made.values.set(own->name, parseValue(*own, toText(given)).value_or(own->fallback));
        }
    }
    made.line = maker.line;
    return made;
}

const PieceType& groundFor(const Piece& object, const Catalog& catalog) {
    if (!object.mayStandOn(catalog.floorTile())) {
        for (const PieceType& tile : catalog.types()) {
            if (tile.layer == Layer::Tile && object.mayStandOn(tile)) {
                return tile;
            }
        }
    }
    return catalog.floorTile();
}

std::vector<Piece> variantsOf(const PieceType& type) {
    const Piece plain = plainPiece(type);
    const Property* property = propertyThatPicksModel(type);
    if (property == nullptr) {
        return {plain};
    }
    std::vector<Piece> variants;
    for (const std::string& choice : property->choices) {
        variants.emplace_back(plain).values.set(property->name, choice);
    }
    return variants;
}

CellBox Piece::area() const {
    if (type != nullptr && isBoard(behaviour())) {
        return {cell, cell + Cell{static_cast<std::int32_t>(values.number("columns", 1)),
                                  static_cast<std::int32_t>(values.number("rows", 1))}};
    }
    const std::string_view shape = detectorShapeOf(*this);
    if (shape == "sphere") {
        return CellBox::around(cell, static_cast<int>(values.thousandths("radius") / 1000));
    }
    if (shape == "rectangle" && !bounds) {
        return {cell, cell + Cell{static_cast<std::int32_t>(values.number("width", 1)),
                                  static_cast<std::int32_t>(values.number("height", 1))}};
    }
    return bounds.value_or(CellBox::around(cell, 0));
}

bool Piece::covers(Cell other) const {
    if (detectorShapeOf(*this) != "sphere") {
        return area().contains(other);
    }
    const std::int64_t across = std::int64_t{1000} * (other.x - cell.x);
    const std::int64_t down = std::int64_t{1000} * (other.y - cell.y);
    const std::int64_t radius = values.thousandths("radius");
    return (across * across) + (down * down) <= radius * radius;
}

std::string Piece::displayName() const {
    const Property* property = propertyThatPicksModel(*type);
    std::string choice = property == nullptr ? "" : values.text(property->name);
    std::ranges::replace(choice, '_', ' ');
    return choice.empty() ? type->name : type->name + ": " + choice;
}

std::string Piece::filledIn(std::string name) const {
    for (const Property& property : type->properties) {
        const std::string placeholder = "{" + property.name + "}";
        const std::size_t at = name.find(placeholder);
        // Only choices, since a level's free text must not be able to name a file.
        if (at != std::string::npos && !property.choices.empty()) {
            name.replace(at, placeholder.size(), values.text(property.name));
        }
    }
    return name;
}

std::string Piece::colorWord() const {
    for (const std::string& property : type->look.colorFrom) {
        const std::int64_t number = values.number(property);
        const std::vector<std::string> words =
            listItems(number > 0 ? toText(number) : values.text(property), ',');
        if (!words.empty()) {
            return lowerCase(words.front());
        }
    }
    return {};
}

Direction Piece::direction() const {
    return directionNamed(values.text("dir")).value_or(Direction::South);
}

std::optional<std::vector<Cell>> Piece::route() const {
    std::string text = values.text("route");
    std::ranges::replace_if(text, [](char character) { return isOneOf(character, ",;\t\n"); }, ' ');
    std::vector<std::int32_t> numbers;
    for (const std::string& word : listItems(text, ' ')) {
        const std::optional<std::int32_t> number = parseCoordinate(word);
        if (!number) {
            return std::nullopt;
        }
        numbers.push_back(*number);
    }
    std::vector<Cell> cells;
    for (std::size_t at = 0; at + 1 < numbers.size(); at += 2) {
        cells.push_back({numbers[at], numbers[at + 1]});
    }
    return numbers.size() % 2 == 0 ? std::optional(cells) : std::nullopt;
}

std::optional<Cell> Piece::destination() const {
    const Cell given{static_cast<std::int32_t>(values.number("dest_x", -1)),
                     static_cast<std::int32_t>(values.number("dest_y", -1))};
    return given.x < 0 || given.y < 0 ? std::nullopt : std::optional(given);
}

std::int32_t Piece::cycle() const {
    constexpr std::int64_t slowest = 100;
    const auto rate =
        static_cast<std::int32_t>(std::clamp<std::int64_t>(values.number("rate", 1), 1, slowest));
    return type->rhythm.beat * (rate + type->rhythm.extraBeats);
}

bool Piece::mayStandOn(const PieceType& tile) const {
    if (isWiring(behaviour()) && (has(Trait::Area) || !tile.has(Trait::BlocksFire))) {
        return true; // An area may take in anything, and a platform may give the rest their floor.
    }
    if (type->footings.empty()) {
        // An item may wait in a liquid for its cell to be filled.
        const bool waits = tile.behaviour == Behaviour::Liquid && behaviour() != Behaviour::Hero;
        return tile.has(Trait::Ground) || waits || has(Trait::Bodiless);
    }
    const auto isThisTile = [&](const std::string& name) {
        return name == "ground" ? tile.has(Trait::Ground) : name == "any" || filledIn(name) == tile.type;
    };
    return std::ranges::any_of(type->footings, [&](const Footing& footing) {
        const auto isOwn = [&](const std::string& value) {
            return values.is(footing.property, value);
        };
        const bool applies = footing.property.empty() || std::ranges::any_of(footing.values, isOwn);
        return applies && std::ranges::any_of(footing.tiles, isThisTile);
    });
}

std::string Piece::kind() const {
    return lowerCase(trimmed(values.text("kind")));
}

std::vector<std::string> Piece::acceptedKinds() const {
    return listItems(lowerCase(values.text("accepts")), ',');
}

bool Piece::accepts(const Piece& box) const {
    const std::vector<std::string> kinds = acceptedKinds();
    return box.has(Trait::Cargo) && (kinds.empty() || std::ranges::find(kinds, box.kind()) != kinds.end());
}

} // namespace tumblewick
