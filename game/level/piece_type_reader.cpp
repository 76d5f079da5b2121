#include "level/colors.hpp"
#include "level/piece_type.hpp"

#include <fmt/core.h>

namespace tumblewick {
namespace {

constexpr int definitionFormat = 1;

class DefinitionReader {
public:
    explicit DefinitionReader(const std::string& file) : m_problems(file) {}

    PieceType read(const xml::Node& root, Layer layer, const PieceType* base = nullptr) {
        allowOnly(root, {"format", "type", "name", "group", "behaviour", "becomes", "extend", "extends"});
        PieceType piece = base == nullptr ? PieceType{.layer = layer} : *base;
        const auto given = [&](std::string_view name, std::string_view inherited) {
            return base != nullptr && isBlank(root.attribute(name)) ? std::string(inherited)
                                                                    : required(root, name);
        };
        piece.file = m_problems.file();
        piece.line = root.line;
        piece.type = plainName(root, "type");
        piece.name =
            given("name", base == nullptr || base->type == piece.type ? piece.name : nameFor(piece.type));
        piece.group = given("group", piece.group);
        piece.behaviour =
            word(root, "behaviour", given("behaviour", behaviourNames[piece.behaviour]), behaviourNames);
        piece.becomes = textOr(root, "becomes", piece.becomes);
        if (base != nullptr && base->type != piece.type) {
            piece.classicNames.clear();
        }
        if (base != nullptr && piece.behaviour != base->behaviour) {
            m_problems.fatal(root.line, "a piece keeps the behaviour of the one that it extends");
        }
        for (const xml::Node& child : root.children) {
            if (child.isElement()) {
                readChild(child, piece);
            }
        }
        for (Property& common : commonProperties(piece.behaviour)) {
            if (findProperty(piece.properties, common.name) == nullptr) {
                piece.properties.push_back(std::move(common));
            }
        }
        m_problems.throwIfFatal();
        checkWhole(piece);
        if (isTablePart(piece.behaviour) != root.isElement("part")) {
            m_problems.fatal(piece.line,
                             "the behaviours deck, hand and play_zone are for a <part>, and only those");
        }
        m_problems.throwIfFatal();
        return piece;
    }

private:
    void readChild(const xml::Node& child, PieceType& piece) {
        if (child.name == "help") {
            piece.help = flowingText(child);
        } else if (child.name == "classic") {
            piece.classicNames = listItems(child.text(), ',');
        } else if (child.name == "traits") {
            readTraits(child, piece);
        } else if (child.name == "property") {
            addProperty(child, piece.properties);
        } else if (child.name == "script") {
            piece.script = longValueOf(child, m_problems);
            piece.scriptOrigin = m_problems.file();
        } else if (child.name == "entry") {
            piece.entries = readEntryType(child);
        } else if (child.name == "part") {
            piece.parts.push_back(read(child, Layer::Object));
        } else if (child.name == "ignores") {
            piece.ignored = listItems(child.text(), ',');
        } else if (child.name == "rhythm") {
            allowOnly(child, {"beat", "extra_beats"});
            piece.rhythm = {static_cast<std::int32_t>(wholeNumber(child, "beat")),
                            static_cast<std::int32_t>(wholeNumber(child, "extra_beats"))};
        } else if (child.name == "mind") {
            readMind(child, piece);
        } else if (child.name == "stands") {
            allowOnly(child, {"on", "property", "values"});
            piece.footings.push_back({listItems(required(child, "on"), ','), child.attribute("property"),
                                      listItems(child.attribute("values"), ',')});
        } else if (child.name == "look") {
            readLook(child, piece);
        } else if (child.name == "sound") {
            allowOnly(child, {"event", "file", "property"});
            const EventKind event = word(child, "event", required(child, "event"), eventNames);
            std::erase_if(piece.sounds, [&](const SoundCue& cue) { return cue.event == event; });
            piece.sounds.push_back(
                {event, required(child, "file"), listItems(child.attribute("property"), ',')});
        } else {
            refuse(child.line, "element", child.name,
                   {"help", "classic", "traits", "property", "entry", "part", "ignores", "rhythm", "mind",
                    "stands", "look", "sound", "script"});
        }
    }

    /// A minus takes away one that is inherited.
    void readTraits(const xml::Node& element, PieceType& piece) {
        for (const std::string& item : listItems(element.text(), ',')) {
            const bool isRemoved = item.starts_with('-');
            const Trait trait = word(element, "trait", item.substr(isRemoved ? 1 : 0), traitNames);
            piece.traits.set(static_cast<std::size_t>(trait), !isRemoved);
        }
    }

    void readMind(const xml::Node& element, PieceType& piece) {
        allowOnly(element, {"kind", "pace"});
        const bool isInherited = piece.pace != 0;
        if (!isInherited || element.findAttribute("kind") != nullptr) {
            piece.mind = word(element, "mind", required(element, "kind"), mindNames);
        }
        if (!isInherited || element.findAttribute("pace") != nullptr) {
            piece.pace = static_cast<std::int32_t>(wholeNumber(element, "pace"));
        }
    }

    /// One that is inherited is replaced; or with no type, only given another default.
    void addProperty(const xml::Node& element, std::vector<Property>& properties) {
        const auto inherited =
            std::ranges::find(properties, lowerCase(element.attribute("name")), &Property::name);
        if (inherited == properties.end()) {
            properties.insert(std::ranges::find(properties, true, &Property::isCommon),
                              readProperty(element));
        } else if (element.findAttribute("type") != nullptr) {
            *inherited = readProperty(element);
        } else {
            allowOnly(element, {"name", "default"});
            readDefault(element, *inherited);
        }
    }

    void readDefault(const xml::Node& element, Property& property) {
        const std::string fallback = element.attribute("default");
        if (!property.choicesFrom.empty() &&
            !isBlank(fallback)) { // The catalog checks it, once that is whole.
            property.fallback = lowerCase(trimmed(fallback));
        } else if (std::optional<Value> value = parseValue(property, fallback)) {
            property.fallback = std::move(*value);
        } else {
            m_problems.fatal(element.line, "the default of " + explainBadValue(property, fallback));
        }
    }

    EntryType readEntryType(const xml::Node& element) {
        allowOnly(element, {"name"});
        EntryType entries{required(element, "name")};
        for (const xml::Node& child : element.children) {
            if (child.isElement("property")) {
                entries.properties.push_back(readProperty(child));
            } else if (child.isElement()) {
                refuse(child.line, "element", child.name, {"property"});
            }
        }
        return entries;
    }

    Property readProperty(const xml::Node& element) {
        allowOnly(element, {"name", "alias", "type", "default", "values", "values_from", "guess_from",
                            "only_for_looks", "min", "max"});
        Property property{.name = plainName(element, "name"),
                          .help = flowingText(element),
                          .alias = element.attribute("alias"),
                          .guessFrom = element.attribute("guess_from"),
                          .onlyForLooks = parseBoolean(element.attribute("only_for_looks")).value_or(false)};
        property.type = word(element, "type", required(element, "type"), valueTypeNames);
        switch (property.type) {
        case ValueType::Boolean:
            property.fallback = false;
            break;
        case ValueType::Integer:
        case ValueType::Decimal:
            property.minimum = wholeNumber(element, "min");
            property.maximum = wholeNumber(element, "max");
            property.fallback =
                parseValue(property, std::to_string(property.minimum)).value_or(property.minimum);
            break;
        case ValueType::Choice:
        case ValueType::Color:
            readChoices(element, property);
            break;
        default:
            break;
        }
        readDefault(element, property);
        return property;
    }

    void readChoices(const xml::Node& element, Property& property) {
        property.choicesFrom = element.attribute("values_from");
        if (property.type == ValueType::Color) {
            property.choices = colorNames.list();
        } else if (property.choicesFrom.empty()) {
            property.choices = listItems(lowerCase(required(element, "values")), ',');
        } else {
            word(element, "behaviour", property.choicesFrom, behaviourNames);
            property.choices = {lowerCase(required(element, "default"))};
        }
        property.fallback = property.choices.empty() ? "" : property.choices.front();
    }

    /// What it leaves out stays as it is inherited.
    void readLook(const xml::Node& element, PieceType& piece) {
        allowOnly(element, {"terrain", "texture", "model", "color_from", "tint", "debris", "shadow", "glow",
                            "depth", "skin", "scale", "rotation", "up"});
        Look& look = piece.look;
        std::string& textured = piece.layer == Layer::Tile ? look.texture : look.skin;
        textured = textOr(element, "texture", textured);
        look.skin = textOr(element, "skin", look.skin);
        look.model = textOr(element, "model", look.model);
        look.colorFrom = listItems(textOr(element, "color_from", joined(look.colorFrom, ",")), ',');
        look.debris = textOr(element, "debris", look.debris);
        look.shadow = decimal(element, "shadow", look.shadow);
        look.glow = decimal(element, "glow", look.glow);
        look.depth = decimal(element, "depth", look.depth);
        look.rotation = decimal(element, "rotation", look.rotation);
        look.up =
            word(element, "axis", textOr(element, "up", std::string(upAxisNames[look.up])), upAxisNames);
        if (const xml::Attribute* scale = element.findAttribute("scale")) {
            look.scale = parseScale(scale->value).value_or(look.scale);
            if (!parseScale(scale->value)) {
                m_problems.fatal(scale->line, explainBadValue({"scale", ValueType::Scale}, scale->value));
            }
        }
        if (const xml::Attribute* terrain = element.findAttribute("terrain")) {
            look.terrain = word(element, "terrain", terrain->value, terrainNames);
        }
        if (const xml::Attribute* tint = element.findAttribute("tint")) {
            const std::optional<std::uint32_t> rgb = parseTint(tint->value);
            look.tint = rgb.value_or(look.tint);
            if (!rgb) {
                refuse(tint->line, "colour", tint->value, colorNames.list());
            }
        }
        readParts(element, look);
    }

    void readParts(const xml::Node& element, Look& look) {
        if (element.findChild("motion") != nullptr) {
            look.motions.clear();
        }
        if (element.findChild("only") != nullptr) {
            look.variations.clear();
        }
        for (const xml::Node& child : element.children) {
            if (child.isElement("motion")) {
                allowOnly(child, {"part", "kind", "amount"});
                const MotionKind kind = word(child, "motion", required(child, "kind"), motionNames);
                look.motions.push_back({required(child, "part"), kind, decimal(child, "amount", 1)});
            } else if (child.isElement("only")) {
                allowOnly(child, {"part", "property", "value"});
                look.variations.push_back(
                    {required(child, "part"), required(child, "property"), child.attribute("value")});
            } else if (child.isElement()) {
                refuse(child.line, "element", child.name, {"motion", "only"});
            }
        }
    }

    void checkWhole(const PieceType& piece) {
        if (layerOf(piece.behaviour) != piece.layer) {
            m_problems.fatal(piece.line,
                             fmt::format("the behaviour {} is not for {}s", behaviourNames[piece.behaviour],
                                         layerNames[piece.layer]));
        }
        const bool isTimed = piece.behaviour == Behaviour::Hazard || piece.behaviour == Behaviour::Cannon ||
                             isMaker(piece.behaviour) || piece.has(Trait::Shoots);
        const Rhythm& rhythm = piece.rhythm;
        if (isTimed &&
            (rhythm.beat < 1 || rhythm.beat > 10'000 || rhythm.extraBeats < 0 || rhythm.extraBeats > 100)) {
            m_problems.fatal(
                piece.line,
                "the piece needs a <rhythm> with a beat from 1 to 10,000 and 0 to 100 extra_beats");
        }
        if (piece.behaviour == Behaviour::Monster && (piece.pace < 2 || piece.pace > 10'000)) {
            m_problems.fatal(piece.line, "the monster needs a <mind> with a pace from 2 to 10,000");
        }
        if (piece.mind == Mind::Scripted && piece.script.value.empty()) {
            m_problems.fatal(piece.line, "a scripted mind needs a <script> with the function choose_step");
        }
        if (piece.help.empty()) {
            m_problems.fatal(piece.line, "the piece needs <help>");
        }
        std::vector<std::string> named = piece.look.colorFrom;
        for (const SoundCue& cue : piece.sounds) {
            named.insert(named.end(), cue.properties.begin(), cue.properties.end());
        }
        for (const Footing& footing : piece.footings) {
            named.push_back(footing.property);
        }
        for (const Variation& variation : piece.look.variations) {
            named.push_back(variation.property);
        }
        for (const std::string& name : named) {
            if (!name.empty() && findProperty(piece.properties, name) == nullptr) {
                m_problems.fatal(piece.line, fmt::format("the piece has no property {}", inQuotes(name)));
            }
        }
    }

    static std::string nameFor(std::string type) {
        std::ranges::replace(type, '_', ' ');
        return capitalised(type);
    }

    static std::string textOr(const xml::Node& element, std::string_view name, const std::string& otherwise) {
        const xml::Attribute* given = element.findAttribute(name);
        return given == nullptr ? otherwise : std::string(trimmed(given->value));
    }

    /// It will be written in levels, in references and in Lua.
    std::string plainName(const xml::Node& element, std::string_view attribute) {
        std::string name = lowerCase(required(element, attribute));
        const auto isPlain = [](char character) {
            return isLetter(character) || isDigit(character) || character == '_';
        };
        if (!name.empty() && (isDigit(name.front()) || !std::ranges::all_of(name, isPlain))) {
            m_problems.fatal(
                element.line,
                fmt::format("{} is {}, but must be of the letters a to z, digits and _, with no digit first",
                            attribute, inQuotes(name)));
        }
        return name;
    }

    static std::string flowingText(const xml::Node& element) {
        return joined(listItems(element.text(), '\n'), " ");
    }

    std::string required(const xml::Node& element, std::string_view name) {
        const std::string value = element.attribute(name);
        if (isBlank(value)) {
            m_problems.fatal(element.line, fmt::format("<{}> needs {}", element.name, name));
        }
        return std::string(trimmed(value));
    }

    std::int64_t wholeNumber(const xml::Node& element, std::string_view name) {
        const std::optional<std::int32_t> number = parseInteger(element.attribute(name));
        if (!number || number != parseInteger(element.attribute(name))) {
            m_problems.fatal(element.line,
                             fmt::format("<{}> needs a 32-bit whole number as {}", element.name, name));
        }
        return number.value_or(0);
    }

    float decimal(const xml::Node& element, std::string_view name, float whenAbsent) {
        const xml::Attribute* given = element.findAttribute(name);
        const std::optional<float> number = given == nullptr ? whenAbsent : parseDecimal(given->value);
        if (!number) {
            m_problems.fatal(given->line,
                             fmt::format("{} is {}, but must be a number", name, inQuotes(given->value)));
        }
        return number.value_or(0);
    }

    template <class Enum, std::size_t Count>
    Enum word(const xml::Node& element, std::string_view what, const std::string& text,
              const Names<Enum, Count>& names) {
        const std::optional<Enum> value = names.find(text);
        if (!value && !text.empty()) {
            refuse(element.line, what, text, names.list());
        }
        return value.value_or(Enum{});
    }

    void allowOnly(const xml::Node& element, const std::vector<std::string>& names) {
        for (const xml::Attribute& attribute : element.attributes) {
            if (std::ranges::find(names, attribute.name) == names.end()) {
                refuse(attribute.line, "attribute", attribute.name, names);
            }
        }
    }

    void refuse(int line, std::string_view what, const std::string& text,
                const std::vector<std::string>& known) {
        m_problems.fatal(line, fmt::format("unknown {} {}{}", what, inQuotes(text), suggestion(text, known)));
    }

    Problems m_problems;
};

} // namespace

PieceType readPieceType(const xml::Node& root, Layer layer, const std::string& file, const PieceType* base) {
    xml::requireFormat(root, layerNames[layer], definitionFormat, file);
    return DefinitionReader(file).read(root, layer, base);
}

} // namespace tumblewick
