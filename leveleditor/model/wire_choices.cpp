#include "model/wire_choices.hpp"

#include "level/interfaces.hpp"
#include "logic/printer.hpp"
#include "model/mentions.hpp"
#include "model/slots.hpp"
#include "model/uses.hpp"

#include <fmt/core.h>

namespace tumblewick::editor {
namespace {

/// A detector's are those of its first watch.
std::vector<Slot> eventsOf(const Item& source) {
    const bool isDetector = source.is(Behaviour::Detector);
    std::vector<Slot> events;
    for (const Property* event :
         tumblewick::eventsOf(isDetector ? source.type()->entries.properties : source.type()->properties)) {
        events.push_back({event, isDetector ? std::optional<std::size_t>(0) : std::nullopt});
    }
    return events;
}

void setProperty(Document& document, ObjectNumber number, std::string_view name, const std::string& text) {
    document.replaceObject(number, document.contents().object(number).with(name, text));
}

void addAction(Document& document, ObjectNumber number, const Slot& event, const std::string& action) {
    Item source = document.contents().object(number);
    source = event.entry && source.entryCount() == 0 ? source.withNewEntry() : source;
    document.replaceObject(number, event.with(source, withAction(event.textIn(source), action)));
}

void addToList(Document& document, ObjectNumber number, const std::string& name, const std::string& id) {
    const Item& object = document.contents().object(number);
    std::vector<std::string> ids = listItems(object.text(name), ',');
    if (std::ranges::find(ids, id) == ids.end()) {
        ids.push_back(id);
        setProperty(document, number, name, joined(ids, ","));
    }
}

/// The lowest that no node sets yet; failing that, the last.
int freeBitOf(const Contents& level, ObjectNumber sequence) {
    std::set<std::optional<int>> taken;
    for (const Use& use : usesIn(level)) {
        taken.insert(use.to == sequence ? use.bit : std::nullopt);
    }
    int bit = 0;
    while (taken.contains(bit) && bit + 1 < level.object(sequence).piece().values.number("bits")) {
        ++bit;
    }
    return bit;
}

/// A target that has not been given a colour takes its trigger's, so that players can see the wire.
void matchColor(Document& document, ObjectNumber from, ObjectNumber to) {
    const Item& source = document.contents().object(from);
    const Item& target = document.contents().object(to);
    if (source.property("color") != nullptr && target.is(Behaviour::Door) &&
        !writtenValue(target.element(), "color")) {
        setProperty(document, to, "color", source.text("color"));
    }
}

void wire(Document& document, ObjectNumber from, const Slot& event, Verb verb, ObjectNumber to) {
    std::string action = fmt::format("{}:{}", verbNames[verb], escapedId(idFor(document, to)));
    if (verb == Verb::SequenceInput) {
        const std::string id = idFor(document, from);
        action += "," + escapedId(id);
        addToList(document, to, "sequence", id);
    } else if (verb == Verb::SetBit) {
        action += fmt::format(",{}", freeBitOf(document.contents(), to));
    } else if (verb == Verb::Add) {
        action += ",1";
    }
    addAction(document, from, event, action);
    if (verb == Verb::Unlock) { // Or there would be nothing to unlock.
        setProperty(document, to, "locked", "true");
    }
    matchColor(document, from, to);
}

/// What a trigger with two states does to a target with two, and what the target must start as.
struct Pairing {
    Behaviour target;
    const char* label;
    Verb on;
    Verb off;
    const char* setting;
    const char* value;
};

constexpr auto pairings = std::to_array<Pairing>({
    {Behaviour::Door, "Hold {} open while active", Verb::Toggle, Verb::Toggle, "locked", "true"},
    {Behaviour::Door, "Unlock {} while active", Verb::Unlock, Verb::Lock, "locked", "true"},
    {Behaviour::Platform, "Show or hide {} with each change", Verb::Toggle, Verb::Toggle,
     "trigger_controlled", "true"},
    {Behaviour::Lift, "Send {} to its other end with each change", Verb::Activate, Verb::Activate,
     "automatic", "false"},
    {Behaviour::Travelpoint, "Enable {} while active", Verb::Enable, Verb::Disable, "disabled", "true"},
    {Behaviour::Counter, "Count one on {} while active", Verb::Increment, Verb::Decrement, "", ""},
});

bool hasTwoStates(const Item& source) {
    const Behaviour behaviour = source.type()->behaviour;
    return behaviour == Behaviour::Lever || behaviour == Behaviour::Plate ||
           behaviour == Behaviour::Detector || behaviour == Behaviour::Goal || isLogicGate(behaviour);
}

class ChoiceLister {
public:
    ChoiceLister(const Contents& level, ObjectNumber from)
        : m_level(level), m_from(from), m_source(level.object(from)), m_events(eventsOf(m_source)) {}

    void addFor(ObjectNumber to) {
        const Item& target = m_level.object(to);
        const std::string name = target.id().empty() ? "the " + lowerCase(target.type()->name) : target.id();
        addSettingWires(to, name);
        for (const Pairing& pairing : pairings) {
            if (target.is(pairing.target) && hasTwoStates(m_source)) {
                addPairing(pairing, to, name);
            }
        }
        const std::vector<Verb> verbs = verbsOf(*target.type());
        for (const Slot& event : m_events) {
            for (const Verb verb : verbs) {
                const std::string label = fmt::format("{} {}", spaced(verbNames[verb]), name);
                const auto apply = [from = m_from, event, verb, to](Document& document) {
                    wire(document, from, event, verb, to);
                };
                if (&event == &m_events.front() && verb == verbs.front() &&
                    !isLogicGate(target.type()->behaviour)) {
                    addLikely(spaced(event.property->name) + ": " + label, apply);
                }
                m_choices.push_back({spaced(event.property->name), label, apply});
            }
        }
    }

    void addFor(Cell to) {
        const std::string x = std::to_string(to.x);
        const std::string y = std::to_string(to.y);
        if (m_source.is(Behaviour::Travelpoint)) {
            const auto lead = [from = m_from, x, y](Document& document) {
                setProperty(document, from, "dest_x", x);
                setProperty(document, from, "dest_y", y);
                setProperty(document, from, "dest_map", "");
            };
            m_choices.insert(m_choices.begin(), {"", fmt::format("Lead to {},{}", x, y), lead});
            return;
        }
        const bool isOnlyChoice = m_choices.empty();
        for (const Slot& event : m_events) {
            const std::string when = spaced(event.property->name);
            const auto teleport = [from = m_from, event, x, y](Document& document) {
                addAction(document, from, event, fmt::format("teleport:{},{}", x, y));
            };
            const std::string label = "teleport the hero here";
            m_choices.push_back(isOnlyChoice ? WireChoice{"", when + ": " + label, teleport}
                                             : WireChoice{when, label, teleport});
        }
    }

    std::vector<WireChoice> take() { return std::move(m_choices); }

private:
    void addLikely(std::string label, std::function<void(Document&)> apply) {
        m_choices.push_back({"", std::move(label), std::move(apply)});
    }

    void addPairing(const Pairing& pairing, ObjectNumber to, const std::string& name) {
        const auto apply = [from = m_from, events = m_events, pairing, to](Document& document) {
            wire(document, from, events[0], pairing.on, to);
            wire(document, from, events[1], pairing.off, to);
            if (*pairing.setting != '\0') {
                setProperty(document, to, pairing.setting, pairing.value);
            }
        };
        addLikely(fmt::format(fmt::runtime(pairing.label), name), apply);
    }

    /// Wires that are settings rather than actions.
    void addSettingWires(ObjectNumber to, const std::string& name) {
        const Item& target = m_level.object(to);
        const ObjectNumber from = m_from;
        if (isLogicGate(target.type()->behaviour) && canBeInput(m_source.type()->behaviour)) {
            addLikely("Make it an input of " + name, [from, to](Document& document) {
                addToList(document, to, "inputs", idFor(document, from));
            });
        } else if (m_source.is(Behaviour::Exclusion) && target.is(Behaviour::ExcludableSource)) {
            addLikely("Silence " + name, [from, to](Document& document) {
                addToList(document, from, "source", idFor(document, to));
            });
        } else if (m_source.is(Behaviour::Item) && target.is(Behaviour::KeyTrigger) &&
                   !isBlank(m_source.text("item_name"))) {
            addLikely("Make " + name + " ask for it", [from, to](Document& document) {
                const Item& item = document.contents().object(from);
                setProperty(document, to, "required_item", item.text("item_name"));
                setProperty(document, to, "color", item.text("color"));
            });
        }
    }

    const Contents& m_level;
    ObjectNumber m_from;
    const Item& m_source;
    std::vector<Slot> m_events;
    std::vector<WireChoice> m_choices;
};

} // namespace

bool hasOutputs(const Item& object) {
    return object.type() != nullptr && (!eventsOf(object).empty() || object.is(Behaviour::Exclusion));
}

std::vector<WireChoice> wireChoices(const Contents& level, const Layers& layers, ObjectNumber from, Cell to) {
    ChoiceLister lister(level, from);
    for (const ObjectNumber target : layers.objectsAt(level, to)) {
        if (target != from && level.object(target).type() != nullptr) {
            lister.addFor(target);
        }
    }
    if (level.box().contains(to) && level.terrain().tileAt(to).has(Trait::Ground)) {
        lister.addFor(to);
    }
    return lister.take();
}

std::string withAction(const std::string& text, const std::string& action) {
    const std::string kept(trimmed(text));
    if (kept.starts_with('{') && kept.ends_with('}')) {
        return fmt::format("{}\n  {}\n}}", trimmedRight(std::string_view(kept).substr(0, kept.size() - 1)),
                           action);
    }
    return kept.empty() ? action : kept + "," + action;
}

} // namespace tumblewick::editor
