#pragma once

#include "base/random.hpp"

#include <enet/enet.h>

#include <array>
#include <map>
#include <string>

namespace tumblewick::net {

/// Carries one guest's datagrams to a host on loopback, and back. In each direction it loses 5% and holds the
/// rest for 100 to 140 ms, so that they overtake each other.
class Relay {
public:
    Relay(std::uint16_t hostPort, std::uint64_t seed);
    Relay(const Relay&) = delete;
    Relay& operator=(const Relay&) = delete;
    ~Relay();

    /// For the guest to connect to.
    std::uint16_t port() const { return m_port; }

    void pass(int milliseconds);

    /// From now on it loses everything.
    void cut() { m_lossPercent = 100; }

    int lost() const { return m_lost; }
    int overtaken() const { return m_overtaken; }

    /// Both ways, with the headers of UDP and IP.
    std::int64_t bytes() const { return m_bytes; }

private:
    struct End {
        ENetSocket socket = ENET_SOCKET_NULL;
        ENetAddress peer{};
        std::multimap<int, std::string> outgoing; ///< By when each is due.
    };

    void carry(End& from, End& to);

    std::array<End, 2> m_ends; ///< The guest's, and the host's.
    std::uint16_t m_port = 0;
    Random m_random;
    int m_now = 0;
    int m_lossPercent = 5;
    int m_lost = 0;
    int m_overtaken = 0;
    std::int64_t m_bytes = 0;
};

} // namespace tumblewick::net
