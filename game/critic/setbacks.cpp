#include "critic/setbacks.hpp"

namespace tumblewick {
namespace {

bool isAchievement(const World& world, Cell cell) {
    const auto isGoal = [&](std::int32_t fixture) {
        return world.stage->fixtures[fixture]->behaviour() == Behaviour::Goal;
    };
    const TileRule& tile = world.tileAt(cell);
    return (tile.behaviour == Behaviour::Button && tile.shape == ButtonShape::Round) ||
           std::ranges::any_of(world.fixturesAt(cell), isGoal);
}

/// Where a box has been.
class BoxTrail {
public:
    /// Call on every tick. True if it has just begun a step that undoes something.
    bool follow(const World& world, const Mover& box) {
        const std::optional<Direction> way = directionBetween(box.cell, box.target);
        if (!way || box.progress != 1) {
            return false;
        }
        const bool goesBack = way != m_lastWay && m_ways.contains(opposite(*way));
        const bool leavesPost = m_lastWay &&
                                world.state.tick > m_lastStart + (std::int64_t{2} * timing::heroStep) &&
                                isAchievement(world, box.cell);
        if (goesBack) {
            m_ways.erase(opposite(*way));
        }
        m_ways.insert(*way);
        m_lastWay = way;
        m_lastStart = world.state.tick;
        return goesBack || leavesPost;
    }

private:
    std::set<Direction> m_ways;
    std::optional<Direction> m_lastWay;
    std::int64_t m_lastStart = 0;
};

} // namespace

std::int32_t setbacksIn(const World& start, const Route& route) {
    std::vector<BoxTrail> trails(start.state.movers.size());
    std::set<const Piece*> thrownLevers;
    std::int32_t setbacks = 0;
    retrace(start, route, [&](const World& world, const TickReport& report) {
        const bool pushes =
            std::ranges::find(report.taken, Effect::Push, &TakenInput::effect) != report.taken.end();
        for (std::size_t mover = 0; mover < trails.size(); ++mover) {
            if (world.stage->movers[mover].isBox()) {
                const bool isSetBack = trails[mover].follow(world, world.state.movers[mover]);
                setbacks += isSetBack && pushes ? 1 : 0;
            }
        }
        for (const Event& event : report.events) {
            const bool isThrow = (event.kind == EventKind::Activate || event.kind == EventKind::Deactivate) &&
                                 event.piece != nullptr && event.piece->behaviour() == Behaviour::Lever;
            setbacks += isThrow && !report.taken.empty() && !thrownLevers.insert(event.piece).second ? 1 : 0;
        }
    });
    return setbacks;
}

} // namespace tumblewick
