#include "level/colors.hpp"
#include "level/definition_input.hpp"

#include <fmt/core.h>

namespace tumblewick {
namespace {

constexpr int definitionFormat = 1;

class DefinitionReader {
public:
    explicit DefinitionReader(const std::string& file) : m_problems(file), m_input(m_problems) {}

    PieceType read(const xml::Node& root, Layer layer, const PieceType* base = nullptr) {
        PieceType piece = readHeading(root, layer, base);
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
    /// What the root's own attributes say.
    PieceType readHeading(const xml::Node& root, Layer layer, const PieceType* base) {
        m_input.allowOnly(root,
                          {"format", "type", "name", "group", "behaviour", "becomes", "extend", "extends"});
        PieceType piece = base == nullptr ? PieceType{.layer = layer} : *base;
        const auto given = [&](std::string_view name, std::string_view inherited) {
            return base != nullptr && isBlank(root.attribute(name)) ? std::string(inherited)
                                                                    : m_input.required(root, name);
        };
        piece.file = m_problems.file();
        piece.line = root.line;
        piece.type = m_input.plainName(root, "type");
        piece.name =
            given("name", base == nullptr || base->type == piece.type ? piece.name : nameFor(piece.type));
        piece.group = given("group", piece.group);
        piece.behaviour = m_input.word(root, "behaviour", given("behaviour", behaviourNames[piece.behaviour]),
                                       behaviourNames);
        piece.becomes = DefinitionInput::textOr(root, "becomes", piece.becomes);
        if (base != nullptr && base->type != piece.type) {
            piece.classicNames.clear();
        }
        if (base != nullptr && piece.behaviour != base->behaviour) {
            m_problems.fatal(root.line, "a piece keeps the behaviour of the one that it extends");
        }
        return piece;
    }

    void readChild(const xml::Node& child, PieceType& piece) {
        if (child.name == "help") {
            piece.help = flowingText(child);
        } else if (child.name == "classic") {
            piece.classicNames = listItems(child.text(), ',');
        } else if (child.name == "traits") {
            readTraits(child, piece);
        } else if (child.name == "property") {
            addProperty(child, piece.properties);
            requireWithinLimits(piece.properties, child.line);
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
            m_input.allowOnly(child, {"beat", "extra_beats"});
            piece.rhythm = {m_input.wholeNumber(child, "beat"), m_input.wholeNumber(child, "extra_beats")};
        } else if (child.name == "mind") {
            readMind(child, piece);
        } else if (child.name == "stands") {
            m_input.allowOnly(child, {"on", "property", "values"});
            piece.footings.push_back({m_input.requiredList(child, "on"), child.attribute("property"),
                                      listItems(child.attribute("values"), ',')});
        } else if (child.name == "look") {
            readLook(child, piece, m_input);
        } else if (child.name == "sound") {
            readSound(child, piece);
        } else {
            m_input.refuse(child.line, "element", child.name,
                           {"help", "classic", "traits", "property", "entry", "part", "ignores", "rhythm",
                            "mind", "stands", "look", "sound", "script"});
        }
    }

    /// It replaces an inherited sound for the same event.
    void readSound(const xml::Node& element, PieceType& piece) {
        m_input.allowOnly(element, {"event", "file", "property"});
        const EventKind event =
            m_input.word(element, "event", m_input.required(element, "event"), eventNames);
        std::erase_if(piece.sounds, [&](const SoundCue& cue) { return cue.event == event; });
        piece.sounds.push_back(
            {event, m_input.required(element, "file"), listItems(element.attribute("property"), ',')});
    }

    /// A minus takes away one that is inherited.
    void readTraits(const xml::Node& element, PieceType& piece) {
        for (const std::string& item : listItems(element.text(), ',')) {
            const bool isRemoved = item.starts_with('-');
            const Trait trait = m_input.word(element, "trait", item.substr(isRemoved ? 1 : 0), traitNames);
            piece.traits.set(static_cast<std::size_t>(trait), !isRemoved);
        }
    }

    void readMind(const xml::Node& element, PieceType& piece) {
        m_input.allowOnly(element, {"kind", "pace"});
        const bool isInherited = piece.pace != 0;
        if (!isInherited || element.findAttribute("kind") != nullptr) {
            piece.mind = m_input.word(element, "mind", m_input.required(element, "kind"), mindNames);
        }
        if (!isInherited || element.findAttribute("pace") != nullptr) {
            piece.pace = m_input.wholeNumber(element, "pace");
        }
    }

    void requireWithinLimits(const std::vector<Property>& properties, int line) const {
        if (std::ssize(properties) > limits::pieceProperties) {
            throw InputError(
                m_problems.file(), line,
                fmt::format("the definition is past the limit of {} properties", limits::pieceProperties));
        }
        std::size_t bytes = 0;
        for (const Property& property : properties) {
            bytes += toText(property.fallback).size();
        }
        if (bytes > limits::defaultKilobytes * 1024) {
            throw InputError(
                m_problems.file(), line,
                fmt::format("the defaults are past the limit of {} KB", limits::defaultKilobytes));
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
            m_input.allowOnly(element, {"name", "default"});
            readDefault(element, *inherited);
        }
    }

    void readDefault(const xml::Node& element, Property& property) {
        const std::string fallback = element.attribute("default");
        if (!property.choicesFrom.empty() && !isBlank(fallback)) {
            // The catalog checks it, once that is whole.
            property.fallback = lowerCase(trimmed(fallback));
        } else if (std::optional<Value> value = parseValue(property, fallback)) {
            property.fallback = std::move(*value);
        } else {
            m_problems.fatal(element.line, "the default of " + explainBadValue(property, fallback));
        }
    }

    EntryType readEntryType(const xml::Node& element) {
        m_input.allowOnly(element, {"name"});
        EntryType entries{m_input.required(element, "name")};
        for (const xml::Node& child : element.children) {
            if (child.isElement("property")) {
                entries.properties.push_back(readProperty(child));
                requireWithinLimits(entries.properties, child.line);
            } else if (child.isElement()) {
                m_input.refuse(child.line, "element", child.name, {"property"});
            }
        }
        return entries;
    }

    Property readProperty(const xml::Node& element) {
        m_input.allowOnly(element, {"name", "alias", "type", "default", "values", "values_from", "guess_from",
                                    "only_for_looks", "min", "max"});
        Property property{.name = m_input.plainName(element, "name"),
                          .help = flowingText(element),
                          .alias = element.attribute("alias"),
                          .guessFrom = element.attribute("guess_from"),
                          .onlyForLooks = parseBoolean(element.attribute("only_for_looks")).value_or(false)};
        property.type = m_input.word(element, "type", m_input.required(element, "type"), valueTypeNames);
        switch (property.type) {
        case ValueType::Boolean:
            property.fallback = false;
            break;
        case ValueType::Integer:
        case ValueType::Decimal:
            property.minimum = m_input.wholeNumber(element, "min");
            property.maximum = m_input.wholeNumber(element, "max");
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
            for (const std::string& choice : m_input.requiredList(element, "values")) {
                property.choices.push_back(lowerCase(choice));
            }
        } else {
            m_input.word(element, "behaviour", property.choicesFrom, behaviourNames);
            property.choices = {lowerCase(m_input.required(element, "default"))};
        }
        property.fallback = property.choices.empty() ? "" : property.choices.front();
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
        checkPropertyNames(piece);
    }

    void checkPropertyNames(const PieceType& piece) {
        // Values are looked up by name, so a hidden choice would be given the other property's free text.
        for (const Property& property : piece.properties) {
            if (const Property* found = findProperty(piece.properties, property.name); found != &property) {
                m_problems.fatal(piece.line, fmt::format("the alias of {} hides the property {}", found->name,
                                                         property.name));
            }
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

    static std::string flowingText(const xml::Node& element) {
        return joined(listItems(element.text(), '\n'), " ");
    }

    Problems m_problems;
    DefinitionInput m_input;
};

} // namespace

PieceType readPieceType(const xml::Node& root, Layer layer, const std::string& file, const PieceType* base) {
    xml::requireFormat(root, layerNames[layer], definitionFormat, file);
    return DefinitionReader(file).read(root, layer, base);
}

} // namespace tumblewick
