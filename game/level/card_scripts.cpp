#include "level/card_table.hpp"
#include "level/check_parts.hpp"
#include "logic/printer.hpp"

#include <fmt/core.h>

#include <set>

namespace tumblewick {
namespace {

bool isDoneToTarget(const cards::Effect& effect) {
    const std::optional<Verb> verb = verbNames.find(effect.actions);
    return verb && takesId(*verb) && isBlank(effect.actionsOn);
}

/// A lone verb is filled out with these ids and with the effect's value.
std::string actionTextOf(const cards::Effect& effect, const std::vector<std::string>& ids) {
    const std::optional<Verb> verb = verbNames.find(effect.actions);
    if (!verb || takesNothing(*verb)) {
        return effect.actions;
    }
    if (!takesId(*verb)) {
        return effect.actions + ":" + effect.actionsWith;
    }
    std::vector<std::string> actions;
    actions.reserve(ids.size());
    for (const std::string& id : ids) {
        const char* joint = verb == Verb::Set ? "." : ",";
        actions.push_back(fmt::format("{}:{}{}{}", effect.actions, escapedId(id),
                                      effect.actionsWith.empty() ? "" : joint, effect.actionsWith));
    }
    return joined(actions, "\n");
}

class CardScriptMaker {
public:
    CardScriptMaker(const Blueprint& level, std::int32_t object, Binder& binder, Problems& problems)
        : m_level(level), m_object(object), m_table(*level.objects[object].table), m_binder(binder),
          m_problems(problems) {}

    std::vector<Script> make() {
        for (std::int32_t design = 0; design < std::ssize(m_table.rules.designs); ++design) {
            for (std::int32_t effect = 0; effect < std::ssize(m_table.rules.designs[design].effects);
                 ++effect) {
                readEffect(design, effect);
            }
        }
        return std::move(m_scripts);
    }

private:
    void readEffect(std::int32_t design, std::int32_t number) {
        const cards::Effect& effect = m_table.rules.designs[design].effects[number];
        Script script{std::string(cardEvent), m_object, CardTable::entryOf(design, number)};
        if (!isDoneToTarget(effect)) {
            addScript(script, design, actionTextOf(effect, listItems(effect.actionsOn, ',')));
            return;
        }
        for (const Piece& part : m_table.parts) {
            ++script.owner;
            if (part.behaviour() == Behaviour::Hand && part.id.empty()) {
                report(design, {0, Severity::Error,
                                "with no do_on it is done to the target's hand, so each hand needs an id"});
            } else if (part.behaviour() == Behaviour::Hand) {
                addScript(script, design, actionTextOf(effect, {part.id}));
            }
        }
    }

    void addScript(Script script, std::int32_t design, const std::string& text) {
        Parsed<Actions> parsed = m_binder.readActions(text);
        script.actions = std::move(parsed.tree);
        std::ranges::move(faultsInLevel(script, m_level), std::back_inserter(parsed.faults));
        for (const Fault& fault : parsed.faults) {
            report(design, fault);
        }
        m_scripts.push_back(std::move(script));
    }

    void report(std::int32_t design, const Fault& fault) {
        if (m_reported.insert(fault.text).second) { // A prefab's fault is in all its cards.
            m_problems.add(m_table.origins[design].problem(fault.severity, m_table.rules.designs[design],
                                                           "in do, " + fault.text));
        }
    }

    const Blueprint& m_level;
    std::int32_t m_object;
    const CardTable& m_table;
    Binder& m_binder;
    Problems& m_problems;
    std::vector<Script> m_scripts;
    std::set<std::string> m_reported;
};

} // namespace

std::vector<Script> scriptsOfCards(const Blueprint& level, std::int32_t table, Binder& binder,
                                   Problems& problems) {
    return CardScriptMaker(level, table, binder, problems).make();
}

} // namespace tumblewick
