#include "boards/cards/orders.hpp"
#include "render/table_decals.hpp"
#include "render/table_show.hpp"

// How a table in play is drawn, from the felt up.

namespace tumblewick {
namespace {

constexpr std::uint32_t chosenColor = 0xffd45c;
constexpr std::uint32_t choiceColor = 0xff7a6a;
constexpr std::uint32_t playableColor = 0x9cffd8;

float shakeAt(float secondsLeft, bool isCalm) {
    return isCalm ? 0 : 0.35F * secondsLeft * std::sin(secondsLeft * 60);
}

bool isPlayable(const cards::Table& table, std::int32_t card) {
    const std::vector<cards::Place> places =
        cards::isAtHand(table, card) ? cards::placesFor(table, card) : std::vector<cards::Place>();
    return !places.empty() && places.front().kind == cards::PlaceKind::Zone;
}

/// Higher ones are drawn over lower ones.
int layerOf(const CardActor& actor) {
    if (actor.isSliding || actor.lunging > 0) {
        return 4;
    }
    if (actor.isRaised) {
        return 3;
    }
    return actor.place.kind == cards::PlaceKind::Hand ? 2 : 1;
}

} // namespace

void TableShow::drawPlaces(const Moment& now) {
    now.painter.drawEmblem();
    const CardGrip& grip = now.grip;
    const bool holdsCard = grip.phase != CardGrip::Phase::Looking && cards::isAtHand(now.table, grip.card);
    const std::vector<cards::Place> takers =
        holdsCard ? cards::placesFor(now.table, grip.card) : std::vector<cards::Place>();
    for (const cards::Place place : now.layout.places) {
        if (place.kind != cards::PlaceKind::Hand) {
            const float light = grip.place == place ? 1 : 0.3F;
            now.painter.drawPlace(place, cards::pileAt(now.seen.state, place).empty(),
                                  std::ranges::find(takers, place) != takers.end() ? light : 0);
        }
    }
}

void TableShow::drawHeroes(const Moment& now) const {
    const TablePainter& painter = now.painter;
    for (std::int32_t hand = 0; hand < std::ssize(now.seen.state.hands); ++hand) {
        const cards::HandState& state = now.seen.state.hands[hand];
        if (!state.said.empty()) {
            const Patch speech = painter.felt().speechOf(hand);
            painter.draw(speechDecal(state.said, speech.size), speech);
        }
        if (showsHero(now.table.rules(), hand)) {
            const cards::Character hero{.hero = hand};
            const float shaking = m_heroesShaking.contains(hand) ? m_heroesShaking.at(hand) : 0;
            Patch patch = painter.felt().heroOf(hand);
            patch.centre.x += shakeAt(shaking, now.isCalm);
            if (std::ranges::find(now.choices, hero) != now.choices.end()) {
                painter.drawHalo(patch.scaled(1.04F), 0,
                                 {colorOf(now.grip.target == hero ? chosenColor : choiceColor)});
            }
            painter.drawHero(now.table, hand, patch,
                             state.hasFallen
                                 ? Paint{.wash = Vector3(0.2F), .washStrength = 0.6F}
                                 : Paint{.wash = colorOf(0xff3020), .washStrength = 1.5F * shaking});
        }
        painter.drawMana(now.table, hand);
    }
}

void TableShow::drawTurnButton(const Moment& now) {
    const cards::TableState& state = now.seen.state;
    if (state.side == none || state.result != BoardResult::Playing) {
        return;
    }
    const bool isTheirs = now.table.rules().sides[state.side].isComputer || now.seen.isAnothersTurn;
    const bool isLive = !isTheirs && !state.isBusy();
    const Patch patch = now.painter.felt().turnButton();
    const bool isUnderPointer = isLive && now.grip.pointer && patch.contains(*now.grip.pointer);
    now.painter.draw(buttonDecal(isTheirs ? "Their turn" : "End turn", patch.size, isLive),
                     patch.scaled(isUnderPointer ? 1.06F : 1));
}

void TableShow::drawCard(const Moment& now, const CardActor& actor) const {
    const TablePainter& painter = now.painter;
    Patch patch = actor.patch;
    // Out fast, so that it arrives with the sound, and back slowly.
    const float lunged = 1 - (actor.lunging / Moment::lungeSeconds);
    const float reach = 0.7F * smoothStep(0, 0.2F, lunged) * smoothStep(1, 0.3F, lunged);
    patch.centre = {mix(patch.centre.x, actor.lungesAt.x, reach) + shakeAt(actor.shaking, now.isCalm),
                    mix(patch.centre.y, actor.lungesAt.y, reach)};
    patch.size.x *= std::abs(std::cos(pi * actor.faceUp));
    const float height = actor.height + reach + (0.4F * std::sin(pi * actor.faceUp));

    if (actor.place.kind != cards::PlaceKind::Deck || actor.position == 0 || layerOf(actor) > 2) {
        Patch shadow = patch.scaled(0.92F);
        shadow.centre = {patch.centre.x + 0.04F + (0.3F * height), patch.centre.y + 0.06F + (0.3F * height)};
        painter.drawHalo(shadow, 0, {.tint = Vector3::ZERO, .opacity = 0.35F});
    }
    const cards::Character self{.card = actor.card};
    if (now.isHeld(actor) || now.isPlanned(actor)) {
        painter.drawHalo(patch, height, {colorOf(now.layout.valuesAt(actor.place).tint("highlight_color"))});
    } else if (actor.card != none && std::ranges::find(now.choices, self) != now.choices.end()) {
        painter.drawHalo(patch, height, {colorOf(now.grip.target == self ? chosenColor : choiceColor)});
    } else if (now.choices.empty() && isPlayable(now.table, actor.card)) {
        painter.drawHalo(patch.scaled(0.97F), height,
                         {.tint = colorOf(playableColor), .opacity = 0.8F + (0.2F * std::sin(m_time * 4))});
    }
    if (actor.faceUp > 0.5F && actor.face) {
        painter.drawFace(*actor.face, patch, height, {.washStrength = now.isCalm ? 0 : 2 * actor.flashing});
    } else {
        painter.drawBack(actor.back, patch, height);
    }
}

void TableShow::drawCards(const Moment& now) const {
    constexpr std::size_t edgesShown = 5;
    constexpr std::size_t mostShownOfRow = 60;
    std::vector<const CardActor*> shown;
    for (const CardActor& actor : m_actors) {
        const std::size_t count = cards::pileAt(now.seen.state, actor.place).size();
        const std::size_t most = actor.place.kind == cards::PlaceKind::Deck ? edgesShown : mostShownOfRow;
        const bool isBuried = actor.position % (1 + (count / most)) != 0 && actor.position + 2 < count;
        if (!isBuried || layerOf(actor) > 2 || actor.lingering > 0) {
            shown.push_back(&actor);
        }
    }
    std::ranges::stable_sort(shown, {}, [](const CardActor* actor) { return layerOf(*actor); });
    for (const CardActor* actor : shown) {
        drawCard(now, *actor);
    }
}

void TableShow::drawAim(const Moment& now) {
    constexpr float dotSpacing = 0.42F;
    const auto aims = [&](const CardActor& actor) {
        return now.isPlanned(actor) || (now.isHeld(actor) && now.grip.phase == CardGrip::Phase::Aiming);
    };
    const auto aimer = std::ranges::find_if(m_actors, aims);
    if (aimer == m_actors.end()) {
        return;
    }
    const cards::Character target = now.isPlanned(*aimer) ? now.seen.state.plan.target : now.grip.target;
    const std::optional<Spot> pointer = now.isPlanned(*aimer) ? std::nullopt : now.grip.pointer;
    const std::optional<Spot> end = target.isAnyone() ? spotOf(now, target) : pointer;
    if (!end) {
        return;
    }
    const Spot start = aimer->patch.centre;
    const float length = std::hypot(end->x - start.x, end->y - start.y);
    const Paint paint{colorOf(target.isAnyone() ? chosenColor : 0xffffff)};
    for (int dot = 0; static_cast<float>(dot + 1) * dotSpacing < length; ++dot) {
        const float along = (static_cast<float>(dot) + std::fmod(m_time * 2.5F, 1.0F)) * dotSpacing / length;
        const Spot at{mix(start.x, end->x, along), mix(start.y, end->y, along)};
        if (!aimer->patch.contains(at)) {
            now.painter.draw(dotDecal(), {at, {0.24F, 0.24F}}, 0.3F + std::sin(pi * along), paint);
        }
    }
    now.painter.draw(dotDecal(), {*end, {0.46F, 0.46F}}, 0.3F, paint);
}

void TableShow::drawTallies(const Moment& now) const {
    constexpr Spot size{2.4F, 1.3F};
    for (const Tally& tally : m_tallies) {
        const float age = tally.age / Moment::tallySeconds;
        const Patch patch{{tally.at.x, tally.at.y - (0.7F * age)}, size};
        now.painter.draw(wordsDecal(tally.text, size, true),
                         patch.scaled(0.5F + (0.5F * smoothStep(0, 0.12F, age))), 0.6F,
                         {.tint = colorOf(tally.color), .opacity = smoothStep(1, 0.7F, age)});
    }
}

} // namespace tumblewick
