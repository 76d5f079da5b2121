#include "render/table_show.hpp"

#include "boards/cards/orders.hpp"
#include "render/effects.hpp"
#include "render/flourishes.hpp"
#include "rules/card_tables.hpp"
#include "rules/timing.hpp"

#include <utility>

// How the cards of a table move.

namespace tumblewick {
namespace {

void easeSpot(Spot& spot, Spot goal, float rate, float seconds) {
    easeToward(spot.x, goal.x, rate, seconds);
    easeToward(spot.y, goal.y, rate, seconds);
}

void runDown(float& secondsLeft, float seconds) {
    secondsLeft = std::max(secondsLeft - seconds, 0.0F);
}

/// A hidden card's home is a secret, so it goes by where it lies.
std::int32_t backOf(const cards::Table& table, const CardActor& actor) {
    if (actor.card != none && table.rules().cards[actor.card].start.kind == cards::PlaceKind::Deck) {
        return table.rules().cards[actor.card].start.number;
    }
    if (actor.place.kind == cards::PlaceKind::Deck) {
        return actor.place.number;
    }
    const bool isUnknown = actor.back == none && actor.place.kind == cards::PlaceKind::Hand;
    return isUnknown ? table.deckOf(actor.place.number) : actor.back;
}

} // namespace

CardActor* TableShow::actorOf(std::int32_t card) {
    const auto found = std::ranges::find(m_actors, card, &CardActor::card);
    return card == none || found == m_actors.end() ? nullptr : &*found;
}

Spot TableShow::spotOf(const Moment& now, cards::Character character) {
    if (const CardActor* actor = actorOf(character.card)) {
        return actor->patch.centre;
    }
    const Felt& felt = now.painter.felt();
    return character.hero != none ? felt.heroOf(character.hero).centre
                                  : Spot{felt.size().x / 2, felt.size().y / 2};
}

void TableShow::reactToHarm(const Moment& now, const Event& event) {
    const cards::Note& note = event.note;
    const bool isHurt = event.kind == EventKind::Hurt;
    Tally tally{spotOf(now, note.target), (isHurt ? "\u2212" : "+") + std::to_string(note.value),
                isHurt ? 0xff7a6aU : 0x8cf58aU};
    if (note.value == 0) {
        tally = {tally.at, "0", 0xd0d8e8};
    }
    m_tallies.push_back(tally);
    CardActor* actor = actorOf(note.target.card);
    if (isHurt && actor != nullptr && now.table.designOf(actor->card).flashesOnHit) {
        actor->shaking = Moment::shakeSeconds;
        actor->flashing = Moment::shakeSeconds;
    } else if (isHurt && note.target.hero != none) {
        m_heroesShaking[note.target.hero] = Moment::shakeSeconds;
    }
}

void TableShow::react(const Moment& now, const Event& event, Particles& particles) {
    const cards::Note& note = event.note;
    const FeltPlace& place = now.painter.place();
    CardActor* actor = actorOf(event.kind == EventKind::Fall ? note.target.card : note.card);
    if (event.kind == EventKind::Hurt || event.kind == EventKind::Heal) {
        reactToHarm(now, event);
    } else if (event.kind == EventKind::Cast) {
        if (const std::optional<Flourish> flourish = flourishNames.find(event.text)) {
            addFlourish(particles, *flourish, place.pointAt(spotOf(now, note.target)), place.unit);
        }
        if (actor != nullptr && event.amount > 0 && actor->lunging == 0) {
            actor->lunging = Moment::lungeSeconds;
            actor->lungesAt = spotOf(now, note.target);
        }
    } else if (event.kind == EventKind::Fall) {
        addFlourish(particles, Flourish::Smoke, place.pointAt(spotOf(now, note.target)), place.unit);
        if (actor != nullptr && actor->face) {
            actor->lingering = Moment::shakeSeconds;
            actor->face->state.vitals.health = 0;
        }
    } else if (event.kind == EventKind::Refuse && actor != nullptr) {
        actor->shaking = Moment::shakeSeconds;
    } else if (event.kind == EventKind::Shuffle) {
        for (CardActor& shuffled : m_actors) {
            shuffled.shaking = shuffled.place == note.place ? Moment::shakeSeconds : shuffled.shaking;
        }
    }
}

Patch TableShow::goalOf(const Moment& now, CardActor& actor) {
    const Felt& felt = now.painter.felt();
    const CardGrip& grip = now.grip;
    Patch patch = felt.cardAt(actor.place, actor.position, cards::pileAt(now.seen.state, actor.place).size(),
                              actor.card == none ? nullptr : &now.table.designOf(actor.card));
    actor.isRaised = now.isPlanned(actor) || (actor.card != none && actor.card == grip.card);
    if (now.isPlanned(actor)) { // Large enough to read, however small its hand is drawn.
        const float readableWidth = 2.3F;
        const Patch hand = felt.raised(patch, actor.place);
        patch = hand.scaled(readableWidth / hand.size.x);
        patch.centre.y = std::max(patch.centre.y, (patch.size.y / 2) + 0.1F);
        return patch;
    }
    if (!now.isHeld(actor)) {
        return actor.isRaised ? felt.raised(patch, actor.place) : patch;
    }
    if (grip.isDragged && grip.pointer) { // Small over a target, which it would otherwise hide.
        return Patch{*grip.pointer, patch.size}.scaled(grip.target.isAnyone() ? 0.55F : 1);
    }
    // It stays clear of the rows, where it may be aimed.
    patch.centre.y += felt.isFar(actor.place) ? 0.4F : -0.4F;
    return {patch.centre, patch.scaled(1.1F).size};
}

void TableShow::move(const Moment& now, CardActor& actor, float seconds) {
    constexpr float handRate = 22;
    constexpr float flipsInSecond = 4;
    for (float* timer : {&actor.shaking, &actor.flashing, &actor.lunging, &actor.lingering}) {
        runDown(*timer, seconds);
    }
    if (actor.lingering > 0) {
        return;
    }
    if (actor.card != none) {
        const cards::CardState& state = now.seen.state.cards[actor.card];
        const bool isInHand = actor.place.kind == cards::PlaceKind::Hand;
        actor.face = {now.table.rules().cards[actor.card].design, state,
                      isInHand && state.cost > now.seen.state.hands[actor.place.number].mana};
    }
    actor.back = backOf(now.table, actor);
    const Patch goal = goalOf(now, actor);
    const float step = std::exchange(actor.isNew, false) ? secondsToSnap : seconds;
    const float ownTime = now.layout.valuesAt(actor.place).decimal("slide_time");
    const float slideSeconds =
        ownTime >= 0 ? ownTime : static_cast<float>(now.table.rules().slideTicks) / timing::ticksPerSecond;
    // All but a twentieth of the way is covered in the time.
    const float rate = actor.isSliding ? 3 / std::max(slideSeconds, 0.001F) : handRate;
    easeSpot(actor.patch.centre, goal.centre, rate, step);
    easeSpot(actor.patch.size, goal.size, rate, step);
    easeToward(actor.patch.turn, goal.turn, rate, step);
    const float wayLeft =
        std::hypot(goal.centre.x - actor.patch.centre.x, goal.centre.y - actor.patch.centre.y);
    actor.isSliding = actor.isSliding && wayLeft > 0.05F;
    easeToward(actor.height, actor.isRaised ? 0.3F : std::min(wayLeft * 0.3F, 0.6F), handRate, step);
    actor.faceUp =
        std::clamp(actor.faceUp + ((actor.card == none ? -step : step) * flipsInSecond), 0.0F, 1.0F);
}

void TableShow::draw(const TablePainter& painter, Particles& particles, const Frame& frame,
                     std::int32_t number, float seconds, bool isCalm) {
    const View& view = frame.current;
    const Stage& stage = *view.stage;
    Moment now{painter,
               stage.cardTable(number),
               view.cardTables[number],
               tableOf(view, number),
               tableInUse(view) == number ? frame.grip : CardGrip(),
               isCalm};
    if (now.grip.phase != CardGrip::Phase::Looking) {
        now.choices = cards::aimsOf(now.table, now.grip.card);
    }
    m_time += isCalm ? 0 : seconds;
    for (const Event& event : frame.events) {
        if (event.piece != nullptr && event.piece->isAboutCards() &&
            stage.roleOf(*event.piece).board == number) {
            react(now, event, particles);
        }
    }
    m_actors = recast(std::move(m_actors), now.seen.state, now.layout.places);
    for (CardActor& actor : m_actors) {
        const bool wasSliding = actor.isSliding;
        move(now, actor, seconds);
        if (wasSliding && !actor.isSliding && actor.place.kind == cards::PlaceKind::Zone) {
            addRipple(particles, painter.place().pointAt(actor.patch.centre) + raised(0.03F),
                      colorOf(0xfff6c0), 3.6F * painter.place().unit);
        }
    }
    for (auto& [hand, secondsLeft] : m_heroesShaking) {
        runDown(secondsLeft, seconds);
    }
    for (Tally& tally : m_tallies) {
        tally.age += seconds;
    }
    std::erase_if(m_tallies, [&](const Tally& tally) {
        return tally.age > Moment::tallySeconds || frame.jump != Jump::None;
    });

    drawPlaces(now);
    drawHeroes(now);
    drawTurnButton(now);
    drawCards(now);
    drawAim(now);
    drawTallies(now);
}

} // namespace tumblewick
