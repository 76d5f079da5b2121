#pragma once

#include "net/link.hpp"
#include "net/remote_play.hpp"

#include <future>

namespace tumblewick::net {

struct Greeting {
    std::string name;
    std::string code;
    std::string shelf; ///< See bundleFile(). The host's own is that with no name.
};

/// One player's side of a connection.
class Guest {
public:
    enum class Phase : std::uint8_t { Knocking, InLobby, Loading, Playing, Gone };

    Guest(std::unique_ptr<Link> link, Greeting greeting);

    /// Call once for each picture.
    void update(double seconds);

    Phase phase() const;

    /// Why it is gone, for the player.
    const std::string& farewell() const { return m_farewell; }

    /// It has no seats until the host has let this player in.
    const Lobby& lobby() const { return m_lobby; }
    bool isLeader() const { return !m_lobby.seats.empty() && m_lobby.own == 0; }

    /// From 0 to 1, of a level that is being fetched.
    float partFetched() const;

    /// Null unless it is playing. Each level has a new one.
    const std::shared_ptr<RemotePlay>& play() const { return m_play; }

    void choose(const Choice& choice) { send(choice); }
    void lead(const Lead& lead);

private:
    void send(const Message& message);
    void leave(std::string farewell);
    void load();
    void finishLoading();

    void handle(const Goodbye& goodbye);
    void handle(const Lobby& lobby);
    void handle(const Offer& offer);
    void handle(const Chunk& chunk);
    void handle(const Beats& beats);

    std::unique_ptr<Link> m_link; ///< Null once it is gone.
    Greeting m_greeting;
    std::string m_farewell;
    Lobby m_lobby;
    std::optional<Offer> m_offer;
    std::optional<std::string> m_fetched; ///< While it is being fetched.
    std::future<std::shared_ptr<const Stage>> m_loading;
    std::shared_ptr<const Stage> m_stage;
    std::shared_ptr<RemotePlay> m_play;
};

} // namespace tumblewick::net
