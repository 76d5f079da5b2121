#include "rules/wired/parts.hpp"

// Displays, panels, sound sources and messages.
namespace tumblewick {

void setShown(const Handle& element, bool isShown, const Cause& cause) {
    if (element.state().on == isShown) {
        return;
    }
    element.state().on = isShown;
    element.announce(isShown ? EventKind::Show : EventKind::Hide);
    if (!isShown) {
        element.raise("on_close", cause);
    }
}

void setPlaying(const Handle& source, bool plays) {
    const std::int64_t interval = source.values().number("interval_ms");
    source.state().on = plays;
    if (!plays) {
        source.clearAlarm();
    } else if (interval > 0 && source.state().due == 0) {
        source.setAlarm(interval);
    }
}

void ringSource(const Handle& source) {
    if (source.state().works() && source.values().number("interval_ms") > 0) {
        source.announce(EventKind::Sound);
    }
    setPlaying(source, true);
}

void send(Tick& tick, std::string_view message, const Cause& cause) {
    raiseForAll(tick, tick.world.stage->layout.luaHearers, "on_message", cause);
    const auto hearers = tick.world.stage->layout.hearers.find(message);
    if (hearers == tick.world.stage->layout.hearers.end()) {
        return;
    }
    for (const std::int32_t number : hearers->second) {
        const Handle hearer{tick, number};
        if (!hearer.state().works()) {
            continue;
        }
        if (hearer.rule().behaviour == Behaviour::Panel) {
            setShown(hearer, true, cause);
        } else if (hearer.rule().behaviour == Behaviour::Display) {
            addToCount(hearer, std::clamp(parseInteger(cause.value).value_or(1), -largestCount, largestCount),
                       cause);
        } else {
            hearer.state().fired = true;
            hearer.raise("on_message", cause);
            hearer.setOn(true, cause);
        }
    }
}

} // namespace tumblewick
