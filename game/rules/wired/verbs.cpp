#include "rules/wired/parts.hpp"

namespace tumblewick {
namespace {

void setOfLevel(World& world, const Name& property, std::int64_t number) {
    const auto reading = static_cast<Reading>(property.meaning);
    if (reading == Reading::Held) {
        setHeld(world, property.text, number);
    } else if (reading == Reading::Score) {
        world.state.score = number;
    } else if (world.stage->hasClock) {
        world.state.clock = std::max<std::int64_t>(number, 0) * timing::ticksPerSecond;
    }
}

/// It changes the state and runs none of the element's own events, though logic gates notice.
void setOfElement(const Handle& element, Reading reading, std::int64_t number, const Cause& cause) {
    const bool flag = number != 0;
    switch (reading) {
    case Reading::Enabled:
    case Reading::Disabled:
        setEnabled(element, flag == (reading == Reading::Enabled), cause);
        break;
    case Reading::Locked:
    case Reading::Unlocked:
        setLocked(element, flag == (reading == Reading::Locked), cause);
        break;
    case Reading::Count:
        element.state().latched =
            element.state().latched && number >= element.values().number("required_count");
        setCount(element, number, cause);
        break;
    case Reading::Waiting:
        setLiftWaiting(element, flag);
        break;
    case Reading::Fired:
        element.state().fired = flag;
        element.state().latched = flag && element.values().flag("single_use");
        break;
    default:
        element.setOn(flag, cause);
    }
}

void assign(Tick& tick, const Action& action, const Cause& cause) {
    const std::optional<std::int64_t> number = numberOf(tick.world, action.values.front(), cause);
    if (!number) {
        return;
    }
    if (action.target.meaning < 0) { // A built-in id, such as "level".
        setOfLevel(tick.world, action.detail, *number);
        return;
    }
    const Handle element{tick, tick.world.stage->layout.elementOf[action.target.meaning]};
    const auto reading = static_cast<Reading>(action.detail.meaning);
    if (reading == Reading::OfBoard) {
        setMana(element, lowerCase(action.detail.text), *number);
    } else {
        setOfElement(element, reading, *number, cause);
    }
}

void switchTo(const Handle& element, bool on, const Cause& cause) {
    switch (element.rule().behaviour) {
    case Behaviour::Door:
        setHeldOpen(element, on, cause);
        break;
    case Behaviour::Lift:
        (on ? startLift : stopLift)(element);
        break;
    case Behaviour::Platform:
        setPlatform(element, on, cause);
        break;
    case Behaviour::SoundSource:
        setPlaying(element, on);
        break;
    case Behaviour::Display:
    case Behaviour::Panel:
        setShown(element, on, cause);
        break;
    case Behaviour::Travelpoint:
        travel(element, heroOf(element.tick.world, cause));
        break;
    default:
        (on ? activate : deactivate)(element, cause);
    }
}

/// For an element that is present and enabled.
void operate(const Handle& element, const Action& action, const Cause& cause) {
    const auto number = [&](std::int64_t otherwise) {
        return numberOf(element.tick.world, action.values.front(), cause).value_or(otherwise);
    };
    switch (action.verb) {
    case Verb::Toggle:
        switchTo(element, !element.state().on, cause);
        break;
    case Verb::Activate:
    case Verb::Show:
    case Verb::Resume:
    case Verb::Play:
        switchTo(element, true, cause);
        break;
    case Verb::Increment:
    case Verb::Decrement:
        addToCount(element, action.verb == Verb::Increment ? 1 : -1, cause);
        break;
    case Verb::Add:
        addToCount(element, number(0), cause);
        break;
    case Verb::StartTimer:
        startTimer(element);
        break;
    case Verb::Restart:
        element.state().count = static_cast<std::int32_t>((element.state().count + 1) % largestCount);
        element.clearAlarm();
        setPlaying(element, true);
        ringSource(element);
        break;
    case Verb::Collect:
        pickUp(element, cause);
        break;
    case Verb::SequenceInput:
        giveInput(element, action.detail.text, cause);
        break;
    case Verb::SetBit:
        setBit(element, number(-1), cause);
        break;
    default:
        switchTo(element, false, cause);
    }
}

void performOn(const Handle& element, const Action& action, const Cause& cause) {
    switch (action.verb) {
    case Verb::Enable:
    case Verb::Disable:
        setEnabled(element, action.verb == Verb::Enable, cause);
        break;
    case Verb::Spawn:
    case Verb::Remove:
        setPresent(element, action.verb == Verb::Spawn, cause);
        break;
    case Verb::Lock:
    case Verb::Unlock:
        setLocked(element, action.verb == Verb::Lock, cause);
        break;
    case Verb::Reset:
        if (isBoard(element.rule().behaviour)) {
            operateBoard(element, action, cause);
        } else {
            reset(element, cause);
        }
        break;
    case Verb::StopTimer:
        stopTimer(element);
        break;
    default:
        if (element.state().works()) {
            const Behaviour behaviour = element.rule().behaviour;
            (isBoard(behaviour) || isTablePart(behaviour) ? operateBoard : operate)(element, action, cause);
        }
    }
}

/// Nobody can read or hear more in one tick, and a loop would fill the memory with it.
void showOrSound(Tick& tick, const Action& action, const Cause& cause) {
    constexpr std::size_t mostBytes = 100'000;
    std::optional<Event> event =
        tick.wiring.bytesSaid < mostBytes ? eventOf(tick.world, action, cause) : std::nullopt;
    if (event) {
        tick.wiring.bytesSaid += sizeof(Event) + event->text.size();
        tick.report.events.push_back(std::move(*event));
    }
}

/// Cut short, since each delayed action that follows keeps a copy.
std::string valueSent(const World& world, const Action& action, const Cause& cause) {
    constexpr std::size_t longest = 1000;
    return action.values.empty()
               ? ""
               : xml::storableText(textOf(world, action.values.front(), cause).substr(0, longest));
}

void teleportHero(Tick& tick, const Action& action, const Cause& cause) {
    if (const std::int32_t hero = heroOf(tick.world, cause); hero != none) {
        teleport(tick, hero, cellGiven(tick.world, action, 0, cause));
    }
}

} // namespace

std::optional<Event> eventOf(const World& world, const Action& action, const Cause& cause) {
    if (action.verb == Verb::PlaySound) {
        return Event{.kind = EventKind::Sound, .text = action.target.text};
    }
    const std::string text = action.verb == Verb::Speak ? textOf(world, action.values.front(), cause) : "";
    return isBlank(text) ? std::nullopt : std::optional(Event{.kind = EventKind::Say, .text = text});
}

void perform(Tick& tick, const Action& action, const Cause& cause) {
    if (takesId(action.verb) && action.target.meaning == unbound) {
        return;
    }
    switch (action.verb) {
    case Verb::Set:
        assign(tick, action, cause);
        break;
    case Verb::Teleport:
        teleportHero(tick, action, cause);
        break;
    case Verb::Send:
        send(tick, action.target.text,
             {cause.who, cause.direction, valueSent(tick.world, action, cause), cause.cells, cause.card,
              cause.atTable, action.target.text});
        break;
    case Verb::Win:
        tick.wiring.wins = true;
        break;
    case Verb::Lose:
        tick.wiring.loses = true;
        break;
    default:
        if (takesId(action.verb)) {
            performOn({tick, tick.world.stage->layout.elementOf[action.target.meaning]}, action, cause);
        } else {
            showOrSound(tick, action, cause);
        }
    }
}

} // namespace tumblewick
