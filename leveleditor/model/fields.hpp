#pragma once

#include "model/selection.hpp"
#include "model/set_file.hpp"

namespace tumblewick::editor {

/// One line of the inspector: a property that some of the inspected items have.
struct Field {
    Property property;
    std::optional<std::string> text;   ///< Nothing if they differ.
    std::size_t holders = 0;           ///< How many of the items have it.
    std::vector<std::string> handlers; ///< Of a script: the functions that it can have.
};

inline Field idField(const std::string& id) {
    return {{.name = "id", .help = "The name by which actions know it. Changing it changes its uses too."},
            id,
            1};
}

using Items = std::vector<const Item*>;

/// Its objects, then its tiles.
Items itemsOf(const Contents& level, const Selection& selection);

/// Every property that any of them has. A lone object that is in a level also has its id and its cell, and a
/// lone item the attributes that this version does not know.
std::vector<Field> fieldsOf(const Items& items, bool areInLevel);

/// Those of one watch or button.
std::vector<Field> fieldsOfEntry(const Item& object, std::size_t entry);

// The settings that have help, which are those that the editor offers.
std::vector<Field> settingsOf(const Contents& level);
std::vector<Field> settingsOf(const SetFile& set);
std::vector<Field> settingsOf(const SetFile& set, std::size_t entry);

/// "Coin", "3 x Coin", or "2 objects and 14 tiles".
std::string describe(const Items& items);

/// Changes those that have the property. Throws Refusal if the text is not a value of it.
void setField(Document& document, const Selection& selection, const Property& property,
              const std::string& text);

/// Throws Refusal if the text is not a value of the property.
void requireValue(const Property& property, const std::string& text);

/// With the next value of the first thing that sets it apart from others of its type, such as a colour.
Item nextVariant(const Item& item);

} // namespace tumblewick::editor
