#include "play/journey.hpp"

#include "rules/elements.hpp"

#include <fmt/core.h>

namespace tumblewick {

History Journey::travelFrom(const World& left, std::uint64_t playSeed) {
    const Departure departure = *departureOf(left);
    const Path& file = left.stage->level.file;
    std::shared_ptr<const LevelSet> set = m_set;
    std::optional<std::size_t> number = findLevel(set->pack(), departure.map);
    if (const std::optional<Path> beside = levelBeside(file, departure.map); beside && !number) {
        set = std::make_shared<const LevelSet>(*beside);
        number = 0;
    }
    if (!number) {
        throw InputError(file.string(), left.stage->layout.elements[left.state.leftBy].piece->line,
                         fmt::format("there is no level {} to travel to", inQuotes(departure.map)));
    }
    std::map<std::string, World> worlds = m_left;
    worlds.insert_or_assign(m_set->keyOf(m_number), left);
    const auto visited = worlds.find(set->keyOf(*number));
    std::vector<Problem> problems;
    History history = visited == worlds.end()
                          ? History(set->load(*number, problems), playSeed, departure.arrival)
                          : History(visited->second, departure.arrival);
    report(problems);
    m_left = std::move(worlds);
    m_set = std::move(set);
    m_number = *number;
    return history;
}

} // namespace tumblewick
