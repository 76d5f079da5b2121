#pragma once

#include "render/card_actors.hpp"
#include "render/particles.hpp"
#include "rules/frame.hpp"

#include <map>

namespace tumblewick {

/// Animates and draws one card table in play.
class TableShow {
public:
    /// `number` is the table's place among Stage::cardTables. Call once for each frame.
    void draw(const TablePainter& painter, Particles& particles, const Frame& frame, std::int32_t number,
              float seconds, bool isCalm);

private:
    struct Moment;

    /// How much someone was hurt or healed.
    struct Tally {
        Spot at;
        std::string text;
        std::uint32_t color = 0;
        float age = 0;
    };

    // table_show.cpp
    CardActor* actorOf(std::int32_t card);
    Spot spotOf(const Moment& now, cards::Character character);
    void react(const Moment& now, const Event& event, Particles& particles);
    void reactToHarm(const Moment& now, const Event& event);
    static Patch goalOf(const Moment& now, CardActor& actor);
    static void move(const Moment& now, CardActor& actor, float seconds);

    // table_drawing.cpp
    static void drawPlaces(const Moment& now);
    void drawHeroes(const Moment& now) const;
    static void drawTurnButton(const Moment& now);
    void drawCards(const Moment& now) const;
    void drawCard(const Moment& now, const CardActor& actor) const;
    void drawAim(const Moment& now);
    void drawTallies(const Moment& now) const;

    std::vector<CardActor> m_actors;
    std::vector<Tally> m_tallies;
    std::map<std::int32_t, float> m_heroesShaking; ///< Seconds left, by hand.
    float m_time = 0;
};

/// What one frame is drawn from.
struct TableShow::Moment {
    const TablePainter& painter;
    const CardTable& layout;
    const SeenTable& seen;
    cards::Table table;
    CardGrip grip;
    bool isCalm = false;
    std::vector<cards::Character> choices; ///< Whom the card that is taken up can be aimed at.

    static constexpr float shakeSeconds = 0.4F;
    static constexpr float lungeSeconds = 0.4F;
    static constexpr float tallySeconds = 1.2F;

    bool isHeld(const CardActor& actor) const {
        return actor.card != none && actor.card == grip.card && grip.phase != CardGrip::Phase::Looking;
    }
    bool isPlanned(const CardActor& actor) const {
        return actor.place == cards::Place{cards::PlaceKind::Hand, seen.state.plan.hand} &&
               static_cast<std::int32_t>(actor.position) == seen.plannedPosition;
    }
};

} // namespace tumblewick
