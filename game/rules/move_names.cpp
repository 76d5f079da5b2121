#include "rules/move_names.hpp"

#include "level/card_columns.hpp"
#include "rules/card_tables.hpp"

#include <fmt/core.h>

#include <set>

namespace tumblewick {
namespace {

using cards::PlaceKind;

/// For an argument that names nothing, which must not pass for one that was left out.
constexpr std::int32_t noSuchThing = -2;

std::optional<std::int32_t> placeWritten(std::string_view word) {
    const std::optional<std::int32_t> number = parseCoordinate(word);
    return number && *number < 0 ? noSuchThing : number;
}

bool isCardNamed(const cards::Table& table, std::int32_t card, std::string_view word) {
    const cards::Design& design = table.designOf(card);
    return bareWord(word) == bareWord(design.name) || bareWord(word) == bareWord(design.shownTitle());
}

std::int32_t cardWritten(const cards::Table& table, std::int32_t hand, const std::string& word) {
    const cards::Pile atHand = cards::cardsAtHand(table);
    const std::optional<std::int32_t> wanted = placeWritten(word);
    std::int32_t position = 0;
    for (std::int32_t place = 0; place < std::ssize(atHand); ++place) {
        const bool isInHand = hand == none || table.state().cards[atHand[place]].place.number == hand;
        if (isInHand && (wanted ? position++ == *wanted : isCardNamed(table, atHand[place], word))) {
            return place;
        }
    }
    return noSuchThing;
}

std::int32_t pileWritten(const CardTable& table, PlaceKind kind, const std::string& word) {
    const std::int32_t named = table.numberOf(kind, word);
    return named != none ? named : placeWritten(word).value_or(noSuchThing);
}

/// A hand's id, a team or a hero's name; ZONE:N; a card's name; or else a number.
std::int32_t targetWritten(const CardTable& layout, const cards::Table& table, const std::string& word) {
    const std::size_t colon = std::min(word.rfind(':'), word.size());
    const std::int32_t zone = layout.numberOf(PlaceKind::Zone, word.substr(0, colon));
    const std::int32_t position =
        colon < word.size() ? placeWritten(word.substr(colon + 1)).value_or(none) : 0;
    const std::int32_t hand = layout.numberOf(PlaceKind::Hand, word);
    const std::int32_t side = layout.sideNamed(word);
    const auto isMeant = [&](cards::Character character) {
        if (character.card == none) {
            return hand != none ? character.hero == table.heroOf(hand)
                                : (side != none && layout.rules.hands[character.hero].side == side) ||
                                      bareWord(word) == bareWord(table.nameOf(character));
        }
        if (zone == none) {
            return isCardNamed(table, character.card, word);
        }
        const cards::Pile& row = table.state().zones[zone].cards;
        return position >= 0 && position < std::ssize(row) && row[position] == character.card;
    };
    const std::vector<cards::Character> characters = table.characters();
    const auto found = std::ranges::find_if(characters, isMeant);
    return placeWritten(word).value_or(
        found == characters.end() ? noSuchThing : static_cast<std::int32_t>(found - characters.begin()));
}

/// With the names of cards, zones and targets looked up. `hand` is the one that the command names, or none.
BoardOrder orderOfCommand(const World& world, std::int32_t number, std::int32_t hand,
                          const BoardCommand& command) {
    const CardTable& layout = world.stage->cardTable(number);
    const cards::Table table = tableOf(world, number);
    const std::vector<std::string>& words = command.arguments;
    BoardOrder order = *command.order;
    if (order.kind == OrderKind::Draw) {
        const std::int32_t ownDeck = hand == none ? none : table.deckOf(hand);
        order.pile = words.empty() ? ownDeck : pileWritten(layout, PlaceKind::Deck, words[0]);
    } else if (!words.empty()) {
        order.card = cardWritten(table, hand, words[0]);
        order.pile = words.size() > 1 ? pileWritten(layout, PlaceKind::Zone, words[1]) : none;
        order.target = words.size() > 2 ? targetWritten(layout, table, words[2]) : none;
    }
    return order;
}

/// None if none of these elements has that id.
std::int32_t elementNamed(const Stage& stage, const std::vector<std::int32_t>& elements,
                          const std::string& id) {
    const auto found = std::ranges::find(
        elements, id, [&](std::int32_t element) { return stage.layout.elements[element].piece->id; });
    return found == elements.end() ? none : *found;
}

std::int32_t panelNamed(const Stage& stage, const std::string& id) {
    return elementNamed(stage, stage.layout.panels, id);
}

/// A board, or a hand of a card table.
std::int32_t boardNamed(const Stage& stage, const std::string& id) {
    for (std::int32_t table = 0; table < std::ssize(stage.cardTables); ++table) {
        if (const std::int32_t hand = stage.cardTable(table).numberOf(PlaceKind::Hand, id); hand != none) {
            return stage.layout.elementOf[stage.objectAt(table, {PlaceKind::Hand, hand})];
        }
    }
    return elementNamed(stage, stage.layout.boardElements, id);
}

/// It is for no board while the hand or the side that it names cannot play.
Input inputForTable(const World& world, std::int32_t element, const BoardCommand& command,
                    const Addressee& addressee) {
    const Stage& stage = *world.stage;
    const Role& role = stage.roles[stage.layout.elements[element].object];
    const cards::Table table = tableOf(world, role.board);
    const std::int32_t side = stage.cardTable(role.board).sideNamed(addressee.side);
    const std::int32_t hand = role.place.number;
    const bool mustWait = (hand != none && !table.takesOrdersFor(hand)) ||
                          (addressee.isNobody && (side == none || side != table.state().side));
    return {.command = Command::Order,
            .hero = addressee.hero,
            .element = mustWait ? none : stage.layout.elementOf[stage.cardTables[role.board]],
            .order = orderOfCommand(world, role.board, hand, command)};
}

/// By its id, its number or its label; none if the panel has no such button.
std::int32_t buttonNamed(const Piece& panel, const std::string& word) {
    const std::vector<Values>& buttons = panel.entries;
    auto found = std::ranges::find(buttons, word, [](const Values& button) { return button.text("id"); });
    if (const std::optional<std::int32_t> number = parseCoordinate(word); number && found == buttons.end()) {
        return *number >= 0 && *number < std::ssize(buttons) ? *number : none;
    }
    if (found == buttons.end()) {
        found = std::ranges::find(buttons, lowerCase(word), [](const Values& button) {
            std::string label = lowerCase(button.text("label"));
            std::ranges::replace(label, ' ', '_');
            return label;
        });
    }
    return found == buttons.end() ? none : static_cast<std::int32_t>(found - buttons.begin());
}

void reportUnknownHeroes(const Stage& stage, const Moves& moves, Problems& problems) {
    for (const std::string& name : moves.names) {
        const std::optional<Hero> hero = heroNames.find(name);
        const bool isOwnSide = hero == Hero::Pip && stage.leadingBoard != none;
        const bool isTeam = std::ranges::any_of(stage.cardTables, [&](std::int32_t table) {
            return stage.level.objects[table].table->sideNamed(name) != none;
        });
        if (!isTeam && (!hero || (stage.moverOf(*hero) == none && !isOwnSide))) {
            const std::string hint = hero ? "" : suggestion(name, heroNames.list());
            problems.error(moves.line, fmt::format("the level has no hero {}{}", inQuotes(name), hint));
        }
    }
}

void reportUnknownBoards(const Stage& stage, const Moves& moves, Problems& problems) {
    std::set<std::string> reported;
    for (const BoardCommand& command : moves.boardCommands) {
        const std::int32_t panel = panelNamed(stage, command.board);
        if (!hasBoardFor(stage, command) && reported.insert(command.board).second) {
            problems.error(moves.line, fmt::format("the level has no board {}", inQuotes(command.board)));
        } else if (panel != none && command.verb == "press" &&
                   buttonNamed(*stage.layout.elements[panel].piece, command.arguments.front()) == none) {
            problems.error(moves.line, fmt::format("the panel {} has no button {}", inQuotes(command.board),
                                                   inQuotes(command.arguments.front())));
        }
    }
}

} // namespace

Input inputOf(const World& world, const BoardCommand& command, const Addressee& addressee) {
    const std::optional<Hero> hero = addressee.hero;
    if (command.order) {
        const std::int32_t board = command.board == "."
                                       ? world.boardUsedBy(hero.value_or(world.state.controlled))
                                       : boardNamed(*world.stage, command.board);
        if (board != none && !hasCells(world.stage->layout.elements[board].behaviour)) {
            return inputForTable(world, board, command, addressee);
        }
        return {.command = Command::Order, .hero = hero, .element = board, .order = *command.order};
    }
    const std::int32_t panel =
        command.board == "." ? world.openPanel() : panelNamed(*world.stage, command.board);
    const bool presses = panel != none && command.verb == "press";
    return {Command::Press, hero, panel,
            presses ? buttonNamed(*world.stage->layout.elements[panel].piece, command.arguments.front())
                    : none};
}

bool hasBoardFor(const Stage& stage, const BoardCommand& command) {
    if (command.board == ".") {
        return !(command.order ? stage.layout.boardElements : stage.layout.panels).empty();
    }
    return (command.order ? boardNamed(stage, command.board) : panelNamed(stage, command.board)) != none;
}

void reportUnknownNames(const Stage& stage, const Moves& moves, Problems& problems) {
    reportUnknownHeroes(stage, moves, problems);
    reportUnknownBoards(stage, moves, problems);
}

} // namespace tumblewick
