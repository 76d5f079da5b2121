#include "rules/wired/parts.hpp"

#include <utility>

namespace tumblewick {
namespace {

/// A mover's change of tread.
struct Passage {
    Cause cause;
    bool isOwnStep = false; ///< It came to a new cell, and was not put down there.
};

bool isWatched(const Handle& detector, std::int32_t watch, const MoverRule& mover) {
    const std::int32_t named = detector.connections().watched[watch];
    if (named != unbound) {
        return named == detector.tick.world.stage->objectIndexOf(*mover.piece);
    }
    const std::string& who = detector.rule().piece->entries[watch].text("who");
    const std::optional<Watched> kind = isBlank(who) ? Watched::Hero : watchedNames.find(who);
    if (!kind) {
        return mover.hero && mover.hero == heroNames.find(who);
    }
    return kind == Watched::Any || (kind == Watched::Hero && mover.hero) ||
           (kind == Watched::Box && mover.isBox()) || (kind == Watched::Monster && mover.isMonster);
}

void runWatches(const Handle& detector, bool enters, const Passage& passage) {
    const Piece& piece = *detector.rule().piece;
    const bool goesItsWay =
        passage.isOwnStep && passage.cause.direction == static_cast<std::int32_t>(piece.direction());
    if (!detector.state().works() || (piece.values.text("shape") == "rectangle" && !goesItsWay)) {
        return;
    }
    for (std::int32_t watch = 0; watch < std::ssize(piece.entries); ++watch) {
        if (piece.entries[watch].flag("enabled") &&
            isWatched(detector, watch, detector.tick.ruleOf(passage.cause.who))) {
            detector.state().fired = detector.state().fired || enters;
            raise(detector.tick, detector.rule().object, enters ? "on_enter" : "on_leave", passage.cause,
                  watch);
        }
    }
}

void cross(const Handle& area, bool enters, const Passage& passage) {
    const MoverRule& mover = area.tick.ruleOf(passage.cause.who);
    addToCrowd(area.tick.world.index.crowds[area.number], mover, enters ? 1 : -1);
    if (area.rule().behaviour == Behaviour::Detector) {
        runWatches(area, enters, passage);
    } else if (area.rule().behaviour == Behaviour::Door) {
        area.tick.wiring.doors.push_back(area.number);
    } else if (area.rule().behaviour == Behaviour::MoveHistory && enters && mover.hero &&
               !area.tick.wiring.isQuiet) {
        noteEntrance(area, passage.cause.who);
    }
}

void releaseButtonsOf(Tick& tick, std::int32_t hero) {
    for (const std::int32_t button : std::vector(tick.world.index.heldButtons)) {
        if (tick.world.state.elements[button].count == hero) {
            releaseButton({tick, button});
        }
    }
}

/// Adds the areas that the mover has entered or left to `crossed`, and returns those that it has stepped in.
std::vector<std::int32_t> follow(Tick& tick, std::int32_t mover, bool wasPlaced,
                                 std::map<std::int32_t, Cause>& crossed) {
    const Tread now = treadOf(tick.world, mover);
    const Tread before = std::exchange(tick.world.index.treads[mover], now);
    if (now == before) {
        return {};
    }
    const Passage passage{tick.causeBy(mover), now.cell != before.cell && now.isSomewhere() && !wasPlaced};
    const std::vector<std::int32_t> left = areasAt(tick.world, before);
    const std::vector<std::int32_t> entered = areasAt(tick.world, now);
    if (now.cell != before.cell && tick.ruleOf(mover).hero) {
        releaseButtonsOf(tick, mover);
    }
    for (const bool enters : {false, true}) {
        for (const std::int32_t area : enters ? entered : left) {
            if (!std::ranges::binary_search(enters ? left : entered, area)) {
                cross({tick, area}, enters, passage);
                crossed[area] = passage.cause;
            }
        }
    }
    return passage.isOwnStep ? entered : std::vector<std::int32_t>();
}

} // namespace

Tread treadOf(const World& world, std::int32_t mover) {
    const Mover& state = world.state.movers[mover];
    return state.isInPlay() && !state.isAloft() ? Tread{state.cell, world.heightAt(state.cell)} : Tread();
}

std::vector<std::int32_t> areasAt(const World& world, const Tread& tread) {
    const Layout& layout = world.stage->layout;
    std::vector<std::int32_t> areas =
        tread.isSomewhere() ? layout.bodies.at(tread.cell) : std::vector<std::int32_t>();
    std::erase_if(areas, [&](std::int32_t area) {
        const ElementRule& rule = layout.elements[area];
        return tread.height < rule.lowest || tread.height > rule.highest ||
               (rule.behaviour == Behaviour::Detector && !rule.piece->covers(tread.cell));
    });
    return areas;
}

void addToCrowd(Crowd& crowd, const MoverRule& mover, std::int32_t change) {
    crowd.all += change;
    crowd.heroes += mover.hero ? change : 0;
    crowd.pressers += mover.has(Trait::PressesButtons) ? change : 0;
}

void settleSensor(const Handle& sensor, const Cause& cause) {
    const Behaviour behaviour = sensor.rule().behaviour;
    if ((behaviour != Behaviour::Plate && behaviour != Behaviour::Detector) || sensor.rule().area.isEmpty()) {
        return;
    }
    const Crowd& crowd = sensor.tick.world.index.crowds[sensor.number];
    const bool isOn =
        sensor.state().present && (behaviour == Behaviour::Plate ? crowd.pressers : crowd.all) > 0;
    // A disabled one keeps its state, as a lever does, so that its two events always take turns.
    if (isOn == sensor.state().on || !sensor.state().enabled) {
        return;
    }
    if (behaviour == Behaviour::Plate) {
        (isOn ? fire : deactivate)(sensor, cause);
    }
    sensor.setOn(isOn, cause);
}

void noticeWhatIsInside(const Handle& detector) {
    const World& world = detector.tick.world;
    for (std::int32_t mover = 0; mover < std::ssize(world.index.treads); ++mover) {
        const Tread& tread = world.index.treads[mover];
        if (detector.rule().area.contains(tread.cell) &&
            std::ranges::binary_search(areasAt(world, tread), detector.number)) {
            runWatches(detector, true, {{mover}});
        }
    }
}

void runSensors(Tick& tick) {
    std::vector<std::int32_t> stirred = std::exchange(tick.wiring.stirred, {});
    std::vector<std::int32_t> placed = std::exchange(tick.wiring.placed, {});
    std::ranges::sort(stirred);
    std::ranges::sort(placed);
    std::map<std::int32_t, Cause> crossed;
    std::vector<std::pair<std::int32_t, std::int32_t>> journeys;
    for (const std::int32_t mover : stirred) {
        for (const std::int32_t area :
             follow(tick, mover, std::ranges::binary_search(placed, mover), crossed)) {
            const Handle point{tick, area};
            if (point.rule().behaviour == Behaviour::Travelpoint && point.state().works() &&
                tick.ruleOf(mover).hero) {
                journeys.emplace_back(area, mover);
                break;
            }
        }
    }
    // Only after all have moved, so that a box hands a plate on to its pusher.
    for (const auto& [area, cause] : crossed) {
        settleSensor({tick, area}, cause);
    }
    for (const auto& [point, hero] : journeys) {
        travel({tick, point}, hero);
    }
}

} // namespace tumblewick
