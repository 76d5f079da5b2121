#include "render/card_actors.hpp"

#include <deque>
#include <map>

namespace tumblewick {
namespace {

/// Hands out the actors of the last frame, each once.
class Troupe {
public:
    Troupe(std::vector<CardActor> actors, const cards::TableState& seen) : m_actors(std::move(actors)) {
        for (std::size_t number = 0; number < m_actors.size(); ++number) {
            const CardActor& actor = m_actors[number];
            if (actor.card != cards::none && seen.cards[actor.card].place.kind != cards::PlaceKind::Gone) {
                m_ofCard[actor.card] = number;
            } else {
                m_unknown[keyOf(actor.place)].push_back(number);
            }
        }
    }

    /// That of the same card, or else the next hidden one in the same pile.
    std::optional<CardActor> takeStayer(std::int32_t card, cards::Place place) {
        if (const auto found = m_ofCard.find(card); found != m_ofCard.end()) {
            return m_actors[found->second];
        }
        std::deque<std::size_t>& pile = m_unknown[keyOf(place)];
        if (pile.empty() || (card != cards::none && m_actors[pile.front()].card != cards::none)) {
            return std::nullopt;
        }
        const std::size_t number = pile.front();
        pile.pop_front();
        return m_actors[number];
    }

    /// One that its pile no longer needs.
    CardActor takeMover() {
        for (auto& [place, pile] : m_unknown) {
            if (!pile.empty()) {
                const std::size_t number = pile.back();
                pile.pop_back();
                return m_actors[number];
            }
        }
        return {};
    }

private:
    using Key = std::pair<cards::PlaceKind, std::int32_t>;

    static Key keyOf(cards::Place place) { return {place.kind, place.number}; }

    std::vector<CardActor> m_actors;
    std::map<std::int32_t, std::size_t> m_ofCard;
    std::map<Key, std::deque<std::size_t>> m_unknown;
};

} // namespace

std::vector<CardActor> recast(std::vector<CardActor> actors, const cards::TableState& seen,
                              const std::vector<cards::Place>& places) {
    Troupe troupe(std::move(actors), seen);
    std::vector<std::optional<CardActor>> stayers;
    for (const cards::Place place : places) {
        for (const std::int32_t card : cards::pileAt(seen, place)) {
            stayers.push_back(troupe.takeStayer(card, place));
        }
    }
    std::vector<CardActor> cast;
    for (const cards::Place place : places) {
        const cards::Pile& pile = cards::pileAt(seen, place);
        for (std::size_t position = 0; position < pile.size(); ++position) {
            const std::optional<CardActor>& stayer = stayers[cast.size()];
            CardActor& actor = cast.emplace_back(stayer ? *stayer : troupe.takeMover());
            actor.isSliding = actor.isSliding || actor.place != place;
            actor.card = pile[position];
            actor.place = place;
            actor.position = position;
        }
    }
    return cast;
}

} // namespace tumblewick
