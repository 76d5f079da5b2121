#include "level/wiring.hpp"

#include "level/check_parts.hpp"
#include "level/heroes.hpp"

#include <fmt/core.h>

#include <set>
#include <utility>

namespace tumblewick {
namespace {

class WiringMaker {
public:
    WiringMaker(const Blueprint& level, Wiring& wiring, Problems& problems)
        : m_level(level), m_wiring(wiring), m_problems(problems),
          m_binder(objectsWhere(level, [](const Piece& /*object*/) { return true; })) {}

    void make(Problems& ofLua) {
        readEvents(levelProperties(), m_level.settings, {});
        for (m_object = 0; m_object < std::ssize(m_level.objects); ++m_object) {
            readObject();
        }
        for (m_object = 0; m_object < std::ssize(m_level.objects); ++m_object) {
            if (object().behaviour() == Behaviour::Link) {
                readLink();
            }
        }
        for (m_object = 0; m_object < std::ssize(m_level.objects); ++m_object) {
            readIds();
        }
        for (Script& script : attachLua(m_level, m_wiring, ofLua)) {
            add(std::move(script));
        }
    }

private:
    const Piece& object() const { return m_level.objects[m_object]; }

    void report(const xml::Attribute& given, const Fault& fault) {
        // Finding a column reads the file up to it, which is wasted on a problem that is only counted.
        const xml::Position at = m_problems.hasRoomFor(fault.severity)
                                     ? xml::positionOf(given, fault.offset, m_level.source.get())
                                     : xml::Position();
        const std::optional<Cell> cell = m_object == unbound ? std::nullopt : object().source().cell;
        m_problems.add({at.line, cell}, fault.severity,
                       fmt::format("in {}, at column {}: {}", given.name, at.column, fault.text));
    }

    void readObject() {
        const PieceType& type = *object().type;
        readEvents(type.properties, object().values, {.owner = m_object});
        for (std::int32_t entry = 0; entry < std::ssize(object().entries); ++entry) {
            readEvents(type.entries.properties, object().entries[entry], {.owner = m_object, .entry = entry});
            if (type.behaviour == Behaviour::Detector) {
                m_wiring.connections[m_object].watched.push_back(readWatched(object().entries[entry]));
            }
        }
        if (object().table) {
            for (Script& script : scriptsOfCards(m_level, m_object, m_binder, m_problems)) {
                add(std::move(script));
            }
        }
        const xml::Attribute* text = object().values.written("text");
        if (text != nullptr && findProperty(type.properties, "text")->type == ValueType::LiveText) {
            Parsed<Phrase> parsed = m_binder.readPhrase(text->value);
            for (const Fault& fault : parsed.faults) {
                report(*text, fault);
            }
            m_wiring.connections[m_object].text = std::move(parsed.tree);
        }
    }

    void readEvents(const std::vector<Property>& properties, const Values& values, const Script& blank) {
        for (const Property* event : eventsOf(properties)) {
            const xml::Attribute* given = values.written(event->name);
            if (given == nullptr) {
                continue;
            }
            Parsed<Actions> parsed = m_binder.readActions(given->value);
            Script script = blank;
            script.event = event->name;
            script.actions = std::move(parsed.tree);
            std::ranges::move(faultsInLevel(script, m_level), std::back_inserter(parsed.faults));
            for (const Fault& fault : parsed.faults) {
                report(*given, fault);
            }
            add(std::move(script));
        }
    }

    void add(Script made) {
        if (made.actions.empty()) {
            return;
        }
        Script& script = m_wiring.scripts.emplace_back(std::move(made));
        const Action& first = script.actions.front();
        Attachment* lua = first.verb == Verb::Call ? &m_wiring.attachments[first.target.meaning] : nullptr;
        const bool isOfType = lua != nullptr && lua->type != nullptr;
        (isOfType ? m_wiring.ofTypes[lua->type] : m_wiring.connections[script.owner])
            .scripts.push_back(&script);
        if (lua != nullptr && first.delay > 0) {
            lua->waking = static_cast<std::int32_t>(m_wiring.delayed.size());
        }
        forEachAction(script.actions, [&](Action& action) {
            if (action.delay > 0) {
                action.number = static_cast<std::int32_t>(m_wiring.delayed.size());
                m_wiring.delayed.push_back({&action, &script});
            }
            if (action.verb == Verb::SequenceInput) {
                m_inputsSent.insert(action.detail.text);
            }
        });
    }

    std::int32_t readWatched(const Values& watch) {
        const xml::Attribute* who = watch.written("who");
        const std::vector<Name> names = m_binder.readIds(watch.text("who"));
        if (who == nullptr || names.empty()) {
            return unbound;
        }
        const Name& name = names.front();
        const bool isWord = watchedNames.find(who->value) || heroNames.find(who->value);
        if (name.meaning != unbound && isMover(m_level.objects[name.meaning].behaviour()) &&
            names.size() == 1) {
            return name.meaning;
        }
        if (!isWord) {
            report(*who, name.meaning == unbound ? m_binder.unknownId(name)
                                                 : Fault{name.offset, Severity::Error,
                                                         "a watch is for one hero, box or monster"});
        }
        return unbound;
    }

    /// The name of the source's event that the link is for; empty if it has none.
    std::string eventOfLink(const Piece& source) {
        const std::string wanted = lowerCase(trimmed(object().values.text("event")));
        std::vector<std::string> events;
        for (const Property* event : eventsOf(source.type->properties)) {
            events.push_back(event->name.substr(std::string_view("on_").size()));
            if (wanted == events.back() || wanted == event->name) {
                return event->name;
            }
        }
        if ((wanted.empty() || wanted == "activate") && !events.empty()) {
            return "on_" + events.front();
        }
        m_problems.error(object().source(), fmt::format("{} has no event {}{}", describe(source),
                                                        inQuotes(wanted), suggestion(wanted, events)));
        return {};
    }

    void readLink() {
        const Values& values = object().values;
        const std::vector<Name> sources = m_binder.readIds(values.text("source"));
        if (sources.size() != 1 || isBlank(values.text("action"))) {
            m_problems.error(object().source(), "a link needs one source and an action");
            return;
        }
        const LinkText link = linkTextOf(object());
        Parsed<Actions> parsed = m_binder.readActions(link.text);
        Script script{.owner = sources.front().meaning, .link = m_object, .actions = std::move(parsed.tree)};
        for (Action& action : script.actions) {
            action.delay += values.number("delay");
        }
        if (script.owner != unbound) {
            script.event = eventOfLink(m_level.objects[script.owner]);
        }
        std::ranges::move(faultsInLevel(script, m_level), std::back_inserter(parsed.faults));
        for (Fault& fault : parsed.faults) {
            const bool isInTarget = std::cmp_greater_equal(fault.offset, link.targetOffset);
            fault.offset -= isInTarget ? static_cast<std::int32_t>(link.targetOffset) : 0;
            const char* name = isInTarget ? "target" : "action";
            const xml::Attribute* given = values.written(name); // Null if it is a definition's default.
            report(given != nullptr ? *given : xml::Attribute{name, values.text(name), object().line}, fault);
        }
        if (!script.event.empty()) {
            add(std::move(script));
        }
    }

    void readIds() {
        for (const Property& property : object().type->properties) {
            const xml::Attribute* given = object().values.written(property.name);
            // A table has looked up the names of its own parts.
            if (given == nullptr || property.type != ValueType::Ids || isTablePart(object().behaviour())) {
                continue;
            }
            std::vector<Name>& ids = m_wiring.connections[m_object].ids = m_binder.readIds(given->value);
            for (const Name& id : ids) {
                checkId(*given, id);
            }
        }
    }

    void checkId(const xml::Attribute& given, const Name& id) {
        const Behaviour own = object().behaviour();
        if (id.meaning == unbound) {
            if (own != Behaviour::Sequence || !m_inputsSent.contains(id.text)) {
                report(given, m_binder.unknownId(id));
            }
            return;
        }
        const Piece& named = m_level.objects[id.meaning];
        if (isLogicGate(own) && !canBeInput(named.behaviour())) {
            report(given, {id.offset, Severity::Error,
                           describe(named) + " is never active, so it cannot be an input"});
        } else if (own == Behaviour::Exclusion && named.behaviour() != Behaviour::ExcludableSource) {
            report(given, {id.offset, Severity::Error, describe(named) + " is not an xsource"});
        } else if (own == Behaviour::Sequence && !m_inputsSent.contains(id.text)) {
            report(given, {id.offset, Severity::Warning,
                           fmt::format("no action sends this; {} needs sequence_input:{},{}", describe(named),
                                       object().id, id.text)});
        }
    }

    const Blueprint& m_level;
    Wiring& m_wiring;
    Problems& m_problems;
    Binder m_binder;
    std::int32_t m_object = unbound;
    std::set<std::string> m_inputsSent;
};

} // namespace

const Connections& Wiring::of(std::int32_t object) const {
    static const Connections none;
    const auto found = connections.find(object);
    return found == connections.end() ? none : found->second;
}

const Connections& Wiring::of(const PieceType& type) const {
    static const Connections none;
    const auto found = ofTypes.find(&type);
    return found == ofTypes.end() ? none : found->second;
}

const Script* Wiring::luaOf(std::int32_t object, const PieceType* type, std::string_view event,
                            std::int32_t entry) const {
    for (const Connections* owner : {&of(object), type == nullptr ? &of(object) : &of(*type)}) {
        for (const Script* script : owner->scripts) {
            if (script->event == event && script->entry == entry &&
                script->actions.front().verb == Verb::Call) {
                return script;
            }
        }
    }
    return nullptr;
}

std::optional<lua::Handle> Wiring::handleNamed(std::string_view name) const {
    using Kind = lua::Handle::Kind;
    if (const auto found = ids.find(name); found != ids.end() && !name.empty()) {
        return lua::Handle{Kind::Object, found->second};
    }
    for (const auto& [word, kind] :
         {std::pair("level", Kind::Level), {"inventory", Kind::Inventory}, {"history", Kind::History}}) {
        if (name == word) {
            return lua::Handle{kind};
        }
    }
    return std::nullopt;
}

bool Wiring::luaMentions(std::string_view word) const {
    std::set<const lua::Program*> seen;
    return std::ranges::any_of(attachments, [&](const Attachment& attachment) {
        return seen.insert(attachment.program.get()).second && attachment.program->mentions(word);
    });
}

bool Wiring::uses(Verb verb) const {
    bool isUsed = verb == Verb::Win ? luaMentions(verbNames[verb]) : !attachments.empty();
    for (const Script& script : scripts) {
        forEachAction(script.actions, [&](const Action& action) { isUsed = isUsed || action.verb == verb; });
    }
    return isUsed;
}

std::shared_ptr<const Wiring> wiringOf(const Blueprint& level, Problems& problems, Problems& ofLua) {
    auto wiring = std::make_shared<Wiring>();
    WiringMaker(level, *wiring, problems).make(ofLua);
    return wiring;
}

LinkText linkTextOf(const Piece& link) {
    const std::string& action = link.values.text("action");
    const std::string& target = link.values.text("target");
    const std::optional<Verb> verb = verbNames.find(action);
    if (isBlank(target) || action.find_first_of(":{") != std::string::npos || (verb && takesNothing(*verb))) {
        return {action};
    }
    // A sequence needs to know who is calling, and a link says that already.
    const bool needsSource = verb == Verb::SequenceInput && target.find(',') == std::string::npos;
    return {action + ":" + target + (needsSource ? "," + link.values.text("source") : ""), action.size() + 1};
}

} // namespace tumblewick
