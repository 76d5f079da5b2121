#include "app/together/party.hpp"

#include <fmt/format.h>

namespace tumblewick {
namespace {

std::string whereaboutsOfHost(const net::Host& host, const std::string& boundName) {
    constexpr std::size_t mostShown = 3;
    std::vector<std::string> names = boundName.empty() ? net::ownAddresses() : std::vector{boundName};
    names.resize(std::clamp<std::size_t>(names.size(), 1, mostShown), "127.0.0.1");
    for (std::string& name : names) {
        name = net::Address{name, host.port()}.text();
    }
    return fmt::format("Join at {}  ·  {}", joined(names, " or "),
                       host.code().empty() ? "no join code" : "code " + host.code());
}

} // namespace

Party::Party(Role role, Invitation invitation, std::string name)
    : m_invitation(std::move(invitation)), m_name(std::move(name)) {
    const std::optional<net::Address>& address = m_invitation.address;
    if (role == Role::Guest) {
        m_whereabouts = "The game at " + address.value().text();
    } else if (address) {
        m_host = std::make_unique<net::Host>(net::listenOn(*address), m_invitation.code);
        m_whereabouts = whereaboutsOfHost(*m_host, address->name);
    } else {
        m_host = std::make_unique<net::Host>(nullptr, "");
        m_whereabouts = "On this screen. Nobody else can join.";
    }
    resize(1);
}

void Party::resize(std::size_t players) {
    while (size() > players) {
        m_guests.pop_back();
    }
    while (size() < players) {
        const std::string name = size() == 0 ? m_name : fmt::format("Player {}", size() + 1);
        if (m_host) {
            m_guests.emplace_back(m_host->localLink(), net::Greeting{name});
        } else {
            // A shelf for each host, so that none can plant a level for another's game.
            const net::Address& address = m_invitation.address.value();
            m_guests.emplace_back(net::connectTo(address),
                                  net::Greeting{name, m_invitation.code, address.text()});
        }
    }
}

std::optional<std::size_t> Party::playerIn(std::size_t seat) const {
    for (std::size_t player = 0; player < size(); ++player) {
        const net::Lobby& seen = m_guests[player].lobby();
        if (!seen.seats.empty() && std::cmp_equal(seen.own, seat)) {
            return player;
        }
    }
    return std::nullopt;
}

std::vector<std::shared_ptr<net::RemotePlay>> Party::plays() const {
    std::vector<std::shared_ptr<net::RemotePlay>> all;
    for (const net::Guest& guest : m_guests) {
        if (!guest.play() || (!all.empty() && guest.play()->world().stage != all.front()->world().stage)) {
            return {};
        }
        all.push_back(guest.play());
    }
    return all;
}

void Party::update(float seconds) {
    if (m_host) {
        m_host->update(seconds);
        m_host->takeLog();
    }
    for (net::Guest& guest : m_guests) {
        guest.update(seconds);
    }
    if (m_guests.front().phase() == net::Guest::Phase::Gone) {
        resize(1);
    }
    for (auto guest = m_guests.begin() + 1; guest != m_guests.end();) {
        if (guest->phase() == net::Guest::Phase::Gone) {
            m_farewells.push_back(guest->farewell());
            guest = m_guests.erase(guest);
        } else {
            ++guest;
        }
    }
}

} // namespace tumblewick
