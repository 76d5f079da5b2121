#include "level/property.hpp"

#include "level/colors.hpp"

#include <fmt/core.h>

namespace tumblewick {
namespace {

std::optional<Value> parseChoice(const Property& property, const std::string& word) {
    const std::optional<float> number = parseDecimal(word);
    for (const std::string& choice : property.choices) {
        const bool sameNumber = number && parseDecimal(choice) == number; // "2.0" is the choice "2".
        if (choice == word || sameNumber) {
            return choice;
        }
    }
    return std::nullopt;
}

std::optional<Value> parseWholeNumber(const Property& property, const std::string& word) {
    const std::optional<std::int64_t> number = word == property.wordForZero ? 0 : parseInteger(word);
    if (!number || *number < property.minimum || *number > property.maximum) {
        return std::nullopt;
    }
    return *number;
}

std::optional<Value> parseFraction(const Property& property, const std::string& word) {
    const std::optional<std::int64_t> number = parseThousandths(word);
    if (!number || *number < property.minimum * 1000 || *number > property.maximum * 1000) {
        return std::nullopt;
    }
    return fmt::format("{}", static_cast<double>(*number) / 1000);
}

std::string expectation(const Property& property, std::string_view text) {
    switch (property.type) {
    case ValueType::Boolean:
        return "true or false";
    case ValueType::Integer:
        return fmt::format("a whole number from {} to {}", property.minimum, withThousands(property.maximum));
    case ValueType::Decimal:
        return fmt::format("a number from {} to {}", property.minimum, withThousands(property.maximum));
    case ValueType::Scale:
        return "fit, a percentage of that such as 120%, or a number above 0";
    case ValueType::Tint:
        return "a colour's name or #rrggbb" + suggestion(text, colorNames.list());
    default:
        return "one of " + joined(property.choices, ", ") + suggestion(text, property.choices);
    }
}

std::string scriptFileOf(const xml::Node& element) {
    return element.name == "script"
               ? element.attribute(element.findAttribute("src") == nullptr ? "file" : "src")
               : "";
}

void reportUnknown(std::string_view what, const xml::Attribute& given,
                   const std::vector<Property>& properties, std::vector<std::string> known,
                   Problems& problems) {
    if (std::ranges::find(known, given.name) != known.end()) {
        return;
    }
    for (const Property& property : properties) {
        known.push_back(property.name);
    }
    const std::string hint = problems.hasRoomFor(Severity::Warning) ? suggestion(given.name, known) : "";
    problems.warning(given.line, fmt::format("unknown {} {}{}", what, inQuotes(given.name), hint));
}

} // namespace

std::optional<Value> parseValue(const Property& property, std::string_view text) {
    if (isFreeText(property.type)) {
        return std::string(text);
    }
    if (isBlank(text)) {
        return property.fallback;
    }
    const std::string word = lowerCase(trimmed(text));
    switch (property.type) {
    case ValueType::Boolean:
        return std::optional<Value>(parseBoolean(word));
    case ValueType::Integer:
        return parseWholeNumber(property, word);
    case ValueType::Decimal:
        return parseFraction(property, word);
    case ValueType::Tint:
        return parseTint(word) ? std::optional<Value>(word) : std::nullopt;
    case ValueType::Scale:
        return parseScale(word) ? std::optional<Value>(word) : std::nullopt;
    case ValueType::Sound:
    case ValueType::Model:
    case ValueType::Picture:
        return std::string(trimmed(text));
    default:
        const std::optional<Value> choice = parseChoice(property, word);
        return choice || !property.takesOthers ? choice : std::string(trimmed(text));
    }
}

std::string toText(const Value& value) {
    if (const bool* flag = std::get_if<bool>(&value)) {
        return *flag ? "true" : "false";
    }
    if (const std::int64_t* number = std::get_if<std::int64_t>(&value)) {
        return std::to_string(*number);
    }
    return std::get<std::string>(value);
}

std::string explainBadValue(const Property& property, std::string_view text) {
    return fmt::format("{} is {}, but must be {}", property.name, inQuotes(text),
                       expectation(property, text));
}

const Property* findProperty(const std::vector<Property>& properties, std::string_view name) {
    const auto found = std::ranges::find_if(properties, [&](const Property& property) {
        return property.name == name || (!name.empty() && property.alias == name);
    });
    return found == properties.end() ? nullptr : &*found;
}

std::optional<Scale> parseScale(std::string_view text) {
    text = trimmed(text);
    if (text.empty() || lowerCase(text) == "fit") {
        return Scale();
    }
    const bool isPercentage = text.ends_with('%');
    const float number = parseDecimal(text.substr(0, text.size() - (isPercentage ? 1 : 0))).value_or(0);
    constexpr float largest = 1e6F;
    return number > 0 && number <= largest
               ? std::optional(Scale{isPercentage ? number / 100 : number, isPercentage})
               : std::nullopt;
}

bool namesScriptFile(std::string_view value) {
    value = trimmed(value);
    return lowerCase(value).ends_with(".lua") && value.find_first_of("=\n") == std::string_view::npos &&
           !value.starts_with("--");
}

xml::Attribute longValueOf(const xml::Node& element, Problems& problems) {
    const auto text = std::ranges::find_if(element.children, [](const xml::Node& child) {
        return child.kind == xml::Kind::Text && !isBlank(child.value);
    });
    const bool hasText = text != element.children.end();
    xml::Attribute value{element.name, longValue(element), element.line, hasText ? text->offset : -1};
    if (element.name != "script") {
        return value;
    }
    const bool hasFile = !isBlank(scriptFileOf(element));
    if (hasFile && (hasText || !namesScriptFile(value.value))) {
        problems.error(element.line,
                       hasText ? "a script has a file or its own text, but not both; the file is used"
                               : "the name of a script's file must end in .lua");
    }
    value.value = hasFile && !namesScriptFile(value.value) ? "" : value.value;
    value.line = hasText && !hasFile ? text->line : element.line;
    return value;
}

std::string longValue(const xml::Node& element) {
    if (const std::string file = scriptFileOf(element); !isBlank(file)) {
        return std::string(trimmed(file));
    }
    const std::string text = element.text();
    const std::vector<std::string_view> lines = split(text, '\n');
    // The first line follows the tag, so it says nothing about the indentation.
    std::vector<std::string> rest(lines.begin() + 1, lines.end());
    removeSharedIndent(rest);
    return std::string(trimmed(std::string(lines.front()) + "\n" + joined(rest, "\n")));
}

Values::Values(const std::vector<Property>& properties) : m_properties(&properties) {
    for (const Property& property : properties) {
        m_values.push_back(property.fallback);
    }
}

Values::Values(const std::vector<Property>& properties, const xml::Node& element,
               const std::vector<std::string>& readElsewhere, Problems& problems)
    : Values(properties) {
    std::vector<const Property*> seen;
    const auto take = [&](std::string_view what, const xml::Attribute& given) {
        const Property* property = findProperty(properties, given.name);
        if (property == nullptr) {
            reportUnknown(what, given, properties, readElsewhere, problems);
        } else if (std::ranges::find(seen, property) != seen.end()) {
            problems.error(given.line, fmt::format("{} is given twice; the first is used", given.name));
        } else {
            seen.push_back(property);
            read(*property, given, problems);
        }
    };
    for (const xml::Attribute& attribute : element.attributes) {
        take("attribute", attribute);
    }
    for (const xml::Node& child : element.children) {
        if (child.isElement()) {
            take("element", longValueOf(child, problems));
        }
    }
    for (const Property& property : properties) {
        if (!property.guessFrom.empty() && std::ranges::find(seen, &property) == seen.end()) {
            guess(property);
        }
    }
}

void Values::guess(const Property& property) {
    const std::string clue = lowerCase(text(property.guessFrom));
    const auto found = std::ranges::find_if(
        property.choices, [&](const std::string& choice) { return clue.find(choice) != std::string::npos; });
    if (found != property.choices.end()) {
        set(property.name, *found);
    }
}

void Values::read(const Property& property, const xml::Attribute& given, Problems& problems) {
    if (isFreeText(property.type)) {
        m_written.emplace_back(given).name = property.name;
    }
    if (std::optional<Value> value = parseValue(property, given.value)) {
        m_values[&property - m_properties->data()] = std::move(*value);
    } else {
        const Severity severity = property.onlyForLooks ? Severity::Warning : Severity::Fatal;
        problems.add(given.line, severity, explainBadValue(property, given.value));
    }
}

const Value* Values::find(std::string_view name) const {
    const Property* property = m_properties == nullptr ? nullptr : findProperty(*m_properties, name);
    return property == nullptr ? nullptr : &m_values[property - m_properties->data()];
}

void Values::set(std::string_view name, Value value) {
    if (const Value* present = find(name)) {
        m_values[present - m_values.data()] = std::move(value);
    }
}

std::uint32_t Values::tint(std::string_view name) const {
    return parseTint(text(name)).value_or(0xffffff);
}

bool Values::flag(std::string_view name) const {
    const bool* value = std::get_if<bool>(find(name));
    return value != nullptr && *value;
}

std::int64_t Values::number(std::string_view name, std::int64_t whenUndeclared) const {
    const std::int64_t* value = std::get_if<std::int64_t>(find(name));
    return value == nullptr ? whenUndeclared : *value;
}

std::int64_t Values::thousandths(std::string_view name) const {
    return parseThousandths(text(name)).value_or(0);
}

const xml::Attribute* Values::written(std::string_view name) const {
    const auto found = std::ranges::find(m_written, name, &xml::Attribute::name);
    return found == m_written.end() ? nullptr : &*found;
}

bool Values::is(std::string_view name, std::string_view text) const {
    const Value* value = find(name);
    return value != nullptr && parseValue(*findProperty(*m_properties, name), text) == *value;
}

const std::string& Values::text(std::string_view name) const {
    static const std::string none;
    const std::string* value = std::get_if<std::string>(find(name));
    return value == nullptr ? none : *value;
}

} // namespace tumblewick
