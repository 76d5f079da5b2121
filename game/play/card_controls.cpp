#include "play/card_controls.hpp"

#include "boards/cards/computer.hpp"
#include "play/cycling.hpp"

#include <fmt/core.h>

#include <cmath>

namespace tumblewick {
namespace {

using cards::Character;
using cards::Place;
using cards::PlaceKind;
using Phase = CardGrip::Phase;

} // namespace

/// The table in use, as its player sees it.
struct CardControls::Seat {
    const World& world;
    std::int32_t number = tableInUse(world);
    const Piece& piece = world.stage->level.objects[world.stage->cardTables[number]];
    cards::Table table = tableOf(world, number);
    std::int32_t ownSide = ownSideAt(world, number);
    Felt felt{piece};

    const Piece* partAt(Place place) const {
        return &world.stage->level.objects[world.stage->objectAt(number, place)];
    }
    Place placeOf(std::int32_t card) const { return table.state().cards[card].place; }
    bool shows(std::int32_t card) const { return table.isSeenBy(card, ownSide); }

    bool isOwn(Place place) const {
        if (place.kind != PlaceKind::Hand) {
            return false;
        }
        const std::int32_t side = table.rules().hands[place.number].side;
        return side == none || side == ownSide;
    }

    /// Those that show in the places that pass the test.
    template <class Test>
    cards::Pile cardsIn(Test isWanted) const {
        cards::Pile found;
        for (const Place place : piece.table->places) {
            if (isWanted(place)) {
                std::ranges::copy_if(cards::pileAt(table.state(), place), std::back_inserter(found),
                                     [&](std::int32_t card) { return shows(card); });
            }
        }
        return found;
    }

    cards::Pile ownCards() const {
        return cardsIn([this](Place place) { return isOwn(place); });
    }

    /// In zones, and in the open hands of others.
    cards::Pile cardsToRead() const {
        return cardsIn([this](Place place) { return place.kind != PlaceKind::Deck && !isOwn(place); });
    }

    /// For a card that has no place to go.
    std::string whyStuck(std::int32_t card) const {
        const cards::Design& design = table.designOf(card);
        if (table.state().cards[card].cost > table.state().hands[placeOf(card).number].mana) {
            return "Not enough mana.";
        }
        for (const auto& [name, count] : design.price) {
            if (!canPay(world.state.inventory, name, count)) {
                return fmt::format("It needs {} {}.", count, name);
            }
        }
        return design.isAimed() && cards::aimsOf(table, card).empty() ? "There is nothing to aim it at."
                                                                      : "There is nowhere to play it.";
    }

    Patch patchOf(std::int32_t card) const {
        const cards::Pile& pile = cards::pileAt(table.state(), placeOf(card));
        return felt.cardAt(placeOf(card), std::ranges::find(pile, card) - pile.begin(), pile.size(),
                           &table.designOf(card));
    }

    /// The uppermost that shows.
    std::int32_t cardUnder(Spot spot) const {
        std::int32_t found = none;
        for (const PlaceKind kind : {PlaceKind::Deck, PlaceKind::Zone, PlaceKind::Hand}) {
            for (const std::int32_t card : cardsIn([kind](Place place) { return place.kind == kind; })) {
                found = patchOf(card).contains(spot) ? card : found;
            }
        }
        return found;
    }

    Place placeUnder(Spot spot) const {
        Place found;
        for (const Place place : piece.table->places) {
            found = place.kind != PlaceKind::Hand && felt.patchOf(place).contains(spot) ? place : found;
        }
        return found;
    }

    Character targetUnder(Spot spot, std::int32_t card) const {
        Character found;
        for (const Character choice : cards::aimsOf(table, card)) {
            const Patch patch = choice.card == none ? felt.heroOf(choice.hero) : patchOf(choice.card);
            found = patch.contains(spot) ? choice : found;
        }
        return found;
    }
};

bool CardControls::putBack() {
    m_pressedAt.reset();
    const bool wasTaken = m_grip.phase != Phase::Looking;
    m_grip = {.card = m_isByKeys ? m_grip.card : none, .pointer = m_grip.pointer};
    return wasTaken;
}

void CardControls::follow(const World& world) {
    if (tableInUse(world) == none ||
        m_grip.card >= std::ssize(world.state.cardTables[tableInUse(world)].cards)) {
        m_grip = {};
        return;
    }
    const Seat seat{world};
    if (m_grip.phase != Phase::Looking && !cards::isAtHand(seat.table, m_grip.card)) {
        putBack();
    }
    const bool isGone = m_grip.card != none && !seat.shows(m_grip.card);
    if (isGone || !world.isPlaying() || (m_isByKeys && !cards::takesOrders(seat.table))) {
        m_grip.card = none;
    }
    // The cursor stays where a played card was.
    const cards::Pile hand = cards::cardsAtHand(seat.table);
    if (m_isByKeys && m_grip.card == none && !hand.empty() && world.isPlaying()) {
        m_grip.card = hand[std::min(m_cursor, hand.size() - 1)];
    }
}

void CardControls::refuse(const Seat& seat) {
    m_events.push_back(
        {EventKind::Refuse, m_grip.place.kind == PlaceKind::Zone ? seat.partAt(m_grip.place) : &seat.piece});
    m_events.back().note.card = m_grip.card;
    m_events.back().text =
        m_grip.phase == Phase::Looking ? seat.whyStuck(m_grip.card) : "It cannot go there.";
    putBack();
}

void CardControls::takeUp(const Seat& seat) {
    if (!cards::isAtHand(seat.table, m_grip.card)) {
        return;
    }
    const std::vector<Place> places = cards::placesFor(seat.table, m_grip.card);
    if (places.empty()) {
        refuse(seat);
        return;
    }
    m_grip.phase = Phase::Holding;
    m_grip.place = m_isByKeys ? places.front() : Place();
    m_events.push_back({EventKind::Point, seat.partAt(seat.placeOf(m_grip.card))});
}

/// On the grip's place, which is one that takes it.
std::optional<BoardOrder> CardControls::putDown(const Seat& seat) {
    const cards::Play play{seat.placeOf(m_grip.card).number, m_grip.card, m_grip.place.number, m_grip.target};
    const bool discards = m_grip.place.kind == PlaceKind::Deck;
    if (!discards && seat.table.designOf(play.card).isAimed() && !play.target.isAnyone()) {
        const Character liked = cards::aimOf(seat.table, play.hand, play.card, cards::Moment::Played);
        m_grip.phase = Phase::Aiming;
        m_grip.isDragged = false;
        m_grip.target =
            m_isByKeys ? steppedAmong(cards::aimsOf(seat.table, play.card), liked, 0) : Character();
        return std::nullopt;
    }
    const BoardOrder order = cards::orderOf(seat.table, play);
    m_cursor = order.card;
    m_grip = {.pointer = m_grip.pointer};
    return discards ? BoardOrder{.kind = OrderKind::Discard, .card = order.card} : order;
}

void CardControls::step(const Seat& seat, int by) {
    if (m_grip.phase == Phase::Aiming) {
        m_grip.target = steppedAmong(cards::aimsOf(seat.table, m_grip.card), m_grip.target, by);
    } else if (m_grip.phase == Phase::Holding) {
        m_grip.place = steppedAmong(cards::placesFor(seat.table, m_grip.card), m_grip.place, by);
    } else {
        const bool isOnTable = m_grip.card != none && !seat.isOwn(seat.placeOf(m_grip.card));
        const cards::Pile row = isOnTable ? seat.cardsToRead() : seat.ownCards();
        m_grip.card = steppedAmong(row, m_grip.card, by);
        m_cursor = isOnTable ? m_cursor : std::ranges::find(row, m_grip.card) - row.begin();
    }
}

std::optional<BoardOrder> CardControls::press(const World& world, Command command) {
    const Seat seat{world};
    if (!std::exchange(m_isByKeys, true)) {
        m_grip.pointer.reset();
        putBack();
    }
    const bool isLooking = m_grip.phase == Phase::Looking;
    if (command == Command::West || command == Command::East) {
        step(seat, command == Command::East ? 1 : -1);
    } else if (command == Command::North && isLooking) { // To read the cards on the table.
        m_grip.card = steppedAmong(seat.cardsToRead(), m_grip.card, 1);
    } else if (command == Command::South && isLooking &&
               (m_grip.card == none || cards::isAtHand(seat.table, m_grip.card))) {
        return BoardOrder{OrderKind::Draw};
    } else if (command == Command::South) {
        m_grip.card = putBack() ? m_grip.card : none;
    } else if (command == Command::Switch) {
        putBack();
        return BoardOrder{OrderKind::EndTurn};
    } else if (command == Command::Use && isLooking) {
        takeUp(seat);
    } else if (command == Command::Use) {
        return putDown(seat);
    }
    return std::nullopt;
}

void CardControls::hover(const Seat& seat, Spot spot) {
    constexpr float leastDrag = 0.25F;
    m_grip.pointer = spot;
    if (m_grip.phase == Phase::Looking) {
        // A card that has grown is wider than its place, but its neighbours must still be reachable.
        const std::int32_t under = seat.cardUnder(spot);
        const bool staysOn =
            under == none && cards::isAtHand(seat.table, m_grip.card) &&
            seat.felt.raised(seat.patchOf(m_grip.card), seat.placeOf(m_grip.card)).contains(spot);
        m_grip.card = staysOn ? m_grip.card : under;
        return;
    }
    if (m_pressedAt && std::hypot(spot.x - m_pressedAt->x, spot.y - m_pressedAt->y) > leastDrag) {
        m_grip.isDragged = true;
    }
    m_grip.target = seat.targetUnder(spot, m_grip.card);
    m_grip.place = m_grip.phase == Phase::Holding ? seat.placeUnder(spot) : m_grip.place;
}

std::optional<BoardOrder> CardControls::drop(const Seat& seat) {
    const std::vector<Place> places = cards::placesFor(seat.table, m_grip.card);
    const bool isTaken = std::ranges::find(places, m_grip.place) != places.end();
    const bool hasZone = !places.empty() && places.front().kind == PlaceKind::Zone;
    if (m_grip.target.isAnyone() && hasZone) {
        m_grip.place = isTaken && m_grip.place.kind == PlaceKind::Zone ? m_grip.place : places.front();
        return putDown(seat);
    }
    if (m_grip.phase == Phase::Holding && isTaken) {
        return putDown(seat);
    }
    if (m_grip.phase == Phase::Holding && m_grip.place.kind == PlaceKind::Zone) {
        refuse(seat);
    }
    putBack();
    return std::nullopt;
}

std::optional<BoardOrder> CardControls::click(const Seat& seat, Spot spot) {
    const std::int32_t under = seat.cardUnder(spot);
    if (m_grip.phase == Phase::Holding && under != m_grip.card && cards::isAtHand(seat.table, under)) {
        putBack();
        m_grip.card = under;
    }
    if (m_grip.phase != Phase::Looking) {
        return drop(seat);
    }
    if (cards::isAtHand(seat.table, m_grip.card)) {
        m_pressedAt = spot;
        takeUp(seat);
        return std::nullopt;
    }
    if (seat.felt.turnButton().contains(spot)) {
        return BoardOrder{OrderKind::EndTurn};
    }
    const Place place = seat.placeUnder(spot);
    return place.kind == PlaceKind::Deck
               ? std::optional(BoardOrder{.kind = OrderKind::Draw, .pile = place.number})
               : std::nullopt;
}

std::optional<BoardOrder> CardControls::point(const World& world, PointerAct act, Spot spot) {
    const Seat seat{world};
    if (m_isByKeys && m_grip.phase != Phase::Looking && act != PointerAct::Press) {
        return std::nullopt; // A nudged mouse must not spoil what the keys are doing.
    }
    m_isByKeys = false;
    follow(world);
    hover(seat, spot);
    if (act == PointerAct::Press) {
        return click(seat, spot);
    }
    const bool isLetGo = act == PointerAct::Release && std::exchange(m_pressedAt, std::nullopt);
    return isLetGo && m_grip.isDragged ? drop(seat) : std::nullopt;
}

} // namespace tumblewick
