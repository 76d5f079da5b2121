#include "support/random_levels.hpp"

#include <fmt/core.h>

namespace tumblewick {
namespace {

constexpr int elementCount = 14;

/// Settings that make each type do something. {0} and {1} are ids.
const std::map<std::string, std::string> settings{
    {"key_trigger", R"(required_item="key" consume_item="true")"},
    {"map_item", R"(item_name="key" auto_pickup="true")"},
    {"counter_trigger", R"(required_count="2" reset_on_complete="true")"},
    {"timer_trigger", R"(delay_ms="300" interval_ms="700" auto_start="true")"},
    {"and_gate", R"(inputs="{0},{1}")"},
    {"or_gate", R"(inputs="{0},{1}")"},
    {"sequence_trigger", R"(sequence="e0,e1")"},
    {"event_sequence", R"(mode="simultaneous" bits="2")"},
    {"link", R"(source="{0}" action="disable" target="{1}" delay="50")"},
    {"listener", R"(message="ring")"},
    {"gate", R"(automatic="false" locked="true")"},
    {"lift", R"(maxz="2" speed="150" wait_ms="400")"},
    {"vanishing_platform", R"(visible_ms="900" hidden_ms="400")"},
    {"travelpoint", R"(dest_x="1" dest_y="2")"},
    {"timed_source", R"(interval_ms="500")"},
    {"quiet_zone", R"(source="{0}")"},
    {"display", R"(text="[{0}.enabled] [{1}.text]" message="ring")"},
    {"match_board", R"(columns="3" rows="3" gems="0-2" moves="3" target_score="90")"},
    {"falling_board", R"(columns="4" rows="4" fall_time="0.1" target_lines="1")"},
    {"card_table", R"(columns="3" rows="3" computer_teams="Red")"},
    {"panel", R"(open_message="ring")"},
};

/// Movers and fixtures start absent, since their cells may be taken.
constexpr std::array ordinaryTypes{"wood_box", "crate", "keg", "robot", "ghost", "coin", "goal", "ornament"};

class WiringMaker {
public:
    WiringMaker(Random& random, CellBox map) : m_random(random), m_map(map) {
        std::vector<const PieceType*> wiring;
        for (const PieceType& type : stockCatalog()->types()) {
            if (isWiring(type.behaviour)) {
                wiring.push_back(&type);
            }
        }
        while (m_types.size() < elementCount) {
            const PieceType* ordinary = stockCatalog()->find(Layer::Object, pick(random, ordinaryTypes));

            m_types.push_back(random.below(4) == 0 ? ordinary : pick(random, wiring));
        }
    }

    std::string actions() {
        std::vector<std::string> list;
        for (int count = 1 + m_random.below(3); count > 0; --count) {
            list.push_back(m_random.below(6) == 0 ? branches() : action());
        }
        return joined(list, ",");
    }

    std::string element(int number) {
        const PieceType& type = *m_types[number];
        const std::string first = id();
        const std::string second = id();
        std::string text = fmt::format(R"(<object type="{}" id="e{}" {} )", type.type, number, place(type));
        text += settings.contains(type.type)
                    ? fmt::format(fmt::runtime(settings.at(type.type)), first, second)
                    : "";
        text += isWiring(type.behaviour) ? "" : R"( absent="true")";
        text += m_random.below(10) == 0 ? R"( disabled="true")" : "";
        text += events(type.properties) + ">";
        for (int entry = type.entries.name.empty() ? 0 : 2; entry > 0; --entry) {
            const char* who = type.behaviour == Behaviour::Detector && entry == 1 ? R"( who="any")" : "";
            text += fmt::format("<{}{}{}/>", type.entries.name, who, events(type.entries.properties));
        }
        return text + (type.behaviour == Behaviour::CardTable ? duel() : "") + "</object>";
    }

private:
    /// The computer goes first, with cards that act on the level.
    std::string duel() {
        return fmt::format(R"(<deck><card count="9" damage="1d2" do="{}"/></deck><play_zone/>
                              <hand team="Red" health="5" think_time="0.05"/><hand team="Blue" health="5"/>)",
                           actions());
    }

    std::string id() { return fmt::format("e{}", m_random.below(elementCount)); }

    Cell cell() {
        const int x = m_random.below(m_map.width());
        return {x, m_random.below(m_map.height())};
    }

    std::string place(const PieceType& type) {
        const Cell first = cell();
        const CellBox area = CellBox::spanning(first, cell());
        if (!type.has(Trait::Area) || m_random.below(4) == 0) {
            return fmt::format(R"(x="{}" y="{}")", first.x, first.y);
        }
        return fmt::format(R"(minx="{}" maxx="{}" miny="{}" maxy="{}")", area.first.x, area.end.x - 1,
                           area.first.y, area.end.y - 1);
    }

    std::string events(const std::vector<Property>& properties) {
        std::string text;
        for (const Property* event : eventsOf(properties)) {
            text += fmt::format(R"( {}="{}")", event->name, actions());
        }
        return text;
    }

    std::string branches() {
        const std::string condition = id();
        const std::string first = action();
        return fmt::format("if:[{}.enabled]&amp;&amp;[level.moves]!=3:{}|{}", condition, first, action());
    }

    std::string actionOn(int number) {
        const Verb verb = pick(m_random, verbsOf(*m_types[number]));
        if (verb == Verb::Swap || verb == Verb::Move) {
            return fmt::format("{}:e{},{}", verbNames[verb], number, verb == Verb::Swap ? "1,1,1,0" : "left");
        }
        const bool takesNumber = verb == Verb::SetBit || verb == Verb::Add;
        const std::string more = verb == Verb::SequenceInput ? ",e" : ",";
        return fmt::format(
            "{}:e{}{}", verbNames[verb], number,
            takesNumber || verb == Verb::SequenceInput ? more + std::to_string(m_random.below(2)) : "");
    }

    std::string action() {
        const int number = m_random.below(elementCount);
        const Cell target = cell();
        const std::array others{fmt::format("teleport:{},{},0", target.x, target.y),
                                fmt::format("speak:[event.who] at [e{}.x]", number),
                                fmt::format("set:e{}.disabled=false", number),
                                fmt::format("{}:e{}", pick(m_random, std::array{"spawn", "remove"}), number),
                                std::string("send:ring,[event.dir]"),
                                std::string("play_sound:click.ogg")};
        const std::string text = m_random.below(3) == 0 ? pick(m_random, others) : actionOn(number);
        return m_random.below(3) == 0 ? fmt::format("{}:{}", text, 1 + m_random.below(900)) : text;
    }

    Random& m_random;
    CellBox m_map;
    std::vector<const PieceType*> m_types;
};

} // namespace

void addRandomWiring(Sketch& sketch, Random& random) {
    WiringMaker maker(random,
                      {{}, {static_cast<int>(sketch.rows[0].size()), static_cast<int>(sketch.rows.size())}});
    for (int number = 0; number < elementCount; ++number) {
        sketch.objects += maker.element(number);
    }
    const std::string first = maker.actions();
    sketch.settings += fmt::format(R"( on_start="{},{}")", first, maker.actions());
}

} // namespace tumblewick
