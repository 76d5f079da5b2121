#pragma once

#include "net/guest.hpp"
#include "net/host.hpp"

namespace tumblewick {

struct Invitation {
    std::optional<net::Address> address; ///< With none, a host does not listen.
    std::string code;
};

/// The players at this screen, and the host too if it is here.
class Party {
public:
    enum class Role : std::uint8_t { Host, Guest };

    /// It starts with one player. Throws InputError.
    Party(Role role, Invitation invitation, std::string name);

    /// Null if it is elsewhere.
    net::Host* host() { return m_host.get(); }
    const Invitation& invitation() const { return m_invitation; }

    std::size_t size() const { return m_guests.size(); }

    /// Throws InputError.
    void resize(std::size_t players);

    net::Guest& guest(std::size_t player) { return m_guests.at(player); }
    const net::Lobby& lobby() const { return m_guests.front().lobby(); }

    /// The player here who has that seat.
    std::optional<std::size_t> playerIn(std::size_t seat) const;

    /// One for each player, all of one level; or none.
    std::vector<std::shared_ptr<net::RemotePlay>> plays() const;

    /// How others can come, or where the host is.
    const std::string& whereabouts() const { return m_whereabouts; }

    void update(float seconds);

    /// Why any but the first player has gone, since the last call.
    std::vector<std::string> takeFarewells() { return std::exchange(m_farewells, {}); }

private:
    Invitation m_invitation;
    std::string m_name;
    std::string m_whereabouts;
    std::unique_ptr<net::Host> m_host;
    std::vector<net::Guest> m_guests;
    std::vector<std::string> m_farewells;
};

} // namespace tumblewick
