#pragma once

#include "level/level.hpp"
#include "rules/stage.hpp"

namespace tumblewick::net {

/// A level with every file that it uses, as a pack. The host plays from it too, so that all have the same.
/// It has no solution and no seed for a card table, and the computer does not play `peoplesTeams`. Throws
/// InputError.
std::string bundleOf(Level level, const std::vector<std::string>& peoplesTeams);

/// Where the one with that digest is kept, among those of this name.
Path bundleFile(const std::string& shelf, std::uint64_t digest);

/// Opens it as any pack is opened. While one stage of it is in use, that is given again. Any thread may call
/// it. Throws InputError.
std::shared_ptr<const Stage> stageOfBundle(const Path& file);

} // namespace tumblewick::net
