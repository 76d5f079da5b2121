#include "rules/card_tables.hpp"
#include "rules/wired/parts.hpp"

// A card table's part in the wiring: its actions, and the events that come of its notes.

namespace tumblewick {
namespace {

using cards::Note;
using cards::Place;
using cards::PlaceKind;

/// One table during a tick. `element` is the table or any of its parts.
class TableInPlay {
public:
    TableInPlay(const Handle& element, std::int32_t who)
        : m_tick(element.tick), m_world(element.tick.world), m_stage(*m_world.stage),
          m_number(m_stage.boardNumberOf(element.number)), m_who(who),
          m_game(m_stage.cardTable(m_number).rules, state(), m_notes, permitOf(m_world, m_number, &m_tick)) {}

    cards::Game& game() { return m_game; }
    cards::TableState& state() { return m_world.state.cardTables[m_number]; }
    Handle whole() const { return {m_tick, m_stage.layout.elementOf[m_stage.cardTables[m_number]]}; }

    /// It waits for that hand's turn, since the start of a turn would wipe it out.
    void takeManaFromInventory() {
        const std::string item = itemNamed(m_world.state.inventory, "mana");
        for (std::int32_t hand = 0; hand < std::ssize(state().hands) && heldOf(m_world, item) > 0; ++hand) {
            if (table().takesOrdersFor(hand)) {
                m_game.gainMana(hand, static_cast<std::int32_t>(heldOf(m_world, item)));
                setHeld(m_world, item, 0);
            }
        }
    }

    void tellNotes() {
        for (const Note& note : m_notes) {
            tell(note);
        }
        m_notes.clear();
    }

private:
    const cards::Table& table() const { return m_game.table(); }
    Handle part(Place place) const {
        return {m_tick, m_stage.layout.elementOf[m_stage.objectAt(m_number, place)]};
    }
    Handle hand(std::int32_t number) const { return part({PlaceKind::Hand, number}); }

    Cause causeOf(const Note& note, std::int64_t value) const {
        return {.who = m_who,
                .value = std::to_string(value),
                .card = note.card == none ? "" : table().designOf(note.card).shownTitle(),
                .atTable = {m_number,
                            {note.hand, note.card,
                             note.place.kind == PlaceKind::Zone ? note.place.number : none, note.target}}};
    }

    void tellCard(const Note& note, std::string_view event, const Cause& cause) const {
        raise(m_tick, whole().rule().object, event, cause, table().rules().cards[note.card].design);
    }

    Event& show(const Handle& element, EventKind kind, Note note) const {
        note.card = note.card != none && table().isSeenBy(note.card, none) ? note.card : none;
        element.announce(kind);
        m_tick.report.events.back().note = note;
        return m_tick.report.events.back();
    }

    void tell(const Note& note) {
        const Cause ofCard = causeOf(note, note.card == none ? 0 : state().cards[note.card].value);
        switch (note.kind) {
        case Note::Kind::Drew:
            show(part(note.place), EventKind::Draw, note);
            tellCard(note, "on_drawn", ofCard);
            hand(note.hand).raise("on_draw", ofCard);
            break;
        case Note::Kind::Played:
            payFor(note.card);
            show(part(note.place), EventKind::Play, note);
            tellCard(note, "on_played", ofCard);
            part(note.place).raise("on_play", ofCard);
            hand(note.hand).raise("on_play", ofCard);
            break;
        case Note::Kind::Discarded:
            show(whole(), EventKind::Discard, note);
            tellCard(note, "on_discarded", ofCard);
            if (note.hand != none) {
                hand(note.hand).raise("on_discard", ofCard);
            }
            break;
        case Note::Kind::Refused:
            show(note.place.kind == PlaceKind::Zone ? part(note.place) : whole(), EventKind::Refuse, note);
            break;
        case Note::Kind::Shuffled:
            show(part(note.place), EventKind::Shuffle, note);
            part(note.place).raise("on_shuffle", causeOf(note, state().decks[note.place.number].shuffles));
            break;
        case Note::Kind::RanOut:
            part(note.place).raise("on_empty", ofCard);
            break;
        case Note::Kind::Acted:
        case Note::Kind::Landed:
            tellOfEffect(note, ofCard);
            break;
        case Note::Kind::Hurt:
            tellOfCharacter(note, EventKind::Hurt, "on_hurt");
            break;
        case Note::Kind::Healed:
            tellOfCharacter(note, EventKind::Heal, "on_heal");
            break;
        case Note::Kind::Died:
            tellOfCharacter(note, EventKind::Fall, "on_death");
            break;
        case Note::Kind::TurnStarted:
            tellOfTurn(note);
            break;
        case Note::Kind::Overran:
            show(whole(), EventKind::Trouble, note).text = "the cards were stopped; " +
                                                           inQuotes(ofCard.card) +
                                                           " and others set each other off for ever";
            break;
        case Note::Kind::Won:
        case Note::Kind::Lost:
            tellOfEnd(note, note.kind == Note::Kind::Won);
            break;
        }
    }

    void payFor(std::int32_t card) {
        for (const auto& [name, count] : table().designOf(card).price) {
            const std::string item = itemNamed(m_world.state.inventory, name);
            setHeld(m_world, item, heldOf(m_world, item) - count);
        }
    }

    void tellOfEffect(const Note& note, const Cause& cause) const {
        const cards::Effect& effect = table().designOf(note.card).effects[note.value];
        const std::int32_t entry = CardTable::entryOf(table().rules().cards[note.card].design, note.value);
        if (note.kind == Note::Kind::Acted) {
            raise(m_tick, whole().rule().object, cardEvent, cause, entry);
            if (!effect.sound.empty()) {
                show(whole(), EventKind::Sound, note).text = effect.sound;
            }
            return;
        }
        Event& event = show(whole(), EventKind::Cast, note);
        event.text = effect.particles;
        event.amount = effect.when == cards::Moment::EachTurn && effect.damage.isSet() ? 1 : 0;
        if (note.target.hero != none) {
            raise(m_tick, hand(note.target.hero).rule().object, cardEvent, cause, entry);
        }
    }

    void tellOfCharacter(const Note& note, EventKind kind, std::string_view event) const {
        if (kind == EventKind::Heal && note.value == 0) {
            return;
        }
        show(whole(), kind, note);
        if (note.target.hero != none) {
            hand(note.target.hero).raise(event, causeOf(note, note.value));
        }
    }

    void tellOfTurn(const Note& note) const {
        const Cause cause{.who = m_who, .value = table().rules().sides[note.value].name};
        show(whole(), EventKind::Turn, note);
        whole().raise("on_turn", cause);
        for (std::int32_t number = 0; number < std::ssize(table().rules().hands); ++number) {
            if (table().rules().hands[number].side == note.value) {
                hand(number).raise("on_turn", cause);
            }
        }
    }

    void tellOfEnd(const Note& note, bool isWon) const {
        const Cause cause{.who = m_who, .value = toText(isWon)};
        show(whole(), isWon ? EventKind::Complete : EventKind::Fail, note);
        whole().state().latched = true;
        whole().raise(isWon ? "on_win" : "on_lose", cause);
        whole().raise("on_finished", cause);
        whole().setOn(isWon, cause);
    }

    Tick& m_tick;
    World& m_world;
    const Stage& m_stage;
    std::int32_t m_number;
    std::int32_t m_who;
    cards::Notes m_notes;
    cards::Game m_game;
};

void operateTablePart(cards::Game& game, Place place, Verb verb, std::int32_t amount) {
    switch (verb) {
    case Verb::Draw:
        if (place.kind == PlaceKind::Deck) {
            game.drawFrom(place.number, amount);
        } else {
            game.draw(place.number, amount);
        }
        break;
    case Verb::Discard:
        game.discardAll(place);
        break;
    case Verb::Shuffle:
        game.shuffle(place.number);
        break;
    case Verb::Restart:
        game.restart(place.number);
        break;
    case Verb::GainMana:
        game.gainMana(place.number, amount);
        break;
    default: // A hand ends only its own side's turn.
        if (place.kind != PlaceKind::Hand ||
            game.table().rules().hands[place.number].side == game.table().state().side) {
            game.endTurn();
        }
    }
}

} // namespace

void runTable(const Handle& table, std::int32_t who) {
    TableInPlay play(table, who);
    play.game().tick();
    if (!table.tick.world.state.inventory.empty()) {
        play.takeManaFromInventory();
    }
    play.tellNotes();
}

bool giveTableOrder(const Handle& table, const BoardOrder& order, const Cause& cause) {
    TableInPlay play(table, cause.who);
    const bool isMove = cards::obey(play.game(), order);
    play.tellNotes();
    return isMove;
}

void changeTable(const Handle& element, const Cause& cause, const std::function<void(cards::Game&)>& change) {
    TableInPlay play(element, cause.who);
    if (play.whole().state().works() && !play.whole().state().latched) {
        change(play.game());
        play.tellNotes();
    }
}

void operateTable(const Handle& element, const Action& action, const Cause& cause) {
    const World& world = element.tick.world;
    if (action.verb == Verb::Reset) {
        TableInPlay play(element, cause.who);
        play.state() = cards::startTable(play.game().table().rules(), play.state().random);
        element.state().latched = false;
        element.setOn(false, cause);
        return;
    }
    const std::int64_t amount =
        action.values.empty() ? 1 : numberOf(world, action.values.front(), cause).value_or(0);
    changeTable(element, cause, [&](cards::Game& game) {
        operateTablePart(game, world.stage->roles[element.rule().object].place, action.verb,
                         static_cast<std::int32_t>(amount));
    });
}

void setMana(const Handle& hand, const std::string& name, std::int64_t number) {
    World& world = hand.tick.world;
    const Role& role = world.stage->roles[hand.rule().object];
    cards::HandState& state = world.state.cardTables[role.board].hands[role.place.number];
    (name == "mana" ? state.mana : state.maxMana) =
        static_cast<std::int32_t>(std::clamp<std::int64_t>(number, 0, cards::highestNumber));
}

} // namespace tumblewick
