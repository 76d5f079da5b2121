#include "model/play_log.hpp"

#include "logic/printer.hpp"

#include <fmt/core.h>

namespace tumblewick::editor {
namespace {

constexpr std::size_t mostLinesInFrame = 50;
constexpr std::size_t mostElements = 300;

std::string nameOf(const Piece& object) {
    if (!object.id.empty()) {
        return object.id;
    }
    return object.isPlaced ? fmt::format("{} {},{}", object.type->type, object.cell.x, object.cell.y)
                           : object.type->type;
}

std::string stamped(std::int64_t tick, const std::string& text) {
    return fmt::format("{}.{:02}  {}", tick / timing::ticksPerSecond, tick % timing::ticksPerSecond, text);
}

/// By the line that the builder sees: in its own file, or in the window that edits it.
std::string placeInScript(const Stage& stage, const lua::Program& program, int line) {
    const std::vector<Attachment>& all = stage.level.wiring->attachments;
    const auto held =
        std::ranges::find(all, &program, [](const Attachment& one) { return one.program.get(); });
    if (program.file != stage.level.file.string() || held == all.end()) {
        return fmt::format("{}, line {}: ", Path(program.file).filename().string(), line);
    }
    std::string owner = held->object == unbound ? "level" : nameOf(stage.level.objects[held->object]);
    if (held->owner == Attachment::Owner::Card) {
        owner = stage.level.objects[held->object].table->rules.designs[held->design].name;
    }
    return fmt::format("{} script, line {}: ", owner, line - program.firstLine + 1);
}

/// Flags by their names while they hold, and without the second names that some values have.
std::string summaryOf(const World& world, std::int32_t object) {
    static const std::set<std::string> leftOut{
        "enabled",   "present",        "unlocked", "completed", "platform_visible",
        "current_y", "player_on_lift", "z",        "text"};
    std::vector<std::string> parts;
    for (const NamedValue& property : readableProperties(world, object)) {
        const bool* flag = std::get_if<bool>(&property.value);
        const bool isSet = flag == nullptr ? !toText(property.value).empty() : *flag;
        if (property.isLive && !leftOut.contains(property.name) && isSet) {
            parts.push_back(flag == nullptr ? property.name + " " + toText(property.value) : property.name);
        }
    }
    return world.isPresent(object) ? joined(parts, ", ") : "absent";
}

} // namespace

std::vector<std::string> PlayLog::linesOf(const Frame& frame) {
    const Blueprint& level = frame.current.stage->level;
    std::vector<std::string> lines;
    if (frame.jump != Jump::None && frame.jump != Jump::Rewind) {
        constexpr std::array<const char*, 4> jumps{"", "undo", "redo", "restart"};
        lines.push_back(stamped(frame.current.tick, jumps.at(static_cast<std::size_t>(frame.jump))));
    }
    std::size_t count = 0;
    const auto add = [&](std::int64_t tick, const std::string& text) {
        if (++count <= mostLinesInFrame) {
            lines.push_back(stamped(tick, text));
        }
    };
    for (const Deed& deed : frame.deeds) {
        // Lua may be called on every tick, and says for itself what is worth saying.
        if (deed.action->verb != Verb::Call) {
            const std::string owner =
                deed.script->owner == unbound ? "level" : nameOf(level.objects[deed.script->owner]);
            add(deed.tick, fmt::format("{} {}: {}", owner, deed.script->event, actionText(*deed.action)));
        }
    }
    for (const Event& event : frame.events) {
        if (event.kind == EventKind::Print) {
            add(frame.current.tick,
                placeInScript(*frame.current.stage, *event.script, event.amount) + event.text);
        }
    }
    if (count > mostLinesInFrame) {
        lines.push_back(
            fmt::format("and {} more", withThousands(static_cast<std::int64_t>(count - mostLinesInFrame))));
    }
    addTroubles(frame, lines);
    return lines;
}

void PlayLog::addTroubles(const Frame& frame, std::vector<std::string>& lines) {
    const std::int64_t tick = frame.current.tick;
    // An error is news again after a second without it, or once the play has gone back.
    std::erase_if(m_recentTroubles, [&](const auto& trouble) {
        return frame.jump != Jump::None || tick - trouble.second > timing::ticksPerSecond;
    });
    for (const Event& event : frame.events) {
        if (event.kind != EventKind::Trouble) {
            continue;
        }
        const std::string place =
            event.script == nullptr
                ? ""
                : "ERROR in " + placeInScript(*frame.current.stage, *event.script, event.amount);
        if (m_recentTroubles.insert_or_assign(place + event.text, tick).second) {
            lines.push_back(stamped(tick, place + event.text));
        }
    }
}

std::string travelText(const Departure& departure) {
    const std::optional<Cell> start = departure.arrival.start;
    return fmt::format("Travel to the level {}{}.", inQuotes(departure.map),
                       start ? fmt::format(", at {},{}", start->x, start->y) : "");
}

std::vector<LiveValues> liveValuesOf(const World& world) {
    std::vector<std::string> items;
    for (const auto& [name, count] : world.state.inventory) {
        items.push_back(fmt::format("{} {}", name, count));
    }
    std::vector<LiveValues> all{
        {"level", fmt::format("moves {}, score {}, {} waiting", world.state.moves, world.state.score,
                              counted(std::ssize(world.state.delayed), "action"))},
        {"inventory", joined(items, ", ")}};
    for (const ElementRule& rule : world.stage->layout.elements | std::views::take(mostElements)) {
        all.push_back({nameOf(*rule.piece), summaryOf(world, rule.object)});
    }
    return all;
}

} // namespace tumblewick::editor
