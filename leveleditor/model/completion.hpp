#pragma once

#include "level/binder.hpp"
#include "model/contents.hpp"

namespace tumblewick::editor {

/// What could replace the text from `start` to the cursor. Offsets are in bytes.
struct Completion {
    std::size_t start = 0;
    std::vector<std::string> words;
};

/// A level's names, for helping with a text as it is typed. It stays valid when the level changes.
class Glossary {
public:
    explicit Glossary(const Contents& level);

    /// For a property of actions, ids or a phrase.
    std::vector<Fault> faultsOf(const Property& property, std::string_view text) {
        return m_binder.faultsOf(property, text);
    }
    Completion completionAt(ValueType type, std::string_view text, std::size_t cursor) const;

private:
    std::vector<std::string> wordsAfter(ValueType type, std::string_view before) const;
    std::vector<std::string> idsTaking(Verb verb) const;
    std::vector<std::string> propertiesAfter(std::string_view before) const;

    std::vector<Object> m_named;
    Binder m_binder;
};

} // namespace tumblewick::editor
