#include "net/address.hpp"

#include "base/text.hpp"

#include <arpa/inet.h>
#include <ifaddrs.h>
#include <net/if.h>

#include <algorithm>
#include <array>
#include <random>

namespace tumblewick::net {

std::optional<Address> parseAddress(std::string_view text) {
    text = trimmed(text);
    const std::size_t separator = text.find_last_of(": ");
    const bool hasBoth = separator != std::string_view::npos;
    if (!hasBoth && !std::ranges::all_of(text, isDigit)) {
        return Address{std::string(text)};
    }
    const std::optional<std::int64_t> port = parseInteger(hasBoth ? text.substr(separator + 1) : text);
    if (!port || *port < 0 || *port > UINT16_MAX) {
        return std::nullopt;
    }
    return Address{std::string(trimmed(text.substr(0, hasBoth ? separator : 0))),
                   static_cast<std::uint16_t>(*port)};
}

std::vector<std::string> ownAddresses() {
    std::vector<std::string> addresses;
    ifaddrs* first = nullptr;
    if (getifaddrs(&first) != 0) {
        return addresses;
    }
    for (const ifaddrs* entry = first; entry != nullptr; entry = entry->ifa_next) {
        const bool isOutward = (entry->ifa_flags & IFF_UP) != 0 && (entry->ifa_flags & IFF_LOOPBACK) == 0;
        if (isOutward && entry->ifa_addr != nullptr && entry->ifa_addr->sa_family == AF_INET) {
            std::array<char, INET_ADDRSTRLEN> text{};
            inet_ntop(AF_INET, &reinterpret_cast<const sockaddr_in*>(entry->ifa_addr)->sin_addr, text.data(),
                      text.size());
            addresses.emplace_back(text.data());
        }
    }
    freeifaddrs(first);
    return addresses;
}

std::string freshJoinCode() {
    constexpr std::string_view letters = "ACDEFHJKLMNPRTUVWXY3479";
    constexpr std::size_t length = 6;
    std::string code;
    for (std::uint64_t bits = secretSeed(); code.size() < length; bits /= letters.size()) {
        code += letters[bits % letters.size()];
    }
    return code;
}

std::uint64_t secretSeed() {
    std::random_device system;
    return std::uniform_int_distribution<std::uint64_t>()(system);
}

} // namespace tumblewick::net
