#include "model/written_values.hpp"

#include "level/level.hpp"
#include "level/piece.hpp"

namespace tumblewick::editor {

std::optional<std::string> writtenValue(const xml::Node& element, std::string_view name) {
    if (const xml::Attribute* attribute = element.findAttribute(name)) {
        return attribute->value;
    }
    const xml::Node* child = element.findChild(name);
    return child == nullptr ? std::nullopt : std::optional(longValue(*child));
}

void writeValue(xml::Node& element, std::string_view name, const std::optional<std::string>& value) {
    const auto isThatChild = [&](const xml::Node& child) {
        return child.isElement(name);
    };
    // A script, or a block of actions, is only legible as a child.
    const bool isBlock =
        value && (name == "script" || (name.starts_with("on_") && value->find('\n') != std::string::npos));
    if (isBlock && element.findChild(name) == nullptr) {
        removeAttribute(element, name);
        element.children.insert(element.children.begin(), xml::element(std::string(name)));
    }
    const auto child = std::ranges::find_if(element.children, isThatChild);
    // A child's text is read without its indentation, so some text survives only in an attribute.
    if (value && child != element.children.end() && element.findAttribute(name) == nullptr) {
        *child = xml::element(std::string(name), *value);
        if (name == "script" && namesScriptFile(*value)) {
            *child = xml::element("script").set("file", *value);
        }
        if (longValue(*child) == *value || name == "script") {
            return;
        }
    }
    std::erase_if(element.children, isThatChild);
    if (value) {
        element.set(name, *value);
    } else {
        removeAttribute(element, name);
    }
}

void removeAttribute(xml::Node& element, std::string_view name) {
    std::erase_if(element.attributes, [&](const xml::Attribute& given) { return given.name == name; });
}

std::optional<std::string> unlessDefault(const Property& property, const std::string& text) {
    const std::string storable = xml::storableText(text);
    const std::optional<Value> value = parseValue(property, storable);
    if (value == property.fallback && property.guessFrom.empty()) {
        return std::nullopt;
    }
    return value ? toText(*value) : storable;
}

} // namespace tumblewick::editor
