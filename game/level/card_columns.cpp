#include "level/card_columns.hpp"

#include "level/colors.hpp"

#include <fmt/core.h>

#include <map>

namespace tumblewick {
namespace {

using cards::Design;
using cards::highestNumber;

template <class Value>
Value& fieldOfCard(Design& design, Value Design::* field) {
    return design.*field;
}

template <class Value>
Value& fieldOfCard(Design& design, Value cards::Effect::* field) {
    return (design.effects.empty() ? design.effects.emplace_back() : design.effects.front()).*field;
}

/// `parse` gives an optional.
template <class Field, class Parse>
CardColumn cardColumn(std::string name, Field field, std::string wanted, Parse parse) {
    return {std::move(name), std::move(wanted),
            [field, parse](Design& design, std::string_view cell) {
                const auto value = parse(cell);
                if (value) {
                    fieldOfCard(design, field) = *value;
                }
                return value.has_value();
            },
            std::is_invocable_v<Field, cards::Effect&>};
}

template <class Field>
CardColumn textColumn(std::string name, Field field) {
    return cardColumn(std::move(name), field, "text",
                      [](std::string_view cell) { return std::optional(std::string(cell)); });
}

template <class Field>
CardColumn numberColumn(std::string name, Field field, std::int32_t least = 0) {
    std::string wanted =
        fmt::format("a whole number from {} to {}", withThousands(least), withThousands(highestNumber));
    return cardColumn(std::move(name), field, std::move(wanted), [least](std::string_view cell) {
        return wholeNumberInCell(cell, least, highestNumber);
    });
}

CardColumn diceColumn(std::string name, cards::Dice cards::Effect::* field) {
    return cardColumn(
        std::move(name), field, "a whole number, or dice such as 1d6+1", [](std::string_view cell) {
            const std::optional<std::int32_t> number = wholeNumberInCell(cell, 0, highestNumber);
            return number ? cards::Dice{*number} : cards::parseDice(cell);
        });
}

template <class Field, class Enum, std::size_t Count>
CardColumn choiceColumn(std::string name, Field field, const Names<Enum, Count>& names) {
    CardColumn column = cardColumn(
        std::move(name), field, "one of " + joined(names.list(), ", "), [&names](std::string_view cell) {
            const auto word = std::ranges::find(names.words, bareWord(cell), bareWord);
            return word == names.words.end() ? std::nullopt : names.find(*word);
        });
    column.choices = names.list();
    return column;
}

/// Such as "2 Gold, key".
std::optional<cards::Price> priceInCell(std::string_view cell) {
    cards::Price price;
    for (const std::string& item : listItems(cell, ',')) {
        const std::size_t nameStart = item.find_first_not_of("0123456789-.");
        const std::optional<std::int32_t> count =
            nameStart == 0 ? 1 : wholeNumberInCell(item.substr(0, nameStart), 1, highestNumber);
        if (!count || nameStart == std::string::npos) {
            return std::nullopt;
        }
        price[std::string(trimmed(item.substr(nameStart)))] += *count;
    }
    return price;
}

} // namespace

const std::vector<CardColumn>& cardColumns() {
    using CardEffect = cards::Effect;
    const auto namesInCell = [](std::string_view cell) {
        return std::optional(listItems(cell, ','));
    };
    const auto sizeInCell = [](std::string_view cell) {
        return parseSize(cell) ? std::optional(std::string(cell)) : std::nullopt;
    };
    static const std::vector<CardColumn> columns{
        textColumn("Name", &Design::name),
        textColumn("Title", &Design::title),
        textColumn("Text", &Design::text),
        textColumn("Kind", &Design::kind),
        textColumn("Image", &Design::image),
        cardColumn("Color", &Design::color, "a colour such as #ff004d", parseTint),
        cardColumn("Text Color", &Design::textColor, "a colour such as #ff004d", parseTint),
        numberColumn("Cost", &Design::cost),
        numberColumn("Value", &Design::value, -highestNumber),
        numberColumn("Health", &Design::health),
        numberColumn("Armor", &Design::armor),
        cardColumn("Destroy On Death", &Design::isDestroyedOnDeath, "true or false", parseBoolean),
        cardColumn("Price", &Design::price, "items such as \"2 gold, key\"", priceInCell),
        choiceColumn("When", &CardEffect::when, cards::momentNames),
        choiceColumn("Target", &CardEffect::target, cards::reachNames),
        diceColumn("Damage", &CardEffect::damage),
        diceColumn("Heal", &CardEffect::heal),
        numberColumn("Draw", &CardEffect::draw),
        numberColumn("Discard", &CardEffect::discard),
        numberColumn("Gain Mana", &CardEffect::gainMana),
        numberColumn("Buff", &CardEffect::buff, -highestNumber),
        choiceColumn("Buff Stat", &CardEffect::buffStat, cards::statNames),
        cardColumn("Choose From", &CardEffect::chooseFrom, "names", namesInCell),
        textColumn("Do", &CardEffect::actions),
        textColumn("Do On", &CardEffect::actionsOn),
        textColumn("With", &CardEffect::actionsWith),
        textColumn("Sound", &CardEffect::sound),
        textColumn("Effect", &CardEffect::particles),
        textColumn("Sprite", &Design::sprite),
        textColumn("Font", &Design::font),
        {"Script", "text",
         [](Design& design, std::string_view cell) {
             design.script = cell;
             design.scriptLine = 0;
             return true;
         }},
        cardColumn("Size", &Design::size, "a width and a height such as \"1.6, 2.24\"", sizeInCell),
        cardColumn("Flash On Hit", &Design::flashesOnHit, "true or false", parseBoolean),
    };
    return columns;
}

const CardColumn* cardColumnNamed(std::string_view heading) {
    static const auto byWord = [] {
        std::map<std::string, const CardColumn*> columns;
        for (const CardColumn& column : cardColumns()) {
            columns[bareWord(column.name)] = &column;
        }
        const std::map<std::string, std::string> otherSpellings{
            {"colour", "color"},      {"textcolour", "textcolor"}, {"armour", "armor"},
            {"damageroll", "damage"}, {"healroll", "heal"},        {"healthmax", "health"}};
        for (const auto& [other, usual] : otherSpellings) {
            columns[other] = columns.at(usual);
        }
        return columns;
    }();
    const auto found = byWord.find(bareWord(heading));
    return found == byWord.end() ? nullptr : found->second;
}

std::string CardColumn::attribute() const {
    std::string word = lowerCase(name);
    std::ranges::replace(word, ' ', '_');
    return word;
}

std::optional<Spot> parseSize(std::string_view text) {
    constexpr float largest = 100;
    const std::vector<std::string> sides = listItems(text, ',');
    const Spot size = sides.size() == 2
                          ? Spot{parseDecimal(sides[0]).value_or(0), parseDecimal(sides[1]).value_or(0)}
                          : Spot();
    const bool fits = size.x > 0 && size.y > 0 && size.x <= largest && size.y <= largest;
    return fits ? std::optional(size) : std::nullopt;
}

std::string bareWord(std::string_view text) {
    std::string word = lowerCase(text);
    for (std::size_t at = word.find(noBreakSpace); at != std::string::npos;
         at = word.find(noBreakSpace, at)) {
        word.replace(at, noBreakSpace.size(), "  ");
    }
    std::erase_if(word, [](char character) { return isOneOf(character, " \t\n_-."); });
    return word;
}

std::optional<std::int32_t> wholeNumberInCell(std::string_view cell, std::int32_t least, std::int32_t most) {
    constexpr std::string_view minusSign = "\u2212";
    std::string text =
        cell.starts_with(minusSign) ? "-" + std::string(cell.substr(minusSign.size())) : std::string(cell);
    // Three zeros could be thousands, so "1.000" is refused rather than guessed at.
    for (const std::string_view zeros : {".0", ",0", ".00", ",00"}) {
        if (text.ends_with(zeros)) {
            text.resize(text.size() - zeros.size());
            break;
        }
    }
    const std::optional<std::int64_t> number = parseInteger(text);
    if (!number || *number < least || *number > most) {
        return std::nullopt;
    }
    return static_cast<std::int32_t>(*number);
}

} // namespace tumblewick
