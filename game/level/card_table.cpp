#include "level/card_table.hpp"

#include "base/hash.hpp"
#include "base/limits.hpp"
#include "level/board_settings.hpp"

#include <fmt/core.h>

namespace tumblewick {
namespace {

using cards::PlaceKind;

PlaceKind placeKindOf(const Piece& part) {
    if (part.behaviour() == Behaviour::CardDeck) {
        return PlaceKind::Deck;
    }
    return part.behaviour() == Behaviour::Hand ? PlaceKind::Hand : PlaceKind::Zone;
}

std::int32_t settingOf(const Piece& part, std::string_view name) {
    return static_cast<std::int32_t>(part.values.number(name));
}

class CardTableReader {
public:
    CardTableReader(const Piece& piece, const std::optional<Path>& levelFile, Problems& problems)
        : m_piece(piece), m_levelFile(levelFile), m_problems(problems) {}

    CardTable read(const xml::Node& element) {
        readTemplates(element);
        std::vector<const xml::Node*> elements;
        for (const xml::Node& child : element.children) {
            if (readPart(child)) {
                readTemplates(child);
                elements.push_back(&child);
            }
        }
        readSides();
        for (std::size_t number = 0; number < elements.size(); ++number) {
            addRulesOf(m_table.parts[number], m_table.places[number]);
            readSheetOf(m_table.parts[number], m_table.places[number]);
            readCardsOf(*elements[number], m_table.parts[number], m_table.places[number]);
        }
        m_table.rules.computerTurnTicks = ticksOfSetting(m_piece, "computer_turn_time");
        m_table.rules.dealTicks = ticksOfSetting(m_piece, "deal_time");
        m_table.rules.strikeTicks = ticksOfSetting(m_piece, "strike_time");
        m_table.rules.slideTicks = ticksOfSetting(m_piece, "slide_time");
        return std::move(m_table);
    }

private:
    void addToDigest(std::string_view text) {
        m_table.digest = hashBytes(fmt::format("{} {}", m_table.digest, text));
    }

    void readTemplates(const xml::Node& parent) {
        constexpr std::size_t mostTemplates = 200;
        for (const xml::Node& child : parent.children) {
            if (!isCardTemplate(child)) {
                continue;
            }
            if (m_table.prefabs.size() == mostTemplates) {
                m_problems.fatal(child.line,
                                 fmt::format("the table is past the limit of {} templates", mostTemplates));
                return;
            }
            const std::string written = xml::write({.root = child});
            if (written.size() > limits::templateKilobytes * 1024) {
                m_problems.fatal(
                    child.line,
                    fmt::format("the template is past the limit of {} KB; keep its script in a file",
                                limits::templateKilobytes));
                return;
            }
            cards::Design prefab = readCard(child, {m_table.prefabs}, m_problems).design;
            if (prefab.name.empty() || prefabNamed(m_table.prefabs, prefab.name) != nullptr) {
                m_problems.error(child.line, "a card_template needs a name of its own");
            }
            m_table.prefabs.push_back(std::move(prefab));
            addToDigest(written);
        }
    }

    bool readPart(const xml::Node& element) {
        const PieceType* type = partTypeOf(element, *m_piece.type);
        if (type == nullptr) {
            if (element.isElement("object")) {
                m_problems.error(element.line, "a card table holds only a deck, a hand or a play_zone");
            }
            return false;
        }
        if (std::ssize(m_table.parts) == limits::tableParts) {
            m_problems.fatal(
                element.line,
                fmt::format("the table is past the limit of {} decks, hands and zones", limits::tableParts));
            return false;
        }
        std::vector<std::string> readElsewhere{"type", "id", "card", "card_template"};
        std::ranges::copy(type->ignored, std::back_inserter(readElsewhere));
        const xml::Attribute* id = element.findAttribute("id");
        const Piece& part = m_table.parts.emplace_back(
            Piece{.type = type,
                  .values = Values(type->properties, element, readElsewhere, m_problems),
                  .id = std::string(trimmed(element.attribute("id"))),
                  .line = element.line,
                  .isPlaced = false,
                  .idOffset = id == nullptr ? -1 : id->offset});
        const auto earlier = std::ranges::count(m_table.places, placeKindOf(part), &cards::Place::kind);
        m_table.places.push_back({placeKindOf(part), static_cast<std::int32_t>(earlier)});
        return true;
    }

    /// Those that the table lists, and then any others that hands name.
    void readSides() {
        std::vector<std::string> names = listItems(m_piece.values.text("teams"), ',');
        for (const Piece& part : m_table.parts) {
            names.emplace_back(trimmed(part.values.text("team")));
        }
        std::vector<cards::SideRules>& sides = m_table.rules.sides;
        for (const std::string& name : names) {
            if (!name.empty() && m_table.sideNamed(name) == cards::none &&
                std::ssize(sides) < limits::tableParts) {
                sides.push_back({.name = name, .actions = settingOf(m_piece, "actions")});
            }
        }
        for (const std::string& name : listItems(m_piece.values.text("computer_teams"), ',')) {
            if (const std::int32_t side = m_table.sideNamed(name); side != cards::none) {
                sides[side].isComputer = true;
            } else {
                m_problems.error(m_piece.line,
                                 fmt::format("computer_teams names {}, which is no hand's team{}",
                                             inQuotes(name), suggestion(name, names)));
            }
        }
    }

    std::vector<std::int32_t> partsNamedBy(const Piece& part, std::string_view setting, PlaceKind kind) {
        std::vector<std::int32_t> numbers;
        for (const std::string& id : listItems(part.values.text(setting), ',')) {
            const std::int32_t number = m_table.numberOf(kind, id);
            if (number != cards::none) {
                numbers.push_back(number);
                continue;
            }
            std::vector<std::string> known(m_table.parts.size());
            std::ranges::transform(m_table.parts, known.begin(), &Piece::id);
            std::erase(known, id);
            m_problems.error(part.line,
                             fmt::format("{} names {}, which is no {} of this table{}", setting, inQuotes(id),
                                         kind == PlaceKind::Deck ? "deck" : "hand", suggestion(id, known)));
        }
        return numbers;
    }

    std::int32_t partNamedBy(const Piece& part, std::string_view setting, PlaceKind kind = PlaceKind::Deck) {
        const std::vector<std::int32_t> numbers = partsNamedBy(part, setting, kind);
        return numbers.empty() ? cards::none : numbers.front();
    }

    cards::HandRules handRulesOf(const Piece& part, std::int32_t number) {
        const Values& values = part.values;
        const std::int32_t side = m_table.sideNamed(values.text("team"));
        if (side != cards::none && settingOf(part, "actions") > 0) {
            m_table.rules.sides[side].actions = settingOf(part, "actions");
        }
        const std::string heroName(trimmed(values.text("hero_name")));
        return {.name = part.id.empty() ? fmt::format("Hand {}", number + 1) : part.id,
                .heroName =
                    heroName.empty() && side != cards::none ? m_table.rules.sides[side].name : heroName,
                .side = side,
                .deck = partNamedBy(part, "deck"),
                .discardPile = partNamedBy(part, "discard_pile"),
                .hero = partNamedBy(part, "hero", PlaceKind::Hand),
                .health = settingOf(part, "health"),
                .armor = settingOf(part, "armor"),
                .startWith = settingOf(part, "start_with"),
                .drawsEachTurn = settingOf(part, "draw_each_turn"),
                .limit = settingOf(part, "limit"),
                .mana = settingOf(part, "mana"),
                .maxMana = settingOf(part, "max_mana"),
                .manaGrowth = settingOf(part, "mana_growth"),
                .manaLimit = settingOf(part, "mana_limit"),
                .isHidden = values.flag("hidden"),
                .isControllable = values.flag("controllable"),
                .thinkTicks = ticksOfSetting(part, "think_time"),
                .healBelowPercent = static_cast<std::int32_t>(values.thousandths("heal_below") / 10),
                .keep = settingOf(part, "keep")};
    }

    void addRulesOf(const Piece& part, cards::Place place) {
        const Values& values = part.values;
        if (place.kind == PlaceKind::Deck) {
            m_table.rules.decks.push_back({.refillFrom = partNamedBy(part, "refill_from"),
                                           .isFaceUp = values.flag("face_up"),
                                           .shufflesOnStart = values.flag("shuffle_on_start"),
                                           .drawsOnClick = values.flag("click_to_draw"),
                                           .takesDrops = values.flag("takes_drops")});
        } else if (place.kind == PlaceKind::Hand) {
            m_table.rules.hands.push_back(handRulesOf(part, place.number));
        } else {
            m_table.rules.zones.push_back({.name = part.id,
                                           .accepts = listItems(values.text("accepts"), ','),
                                           .from = partsNamedBy(part, "from", PlaceKind::Hand),
                                           .limit = settingOf(part, "limit"),
                                           .discardPile = partNamedBy(part, "discard_pile"),
                                           .discardAfterTicks = ticksOfSetting(part, "discard_after"),
                                           .isFaceUp = values.flag("face_up")});
        }
    }

    bool isFull() const { return m_cardCount > limits::tableCards; }

    void addCards(DeckEntry entry, cards::Place place, const std::string& file) {
        cards::TableRules& rules = m_table.rules;
        const bool wasFull = isFull();
        m_cardCount += std::max(entry.count, 1);
        if (isFull()) {
            if (!wasFull) {
                m_problems.add({file, entry.line, Severity::Fatal,
                                fmt::format("the table is past the limit of {} cards",
                                            withThousands(limits::tableCards))});
            }
            return;
        }
        rules.cards.insert(rules.cards.end(), entry.count,
                           {static_cast<std::int32_t>(rules.designs.size()), place});
        rules.designs.push_back(std::move(entry.design));
        m_table.origins.push_back({file, entry.line, entry.row});
    }

    void readCardsOf(const xml::Node& element, const Piece& part, cards::Place place) {
        const DeckSheetOptions options = sheetOptionsOf(part, m_table);
        if (!options.prefab.empty() && prefabNamed(options.prefabs, options.prefab) == nullptr) {
            m_problems.error(part.line, fmt::format("prefab is {}, but must be {}", inQuotes(options.prefab),
                                                    wantedPrefab(options.prefabs, options.prefab)));
        }
        for (const xml::Node& child : element.children) {
            if (isCard(child) && !isFull()) {
                addCards(readCard(child, options, m_problems), place, m_problems.file());
                addToDigest(xml::write({.root = child}));
            }
        }
    }

    void readSheetOf(const Piece& deck, cards::Place place) {
        const std::string name(trimmed(deck.values.text("table")));
        if (name.empty() || !m_levelFile || isFull()) {
            return;
        }
        const std::optional<Path> file = sheetFileOf(deck, *m_levelFile);
        if (!file || !isFile(*file)) {
            m_problems.error(deck.line,
                             fmt::format("the table {} is {}", inQuotes(name),
                                         file ? "not beside the level" : "outside the level's folder"));
            return;
        }
        Problems inSheet(file->string());
        try {
            readSheetFile(*file, deck, place, inSheet);
        } catch (const InputError& error) {
            m_problems.addAll(error.problems());
        }
        m_problems.addAll(inSheet.list());
    }

    void readSheetFile(const Path& file, const Piece& deck, cards::Place place, Problems& problems) {
        const std::string text = readSheetText(file);
        addToDigest(text);
        for (DeckEntry& entry : readDeckSheet(text, sheetOptionsOf(deck, m_table), problems)) {
            addCards(std::move(entry), place, file.string());
        }
    }

    const Piece& m_piece;
    const std::optional<Path>& m_levelFile;
    Problems& m_problems;
    CardTable m_table;
    int m_cardCount = 0;
};

} // namespace

std::int32_t CardTable::partAt(cards::Place place) const {
    return static_cast<std::int32_t>(std::ranges::find(places, place) - places.begin());
}

std::int32_t CardTable::numberOf(PlaceKind kind, std::string_view id) const {
    for (std::size_t part = 0; part < parts.size() && !id.empty(); ++part) {
        if (parts[part].id == id && places[part].kind == kind) {
            return places[part].number;
        }
    }
    return cards::none;
}

std::int32_t CardTable::sideNamed(std::string_view name) const {
    const auto found = std::ranges::find(rules.sides, lowerCase(trimmed(name)),
                                         [](const cards::SideRules& side) { return lowerCase(side.name); });
    return found == rules.sides.end() ? cards::none : static_cast<std::int32_t>(found - rules.sides.begin());
}

const PieceType* partTypeOf(const xml::Node& element, const PieceType& table) {
    const std::string name =
        element.isElement("object") ? lowerCase(trimmed(element.attribute("type"))) : element.name;
    const auto found = std::ranges::find(table.parts, name == "zone" ? "play_zone" : name, &PieceType::type);
    return found == table.parts.end() || !element.isElement() ? nullptr : &*found;
}

std::vector<std::string> childNamesOfTable(const PieceType& type) {
    if (type.behaviour != Behaviour::CardTable) {
        return {};
    }
    std::vector<std::string> names{"object", "zone", "card_template"};
    std::ranges::transform(type.parts, std::back_inserter(names), &PieceType::type);
    return names;
}

DeckSheetOptions sheetOptionsOf(const Piece& part, const CardTable& table) {
    DeckSheetOptions options{table.prefabs, std::string(trimmed(part.values.text("prefab")))};
    if (part.behaviour() == Behaviour::CardDeck) {
        options.countColumn = part.values.text("count_column");
        options.prefabColumn = part.values.text("prefab_column");
    }
    return options;
}

std::shared_ptr<const CardTable> readCardTable(const xml::Node& element, const Piece& table,
                                               const std::optional<Path>& levelFile, Problems& problems) {
    return std::make_shared<const CardTable>(CardTableReader(table, levelFile, problems).read(element));
}

} // namespace tumblewick
