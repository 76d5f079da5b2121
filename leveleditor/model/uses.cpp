#include "model/uses.hpp"

#include "level/wiring.hpp"
#include "model/slots.hpp"

#include <fmt/core.h>

namespace tumblewick::editor {
namespace {

class UseFinder {
public:
    explicit UseFinder(const Contents& level) : m_level(level) {
        for (const auto& [number, object] : level.objects()) {
            for (const Piece* piece : object->pieces()) {
                m_numbers.emplace(piece->id, number);
            }
            if (object->property("message") != nullptr) {
                m_hearers.emplace(trimmed(object->text("message")), number);
            }
        }
        m_numbers.erase("");
    }

    std::vector<Use> find() {
        addActions(std::nullopt, "on start", m_level.setting("on_start"));
        for (const auto& [number, object] : m_level.objects()) {
            for (const Slot& slot : slotsOf(*object)) {
                if (slot.inner.empty() || slot.property->type != ValueType::Ids) {
                    addSlot(number, *slot.property, slot.textIn(*object));
                }
            }
            if (object->is(Behaviour::Link)) {
                addActions(number, "link", linkTextOf(object->piece()).text);
            }
        }
        return std::move(m_uses);
    }

private:
    void addSlot(ObjectNumber owner, const Property& property, const std::string& text) {
        if (property.type == ValueType::ActionList) {
            addActions(owner, spaced(property.name), text);
        }
        for (const std::string& id : listItems(property.type == ValueType::Ids ? text : "", ',')) {
            const auto named = m_numbers.find(id);
            if (named != m_numbers.end() && m_level.object(owner).is(Behaviour::Exclusion)) {
                m_uses.push_back({owner, named->second, "silences"});
            } else if (named != m_numbers.end() && property.name != "sequence") { // Its inputs send to it.
                m_uses.push_back({named->second, owner, "input"});
            }
        }
    }

    void addActions(std::optional<ObjectNumber> owner, const std::string& event, const std::string& text) {
        const Actions actions = parseActions(text).tree;
        forEachAction(actions, [&](const Action& action) {
            const auto named = m_numbers.find(action.target.text);
            if (takesId(action.verb) && named != m_numbers.end()) {
                const std::optional<int> bit =
                    action.verb == Verb::SetBit
                        ? parseCoordinate(plainTextOf(action.values.front()).value_or(""))
                        : std::nullopt;
                m_uses.push_back(
                    {owner, named->second, fmt::format("{}: {}", event, verbNames[action.verb]), bit});
            } else if (action.verb == Verb::Send) {
                const auto [first, end] = m_hearers.equal_range(action.target.text);
                for (auto hearer = first; hearer != end && m_uses.size() < mostUses; ++hearer) {
                    m_uses.push_back({owner, hearer->second, event + ": send"});
                }
            }
        });
    }

    /// Senders and listeners multiply.
    static constexpr std::size_t mostUses = 200'000;

    const Contents& m_level;
    std::map<std::string, ObjectNumber> m_numbers;
    std::multimap<std::string, ObjectNumber> m_hearers;
    std::vector<Use> m_uses;
};

} // namespace

std::vector<Use> usesIn(const Contents& level) {
    return UseFinder(level).find();
}

std::string spaced(std::string_view name) {
    std::string text(name);
    std::ranges::replace(text, '_', ' ');
    return text;
}

std::string labelOf(const Item& object) {
    if (!object.id().empty()) {
        return object.id();
    }
    return object.cell() ? fmt::format("{} at {},{}", object.name(), object.cell()->x, object.cell()->y)
                         : object.name();
}

} // namespace tumblewick::editor
