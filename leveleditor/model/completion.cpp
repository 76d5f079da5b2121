#include "model/completion.hpp"

#include "level/sounds.hpp"
#include "logic/printer.hpp"

namespace tumblewick::editor {
namespace {

std::vector<Object> namedObjectsOf(const Contents& level) {
    std::vector<Object> named;
    for (const auto& [number, object] : level.objects()) {
        if (object->type() != nullptr && (!object->id().empty() || object->is(Behaviour::CardTable))) {
            named.push_back(object);
        }
    }
    return named;
}

std::vector<const Piece*> piecesOf(const std::vector<Object>& objects) {
    std::vector<const Piece*> pieces;
    for (const Object& object : objects) {
        std::ranges::copy(object->pieces(), std::back_inserter(pieces));
    }
    return pieces;
}

std::string_view lastWordOf(std::string_view text) {
    return text.substr(text.find_last_of(" \t\n,&|:;.[]{}()!=<>") + 1);
}

std::vector<std::string> verbWords() {
    std::vector<std::string> words = verbNames.list();
    for (std::string& word : words) {
        word += takesNothing(*verbNames.find(word)) ? "" : ":";
    }
    std::ranges::sort(words);
    return words;
}

std::vector<std::string> stockSounds() {
    std::vector<std::string> names;
    for (const Path& file : folderEntries(stockSound(""))) {
        names.push_back(file.filename().string());
    }
    return names;
}

} // namespace

Glossary::Glossary(const Contents& level) : m_named(namedObjectsOf(level)), m_binder(piecesOf(m_named)) {}

/// For `set`, and so for a reference too, each is followed by its dot.
std::vector<std::string> Glossary::idsTaking(Verb verb) const {
    std::vector<std::string> ids;
    for (const std::string& id : m_binder.ids()) {
        const std::vector<Verb> verbs = verbsOf(*m_binder.find(id)->type);
        if (verb == Verb::Set || std::ranges::find(verbs, verb) != verbs.end()) {
            ids.push_back(escapedId(id) + (verb == Verb::Set ? "." : ""));
        }
    }
    for (const std::string& id : verb == Verb::Set ? builtInNames.list() : std::vector<std::string>()) {
        ids.push_back(id + ".");
    }
    return ids;
}

/// `before` ends with the id.
std::vector<std::string> Glossary::propertiesAfter(std::string_view before) const {
    const std::size_t opening = before.find_last_of("[:");
    const bool isReference = opening != std::string_view::npos && before[opening] == '[';
    const bool isAssignment = opening != std::string_view::npos &&
                              verbNames.find(lastWordOf(before.substr(0, opening))) == Verb::Set;
    std::vector<std::string> names;
    for (const Readable& readable : m_binder.readablesOf(trimmed(before.substr(opening + 1)))) {
        if (isReference || (isAssignment && readable.isWritable)) {
            names.push_back(std::string(readable.name) + (isReference ? "]" : "="));
        }
    }
    return names;
}

std::vector<std::string> Glossary::wordsAfter(ValueType type, std::string_view before) const {
    if (type == ValueType::Ids) {
        return m_binder.ids();
    }
    if (before.ends_with('[')) {
        return idsTaking(Verb::Set);
    }
    if (before.ends_with('.')) {
        return propertiesAfter(before.substr(0, before.size() - 1));
    }
    const std::string_view upToSign = before.substr(0, before.find_last_not_of(" \t") + 1);
    if (type == ValueType::LiveText) {
        return {};
    }
    if (!upToSign.ends_with(':')) { // After a comma and a space, it is more likely prose.
        const bool startsAction =
            upToSign.empty() || isOneOf(upToSign.back(), "\n{") || isOneOf(before.back(), ",&|");
        return startsAction ? verbWords() : std::vector<std::string>();
    }
    const std::optional<Verb> verb = verbNames.find(lastWordOf(upToSign.substr(0, upToSign.size() - 1)));
    if (!verb) {
        return upToSign.find("if:") == std::string_view::npos ? std::vector<std::string>() : verbWords();
    }
    if (verb == Verb::PlaySound) {
        return stockSounds();
    }
    return takesId(*verb) ? idsTaking(*verb) : std::vector<std::string>();
}

Completion Glossary::completionAt(ValueType type, std::string_view text, std::size_t cursor) const {
    const std::string typed = lowerCase(lastWordOf(text.substr(0, cursor)));
    Completion completion{cursor - typed.size()};
    completion.words = wordsAfter(type, text.substr(0, completion.start));
    std::erase_if(completion.words,
                  [&](const std::string& word) { return !lowerCase(word).starts_with(typed); });
    if (completion.words.size() == 1 &&
        completion.words.front() == text.substr(completion.start, typed.size())) {
        completion.words.clear();
    }
    return completion;
}

} // namespace tumblewick::editor
