#pragma once

#include "level/piece_type.hpp"

// What the readers of a piece's definition share. For level/ alone.
namespace tumblewick {

/// Reads the attributes of a definition's elements. Whatever is wrong is a fatal problem, and the answer is
/// then a harmless one, so that reading goes on and finds the rest.
class DefinitionInput {
public:
    explicit DefinitionInput(Problems& problems) : m_problems(problems) {}

    Problems& problems() { return m_problems; }

    static std::string textOr(const xml::Node& element, std::string_view name, std::string_view whenAbsent);
    std::string required(const xml::Node& element, std::string_view name);

    /// At least one item, with commas between.
    std::vector<std::string> requiredList(const xml::Node& element, std::string_view name);

    /// A name that can be written in levels, in references and in Lua.
    std::string plainName(const xml::Node& element, std::string_view attribute);

    std::int32_t wholeNumber(const xml::Node& element, std::string_view name);
    float decimal(const xml::Node& element, std::string_view name, float whenAbsent);

    /// `what` says in a message which kind of word it is.
    template <class Enum, std::size_t Count>
    Enum word(const xml::Node& element, std::string_view what, const std::string& text,
              const Names<Enum, Count>& names) {
        const std::optional<Enum> value = names.find(text);
        if (!value && !text.empty()) {
            refuse(element.line, what, text, names.list());
        }
        return value.value_or(Enum{});
    }

    /// Refuses any attribute but these.
    void allowOnly(const xml::Node& element, const std::vector<std::string>& names);

    /// Says that `text` is none of the known words.
    void refuse(int line, std::string_view what, const std::string& text,
                const std::vector<std::string>& known);

private:
    Problems& m_problems;
};

// look_reader.cpp

/// What the <look> leaves out stays as it is inherited.
void readLook(const xml::Node& element, PieceType& piece, DefinitionInput& input);

} // namespace tumblewick
