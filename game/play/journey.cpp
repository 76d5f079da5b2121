#include "play/journey.hpp"

#include "rules/elements.hpp"
#include "rules/recording.hpp"
#include "rules/replay.hpp"

#include <fmt/core.h>

#include <utility>

namespace tumblewick {

History Journey::begin(std::uint64_t playSeed) {
    std::vector<Problem> problems;
    History history(m_set->load(m_number, problems, m_soFar.timekeeping), playSeed);
    report(problems);
    m_seed = playSeed;
    return history;
}

History Journey::travelFrom(const History& leg, std::uint64_t playSeed) {
    const World& left = leg.world();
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
    History history = visited == worlds.end() ? History(set->load(*number, problems, m_soFar.timekeeping),
                                                        playSeed, departure.arrival)
                                              : History(visited->second, departure.arrival);
    report(problems);
    m_soFar.legs.push_back({std::exchange(m_seed, playSeed), {recordedAttempts(leg).back()}});
    m_left = std::move(worlds);
    m_set = std::move(set);
    m_number = *number;
    return history;
}

SavedPlay Journey::recordOf(const History& present) const {
    SavedPlay play = m_soFar;
    play.legs.push_back({m_seed, recordedAttempts(present)});
    play.moves = present.world().state.moves;
    return play;
}

Outing resume(const std::shared_ptr<const LevelSet>& set, const SavedPlay& play) {
    const std::optional<std::size_t> first = set->numberOf(play.firstLevel);
    if (!first) {
        throw InputError(set->path().string(), 1, "the level where this play began is no longer in the set");
    }
    Journey journey(set, *first, play.timekeeping);
    journey.aids() = play.aids;
    if (play.hasGoneBack) {
        journey.noteGoingBack();
    }
    History history = journey.begin(play.legs.front().seed);
    for (const Leg& leg : play.legs) {
        if (&leg != &play.legs.front()) {
            if (!departureOf(history.world())) {
                return {std::move(journey), std::move(history), true};
            }
            history = journey.travelFrom(history, leg.seed);
        }
        for (const std::string& attempt : leg.attempts) {
            if (&attempt != &leg.attempts.front()) {
                history.restart();
            }
            Problems shownByTheMoveCount("saved play");
            playMoves(history, parseMoves(attempt, shownByTheMoveCount.file()), shownByTheMoveCount);
        }
    }
    const bool hasGoneAstray = history.world().state.moves != play.moves;
    return {std::move(journey), std::move(history), hasGoneAstray};
}

} // namespace tumblewick
