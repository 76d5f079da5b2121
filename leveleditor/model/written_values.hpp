#pragma once

#include "base/xml.hpp"
#include "level/property.hpp"

namespace tumblewick::editor {

// A value is written in XML as an attribute, or as a child element if it is long.

/// What the element says for a name, as an attribute or as a child element.
std::optional<std::string> writtenValue(const xml::Node& element, std::string_view name);

/// Changes the value where it stands. With no value, removes it.
void writeValue(xml::Node& element, std::string_view name, const std::optional<std::string>& value);

/// Leaves any child of that name.
void removeAttribute(xml::Node& element, std::string_view name);

/// How to write this text: nothing if it spells the property's default.
std::optional<std::string> unlessDefault(const Property& property, const std::string& text);

} // namespace tumblewick::editor
