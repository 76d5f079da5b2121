#pragma once

#include "net/address.hpp"

#include <memory>

namespace tumblewick::net {

enum class Delivery : std::uint8_t {
    Sure, ///< Once, and in order.
    Quick ///< Perhaps not at all, but never after a later one.
};

/// One end of a connection. Destroying it closes that, after what is sure has been delivered.
class Link {
public:
    Link() = default;
    Link(const Link&) = delete;
    Link& operator=(const Link&) = delete;
    virtual ~Link() = default;

    virtual void send(const std::string& bytes, Delivery delivery) = 0;

    /// All that has come since the last call. It never waits.
    virtual std::vector<std::string> receive() = 0;

    /// It has been lost, or was never made.
    virtual bool isClosed() const = 0;

    /// Whether both ends are in this program.
    virtual bool isLocal() const { return false; }
};

class Listener {
public:
    Listener() = default;
    Listener(const Listener&) = delete;
    Listener& operator=(const Listener&) = delete;
    virtual ~Listener() = default;

    /// Call often: it also fetches what has come for its links. Returns those that are new.
    virtual std::vector<std::unique_ptr<Link>> accept() = 0;

    virtual std::uint16_t port() const = 0;
};

// In enet_links.cpp. Both throw InputError.
std::unique_ptr<Listener> listenOn(const Address& address);
std::unique_ptr<Link> connectTo(const Address& address);

/// In pipe.cpp: the two ends of a local link.
std::pair<std::unique_ptr<Link>, std::unique_ptr<Link>> makePipe();

} // namespace tumblewick::net
