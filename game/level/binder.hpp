#pragma once

#include "level/interfaces.hpp"
#include "level/piece.hpp"
#include "logic/parser.hpp"

#include <map>

namespace tumblewick {

/// An id's meaning is the number of its object, or one of these.
constexpr std::int32_t unbound = -1;

constexpr std::int32_t meaningOf(BuiltIn element) {
    return -2 - static_cast<std::int32_t>(element);
}

/// Finds what the names in actions stand for, and what is wrong with them. An action that could not be
/// carried out is left with its target unbound. A property's meaning is a Reading.
class Binder {
public:
    /// The objects must outlive this. Of two with one id, the first has it.
    explicit Binder(std::vector<const Piece*> objects);

    Parsed<Actions> readActions(std::string_view source);
    Parsed<Phrase> readPhrase(std::string_view source);

    /// Ids with commas between. It does not mind unknown ones.
    std::vector<Name> readIds(std::string_view source) const;

    /// The faults of a property's text, if it is of a type that names things.
    std::vector<Fault> faultsOf(const Property& property, std::string_view source);

    /// Null if no object has the id.
    const Piece* find(std::string_view id) const;

    /// In order.
    std::vector<std::string> ids() const;

    /// What can be read of the object or the built-in element with this id.
    std::vector<Readable> readablesOf(std::string_view id) const;

    Fault unknownId(const Name& id, Severity severity = Severity::Error);

private:
    std::int32_t meaningOfId(std::string_view id) const;
    void bindAction(Action& action);
    void bindTarget(Action& action);
    void bindCondition(Condition& condition, std::int32_t offset);
    void bindPhrase(Phrase& phrase);
    const Readable* bindProperty(Name& id, Name& property, std::vector<Readable>& readables);
    void bindAssignment(Action& action);
    void checkInput(const Action& action);
    void checkNumbers(const Action& action);
    void fault(std::int32_t offset, std::string text, Severity severity = Severity::Error);

    std::vector<const Piece*> m_objects;
    std::map<std::string_view, std::int32_t> m_numbers;
    std::vector<Fault> m_faults;
    std::size_t m_idsCompared = 0;
};

} // namespace tumblewick
