#pragma once

#include "net/glimpse.hpp"
#include "net/told.hpp"
#include "net/wish.hpp"

#include <deque>

namespace tumblewick::net {

/// The one true world, and the players who share it. Each is known by a number of the caller's.
class SharedPlay {
public:
    explicit SharedPlay(std::shared_ptr<const Stage> stage, Arrival arrival = {});

    const World& world() const { return m_world; }
    std::int64_t beat() const { return m_beat; }

    /// With that hero if it is free, or else with any that is. The team never changes, or it could be used
    /// to peek.
    void join(int player, std::int32_t hero, const std::string& team);

    /// Its hero stays where it is, for another to take.
    void leave(int player) { m_players.erase(player); }

    std::int32_t heroOf(int player) const { return m_players.at(player).standing.hero; }

    /// Those that have come before are passed over. Throws Breach.
    void take(int player, const Wishes& wishes);

    /// Unless it has restarted since that beat.
    void restart(std::int64_t seen);

    /// A card table deals without waiting for anyone. Call once all can see it.
    void letTableRun();

    void runBeat();

    Glimpse glimpseFor(int player) const;

    /// Of the last beat.
    std::vector<Told> eventsFor(int player) const { return tell(m_report.events, player); }

    /// What the level said as it started, unless play has moved on.
    std::vector<Told> greetingFor(int player) const;

private:
    struct Player {
        Standing standing;
        std::vector<std::int32_t> sides;
        std::deque<Wish> wishes;
        int beatsWaited = 0;
    };

    /// The last beats at which it changed in a way that makes an order stale.
    struct TableTimes {
        std::int32_t side = none;
        std::int64_t turnBegan = 0;
        std::int64_t ordered = 0;
    };

    std::vector<Told> tell(const std::vector<Event>& events, int player) const;
    void start();
    void noteChanges();
    bool isFree(Hero hero) const;
    void giveFreeHero(Player& player, std::int32_t wanted);
    bool isOutOfTurn(const Player& player, const Wish& wish) const;
    Fate fateOfWish(const Player& player, const Input& input) const;
    std::optional<Input> nextInputOf(Player& player);

    std::shared_ptr<const Stage> m_stage;
    Arrival m_arrival;
    World m_world;
    TickReport m_report;
    std::map<int, Player> m_players;
    std::vector<TableTimes> m_tables;
    Shared<Grid<Tile>> m_tilesListed; ///< Those that the glimpse has.
    Glimpse m_public;
    std::vector<Event> m_openingEvents;
    std::int64_t m_beat = 0;
    std::int64_t m_startedAt = 0;
    std::int32_t m_restarts = 0;
    bool m_isWaiting = true;
    bool m_mustRestart = false;
};

} // namespace tumblewick::net
