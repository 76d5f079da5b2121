#include "level/felt.hpp"

#include "level/card_columns.hpp"

#include <cmath>
#include <numbers>

namespace tumblewick {
namespace {

using cards::Place;
using cards::PlaceKind;

constexpr float middleOfPlay = 7.9F; ///< Between the heroes on the left and the decks on the right.

constexpr float nearHandScale = 1.12F;
constexpr float edgeRoom = 0.12F;

/// A coordinate below 0 asks for the usual one.
Spot givenOr(const Values& values, std::string_view across, std::string_view down, Spot usual) {
    const Spot given{values.decimal(across), values.decimal(down)};
    return {given.x < 0 ? usual.x : given.x, given.y < 0 ? usual.y : given.y};
}

float keptWithin(float centre, float size, float room) {
    return size >= room ? room / 2 : std::clamp(centre, size / 2, room - (size / 2));
}

} // namespace

bool Patch::contains(Spot spot) const {
    const Spot away{spot.x - centre.x, spot.y - centre.y};
    const float across = (away.x * std::cos(turn)) + (away.y * std::sin(turn));
    const float down = (away.y * std::cos(turn)) - (away.x * std::sin(turn));
    return std::abs(across) <= size.x / 2 && std::abs(down) <= size.y / 2;
}

Felt::Felt(const Piece& table)
    : m_piece(table), m_table(*table.table),
      m_depth(width * static_cast<float>(table.area().height()) / static_cast<float>(table.area().width())) {}

float Felt::setting(Place place, std::string_view name) const {
    return m_table.valuesAt(place).decimal(name);
}

/// The first of each kind is the player's and the second the opponent's, as in a duel.
Spot Felt::usualCentreOf(Place place) const {
    const cards::TableRules& rules = m_table.rules;
    if (place.kind == PlaceKind::Deck) {
        const bool isFaceUp = rules.decks[place.number].isFaceUp;
        const auto rank = std::ranges::count(rules.decks.begin(), rules.decks.begin() + place.number,
                                             isFaceUp, &cards::DeckRules::isFaceUp);
        return {isFaceUp ? 13.75F : 15.1F,
                rank == 0 ? m_depth - 1.3F : (1.8F * static_cast<float>(rank)) - 0.6F};
    }
    const auto later = static_cast<float>(place.number - 2);
    if (place.number > 1) {
        return {std::min(middleOfPlay - 3 + (2 * later), width), m_depth / 2};
    }
    if (place.kind == PlaceKind::Hand) {
        return {middleOfPlay, place.number == 0 ? m_depth - 1.42F : 0.72F};
    }
    if (rules.zones.size() == 1) {
        return {middleOfPlay, m_depth * 0.42F};
    }
    return {middleOfPlay, m_depth * (place.number == 0 ? 0.555F : 0.293F)};
}

Spot Felt::centreOf(Place place) const {
    return givenOr(m_table.valuesAt(place), "x", "y", usualCentreOf(place));
}

float Felt::scaleOf(Place place) const {
    if (const float given = setting(place, "card_scale"); given > 0) {
        return given;
    }
    if (place.kind == PlaceKind::Hand) {
        return centreOf(place).y < 1 ? 0.55F : nearHandScale;
    }
    return place.kind == PlaceKind::Deck ? 0.76F : 0.97F;
}

Patch Felt::patchOf(Place place) const {
    Patch patch = Patch{centreOf(place), usualCard}.scaled(scaleOf(place));
    if (place.kind == PlaceKind::Hand) {
        patch.size.x = setting(place, "max_width");
    } else if (place.kind == PlaceKind::Zone) {
        patch.size = parseSize(m_table.valuesAt(place).text("size")).value_or(patch.size);
    }
    return patch;
}

Patch Felt::cardAt(Place place, std::size_t position, std::size_t count, const cards::Design* design) const {
    const Spot size = design == nullptr ? usualCard : parseSize(design->size).value_or(usualCard);
    float scale = scaleOf(place);
    if (place.kind == PlaceKind::Hand && m_table.valuesAt(place).text("layout") != "pile") {
        // A full hand's cards shrink a little before they overlap, which would hide their costs.
        constexpr float mostShrinking = 0.55F;
        const float gaps = std::max(static_cast<float>(count) - 1, 0.0F);
        const float wanted = scale * (usualCard.x + (gaps * setting(place, "spacing")));
        scale *= std::clamp((setting(place, "max_width") - edgeRoom) / wanted, mostShrinking, 1.0F);
    }
    Patch card = Patch{centreOf(place), size}.scaled(scale);
    if (place.kind == PlaceKind::Deck || m_table.valuesAt(place).text("layout") == "pile") {
        constexpr float tallestPile = 0.3F;
        const float step = place.kind == PlaceKind::Deck ? setting(place, "spread") : 0.03F;
        card.centre.y -=
            static_cast<float>(position) * std::min(step, tallestPile / static_cast<float>(count));
        card.turn = place.kind == PlaceKind::Zone ? 0.08F * std::sin(2.4F * static_cast<float>(position)) : 0;
        return card;
    }
    const float gaps = std::max(static_cast<float>(count) - 1, 1.0F);
    const float room = std::max(patchOf(place).size.x - (usualCard.x * scale) - edgeRoom, 0.0F);
    const float fromMiddle = static_cast<float>(position) - ((static_cast<float>(count) - 1) / 2);
    card.centre.x += fromMiddle * std::min(setting(place, "spacing") * scale, room / gaps);
    if (place.kind == PlaceKind::Hand) {
        constexpr float widestFan = 60;
        const float way = isFar(place) ? -1 : 1;
        const float towardEnd = 2 * fromMiddle / gaps;
        const float degrees = std::clamp(setting(place, "fan"), -widestFan / gaps, widestFan / gaps);
        card.turn = way * fromMiddle * degrees * std::numbers::pi_v<float> / 180;
        card.centre.y += way * setting(place, "arc") * scale * ((towardEnd * towardEnd) - 0.5F);
    }
    return card;
}

std::vector<Patch> Felt::sampleFan(std::int32_t hand) const {
    constexpr int mostShown = 10;
    const auto count =
        static_cast<std::size_t>(std::clamp(m_table.rules.hands[hand].startWith, 1, mostShown));
    std::vector<Patch> fan;
    for (std::size_t position = 0; position < count; ++position) {
        fan.push_back(cardAt({PlaceKind::Hand, hand}, position, count, nullptr));
    }
    return fan;
}

Patch Felt::raised(Patch card, Place place) const {
    constexpr float usualGrowth = 1.8F;
    const bool isInHand = place.kind == PlaceKind::Hand;
    // The far hand is small only to save room, and its cards must be as readable as the near one's.
    const float regained = setting(place, "card_scale") > 0 ? 1 : nearHandScale / scaleOf(place);
    card = card.scaled(isInHand ? setting(place, "hover_scale") * regained : usualGrowth / scaleOf(place));
    card.centre.y += isInHand ? setting(place, "hover_rise") * (isFar(place) ? 1.0F : -1.0F) : 0;
    return {{keptWithin(card.centre.x, card.size.x, width), keptWithin(card.centre.y, card.size.y, m_depth)},
            card.size};
}

Patch Felt::heroOf(std::int32_t hand) const {
    const Place place{PlaceKind::Hand, hand};
    const Spot usual{1.25F, keptWithin(centreOf(place).y, 3.6F, m_depth)};
    return {givenOr(m_table.valuesAt(place), "hero_x", "hero_y", usual), {1.8F, 1.8F}};
}

Patch Felt::manaOf(std::int32_t hand) const {
    const Spot hero = heroOf(hand).centre;
    return {{hero.x + 1.08F, hero.y - 0.5F}, {0.9F, 0.9F}};
}

Patch Felt::speechOf(std::int32_t hand) const {
    const Spot hero = heroOf(hand).centre;
    return {{hero.x + 0.2F, hero.y + (hero.y < m_depth / 2 ? 2.1F : -1.85F)}, {2.6F, 1.4F}};
}

Patch Felt::turnButton() const {
    return {givenOr(m_piece.values, "button_x", "button_y", {14.45F, m_depth / 2}), {2.4F, 0.9F}};
}

} // namespace tumblewick
