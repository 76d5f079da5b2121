#pragma once

#include <cstdint>

// Stored solutions depend on these: changing one means raising rulesVersion.
namespace tumblewick::timing {

constexpr int ticksPerSecond = 100;
constexpr int heroStep = 24;
constexpr int carriedStep = 12; ///< On ice or a conveyor.
constexpr int rollingStep = 24;
constexpr int sailingStep = 24;
constexpr int flyingStep = 24;
constexpr int fireballStep = 12;
constexpr int reload = 30; ///< Between a monster's shots.
constexpr int timerButton = 360;

/// The tick of a step on which its mover crosses into the cell ahead.
constexpr std::int32_t halfwayOf(std::int32_t duration) {
    return (duration + 1) / 2;
}

/// Rounded up.
constexpr std::int64_t ticksIn(std::int64_t milliseconds) {
    constexpr int perTick = 1000 / ticksPerSecond;
    return (milliseconds + perTick - 1) / perTick;
}

/// How long a symbol of the move notation waits for its hero before it is skipped.
constexpr int longestWait = 10'000;

/// How long play goes on after the last symbol, for things to come to rest.
constexpr int longestSettling = 1'000;

} // namespace tumblewick::timing
