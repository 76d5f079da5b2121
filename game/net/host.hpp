#pragma once

#include "net/feed.hpp"
#include "net/seating.hpp"
#include "net/shared_play.hpp"
#include "play/level_set.hpp"
#include "play/tick_clock.hpp"

#include <list>

namespace tumblewick::net {

/// The set that is hosted when none is named.
Path usualSharedSet();

/// Runs the lobby and the levels for all who connect. Its own players are guests like any other, on local
/// links.
class Host {
public:
    /// With no listener, only local guests can come. With no code, anyone may.
    Host(std::unique_ptr<Listener> listener, std::string code);
    Host(const Host&) = delete;
    Host& operator=(const Host&) = delete;

    /// It tells the guests.
    ~Host();

    /// 0 if it does not listen.
    std::uint16_t port() const { return m_listener ? m_listener->port() : 0; }
    const std::string& code() const { return m_code; }

    /// The other end of a new local link.
    std::unique_ptr<Link> localLink();

    /// Chooses the set's first level, and begins it if there is no other.
    void startWith(const std::shared_ptr<const LevelSet>& set);

    /// Ends any play. If the level cannot be played, the lobby says why.
    void choose(std::shared_ptr<const LevelSet> set, std::size_t number);
    const std::shared_ptr<const LevelSet>& set() const { return m_set; }
    const std::string& trouble() const { return m_lobby.trouble; }

    void begin(const Arrival& arrival = {});

    /// Call often.
    void update(double seconds);

    /// Null in the lobby.
    const SharedPlay* play() const { return m_play ? &*m_play : nullptr; }

    /// Who has come, gone or been dropped since the last call.
    std::vector<std::string> takeLog() { return std::exchange(m_log, {}); }

private:
    struct Member {
        int number = 0;
        std::unique_ptr<Link> link; ///< Null once it has gone.
        std::optional<Seat> seat;   ///< Once it has been let in.
        std::optional<Feed> feed;   ///< Once it has the level.
        std::string lobbySent;
        std::size_t bytesFetched = 0;
        double secondsAtDoor = 0;
        double allowance = 0; ///< Of messages.
    };

    void admit(std::unique_ptr<Link> link);
    void listenTo(Member& member, double seconds);
    void dismiss(Member& member, const std::string& reason);
    std::string refusalOf(const Hello& hello, const Link& link);
    std::vector<Seat*> seats();
    bool isCurrent(std::int32_t play) const;
    void offerTo(Member& member);
    void stop();
    void runBeat();
    void followTravel();
    void sendBeats();
    void sendLobbies();

    void handle(Member& member, const Hello& hello);
    void handle(Member& member, const Choice& choice);
    void handle(Member& member, const Lead& lead);
    void handle(Member& member, const Fetch& fetch);
    void handle(Member& member, const Ready& ready);
    void handle(Member& member, const Wishes& wishes);
    void handle(Member& member, const Restart& restart);

    std::unique_ptr<Listener> m_listener;
    std::string m_code;
    std::list<Member> m_members; ///< The leader is the first with a seat.
    int m_memberCount = 0;
    std::shared_ptr<const LevelSet> m_set;
    Lobby m_lobby; ///< Without its seats.
    Places m_places;
    std::optional<SharedPlay> m_play;
    Offer m_offer;
    std::string m_bundle;
    std::map<std::string, Seat> m_departed; ///< From this play, by name.
    TickClock m_clock;
    std::int64_t m_beatSent = 0;
    int m_beatsSinceTravel = 0;
    std::vector<std::string> m_log;
};

} // namespace tumblewick::net
