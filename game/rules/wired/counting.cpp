#include "rules/wired/parts.hpp"

// Counters, sequences and the inventory.
namespace tumblewick {
namespace {

std::int32_t withinRange(const Piece& piece, std::int64_t count) {
    const std::int64_t most = piece.values.number("max_value", -1);
    const std::int64_t capped = std::min(count, most == -1 ? largestCount : most);
    return static_cast<std::int32_t>(std::max(capped, piece.values.number("min_value", -largestCount)));
}

} // namespace

std::int32_t firstCount(const Piece& piece) {
    switch (piece.behaviour()) {
    case Behaviour::Counter:
        return withinRange(piece, piece.values.number("current"));
    case Behaviour::Display:
        return withinRange(piece, piece.values.number("value"));
    case Behaviour::Lift:
        return static_cast<std::int32_t>(piece.values.number("minz"));
    default:
        return 0;
    }
}

void setCount(const Handle& element, std::int64_t count, const Cause& cause) {
    element.state().count = withinRange(*element.rule().piece, count);
    if (element.rule().behaviour == Behaviour::Counter) {
        element.setOn(element.state().count >= element.values().number("required_count"), cause);
    }
}

void addToCount(const Handle& element, std::int64_t amount, const Cause& cause) {
    Element& state = element.state();
    const std::int32_t count = withinRange(*element.rule().piece, state.count + amount);
    const bool completes = element.rule().behaviour == Behaviour::Counter && !state.latched && amount > 0 &&
                           count >= element.values().number("required_count");
    if (completes) {
        state.fired = true;
        state.latched = true;
        element.announce(EventKind::Complete, cause);
        element.raise("on_activate", {cause.who, cause.direction, std::to_string(count)});
    } else if (count != state.count) {
        element.announce(EventKind::Progress, cause);
    }
    // One that says what happens when it falls back is meant to go to and fro.
    if (state.latched && count < element.values().number("required_count") &&
        !isBlank(element.values().text("on_deactivate"))) {
        state.latched = false;
        element.raise("on_deactivate", cause);
    }
    setCount(element, count, cause);
    // As a job, so that its actions still read the full count.
    if (completes && element.values().flag("reset_on_complete")) {
        element.tick.wiring.raised.push_back(
            {.kind = Job::Kind::ResetCounter, .element = element.number, .cause = cause});
    }
}

void giveInput(const Handle& sequence, const std::string& id, const Cause& cause) {
    Element& state = sequence.state();
    const std::vector<Name>& wanted = sequence.connections().ids;
    if (state.latched || wanted.empty()) {
        return;
    }
    if (wanted[state.count].text != id) {
        state.count = sequence.values().flag("reset_on_fail") ? 0 : state.count;
        sequence.announce(EventKind::Fail, cause);
        sequence.raise("on_fail", cause);
    } else if (++state.count < std::ssize(wanted)) {
        sequence.announce(EventKind::Progress, cause);
    } else {
        state.count = 0;
        sequence.announce(EventKind::Complete, cause);
        fire(sequence, cause);
    }
}

void setBit(const Handle& sequence, std::int64_t bit, const Cause& cause) {
    const std::int64_t bits = sequence.values().number("bits");
    const std::string& mode = sequence.values().text("mode");
    if (bit < 0 || bit >= bits) {
        return;
    }
    std::int32_t& mask = sequence.state().count;
    mask |= 1 << bit;
    if (mode == "or" || mask == (1 << bits) - 1) {
        mask = 0;
        fire(sequence, {cause.who, cause.direction, std::to_string(bit)});
    } else if (mode == "simultaneous") {
        sequence.tick.wiring.hasBitsSet.push_back(sequence.number);
    }
}

void setHeld(World& world, const std::string& item, std::int64_t count) {
    if (count > 0) {
        world.state.inventory[item] = std::min(count, largestCount);
    } else {
        world.state.inventory.erase(item);
    }
}

std::int64_t heldOf(const World& world, const std::string& item) {
    const auto found = world.state.inventory.find(item);
    return found == world.state.inventory.end() ? 0 : found->second;
}

} // namespace tumblewick
