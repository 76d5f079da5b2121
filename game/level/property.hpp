#pragma once

#include "base/names.hpp"
#include "base/problems.hpp"
#include "base/xml.hpp"

#include <limits>
#include <variant>

namespace tumblewick {

enum class ValueType : std::uint8_t {
    Boolean,
    Integer,
    Text,
    Choice,  ///< One of a list of words.
    Color,   ///< One of the eight colours that link pieces.
    Tint,    ///< Any colour, by name or as #rrggbb.
    Sound,   ///< A stock sound, or a file beside the level.
    Decimal, ///< Kept as its text. See Values::thousandths.
    Model,   ///< The name of a file.
    Picture, ///< Likewise.
    Scale,   ///< See parseScale().
    Script,  ///< Lua, or the name of a file of it.
    ActionList,
    Ids,      ///< Of objects, with commas between.
    LiveText, ///< Text that may hold references.
};
inline constexpr auto valueTypeNames =
    namesOf<ValueType>("boolean", "integer", "text", "choice", "color", "tint", "sound", "decimal", "model",
                       "picture", "scale", "script", "actions", "ids", "phrase");

/// Any text is a value of these, and is kept as it is.
constexpr bool isFreeText(ValueType type) {
    return type == ValueType::Text || type >= ValueType::Script;
}

/// Whether a property of this type has a minimum and a maximum.
constexpr bool hasRange(ValueType type) {
    return type == ValueType::Integer || type == ValueType::Decimal;
}

using Value = std::variant<bool, std::int64_t, std::string>;

/// One attribute that a piece, a level or a solution may have.
struct Property {
    std::string name;
    ValueType type = ValueType::Text;
    Value fallback = std::string();
    std::vector<std::string> choices;
    std::string choicesFrom; ///< A behaviour: the catalog makes every object that has it a choice.
    std::int64_t minimum = 0;
    std::int64_t maximum = std::numeric_limits<std::int64_t>::max();
    std::string help;
    std::string alias;         ///< Another name that files and references may use.
    std::string guessFrom;     ///< Left out, it is the first choice that this property's text holds.
    std::string wordForZero;   ///< Such as "none".
    bool onlyForLooks = false; ///< A bad value is then a warning, and the default is used.
    bool takesOthers = false;  ///< A choice that a mod may add to.
    bool isCommon = false;     ///< Pieces have it without declaring it.
};

/// Nothing if the text is not a value of this property. Blank text means the default, except for free text.
std::optional<Value> parseValue(const Property& property, std::string_view text);

/// The one spelling that saving uses.
std::string toText(const Value& value);

/// Says why parseValue refused the text.
std::string explainBadValue(const Property& property, std::string_view text);

/// By its name or its alias.
const Property* findProperty(const std::vector<Property>& properties, std::string_view name);

/// How large a model is shown.
struct Scale {
    float factor = 1;
    bool fitsCell = true; ///< If so, the factor is applied after fitting.
};

/// "fit" or nothing; a percentage of that, such as "120%"; or the cells in one of the model's units.
std::optional<Scale> parseScale(std::string_view text);

/// Whether the value of a script is the name of its file, and not Lua.
bool namesScriptFile(std::string_view value);

/// The text of an element that holds a long value, without the indentation that lays it out in the file. For
/// <script file="...">, that file's name.
std::string longValue(const xml::Node& element);

/// Likewise, with the line on which it starts.
xml::Attribute longValueOf(const xml::Node& element, Problems& problems);

/// The values of an element's properties, from its attributes and from child elements of the same names.
class Values {
public:
    Values() = default;

    /// All at their defaults. `properties` must outlive this.
    explicit Values(const std::vector<Property>& properties);

    /// Reports bad values, and attributes or children that are neither properties nor `readElsewhere`.
    Values(const std::vector<Property>& properties, const xml::Node& element,
           const std::vector<std::string>& readElsewhere, Problems& problems);

    /// In the order of the properties.
    const std::vector<Value>& all() const { return m_values; }

    // A piece need not declare every property that its behaviour can use, so these have an answer for that.
    bool flag(std::string_view name) const;
    std::int64_t number(std::string_view name, std::int64_t whenUndeclared = 0) const;
    const std::string& text(std::string_view name) const;

    std::int64_t thousandths(std::string_view name) const;
    /// For looks and sound. The rules use no floating point.
    float decimal(std::string_view name) const { return static_cast<float>(thousandths(name)) / 1000; }
    /// As 0xRRGGBB. White if there is none.
    std::uint32_t tint(std::string_view name) const;

    /// Null if there is no such property.
    const Value* find(std::string_view name) const;

    /// Free text with its place in the file; null if it was left out.
    const xml::Attribute* written(std::string_view name) const;

    /// Does nothing if there is no such property.
    void set(std::string_view name, Value value);

    /// Whether the property has the value that this text spells.
    bool is(std::string_view name, std::string_view text) const;

private:
    void read(const Property& property, const xml::Attribute& given, Problems& problems);
    void guess(const Property& property);

    const std::vector<Property>* m_properties = nullptr;
    std::vector<Value> m_values;
    std::vector<xml::Attribute> m_written;
};

} // namespace tumblewick
