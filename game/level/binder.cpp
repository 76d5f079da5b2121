#include "level/binder.hpp"

#include "level/board_settings.hpp"
#include "level/check_parts.hpp"

#include <fmt/core.h>

#include <utility>

namespace tumblewick {
namespace {

std::string kindOf(const Piece& object) {
    return fmt::format("the {} {}", nounFor(*object.type), inQuotes(object.id));
}

bool isNumeric(Reading reading) {
    return reading == Reading::OfBoard || reading == Reading::Count || reading == Reading::Score ||
           reading == Reading::TimeLeft;
}

} // namespace

Binder::Binder(std::vector<const Piece*> objects) : m_objects(std::move(objects)) {
    for (std::int32_t number = 0; number < std::ssize(m_objects); ++number) {
        if (!m_objects[number]->id.empty()) {
            m_numbers.emplace(m_objects[number]->id, number);
        }
    }
}

Parsed<Actions> Binder::readActions(std::string_view source) {
    Parsed<Actions> parsed = parseActions(source);
    m_faults = std::move(parsed.faults);
    forEachAction(parsed.tree, [this](Action& action) { bindAction(action); });
    parsed.faults = std::exchange(m_faults, {});
    std::ranges::stable_sort(parsed.faults, {}, &Fault::offset);
    return parsed;
}

Parsed<Phrase> Binder::readPhrase(std::string_view source) {
    Parsed<Phrase> parsed = parsePhrase(source);
    bindPhrase(parsed.tree);
    parsed.faults = std::exchange(m_faults, {});
    return parsed;
}

std::vector<Name> Binder::readIds(std::string_view source) const {
    std::vector<Name> names;
    for (const std::string_view item : split(source, ',')) {
        if (const std::string_view id = trimmed(item); !id.empty()) {
            names.push_back({std::string(id), static_cast<std::int32_t>(id.data() - source.data()),
                             std::max(meaningOfId(id), unbound)});
        }
    }
    return names;
}

std::vector<Fault> Binder::faultsOf(const Property& property, std::string_view source) {
    if (property.type == ValueType::ActionList) {
        return readActions(source).faults;
    }
    if (property.type == ValueType::LiveText) {
        return readPhrase(source).faults;
    }
    std::vector<Fault> faults;
    for (const Name& id : readIds(property.type == ValueType::Ids ? source : "")) {
        if (id.meaning == unbound) {
            faults.push_back(unknownId(id));
        }
    }
    return faults;
}

const Piece* Binder::find(std::string_view id) const {
    const auto found = m_numbers.find(id);
    return found == m_numbers.end() ? nullptr : m_objects[found->second];
}

std::vector<std::string> Binder::ids() const {
    std::vector<std::string> all;
    for (const auto& [id, number] : m_numbers) {
        all.emplace_back(id);
    }
    return all;
}

std::int32_t Binder::meaningOfId(std::string_view id) const {
    if (const auto found = m_numbers.find(id); found != m_numbers.end()) {
        return found->second;
    }
    const std::optional<BuiltIn> element = builtInNames.find(id);
    return element && builtInNames[*element] == id ? meaningOf(*element) : unbound;
}

std::vector<Readable> Binder::readablesOf(std::string_view id) const {
    if (const Piece* object = find(id)) {
        return tumblewick::readablesOf(*object->type);
    }
    return meaningOfId(id) == unbound ? std::vector<Readable>()
                                      : tumblewick::readablesOf(*builtInNames.find(id));
}

Fault Binder::unknownId(const Name& id, Severity severity) {
    // Each hint looks at every id, so a huge level with many mistakes gets only the first few.
    constexpr std::size_t mostCompared = 200'000;
    std::vector<std::string> known = m_idsCompared < mostCompared ? ids() : std::vector<std::string>();
    std::ranges::move(builtInNames.list(), std::back_inserter(known));
    m_idsCompared += known.size();
    return {id.offset, severity,
            fmt::format("unknown id {}{}", inQuotes(id.text), suggestion(id.text, known))};
}

void Binder::fault(std::int32_t offset, std::string text, Severity severity) {
    m_faults.push_back({offset, severity, std::move(text)});
}

void Binder::bindAction(Action& action) {
    if (action.verb == Verb::Set) {
        bindAssignment(action);
    } else if (takesId(action.verb)) {
        bindTarget(action);
    }
    for (Phrase& value : action.values) {
        bindPhrase(value);
    }
    for (Branch& branch : action.branches) {
        if (branch.condition) {
            bindCondition(*branch.condition, action.offset);
        }
    }
    if ((action.verb == Verb::Set || action.verb == Verb::Add) && action.values.front().size() > 1) {
        fault(action.offset, "a value is one number or one reference; to count on, use add",
              Severity::Warning);
    }
    if (action.verb == Verb::SetBit || action.verb == Verb::Add || action.verb == Verb::Teleport ||
        action.verb == Verb::Swap || action.verb == Verb::Draw || action.verb == Verb::GainMana) {
        checkNumbers(action);
    }
    const std::optional<std::string> way =
        action.verb == Verb::Move ? plainTextOf(action.values.front()) : std::nullopt;
    if (way && !slideNamed(*way)) {
        fault(action.offset, fmt::format("move takes left, right or down, not {}", inQuotes(*way)));
    }
}

void Binder::bindTarget(Action& action) {
    Name& target = action.target;
    const Piece* object = find(target.text);
    if (object == nullptr) {
        // An event node that points at -1 points at nothing on purpose.
        if (meaningOfId(target.text) != unbound) {
            fault(target.offset,
                  fmt::format("{} does not work on {}", verbNames[action.verb], inQuotes(target.text)));
        } else if (action.verb != Verb::SetBit || target.text != "-1") {
            m_faults.push_back(unknownId(target));
        }
        return;
    }
    std::vector<std::string> taken;
    for (const Verb verb : verbsOf(*object->type)) {
        taken.emplace_back(verbNames[verb]);
    }
    if (std::ranges::find(taken, verbNames[action.verb]) == taken.end()) {
        fault(action.offset, fmt::format("{} does not work on {}, which takes {}", verbNames[action.verb],
                                         kindOf(*object), joined(taken, ", ")));
        return;
    }
    target.meaning = meaningOfId(target.text);
    if (action.verb == Verb::SequenceInput) {
        checkInput(action);
    }
}

/// A sequence compares words, so one that it lists will do even if no object has it.
void Binder::checkInput(const Action& action) {
    const std::string& sequence = find(action.target.text)->values.text("sequence");
    if (find(action.detail.text) == nullptr && sequence.find(action.detail.text) == std::string::npos) {
        m_faults.push_back(unknownId(action.detail));
    }
}

void Binder::checkNumbers(const Action& action) {
    for (const Phrase& value : action.values) {
        const std::optional<std::string> text = plainTextOf(value);
        const std::optional<std::int64_t> number = text ? parseInteger(*text) : 0;
        const Piece* sequence = action.verb == Verb::SetBit ? find(action.target.text) : nullptr;
        const std::int64_t bits = sequence == nullptr ? 0 : sequence->values.number("bits");
        if (!number) {
            fault(action.offset,
                  fmt::format("{} takes a whole number, not {}", verbNames[action.verb], inQuotes(*text)));
        } else if (bits > 0 && (*number < 0 || *number >= bits)) {
            fault(action.offset, fmt::format("{} has only the bits 0 to {}", kindOf(*sequence), bits - 1));
        }
    }
}

void Binder::bindCondition(Condition& condition, std::int32_t offset) {
    bindPhrase(condition.left);
    bindPhrase(condition.right);

    const std::string plain = plainTextOf(condition.left).value_or("");
    if (plainTextOf(condition.right) && plain.find('.') != std::string::npos && !parseThousandths(plain)) {
        fault(offset, fmt::format("{0} is only text; did you mean [{1}]?", inQuotes(plain), plain),
              Severity::Warning);
    }
    for (Condition& part : condition.parts) {
        bindCondition(part, offset);
    }
}

void Binder::bindPhrase(Phrase& phrase) {
    for (Fragment& fragment : phrase) {
        if (std::vector<Readable> readables; fragment.isReference()) {
            bindProperty(fragment.id, fragment.property, readables);
        }
    }
}

/// Returns one of `readables`, which it fills; or null.
const Readable* Binder::bindProperty(Name& id, Name& property, std::vector<Readable>& readables) {
    const std::int32_t meaning = meaningOfId(id.text);
    if (meaning == unbound) {
        m_faults.push_back(unknownId(id));
        return nullptr;
    }
    const std::string name = lowerCase(property.text);
    const bool isItem = meaning == meaningOf(BuiltIn::Items);
    readables = isItem ? std::vector<Readable>{{property.text, Reading::Held, true}} : readablesOf(id.text);
    const Readable* found = isItem ? readables.data() : findReadable(readables, name);
    if (found == nullptr) {
        fault(property.offset, fmt::format("unknown property {} of {}{}", inQuotes(property.text),
                                           meaning >= 0 ? kindOf(*m_objects[meaning]) : inQuotes(id.text),
                                           suggestion(name, namesIn(readables, false))));
        return nullptr;
    }
    id.meaning = meaning;
    property.meaning = static_cast<std::int32_t>(found->reading);
    return found;
}

void Binder::bindAssignment(Action& action) {
    std::vector<Readable> readables;
    const Readable* readable = bindProperty(action.target, action.detail, readables);
    if (readable == nullptr) {
        return;
    }
    const std::optional<std::string> value = plainTextOf(action.values.front());
    const bool wantsNumber = isNumeric(readable->reading) || readable->reading == Reading::Held;
    if (!readable->isWritable) {
        const std::vector<std::string> names = namesIn(readables, true);
        fault(action.detail.offset,
              fmt::format("{} cannot be set{}{}", inQuotes(action.detail.text),
                          names.empty() ? "" : "; those that can are ", joined(names, ", ")));
        action.target.meaning = unbound;
    } else if (value && (wantsNumber ? !parseInteger(*value) : !parseBoolean(*value))) {
        fault(action.detail.offset,
              fmt::format("{} must be {}, not {}", action.detail.text,
                          wantsNumber ? "a whole number" : "true or false", inQuotes(*value)));
    }
}

} // namespace tumblewick
