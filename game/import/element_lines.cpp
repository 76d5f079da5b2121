#include "import/element_lines.hpp"

#include "base/limits.hpp"
#include "level/place.hpp"
#include "logic/parser.hpp"

#include <fmt/core.h>

namespace tumblewick {
namespace {

constexpr std::string_view spaces = " \t";
constexpr int floorMargin = 2; ///< Cells beyond the farthest object.

/// Far more than any piece has. Each setting is compared with all before it, and looks for the line's end.
constexpr int mostSettings = 256;

class LineReader {
public:
    explicit LineReader(std::string_view text) : m_text(text) {}

    bool atEnd() const { return m_at >= m_text.size(); }
    int line() const { return m_line; }
    std::string_view restOfLine() const { return m_text.substr(m_at, endOfLine(m_at) - m_at); }

    void nextLine() {
        m_at = endOfLine(m_at) + 1;
        ++m_line;
    }

    /// The type, if the line goes on as an object does.
    std::string_view type() const {
        const std::size_t start = pastSpaces(m_at);
        const std::string_view word = wordAt(start);
        const std::size_t next = pastSpaces(start + word.size());
        return next > start + word.size() && startsSetting(next) ? word : "";
    }

    /// Leaves off at the end of its last line.
    xml::Node readObject(Problems& problems) {
        xml::Node object{.line = m_line, .name = "object"};
        object.set("type", std::string(type()));
        m_at = pastSpaces(pastSpaces(m_at) + type().size());
        for (int settings = 1; startsSetting(m_at); ++settings) {
            if (settings > mostSettings) {
                throw InputError(problems.file(), m_line,
                                 fmt::format("the element is past the limit of {} settings", mostSettings));
            }
            readSetting(object, problems);
            m_at = pastSpaces(std::min(m_text.find_first_not_of(" \t;", m_at), m_text.size()));
        }
        if (!restOfLine().empty() && !isComment(restOfLine())) {
            problems.error(m_line, fmt::format("expected name=value, but found {}", inQuotes(restOfLine())));
        }
        return object;
    }

    static bool isComment(std::string_view line) {
        return trimmed(line).starts_with("//") || trimmed(line).starts_with('#');
    }

private:
    std::size_t endOfLine(std::size_t at) const { return std::min(m_text.find('\n', at), m_text.size()); }
    /// Text that was pasted from a web page often has no-break spaces.
    std::size_t pastSpaces(std::size_t at) const {
        at = std::min(m_text.find_first_not_of(spaces, at), m_text.size());
        while (m_text.substr(at).starts_with(noBreakSpace)) {
            at = std::min(m_text.find_first_not_of(spaces, at + noBreakSpace.size()), m_text.size());
        }
        return at;
    }

    std::string_view wordAt(std::size_t start) const {
        std::size_t end = start;
        while (end < m_text.size() &&
               (isLetter(m_text[end]) || m_text[end] == '_' || (end > start && isDigit(m_text[end])))) {
            ++end;
        }
        return m_text.substr(start, end - start);
    }

    bool startsSetting(std::size_t at) const {
        const std::string_view name = wordAt(at);
        return !name.empty() && m_text.substr(pastSpaces(at + name.size())).starts_with('=');
    }

    /// A semicolon in the middle of a sentence is part of it.
    std::size_t endOfValue() const {
        const std::size_t end = endOfLine(m_at);
        for (std::size_t at = m_at; at < end; at += m_text[at] == '\\' ? 2 : 1) {
            const std::size_t next = m_text[at] == ';' ? pastSpaces(at + 1) : at;
            if (next > at && (next == end || startsSetting(next) || isComment(m_text.substr(next, 2)))) {
                return at;
            }
        }
        return end;
    }

    /// Just past the brace that closes the block, or nothing. Only braces that start or end a line count,
    /// since text may hold any.
    std::optional<std::size_t> endOfBlock() const {
        int depth = 1;
        for (std::size_t start = endOfLine(m_at) + 1; start < m_text.size(); start = endOfLine(start) + 1) {
            const std::string_view line = trimmed(m_text.substr(start, endOfLine(start) - start));
            if (line.starts_with('}') && --depth == 0) {
                return pastSpaces(start) + 1;
            }
            const std::string word = lowerCase(wordAt(pastSpaces(start)));
            const bool opensBranch =
                line.starts_with('}') || line == "{" || word == "if" || word == "else" || word == "elseif";
            depth += opensBranch && line.ends_with('{') ? 1 : 0;
        }
        return std::nullopt;
    }

    void readSetting(xml::Node& object, Problems& problems) {
        const std::string name = lowerCase(wordAt(m_at));
        m_at = pastSpaces(pastSpaces(m_at + name.size()) + 1);
        const bool isBlock = restOfLine().starts_with('{') && isBlank(restOfLine().substr(1));
        const std::optional<std::size_t> end = isBlock ? endOfBlock() : endOfValue();
        if (!end) {
            throw InputError(problems.file(), m_line, fmt::format(R"(the "{{" of {} is never closed)", name));
        }
        const std::string value = xml::storableText(trimmedRight(m_text.substr(m_at, *end - m_at)));
        const auto offset = static_cast<std::int32_t>(m_at);
        if (object.findAttribute(name) != nullptr || object.findChild(name) != nullptr) {
            problems.error(m_line, fmt::format("{} is given twice; the first is used", name));
        } else if (isBlock) {
            object.children.push_back(
                {.line = m_line, .name = name, .children = {{xml::Kind::Text, m_line, offset, "", value}}});
        } else {
            object.attributes.push_back({name, value, m_line, offset});
        }
        m_line += static_cast<int>(std::ranges::count(value, '\n'));
        m_at = *end;
    }

    std::string_view m_text;
    std::size_t m_at = 0;
    int m_line = 1;
};

/// A door stands where it starts.
void placeDoor(xml::Node& object) {
    for (xml::Attribute& attribute : object.attributes) {
        for (const std::string axis : {"x", "y"}) {
            if (attribute.name == "start_" + axis && object.findAttribute(axis) == nullptr) {
                attribute.name = axis;
            }
        }
    }
}

void addTeleports(const std::string& text, std::vector<Cell>& cells) {
    const Actions actions = parseActions(text).tree;
    forEachAction(actions, [&](const Action& action) {
        const auto axis = [&](std::size_t value) {
            return parseCoordinate(plainTextOf(action.values[value]).value_or("")).value_or(0);
        };
        if (action.verb == Verb::Teleport) {
            cells.push_back({axis(0), axis(1)});
        }
    });
}

/// The farthest cells that it takes up or leads to.
std::vector<Cell> cellsNeededBy(const Piece& object) {
    std::vector<Cell> cells{object.area().end - Cell{1, 1}};
    if (object.destination() && !object.leadsAway()) {
        cells.push_back(*object.destination());
    }
    for (const Property& property : object.type->properties) {
        if (property.type == ValueType::ActionList) {
            addTeleports(object.values.text(property.name), cells);
        }
    }
    return cells;
}

xml::Node floorOf(Cell farthest) {
    xml::Node tiles = xml::element("tiles");
    tiles.children.push_back(xml::element("key"));
    tiles.children.back().set("symbol", ".").set("type", stockCatalog()->floorTile().type);
    const int width = std::min(farthest.x + 1 + floorMargin, limits::levelSide);
    const int height = std::min(farthest.y + 1 + floorMargin, limits::levelSide);
    tiles.children.insert(tiles.children.end(), height, xml::element("row", std::string(width, '.')));
    return tiles;
}

} // namespace

bool holdsElementLines(std::string_view text, const Catalog& catalog) {
    for (LineReader reader(text); !reader.atEnd(); reader.nextLine()) {
        const bool isShapedSo = !reader.type().empty() && trimmed(reader.restOfLine()).ends_with(';');
        if (isShapedSo || catalog.find(Layer::Object, reader.type()) != nullptr) {
            return true;
        }
    }
    return false;
}

std::vector<xml::Node> readElementLines(std::string_view text, const Catalog& catalog, Problems& problems) {
    std::vector<xml::Node> objects;
    for (LineReader reader(text); !reader.atEnd(); reader.nextLine()) {
        const std::string_view line = trimmed(reader.restOfLine());
        if (!reader.type().empty()) {
            objects.push_back(reader.readObject(problems));
            placeDoor(objects.back());
        } else if (const PieceType* bare = catalog.find(Layer::Object, line.substr(0, line.find(';')))) {
            objects.push_back({.line = reader.line(), .name = "object"});
            objects.back().set("type", bare->type);
        } else if (!line.empty() && !LineReader::isComment(line)) {
            problems.warning(reader.line(),
                             fmt::format("{} is not an element, and is left out", inQuotes(line)));
        }
        if (objects.size() >= limits::levelObjects) {
            throw InputError(problems.file(), reader.line(),
                             fmt::format("the level is past the limit of {} objects",
                                         withThousands(limits::levelObjects)));
        }
    }
    return objects;
}

Level levelOfElementLines(const std::string& text, const Path& file, Problems& problems) {
    const Catalog& catalog = *stockCatalog();
    xml::Node objects = xml::element("objects");
    objects.children = readElementLines(text, catalog, problems);
    Cell farthest;
    bool hasPip = false;
    for (const xml::Node& element : objects.children) {
        Piece object{catalog.find(Layer::Object, element.attribute("type"))};
        if (Problems reportedLater("");
            object.type == nullptr || !readObject(element, object, reportedLater)) {
            continue;
        }
        hasPip = hasPip || (object.behaviour() == Behaviour::Hero &&
                            (object.values.is("who", "pip") || object.cell == Cell{}));
        for (const Cell cell : cellsNeededBy(object)) {
            farthest = {std::max(farthest.x, cell.x), std::max(farthest.y, cell.y)};
        }
        if (object.cell.x >= limits::levelSide || object.cell.y >= limits::levelSide) {
            throw InputError(problems.file(), element.line,
                             fmt::format("{0},{1} is past the limit of {2} x {2} cells", object.cell.x,
                                         object.cell.y, limits::levelSide));
        }
    }
    if (!hasPip) {
        objects.children.insert(objects.children.begin(), xml::element("object"))
            ->set("type", "hero")
            .set("x", "0")
            .set("y", "0");
    }
    xml::Node root{.line = 1, .name = "level", .children = {floorOf(farthest), std::move(objects)}};
    root.set("format", std::to_string(levelFormat)).set("title", xml::storableText(file.stem().string()));
    return {file, {.root = std::move(root), .source = std::make_shared<const std::string>(text)}};
}

} // namespace tumblewick
