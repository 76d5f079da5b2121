#include "level/world_map.hpp"

#include <fmt/core.h>

namespace tumblewick {
namespace {

std::optional<Blueprint> mapIfReadable(const Path& file) {
    try {
        Problems reportedElsewhere("");
        const Level map = readLevel(file);
        return makeBlueprint(map, catalogFor(map), reportedElsewhere);
    } catch (const InputError&) {
        return std::nullopt;
    }
}

} // namespace

std::map<std::size_t, Cell> stopsOn(const Blueprint& map, const Pack& pack, int world) {
    std::map<std::size_t, Cell> stops;
    for (const Piece& object : map.objects) {
        if (object.behaviour() != Behaviour::Travelpoint || !object.leadsAway()) {
            continue;
        }
        const auto number = findLevel(pack, std::string(trimmed(object.values.text("dest_map"))));
        if (number && pack.levels[*number].world == world) {
            stops.emplace(*number, object.cell);
        }
    }
    return stops;
}

void checkMaps(const Pack& pack, Problems& problems) {
    for (int world = 0; world < std::ssize(pack.worlds); ++world) {
        const std::string& file = pack.worlds[world].map;
        const std::optional<Blueprint> map = file.empty() ? std::nullopt : mapIfReadable(pack.folder / file);
        if (!map) {
            continue;
        }
        const std::map<std::size_t, Cell> stops = stopsOn(*map, pack, world);
        for (const std::size_t number : pack.levelsOf(world)) {
            if (!stops.contains(number)) {
                problems.warning(pack.levels[number].line,
                                 fmt::format("the map {} has no travelpoint to this level", inQuotes(file)));
            }
        }
    }
}

} // namespace tumblewick
