#include "net/seating.hpp"

#include "level/card_table.hpp"

#include <fmt/format.h>

#include <functional>

namespace tumblewick::net {
namespace {

std::ptrdiff_t countOnTeam(const std::vector<Seat*>& seats, const std::string& team) {
    return std::ranges::count(seats, team, &Seat::team);
}

} // namespace

Places placesOf(const Stage& stage) {
    Places places;
    for (const Hero hero : allHeroes) {
        if (stage.moverOf(hero) != none) {
            places.heroes.push_back(static_cast<std::int32_t>(hero));
        }
    }
    std::vector<cards::SideRules> sides;
    if (!stage.cardTables.empty()) {
        sides = stage.cardTable(0).rules.sides;
    }
    const auto computers = std::ranges::stable_partition(sides, std::not_fn(&cards::SideRules::isComputer));
    places.peoplesTeams = sides.size() - computers.size();
    std::ranges::transform(sides, std::back_inserter(places.teams), &cards::SideRules::name);
    return places;
}

std::string unusedName(const std::vector<Seat*>& others, std::string_view wanted) {
    std::string given = shownText(trimmed(wanted), longestName);
    std::ranges::replace(given, '\n', ' ');
    if (given.empty()) {
        given = "Guest";
    }
    std::string name = given; // Everyone who has not named their profile is Player 1.
    for (int copy = 2; std::ranges::count(others, name, &Seat::name) > 0; ++copy) {
        name = given == "Player 1" ? fmt::format("Player {}", copy) : fmt::format("{} ({})", given, copy);
    }
    return name;
}

void seatAll(const std::vector<Seat*>& seats, const Places& places) {
    std::vector<std::int32_t> free = places.heroes;
    for (Seat* seat : seats) {
        seat->hero = std::erase(free, seat->hero) > 0 ? seat->hero : none;
        seat->team = std::ranges::count(places.teams, seat->team) > 0 ? seat->team : "";
    }
    const std::span peoples(places.teams.data(), places.peoplesTeams);
    for (Seat* seat : seats) {
        if (seat->hero == none && !free.empty()) {
            seat->hero = free.front();
            free.erase(free.begin());
        }
        if (seat->team.empty() && !peoples.empty()) {
            seat->team = std::ranges::min(peoples, {},
                                          [&](const std::string& team) { return countOnTeam(seats, team); });
        }
    }
}

std::string teamForLatecomer(const std::vector<Seat*>& others, const Places& places,
                             const std::string& earlier) {
    std::string team;
    for (const std::string& offered : std::span(places.teams.data(), places.peoplesTeams)) {
        const bool isOpen = places.peoplesTeams == 1 || countOnTeam(others, offered) == 0;
        team = isOpen && (team.empty() || offered == earlier) ? offered : team;
    }
    return team;
}

} // namespace tumblewick::net
