#include "level/place.hpp"

#include "level/board_settings.hpp"
#include "level/card_table.hpp"

#include <fmt/core.h>

namespace tumblewick {
namespace {

using Spellings = std::initializer_list<std::string_view>;

class PlaceReader {
public:
    PlaceReader(const xml::Node& element, const PieceType* type, Problems& problems)
        : m_element(element), m_names(placeNames(type)), m_problems(problems) {}

    /// Under the first of these names that is given.
    std::optional<std::int32_t> number(Spellings spellings) {
        for (const std::string_view name : spellings) {
            const xml::Attribute* given = m_element.findAttribute(name);
            if (given == nullptr || std::ranges::find(m_names, name) == m_names.end()) {
                continue;
            }
            const std::optional<std::int32_t> read = parseCoordinate(given->value);
            if (!read) {
                m_hasFailed = true;
                m_problems.fatal(given->line, fmt::format("{} is {}, but must be a whole number{}", name,
                                                          inQuotes(given->value),
                                                          parseInteger(given->value) ? " on the map" : ""));
            }
            return read;
        }
        return std::nullopt;
    }

    bool hasFailed() const { return m_hasFailed; }

private:
    const xml::Node& m_element;
    const std::vector<std::string>& m_names;
    Problems& m_problems;
    bool m_hasFailed = false;
};

struct Extent {
    std::optional<std::int32_t> point;
    std::optional<std::int32_t> least;
    std::optional<std::int32_t> most;

    bool isGiven() const { return point || isRange(); }
    bool isRange() const { return least || most; }
    std::int32_t first() const { return least.value_or(point.value_or(most.value_or(0))); }
    std::int32_t last() const { return most.value_or(first()); }
};

/// Sets the object's `isPlaced`, `cell` and `bounds`.
bool readPlace(const xml::Node& element, Piece& object, Problems& problems) {
    PlaceReader reader(element, object.type, problems);
    const Extent across{reader.number({"x", "start_x"}), reader.number({"minx", "x1"}),
                        reader.number({"maxx", "x2"})};
    const Extent down{reader.number({"y", "start_y"}), reader.number({"miny", "y1"}),
                      reader.number({"maxy", "y2"})};
    object.isPlaced = across.isGiven() && down.isGiven() && !reader.hasFailed();
    if (object.isPlaced) {
        const CellBox box = CellBox::spanning({across.first(), down.first()}, {across.last(), down.last()});
        object.cell = box.first;
        object.bounds = across.isRange() || down.isRange() ? std::optional(box) : std::nullopt;
    }
    if (object.isPlaced || reader.hasFailed()) {
        return object.isPlaced;
    }
    if (object.type != nullptr && object.has(Trait::Bodiless) && !across.isGiven() && !down.isGiven()) {
        return true;
    }
    const bool isArea = object.type != nullptr && object.has(Trait::Area);
    for (const auto& [axis, extent] : {std::pair("x", across), std::pair("y", down)}) {
        if (!extent.isGiven()) {
            problems.fatal(element.line,
                           isArea ? fmt::format("this object needs min{0} and max{0}, or {0}", axis)
                                  : fmt::format("this object needs {}", axis));
        }
    }
    return false;
}

/// Its values, and whatever its type lets it hold: entries, painted rows or the parts of a card table.
void readContents(const xml::Node& element, Piece& object, Problems& problems,
                  const std::optional<Path>& levelFile) {
    const PieceType& type = *object.type;
    // A cell has one height, so an object's `z` adds nothing.
    std::vector<std::string> readElsewhere{"type", "id", "z", type.entries.name,
                                           hasCells(type.behaviour) ? "row" : ""};
    std::ranges::copy(childNamesOfTable(type), std::back_inserter(readElsewhere));
    std::ranges::copy(type.ignored, std::back_inserter(readElsewhere));
    std::ranges::copy(placeNames(&type), std::back_inserter(readElsewhere));
    object.values = Values(type.properties, element, readElsewhere, problems);
    object.isHollow = type.has(Trait::Solid) && object.values.is("solid", "false");
    for (const xml::Node& child : element.children) {
        if (child.isElement(type.entries.name)) {
            object.entries.emplace_back(type.entries.properties, child, std::vector<std::string>(), problems);
        }
    }
    if (hasCells(type.behaviour)) {
        readPaintedRows(element, object, problems);
    } else if (type.behaviour == Behaviour::CardTable) {
        object.table = readCardTable(element, object, levelFile, problems);
    }
}

} // namespace

const std::vector<std::string>& placeNames(const PieceType* type) {
    static const std::vector<std::string> ofCell{"x", "y"};
    static const std::vector<std::string> ofArea{"x",    "y",  "minx", "maxx", "miny",
                                                 "maxy", "x1", "x2",   "y1",   "y2"};
    static const std::vector<std::string> ofDoor{"x", "y", "start_x", "start_y"};
    if (type != nullptr && type->has(Trait::Area)) {
        return ofArea;
    }
    return type != nullptr && type->behaviour == Behaviour::Door ? ofDoor : ofCell;
}

bool readObject(const xml::Node& element, Piece& object, Problems& problems,
                const std::optional<Path>& levelFile) {
    if (const xml::Attribute* id = element.findAttribute("id")) {
        object.id = trimmed(id->value);
        object.idOffset = id->offset;
    }
    if (object.type != nullptr) {
        readContents(element, object, problems, levelFile);
    }
    return readPlace(element, object, problems);
}

} // namespace tumblewick
