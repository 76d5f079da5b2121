#include "base/problems.hpp"
#include "net/link.hpp"
#include "net/messages.hpp"

#include <enet/enet.h>

#include <cerrno>
#include <cstring>
#include <utility>

namespace tumblewick::net {
namespace {

constexpr std::size_t channelCount = 2; // One for each kind of delivery.
constexpr enet_uint32 silentMilliseconds = 10'000;

struct Inbox {
    std::vector<std::string> messages;
    bool isClosed = false;
};

/// A UDP port, which lasts as long as any of its links.
class Socket {
public:
    /// `host` is null if making it has failed.
    Socket(ENetHost* host, const Address& address, std::size_t largestMessage) : m_host(host) {
        if (m_host == nullptr) {
            throw InputError(address.text(), 1,
                             std::string("this port cannot be opened: ") + std::strerror(errno));
        }
        m_host->maximumPacketSize = largestMessage;
        m_host->maximumWaitingData = 4 * largestMessage;
    }

    Socket(const Socket&) = delete;
    Socket& operator=(const Socket&) = delete;

    ~Socket() {
        enet_host_flush(m_host);
        enet_host_destroy(m_host);
    }

    ENetHost& host() { return *m_host; }

    /// Calls `onConnect` with each peer that has no inbox yet.
    template <class OnConnect>
    void service(OnConnect onConnect) {
        constexpr int mostEvents = 4000; // So that a flood cannot hold up the game.
        ENetEvent event;
        for (int count = 0; count < mostEvents && enet_host_service(m_host, &event, 0) > 0; ++count) {
            auto* inbox = static_cast<Inbox*>(event.peer->data);
            if (event.type == ENET_EVENT_TYPE_CONNECT) {
                // ENet would drop quick messages as delay varies, but each of ours replaces the last.
                enet_peer_throttle_configure(event.peer, ENET_PEER_PACKET_THROTTLE_INTERVAL,
                                             ENET_PEER_PACKET_THROTTLE_SCALE, 0);
                onConnect(*event.peer);
            } else if (inbox != nullptr && event.type == ENET_EVENT_TYPE_RECEIVE) {
                inbox->messages.emplace_back(reinterpret_cast<const char*>(event.packet->data),
                                             event.packet->dataLength);
            } else if (inbox != nullptr) {
                inbox->isClosed = true;
                event.peer->data = nullptr;
            }
            enet_packet_destroy(event.packet);
        }
    }

private:
    ENetHost* m_host;
};

class EnetLink : public Link {
public:
    /// A guest's link has its socket to itself.
    EnetLink(std::shared_ptr<Socket> socket, ENetPeer& peer, bool isOfGuest)
        : m_socket(std::move(socket)), m_peer(peer), m_isOfGuest(isOfGuest) {
        m_peer.data = &m_inbox;
        enet_peer_timeout(&m_peer, 0, silentMilliseconds, silentMilliseconds);
    }

    ~EnetLink() override {
        if (!m_inbox.isClosed) {
            m_peer.data = nullptr;
            (m_isOfGuest ? enet_peer_disconnect_now : enet_peer_disconnect_later)(&m_peer, 0);
        }
    }

    void send(const std::string& bytes, Delivery delivery) override {
        if (m_inbox.isClosed) {
            return;
        }
        if (m_peer.state < ENET_PEER_STATE_CONNECTED) {
            m_early.push_back(bytes);
            return;
        }
        const enet_uint32 flags = delivery == Delivery::Sure ? ENET_PACKET_FLAG_RELIABLE : 0;
        ENetPacket* packet = enet_packet_create(bytes.data(), bytes.size(), flags);
        // The limit is meant for what comes in, but ENet holds what goes out to it too.
        const std::size_t limit = std::exchange(m_socket->host().maximumPacketSize, bytes.size());
        if (enet_peer_send(&m_peer, static_cast<enet_uint8>(delivery), packet) != 0) {
            enet_packet_destroy(packet);
        }
        m_socket->host().maximumPacketSize = limit;
        enet_host_flush(&m_socket->host());
    }

    std::vector<std::string> receive() override {
        if (m_isOfGuest) {
            m_socket->service([this](ENetPeer& /*peer*/) {
                for (const std::string& bytes : std::exchange(m_early, {})) {
                    send(bytes, Delivery::Sure);
                }
            });
        }
        return std::exchange(m_inbox.messages, {});
    }

    bool isClosed() const override { return m_inbox.isClosed; }

private:
    std::shared_ptr<Socket> m_socket;
    ENetPeer& m_peer;
    bool m_isOfGuest;
    Inbox m_inbox;
    std::vector<std::string> m_early; ///< Sent before the connection was made.
};

class EnetListener : public Listener {
public:
    explicit EnetListener(std::shared_ptr<Socket> socket) : m_socket(std::move(socket)) {}

    std::vector<std::unique_ptr<Link>> accept() override {
        std::vector<std::unique_ptr<Link>> links;
        m_socket->service(
            [&](ENetPeer& peer) { links.push_back(std::make_unique<EnetLink>(m_socket, peer, false)); });
        return links;
    }

    std::uint16_t port() const override { return m_socket->host().address.port; }

private:
    std::shared_ptr<Socket> m_socket;
};

ENetAddress resolved(const Address& address) {
    enet_initialize();
    ENetAddress number{ENET_HOST_ANY, address.port};
    if (!address.name.empty() && enet_address_set_host(&number, address.name.c_str()) != 0) {
        throw InputError(address.text(), 1, "no machine has this name");
    }
    return number;
}

} // namespace

std::unique_ptr<Listener> listenOn(const Address& address) {
    constexpr std::size_t mostPeers = 32;
    constexpr std::size_t largestTaken = 1U << 16U; // Well past our own limit, whose breach can then be told.
    const ENetAddress number = resolved(address);
    auto socket = std::make_shared<Socket>(enet_host_create(&number, mostPeers, channelCount, 0, 0), address,
                                           largestTaken);
    socket->host().duplicatePeers = mostPeers / 2; // One machine cannot take every place.
    return std::make_unique<EnetListener>(std::move(socket));
}

std::unique_ptr<Link> connectTo(const Address& address) {
    const ENetAddress number = resolved({address.name.empty() ? "localhost" : address.name, address.port});
    auto socket =
        std::make_shared<Socket>(enet_host_create(nullptr, 1, channelCount, 0, 0), address, largestFromHost);
    ENetPeer* peer = enet_host_connect(&socket->host(), &number, channelCount, 0);
    if (peer == nullptr) {
        throw InputError(address.text(), 1, "no connection can be made");
    }
    return std::make_unique<EnetLink>(std::move(socket), *peer, true);
}

} // namespace tumblewick::net
