#include "support/net_relay.hpp"

#include <stdexcept>

namespace tumblewick::net {

Relay::Relay(std::uint16_t hostPort, std::uint64_t seed) : m_random{seed} {
    ENetAddress loopback{};
    enet_address_set_host_ip(&loopback, "127.0.0.1");
    for (End& end : m_ends) {
        end.socket = enet_socket_create(ENET_SOCKET_TYPE_DATAGRAM);
        end.peer = {loopback.host, hostPort};
        if (enet_socket_bind(end.socket, &loopback) != 0) {
            throw std::runtime_error("the relay has no port");
        }
        enet_socket_set_option(end.socket, ENET_SOCKOPT_NONBLOCK, 1);
    }
    enet_socket_get_address(m_ends[0].socket, &loopback);
    m_port = loopback.port;
}

Relay::~Relay() {
    for (const End& end : m_ends) {
        enet_socket_destroy(end.socket);
    }
}

void Relay::carry(End& from, End& to) {
    constexpr int headerBytes = 28;
    std::array<char, ENET_PROTOCOL_MAXIMUM_MTU> space{};
    ENetBuffer buffer{space.data(), space.size()};
    for (int size = 0; (size = enet_socket_receive(from.socket, &from.peer, &buffer, 1)) > 0;) {
        const int due = m_now + 100 + m_random.below(41);
        m_bytes += size + headerBytes;
        if (m_random.below(100) < m_lossPercent) {
            ++m_lost;
            continue;
        }
        m_overtaken += to.outgoing.upper_bound(due) == to.outgoing.end() ? 0 : 1;
        to.outgoing.emplace(due, std::string(space.data(), size));
    }
    while (!to.outgoing.empty() && to.outgoing.begin()->first <= m_now) {
        std::string& bytes = to.outgoing.begin()->second;
        const ENetBuffer datagram{bytes.data(), bytes.size()};
        enet_socket_send(to.socket, &to.peer, &datagram, 1);
        to.outgoing.erase(to.outgoing.begin());
    }
}

void Relay::pass(int milliseconds) {
    m_now += milliseconds;
    carry(m_ends[0], m_ends[1]);
    carry(m_ends[1], m_ends[0]);
}

} // namespace tumblewick::net
