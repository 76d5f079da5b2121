#pragma once

#include "net/messages.hpp"
#include "rules/stage.hpp"

namespace tumblewick::net {

/// What a level has for players to choose from.
struct Places {
    std::vector<std::int32_t> heroes;
    std::vector<std::string> teams; ///< Of its first card table: people's, and then the computer's.
    std::size_t peoplesTeams = 0;
};

Places placesOf(const Stage& stage);

/// The wanted name, made safe to show, with a number after it if another has it.
std::string unusedName(const std::vector<Seat*>& others, std::string_view wanted);

/// Each keeps what the level has for it, and otherwise gets a free hero and the emptiest of people's teams.
void seatAll(const std::vector<Seat*>& seats, const Places& places);

/// For one who comes once cards are dealt: a team that nobody is on, by choice the one that it had; or the
/// only one; or else none, since it could look at a friend's opponent's hand.
std::string teamForLatecomer(const std::vector<Seat*>& others, const Places& places,
                             const std::string& earlier);

} // namespace tumblewick::net
