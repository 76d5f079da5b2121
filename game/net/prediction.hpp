#pragma once

#include "net/glimpse.hpp"
#include "net/wish.hpp"

#include <deque>

namespace tumblewick::net {

/// The world as it will be once the host has taken this player's wishes. Only the player's own hero is shown
/// from it, with what that pushes and the board that it plays.
///
/// It is timed from the player's last input and not by the host's clock, so a wish that is slow to arrive
/// never moves the hero back.
class Prediction {
public:
    const World& world() const { return m_world; }
    const Standing& standing() const { return m_standing; }

    /// Whether the world's controlled hero, or its board, is the player's.
    bool hasHands() const;

    /// Starts again from what the host knew at that beat.
    void rebase(Sight latest, std::int64_t beat, const std::deque<Wish>& untaken);

    /// One tick. The sounds of the hero's own steps and pushes go to `events`.
    void step(const std::optional<Wish>& wish, std::vector<Event>& events);

    /// Whether step() has given this event of the host's already.
    bool hasSounded(const Event& event) const;

    void overlay(View& view) const;

    /// Gives back what has come to rest in the same place here.
    void handBack(const View& shown);

private:
    Input inputFor(const Wish& wish) const { return inputOf(wish, m_world.state.controlled); }
    const Mover* hero() const;
    bool isBusy() const;
    void run(std::span<const Input> inputs);
    void replay(const Wish& wish);
    void noteHero();
    void overlayBoard(View& view) const;

    World m_world;
    Standing m_standing;
    TickReport m_report;
    std::int64_t m_ticksSinceWish = 0;
    std::set<std::int32_t> m_borrowed; ///< The objects that are shown from here and not from the host.
    std::optional<Mover> m_hero;       ///< As it last was in play: only the host says who dies or leaves.
};

} // namespace tumblewick::net
