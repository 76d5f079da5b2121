#pragma once

#include "base/files.hpp"
#include "boards/cards/table_rules.hpp"
#include "level/deck_sheet.hpp"
#include "level/piece.hpp"

namespace tumblewick {

/// Where a card was written.
struct CardOrigin {
    std::string file;
    int line = 1;
    int row = 0; ///< See DeckEntry.

    Problem problem(Severity severity, const cards::Design& card, std::string_view text) const;
};

/// A card table with its decks read and its names looked up. Whatever cannot be made sense of has been
/// reported, and is left at its default.
struct CardTable {
    cards::TableRules rules;
    std::vector<Piece> parts;         ///< Its decks, hands and zones, in the order of the file.
    std::vector<cards::Place> places; ///< As the parts.
    std::vector<cards::Design> prefabs;
    std::vector<CardOrigin> origins; ///< As the designs.
    std::uint64_t digest = 0;        ///< Of the cards as they were written.

    std::int32_t partAt(cards::Place place) const;
    const Values& valuesAt(cards::Place place) const { return parts[partAt(place)].values; }

    /// The number of the part of that kind with this id; or none.
    std::int32_t numberOf(cards::PlaceKind kind, std::string_view id) const;

    /// In any letter case; or none.
    std::int32_t sideNamed(std::string_view name) const;

    /// Tells an effect from all the others of the table.
    static std::int32_t entryOf(std::int32_t design, std::int32_t effect) {
        return (design * mostEffects) + effect;
    }

    static constexpr std::int32_t mostEffects = 16; ///< Of one card.
};

// card_elements.cpp

inline bool isCard(const xml::Node& element) {
    return element.isElement("card");
}

inline bool isCardTemplate(const xml::Node& element) {
    return element.isElement("card_template");
}

/// An <effect> with only text in it is the long form of that attribute.
inline bool isCardEffect(const xml::Node& element) {
    return element.isElement("card_effect") ||
           (element.isElement("effect") && (!element.attributes.empty() || isBlank(element.text())));
}

/// A <card> or a <card_template>: its prefab, with its attributes laid over that, and then its own effects.
DeckEntry readCard(const xml::Node& element, const DeckSheetOptions& options, Problems& problems);

// card_table.cpp

/// A part is written as <hand>, or as <object type="hand">. Null if the element is neither.
const PieceType* partTypeOf(const xml::Node& element, const PieceType& table);

/// Empty for any other type.
std::vector<std::string> childNamesOfTable(const PieceType& type);

DeckSheetOptions sheetOptionsOf(const Piece& part, const CardTable& table);

/// `table` has its values. With no `levelFile`, decks hold only the cards that are written in them.
std::shared_ptr<const CardTable> readCardTable(const xml::Node& element, const Piece& table,
                                               const std::optional<Path>& levelFile, Problems& problems);

// card_files.cpp

/// Where a deck's `table` is. Nothing if it names none, or one outside the level's folder.
std::optional<Path> sheetFileOf(const Piece& deck, const Path& levelFile);

/// Decoded. Throws InputError.
std::string readSheetText(const Path& file);

std::optional<Path> findCardPicture(std::string_view name, const Homes& homes);

/// Nothing if it is a PNG file of a size that can be shown.
std::optional<std::string> faultOfPicture(const Path& file);

} // namespace tumblewick
