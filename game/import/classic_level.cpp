#include "import/classic_level.hpp"

#include "base/encoding.hpp"
#include "base/hash.hpp"
#include "import/classic_codes.hpp"
#include "import/classic_content.hpp"
#include "level/colors.hpp"
#include "level/piece.hpp"

#include <fmt/format.h>

#include <ranges>
#include <set>

namespace tumblewick {
namespace {

std::string& valueIn(ClassicPiece& piece, const std::string& name) {
    const auto found = std::ranges::find(piece.values, name, &std::pair<std::string, std::string>::first);
    return (found == piece.values.end() ? piece.values.emplace_back(name, "") : *found).second;
}

std::string colorIn(const ClassicPiece& piece) {
    const auto found = std::ranges::find(piece.values, "color", &std::pair<std::string, std::string>::first);
    return found == piece.values.end() ? "" : found->second;
}

Piece pieceOf(const ClassicPiece& classic, Layer layer) {
    Piece piece = plainPiece(*stockCatalog()->find(layer, classic.type));
    for (const auto& [name, text] : classic.values) {
        piece.values.set(name, *parseValue(*findProperty(piece.type->properties, name), text));
    }
    return piece;
}

/// Without the values that are the defaults.
xml::Node elementFor(const Piece& piece, const char* name) {
    xml::Node element = xml::element(name).set("type", piece.type->type);
    for (const Property& property : piece.type->properties) {
        if (*piece.values.find(property.name) != property.fallback) {
            element.set(property.name, toText(*piece.values.find(property.name)));
        }
    }
    return element;
}

class ClassicImporter {
public:
    ClassicImporter(const Path& file, const ClassicFile& classic, Problems& problems)
        : m_classic(classic), m_problems(problems), m_content(file, classic, problems),
          m_tiles(classic.tiles.width(), classic.tiles.height()) {}

    xml::Node make() {
        xml::Node root = settings();
        for (const Cell cell : m_tiles.cells()) {
            readCell(cell);
        }
        shareOutColors([](const ClassicPiece& tile) { return tile.type == "teleporter"; });
        shareOutColors([](const ClassicPiece& tile) {
            return tile.type == "color_gate" || tile.type == "floor_button";
        });
        dropDoubles();
        root.children = {tiles(), objects()};
        reportLosses();
        return root;
    }

    const ArchiveEntries& files() const { return m_content.files(); }

private:
    void lose(const std::string& what, Cell cell) {
        m_losses[what].push_back(fmt::format("{},{}", cell.x, cell.y));
    }

    template <std::size_t Count>
    std::string pick(const std::array<const char*, Count>& names, std::int32_t number, std::string_view what,
                     const char* instead) {
        if (number >= 0 && number < std::ssize(names)) {
            return names.at(number);
        }
        m_problems.warning(1, fmt::format("the {} {} has no match, so it is {}", what, number, instead));
        return instead;
    }

    std::string backdrop() {
        constexpr std::array names{"sky",   "forest", "walls", "stars", "flat",
                                   "water", "lava",   "warp",  "city",  "rainbow"};
        const std::int32_t number = m_classic.background;
        if (m_classic.version < 5 && number == 10) {
            m_problems.warning(1, "the rainbow pattern over everything is left out");
            return "rainbow";
        }
        const bool isCustom = m_classic.version >= 5 && (number == 10 || number == 11);
        return isCustom ? m_content.backdrop().value_or("stars") : pick(names, number, "background", "stars");
    }

    xml::Node settings() {
        constexpr std::array themes{"cave", "sand",   "wood",   "purple", "castle",
                                    "jade", "spooky", "garden", "aztec"};
        constexpr std::array tracks{"happy", "happy", "puzzly", "breezy", "dark", "nostalgic", "spooky"};
        const Property& clock = *findProperty(levelProperties(), "time");
        xml::Node root = xml::element("level").set("format", std::to_string(levelFormat));
        if (!m_classic.title.empty()) {
            root.set("title", m_classic.title);
        }
        const bool isCustom = m_classic.style == std::ssize(themes);
        root.set("theme", isCustom ? m_content.theme().value_or("wood")
                                   : pick(themes, m_classic.style, "style", "wood"));
        root.set("backdrop", backdrop()).set("music", pick(tracks, m_classic.music, "music", "happy"));
        if (m_classic.seconds > 0 && m_classic.seconds <= clock.maximum) {
            root.set("time", std::to_string(m_classic.seconds));
        } else {
            m_problems.warning(1,
                               fmt::format("its time is {} seconds, so it has no clock", m_classic.seconds));
        }
        return root;
    }

    void readCell(Cell cell) {
        const ClassicMeaning ground = meaningOfTile(m_classic.tiles[cell], m_classic.version);
        const ClassicMeaning above = meaningOfObject(m_classic.objects[cell]);
        m_tiles[cell] = withSkin(ground.tile);
        for (const ClassicMeaning* meaning : {&ground, &above}) {
            if (!meaning->loss.empty()) {
                lose(meaning->loss, cell);
            }
        }
        const auto moves = [](const std::optional<ClassicPiece>& object) {
            const PieceType* type = object ? stockCatalog()->find(Layer::Object, object->type) : nullptr;
            return type != nullptr && isMover(type->behaviour);
        };
        if (moves(ground.object) && moves(above.object)) {
            lose(fmt::format("the {} under another piece is left out", ground.object->type), cell);
        } else if (ground.object) {
            addObject(*ground.object, cell);
        }
        if (above.object) {
            addObject(*above.object, cell);
        }
    }

    ClassicPiece withSkin(ClassicPiece piece) const {
        const bool takesSkin = piece.type == "bridge" || piece.type == "sign";
        if (const std::optional<std::string> skin = takesSkin ? m_content.skinOf(piece.type) : std::nullopt) {
            valueIn(piece, "texture") = *skin;
        }
        return piece;
    }

    ClassicPiece customModel(const std::string& number, Cell cell) {
        const std::optional<std::string> file = m_content.model(number);
        if (!file) {
            lose(fmt::format(
                     "{} is missing, so a pillar stands for it",
                     (Path("CustomModels") / m_classic.models.substr(0, 60) / ("model" + number + ".3ds"))
                         .string()),
                 cell);
            return {"ornament", {{"model", "pillar"}}};
        }
        return {"model",
                {{"file", *file}, {"texture", m_content.modelSkin(number).value_or("")}, {"scale", "1"}}};
    }

    /// Every sign gets a copy of its text, so a small file could stand for a vast level.
    std::string signText(std::int64_t number) {
        std::string text = number < std::ssize(m_classic.signs) ? m_classic.signs[number] : "";
        m_signBytes += text.size();
        if (m_signBytes > limits::fileMegabytes << 20U) {
            throw InputError(
                m_problems.file(), 1,
                fmt::format("its signs take the level past the limit of {} MB", limits::fileMegabytes));
        }
        return text;
    }

    void addObject(ClassicPiece object, Cell cell) {
        if (object.type == "house_marker") {
            m_houseStyle = valueIn(object, "style");
            return;
        }
        if (object.type == "sign") {
            std::string& text = valueIn(object, "text");
            text = signText(*parseInteger(text));
        } else if (object.type == "house") {
            valueIn(object, "style") = m_houseStyle;
            valueIn(object, "texture") = m_content.houseSkin(m_houseStyle).value_or("");
        } else if (object.type == "model") {
            object = customModel(valueIn(object, "file"), cell);
        }
        Piece piece = pieceOf(withSkin(object), Layer::Object);
        const PieceType& tile = *stockCatalog()->find(Layer::Tile, m_tiles[cell].type);
        const bool rides = isMover(piece.behaviour()) && !m_objects.empty() && m_objects.back().cell == cell;
        if (!piece.mayStandOn(tile) && piece.has(Trait::Solid)) {
            piece = asModel(piece);
        } else if (!piece.mayStandOn(tile) && !rides) {
            lose(fmt::format("the {} is kept on a tile where our rules do not let it start", object.type),
                 cell);
        }
        piece.cell = cell;
        m_objects.push_back(std::move(piece));
    }

    /// Classic scenery can stand on anything, which of ours only a custom model can.
    static Piece asModel(const Piece& scenery) {
        const int turns = (static_cast<int>(scenery.direction()) + 2) % 4;
        return pieceOf({"model",
                        {{"file", scenery.modelName()},
                         {"texture", scenery.values.text("texture")},
                         {"rotation", std::to_string(90 * turns)}}},
                       Layer::Object);
    }

    /// Each further colour takes one of ours that those tiles do not use, while there is one.
    template <class IsAmong>
    void shareOutColors(IsAmong isAmong) {
        std::vector<std::string> spare = colorNames.list();
        for (const Cell cell : m_tiles.cells()) {
            std::erase(spare, isAmong(m_tiles[cell]) ? colorIn(m_tiles[cell]) : "");
        }
        std::map<std::string, std::string> given;
        for (const Cell cell : m_tiles.cells()) {
            const std::string color = isAmong(m_tiles[cell]) ? colorIn(m_tiles[cell]) : "";
            if (!color.starts_with(furtherColor)) {
                continue;
            }
            if (!given.contains(color) && !spare.empty()) {
                given.emplace(color, spare.back());
                spare.pop_back();
            }
            valueIn(m_tiles[cell], "color") = given.contains(color) ? given[color] : "black";
            lose(given.contains(color) ? "a further colour became " + given[color]
                                       : "a further colour shares black, since all eight are in use",
                 cell);
        }
    }

    /// Of each hero, and of the lights, only the last is kept.
    void dropDoubles() {
        std::set<std::string> seen; // By `who`, which is empty for a light.
        for (Piece& object : std::views::reverse(m_objects)) {
            const std::string who = object.values.text("who");
            const bool isSingle = !who.empty() || object.behaviour() == Behaviour::Light;
            if (isSingle && !seen.insert(who).second) {
                object.type = nullptr;
                if (!who.empty()) {
                    lose(fmt::format("a second {} is left out", who), object.cell);
                }
            }
        }
        std::erase_if(m_objects, [](const Piece& object) { return object.type == nullptr; });
        seen.erase("");
        if (seen.empty()) {
            m_problems.warning(1, "the level has no hero; add one before playing it");
        }
    }

    static char32_t symbolFor(const std::string& type, const std::set<char32_t>& taken) {
        static const std::map<std::string, char32_t> usual{
            {"floor", U'.'}, {"wall", U'#'}, {"water", U'~'}, {"lava", U'^'}, {"ice", U'='}};
        if (usual.contains(type) && !taken.contains(usual.at(type))) {
            return usual.at(type);
        }
        for (const char32_t symbol : std::u32string(1, type.front()) +
                                         U"ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789") {
            if (!taken.contains(symbol)) {
                return symbol;
            }
        }
        return std::max<char32_t>(*taken.rbegin() + 1, U'\u00c0');
    }

    xml::Node tiles() const {
        xml::Node section = xml::element("tiles");
        section.set("width", std::to_string(m_tiles.width())).set("height", std::to_string(m_tiles.height()));
        std::map<ClassicPiece, char32_t> symbols{{{"void"}, U' '}};
        std::map<std::string, char32_t> bySpelling;
        std::set<char32_t> taken;
        std::vector<std::u32string> rows(m_tiles.height());
        for (const Cell cell : m_tiles.cells()) {
            const auto [symbol, isNew] = symbols.try_emplace(m_tiles[cell]);
            if (isNew) {
                xml::Node key = elementFor(pieceOf(m_tiles[cell], Layer::Tile), "key");
                const auto [known, isUnlike] =
                    bySpelling.try_emplace(xml::write({.root = key}), symbolFor(m_tiles[cell].type, taken));
                symbol->second = known->second;
                if (isUnlike) {
                    taken.insert(known->second);
                    section.children.push_back(key.set("symbol", toUtf8({&known->second, 1})));
                }
            }
            rows[cell.y] += symbol->second;
        }
        for (const std::u32string& row : rows) {
            section.children.push_back(xml::element("row", std::string(trimmedRight(toUtf8(row)))));
        }
        return section;
    }

    xml::Node objects() const {
        if (m_objects.size() > limits::levelObjects) {
            throw InputError(m_problems.file(), 1,
                             fmt::format("the level is past the limit of {} objects",
                                         withThousands(limits::levelObjects)));
        }
        xml::Node section = xml::element("objects");
        for (const Piece& object : m_objects) {
            section.children.push_back(elementFor(object, "object")
                                           .set("x", std::to_string(object.cell.x))
                                           .set("y", std::to_string(object.cell.y)));
        }
        return section;
    }

    void reportLosses() {
        for (const auto& [what, cells] : m_losses) {
            m_problems.warning(1, fmt::format("{}, at {}", what, joined(cells, " ")));
        }
    }

    const ClassicFile& m_classic;
    Problems& m_problems;
    ClassicContent m_content;
    Grid<ClassicPiece> m_tiles;
    std::vector<Piece> m_objects;
    std::string m_houseStyle = "1"; ///< Set by a marker, for the houses after it in reading order.
    std::size_t m_signBytes = 0;
    std::map<std::string, std::vector<std::string>> m_losses;
};

} // namespace

ClassicLevel importClassicLevel(const Path& file, Problems& problems) {
    const ClassicFile classic = readClassicFile(readFile(file), file.string());
    ClassicImporter importer(file, classic, problems);
    Level level{file, {.root = importer.make()}};
    std::string codes;
    for (const Cell cell : classic.tiles.cells()) {
        codes += fmt::format("{} {} ", classic.tiles[cell], classic.objects[cell]);
    }
    return {std::move(level), importer.files(), hashText(hashBytes(codes))};
}

} // namespace tumblewick
