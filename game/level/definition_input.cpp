#include "level/definition_input.hpp"

#include <fmt/core.h>

#include <utility>

namespace tumblewick {

std::string DefinitionInput::textOr(const xml::Node& element, std::string_view name,
                                    std::string_view whenAbsent) {
    const xml::Attribute* given = element.findAttribute(name);
    return std::string(given == nullptr ? whenAbsent : trimmed(given->value));
}

std::string DefinitionInput::required(const xml::Node& element, std::string_view name) {
    const std::string value = element.attribute(name);
    if (isBlank(value)) {
        m_problems.fatal(element.line, fmt::format("<{}> needs {}", element.name, name));
    }
    return std::string(trimmed(value));
}

std::vector<std::string> DefinitionInput::requiredList(const xml::Node& element, std::string_view name) {
    std::vector<std::string> items = listItems(element.attribute(name), ',');
    if (items.empty()) {
        m_problems.fatal(element.line, fmt::format("<{}> needs {}", element.name, name));
    }
    return items;
}

std::string DefinitionInput::plainName(const xml::Node& element, std::string_view attribute) {
    std::string name = lowerCase(required(element, attribute));
    if (!name.empty() && (isDigit(name.front()) || !std::ranges::all_of(name, isPartOfWord))) {
        m_problems.fatal(
            element.line,
            fmt::format("{} is {}, but must be of the letters a to z, digits and _, with no digit first",
                        attribute, inQuotes(name)));
    }
    return name;
}

std::int32_t DefinitionInput::wholeNumber(const xml::Node& element, std::string_view name) {
    const std::optional<std::int64_t> number = parseInteger(element.attribute(name));
    if (!number || !std::in_range<std::int32_t>(*number)) {
        m_problems.fatal(element.line,
                         fmt::format("<{}> needs a 32-bit whole number as {}", element.name, name));
        return 0;
    }
    return static_cast<std::int32_t>(*number);
}

float DefinitionInput::decimal(const xml::Node& element, std::string_view name, float whenAbsent) {
    const xml::Attribute* given = element.findAttribute(name);
    if (given == nullptr) {
        return whenAbsent;
    }
    const std::optional<float> number = parseDecimal(given->value);
    if (!number) {
        m_problems.fatal(given->line,
                         fmt::format("{} is {}, but must be a number", name, inQuotes(given->value)));
    }
    return number.value_or(0);
}

void DefinitionInput::allowOnly(const xml::Node& element, const std::vector<std::string>& names) {
    for (const xml::Attribute& attribute : element.attributes) {
        if (std::ranges::find(names, attribute.name) == names.end()) {
            refuse(attribute.line, "attribute", attribute.name, names);
        }
    }
}

void DefinitionInput::refuse(int line, std::string_view what, const std::string& text,
                             const std::vector<std::string>& known) {
    m_problems.fatal(line, fmt::format("unknown {} {}{}", what, inQuotes(text), suggestion(text, known)));
}

} // namespace tumblewick
