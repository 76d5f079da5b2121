#include "boards/cards/game.hpp"
#include "level/card_columns.hpp"
#include "level/card_table.hpp"
#include "level/check_parts.hpp"
#include "level/sounds.hpp"

#include <fmt/core.h>

#include <set>

namespace tumblewick {
namespace {

std::optional<Fault> faultOfCardPicture(const std::string& name, const Homes& homes) {
    if (isBlank(name)) {
        return std::nullopt;
    }
    if (homes.leadsOutside(name)) {
        return Fault{0, Severity::Error,
                     fmt::format("the picture {} is outside the level's folder", inQuotes(name))};
    }
    const std::optional<Path> file = findCardPicture(name, homes);
    const std::optional<std::string> fault = file ? faultOfPicture(*file) : "is missing";
    return fault ? std::optional(
                       Fault{0, Severity::Warning, fmt::format("the picture {} {}", inQuotes(name), *fault)})
                 : std::nullopt;
}

std::vector<std::optional<Fault>> faultsOfEffect(const cards::Effect& effect, const CardTable& table,
                                                 const Homes& homes) {
    std::vector faults{faultOfSound(effect.sound, defaultActionSound, homes)};
    if (!effect.particles.empty() && !flourishNames.find(effect.particles)) {
        faults.emplace_back(Fault{0, Severity::Warning,
                                  fmt::format("the effect {} is not one of {}", inQuotes(effect.particles),
                                              joined(flourishNames.list(), ", "))});
    }
    for (const std::string& id : effect.chooseFrom) {
        if (table.numberOf(cards::PlaceKind::Hand, id) == cards::none &&
            table.numberOf(cards::PlaceKind::Zone, id) == cards::none) {
            faults.emplace_back(Fault{
                0, Severity::Error,
                fmt::format("choose_from names {}, which is no hand or zone of this table", inQuotes(id))});
        }
    }
    return faults;
}

void checkCards(const CardTable& table, const Homes& homes, Problems& problems) {
    std::set<std::string> reported; // A prefab's fault is in all its cards.
    for (std::size_t number = 0; number < table.rules.designs.size(); ++number) {
        const cards::Design& design = table.rules.designs[number];
        std::vector faults{faultOfCardPicture(design.image, homes), faultOfCardPicture(design.sprite, homes)};
        for (const cards::Effect& effect : design.effects) {
            std::ranges::move(faultsOfEffect(effect, table, homes), std::back_inserter(faults));
        }
        for (const std::optional<Fault>& fault : faults) {
            if (fault && reported.insert(fault->text).second) {
                problems.add(table.origins[number].problem(fault->severity, design, fault->text));
            }
        }
    }
}

void checkTablePart(const Piece& part, const Homes& homes, Problems& problems) {
    for (const char* setting : {"back", "portrait"}) {
        if (const std::optional<Fault> fault = faultOfCardPicture(part.values.text(setting), homes)) {
            problems.add(part.line, fault->severity, fault->text);
        }
    }
    if (part.behaviour() == Behaviour::PlayZone && !parseSize(part.values.text("size"))) {
        problems.warning(part.line,
                         fmt::format("size is {}, but must be a width and a height such as \"10, 2.3\"",
                                     inQuotes(part.values.text("size"))));
    }
}

void checkPlayers(const Piece& piece, Problems& problems) {
    const cards::TableRules& rules = piece.table->rules;
    const cards::TableState start = cards::startTable(rules, {});
    const cards::Table table(rules, start);
    if (rules.hands.empty()) {
        problems.error(piece.source(), describe(piece) + " has no hand, so nobody can play");
    } else if (rules.cards.empty()) {
        problems.error(piece.source(), describe(piece) + " has no cards");
    }
    for (std::int32_t side = 0; side < std::ssize(rules.sides); ++side) {
        if (std::ranges::find(rules.hands, side, &cards::HandRules::side) == rules.hands.end()) {
            problems.error(piece.source(), fmt::format("the team {} has no hand, so it cannot take its turn",
                                                       inQuotes(rules.sides[side].name)));
        }
    }
    for (std::int32_t hand = 0; hand < std::ssize(rules.hands); ++hand) {
        const Piece& part = piece.table->parts[piece.table->partAt({cards::PlaceKind::Hand, hand})];
        if (table.deckOf(hand) == cards::none && start.hands[hand].cards.empty() && !rules.cards.empty() &&
            rules.hands[hand].startWith > 0) {
            problems.warning(part.line, describe(part) + " has no deck to draw from");
        }
    }
}

} // namespace

void checkCardTable(const Blueprint& level, const Piece& table, Problems& problems) {
    for (const Piece& part : table.table->parts) {
        if (const std::optional<Path> sheet = sheetFileOf(part, level.file); sheet && isFile(*sheet)) {
            level.homes.noteUse(*sheet);
        }
    }
    checkPlayers(table, problems);
    checkCards(*table.table, level.homes, problems);
    for (const Piece& part : table.table->parts) {
        checkTablePart(part, level.homes, problems);
    }
}

} // namespace tumblewick
