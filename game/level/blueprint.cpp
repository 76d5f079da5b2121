#include "level/blueprint.hpp"

#include "base/encoding.hpp"
#include "base/limits.hpp"
#include "level/card_table.hpp"
#include "level/heights.hpp"
#include "level/place.hpp"

#include <fmt/core.h>

#include <map>
#include <set>

namespace tumblewick {
namespace {

constexpr std::int32_t blankTile = 0;

class BlueprintMaker {
public:
    BlueprintMaker(Blueprint& blueprint, Problems& problems) : m_blueprint(blueprint), m_problems(problems) {}

    void read(const xml::Node& root) {
        m_blueprint.settings = Values(levelProperties(), root, {"tiles", "objects", "solution"}, m_problems);
        warnOfLooseText(root);
        const PieceType& blank = m_blueprint.catalog->blankTile();
        m_blueprint.tiles.push_back({.type = &blank, .values = Values(blank.properties), .line = root.line});

        const xml::Node* tiles = root.findChild("tiles");
        if (tiles != nullptr) {
            readTiles(*tiles);
        }
        for (const xml::Node& section : root.children) {
            if (section.isElement("tiles") && &section != tiles) {
                m_problems.fatal(section.line, "a level has only one <tiles>");
            } else if (section.isElement("objects")) {
                readObjects(section);
            } else if (section.isElement("solution")) {
                readSolution(section);
            }
        }
    }

private:
    void readTiles(const xml::Node& tiles) {
        const Values size(tilesProperties(), tiles, {"key", "row"}, m_problems);
        warnOfLooseText(tiles);
        std::vector<int> rowLines;
        for (const xml::Node& child : tiles.children) {
            if (child.isElement("key")) {
                readKey(child);
            } else if (child.isElement("row")) {
                const Values noneExpected(m_noProperties, child, {}, m_problems);
                rowLines.push_back(child.line);
                requireSide(std::ssize(rowLines), "high", child.line);
            }
        }
        std::vector<std::u32string> rows;
        std::int64_t longest = 0;
        for (const std::string& text : rowTexts(tiles)) {
            rows.push_back(toCodePoints(text));
            requireSide(std::ssize(rows.back()), "wide", rowLines[rows.size() - 1]);
            longest = std::max<std::int64_t>(longest, std::ssize(rows.back()));
        }
        const std::int64_t width = size.number("width") > 0 ? size.number("width") : longest;
        const std::int64_t height = size.number("height") > 0 ? size.number("height") : std::ssize(rows);
        requireSide(width, "wide", tiles.line);
        requireSide(height, "high", tiles.line);
        m_blueprint.cells = Grid<std::int32_t>(static_cast<int>(width), static_cast<int>(height), blankTile);
        for (int y = 0; y < std::ssize(rows); ++y) {
            readRow(rows[y], y, rowLines[y]);
        }
    }

    void requireSide(std::int64_t cells, std::string_view which, int line) const {
        if (cells > limits::levelSide) {
            throw InputError(m_problems.file(), line,
                             fmt::format("the level is too {0} for the limit of {1} x {1} cells", which,
                                         limits::levelSide));
        }
    }

    void readKey(const xml::Node& key) {
        const std::string symbol = key.attribute("symbol");
        const std::u32string characters = toCodePoints(symbol);
        std::optional<Piece> tile = pieceOfType(key, Layer::Tile);
        if (tile) {
            tile->values = Values(tile->type->properties, key, {"symbol", "type"}, m_problems);
        }
        if (characters.size() != 1) {
            m_problems.fatal(key.line,
                             fmt::format("symbol is {}, but must be one character", inQuotes(symbol)));
        } else if (symbol == " ") {
            if (tile && tile->type != m_blueprint.tiles[blankTile].type) {
                m_problems.fatal(key.line, "a space is always a void cell, so it cannot be a symbol");
            }
        } else if (!m_tileBySymbol.emplace(characters[0], tile ? m_blueprint.tiles.size() : blankTile)
                        .second) {
            m_problems.fatal(key.line, fmt::format("the symbol {} already has a key", inQuotes(symbol)));
        } else if (tile) {
            m_blueprint.tiles.push_back(std::move(*tile));
        }
    }

    void readRow(const std::u32string& symbols, int y, int line) {
        Grid<std::int32_t>& cells = m_blueprint.cells;
        for (int x = 0; x < std::ssize(symbols); ++x) {
            if (symbols[x] == U' ') {
                continue;
            }
            if (symbols[x] == U'\n') {
                m_problems.fatal(line, "a <row> holds one line; give each line a <row> of its own");
                return;
            }
            if (!cells.contains({x, y})) {
                m_problems.fatal(line,
                                 fmt::format("this row does not fit the {} x {} cells that <tiles> gives",
                                             cells.width(), cells.height()));
                return;
            }
            const auto [key, isUnknown] = m_tileBySymbol.try_emplace(symbols[x], blankTile);
            if (isUnknown) { // Now that it has an entry, it is reported only this once.
                m_problems.fatal(line, fmt::format("no <key> has the symbol {} (U+{:04X}), used at {},{}",
                                                   inQuotes(toUtf8(symbols.substr(x, 1))),
                                                   static_cast<std::uint32_t>(symbols[x]), x, y));
            }
            cells[{x, y}] = key->second;
        }
    }

    void readObjects(const xml::Node& objects) {
        const Values noneExpected(m_noProperties, objects, {"object"}, m_problems);
        warnOfLooseText(objects);
        for (const xml::Node& child : objects.children) {
            if (!child.isElement("object")) {
                continue;
            }
            if (++m_objectCount > limits::levelObjects) {
                throw InputError(m_problems.file(), child.line,
                                 fmt::format("the level is past the limit of {} objects",
                                             withThousands(limits::levelObjects)));
            }
            std::optional<Piece> object = pieceOfType(child, Layer::Object);
            // Here, since each table may read files.
            if (object && isBoard(object->behaviour()) && ++m_boardCount > limits::levelBoards) {
                throw InputError(
                    m_problems.file(), child.line,
                    fmt::format("the level is past the limit of {} boards", limits::levelBoards));
            }
            if (object && readObject(child, *object, m_problems, m_blueprint.file) && fitOnMap(*object)) {
                m_blueprint.add(std::move(*object));
            }
        }
    }

    /// An area may hang over the edge.
    bool fitOnMap(Piece& object) {
        const CellBox map = m_blueprint.cells.box();
        if (object.bounds && !object.bounds->within(map).isEmpty()) {
            object.bounds = object.bounds->within(map);
            object.cell = object.bounds->first;
        }
        if (object.isPlaced && !map.contains(object.cell)) {
            m_problems.fatal(object.line,
                             fmt::format("the {} at {},{} is off the map, which is {} x {} cells",
                                         object.type->type, object.cell.x, object.cell.y, map.width(),
                                         map.height()));
            return false;
        }
        return true;
    }

    std::optional<Piece> pieceOfType(const xml::Node& element, Layer layer) {
        const xml::Attribute* typeName = element.findAttribute("type");
        if (typeName == nullptr) {
            m_problems.fatal(element.line, fmt::format("<{}> needs a type", element.name));
            return std::nullopt;
        }
        const Catalog& catalog = *m_blueprint.catalog;
        const PieceType* type = catalog.find(layer, typeName->value);
        if (type == nullptr) {
            const bool listed = m_problems.hasRoomFor(Severity::Fatal);
            m_problems.fatal(typeName->line, listed ? catalog.explainUnknown(layer, typeName->value) : "");
            return std::nullopt;
        }
        warnOfLooseText(element);
        return Piece{.type = type, .line = element.line};
    }

    void readSolution(const xml::Node& element) {
        const Values values(solutionProperties(), element, {}, m_problems);
        m_blueprint.solutions.push_back(
            {.moves = element.text(),
             .seed = static_cast<std::uint64_t>(values.number("seed")),
             .perfect = values.flag("perfect"),
             .line = element.line,
             .arrival = readArrival(values, m_blueprint.cells.box(), m_problems)});
    }

    void warnOfLooseText(const xml::Node& element) {
        for (const xml::Node& child : element.children) {
            if (child.kind == xml::Kind::Text && !isBlank(child.value)) {
                m_problems.warning(child.line, fmt::format("the text {} means nothing in <{}>",
                                                           inQuotes(trimmed(child.value)), element.name));
            }
        }
    }

    Blueprint& m_blueprint;
    Problems& m_problems;
    const std::vector<Property> m_noProperties;
    std::map<char32_t, std::int32_t> m_tileBySymbol;
    int m_objectCount = 0;
    int m_boardCount = 0;
};

} // namespace

void Blueprint::add(Piece object) {
    const std::shared_ptr<const CardTable> table = object.table;
    const Cell cell = object.cell;
    objects.push_back(std::move(object));
    for (std::size_t part = 0; table && part < table->parts.size(); ++part) {
        objects.emplace_back(table->parts[part]).cell = cell;
    }
}

std::vector<Piece> Blueprint::byProducts() const {
    std::vector<Piece> products;
    std::set<std::string> tilesSeen;
    const auto addFrom = [&](const Piece& piece) {
        const std::string becomes = piece.type->becomes.empty() ? "" : piece.becomes();
        if (isMaker(piece.behaviour())) {
            products.push_back(pieceMadeBy(piece, *catalog));
        }
        if (!becomes.empty() && tilesSeen.insert(becomes).second) {
            products.push_back(plainPiece(*catalog->find(Layer::Tile, becomes)));
        }
    };
    std::ranges::for_each(tiles, addFrom);
    std::ranges::for_each(objects, addFrom);
    // The list grows as it is read, since a fallen bridge leaves water, which can be filled in turn.
    std::size_t done = 0;
    while (done < products.size()) {
        addFrom(Piece(products[done++]));
    }
    return products;
}

std::string Blueprint::title() const {
    const std::string& given = settings.text("title");
    return isBlank(given) ? file.stem().string() : given;
}

Blueprint makeBlueprint(const Level& level, std::shared_ptr<const Catalog> catalog, Problems& problems) {
    Blueprint blueprint{.catalog = std::move(catalog),
                        .file = level.file,
                        .homes = homesOf(level),
                        .line = level.document.root.line,
                        .source = level.document.source};
    problems.addAll(blueprint.catalog->problems());
    BlueprintMaker(blueprint, problems).read(level.document.root);
    blueprint.heights = heightsOf(blueprint);
    return blueprint;
}

} // namespace tumblewick
