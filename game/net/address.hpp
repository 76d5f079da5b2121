#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

namespace tumblewick::net {

constexpr std::uint16_t usualPort = 24817;

struct Address {
    std::string name; ///< Or an IPv4 number. Empty, for a host, is all of this machine's.
    std::uint16_t port = usualPort;

    std::string text() const { return (name.empty() ? "" : name + ":") + std::to_string(port); }
};

/// "PORT", "ADDRESS" or "ADDRESS:PORT". A space will do for the colon, which the keys on the screen lack.
std::optional<Address> parseAddress(std::string_view text);

/// By which others on its networks can reach this machine.
std::vector<std::string> ownAddresses();

/// Six letters and digits, none of which looks like another.
std::string freshJoinCode();

/// All 64 bits are from the system, since 32 could be found by trying each against the cards that show.
std::uint64_t secretSeed();

} // namespace tumblewick::net
