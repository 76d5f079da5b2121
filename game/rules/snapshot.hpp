#pragma once

#include "rules/world.hpp"

namespace tumblewick {

/// Changes with the game's version and with anything in the level that a state refers to.
std::uint64_t fingerprintOf(const Stage& stage);

/// The same for equal states, on every machine.
std::uint64_t hashOf(const World& world);

/// The world as bytes, for the same version of the game to load with the same level. Whatever must outlast a
/// release is stored as moves instead.
std::string saveWorld(const World& world);

/// Whether every number that the rules use as an index is in range.
bool isSound(const State& state, const Stage& stage);

/// Throws InputError, naming `source`, if the bytes are damaged or are from another level or version.
World loadWorld(std::string_view bytes, std::shared_ptr<const Stage> stage, const std::string& source);

} // namespace tumblewick
