#include "play/map_walk.hpp"

#include "level/checks.hpp"
#include "level/world_map.hpp"
#include "play/walk.hpp"

#include <utility>

namespace tumblewick {

MapWalk::MapWalk(const Pack& pack, std::size_t level)
    : m_stage(stageOfMap(pack, pack.levels.at(level).world)), m_session(sessionAt(level)), m_goal(level) {}

std::shared_ptr<const Stage> MapWalk::stageOfMap(const Pack& pack, int world) {
    const Path file = pack.folder / pack.worlds.at(world).map;
    Problems problems(file.string());
    const Level level = readLevel(file);
    Blueprint map = playableBlueprint(level, catalogFor(level), problems);
    m_stops = stopsOn(map, pack, world);
    for (Piece& object : map.objects) {
        if (object.behaviour() == Behaviour::Travelpoint) {
            object.values.set("dest_map", std::string());
        }
    }
    return std::make_shared<const Stage>(std::move(map), Timekeeping::Stopped);
}

Session MapWalk::sessionAt(std::size_t level) const {
    const auto stop = m_stops.find(level);
    Session session(
        History(m_stage, 0, {.start = stop == m_stops.end() ? std::nullopt : std::optional(stop->second)}));
    session.press(Control::Wait); // So that whatever lives on the map moves.
    return session;
}

Cell MapWalk::heroCell() const {
    const World& world = m_session.world();
    const std::int32_t hero = world.moverOf(world.state.controlled);
    return hero == none ? Cell() : world.state.movers[hero].target;
}

std::vector<Cell> MapWalk::roadBetween(std::size_t from, std::size_t to) const {
    if (!m_stops.contains(from) || !m_stops.contains(to)) {
        return {};
    }
    return walkTo(sessionAt(from).world(), m_stops.at(to));
}

void MapWalk::headFor(std::size_t level) {
    if (level != m_goal && m_stops.contains(level)) {
        m_goal = level;
        m_hasSetOff = false;
    }
}

void MapWalk::update(double seconds) {
    constexpr double hurry = 2.5;
    bool isStranded = !m_session.world().isPlaying();
    if (!std::exchange(m_hasSetOff, true)) {
        const Cell goal = m_stops.at(m_goal);
        if (goal == heroCell()) {
            m_session.press(Control::Wait); // It ends a walk that was only passing through.
        } else {
            isStranded = !m_session.walk(goal);
        }
    }
    if (isStranded) {
        m_session = sessionAt(m_goal);
    }
    m_session.setSpeed(m_session.way().empty() ? 1 : hurry);
    m_session.update(seconds);
}

} // namespace tumblewick
