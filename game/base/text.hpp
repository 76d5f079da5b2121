#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

// Nothing here depends on the locale, so files read and save the same everywhere.
namespace tumblewick {

inline constexpr std::string_view whiteSpace = " \t\n\r";
inline constexpr std::string_view noBreakSpace = "\u00a0";

constexpr bool isOneOf(char character, std::string_view characters) {
    return characters.find(character) != std::string_view::npos;
}

constexpr bool isDigit(char character) {
    return character >= '0' && character <= '9';
}

constexpr char lowerCase(char character) {
    return character >= 'A' && character <= 'Z' ? static_cast<char>(character - 'A' + 'a') : character;
}

constexpr char upperCase(char character) {
    return character >= 'a' && character <= 'z' ? static_cast<char>(character - 'a' + 'A') : character;
}

constexpr bool isLetter(char character) {
    return lowerCase(character) >= 'a' && lowerCase(character) <= 'z';
}

constexpr bool isPartOfWord(char character) {
    return isLetter(character) || isDigit(character) || character == '_';
}

/// Whether this byte of UTF-8 is not the first of its character.
constexpr bool continuesCharacter(char byte) {
    return (static_cast<unsigned char>(byte) & 0xc0U) == 0x80U;
}

/// Changes only the letters A to Z.
std::string lowerCase(std::string_view text);

/// With its first letter in upper case.
std::string capitalised(std::string_view text);

std::string_view trimmed(std::string_view text);
std::string_view trimmedRight(std::string_view text);
bool isBlank(std::string_view text);

std::vector<std::string_view> split(std::string_view text, char separator);

/// The trimmed, non-empty items between separators.
std::vector<std::string> listItems(std::string_view text, char separator);

std::string joined(const std::vector<std::string>& items, std::string_view separator);

/// Removes the indentation that all non-blank lines share.
void removeSharedIndent(std::vector<std::string>& lines);

std::optional<std::int64_t> parseInteger(std::string_view text);
std::optional<float> parseDecimal(std::string_view text);

/// A number such as "-2.5", in thousandths, which the rules can use since they are whole. Further digits are
/// dropped.
std::optional<std::int64_t> parseThousandths(std::string_view text);

/// Reads true/false, yes/no, on/off and 1/0 in any letter case.
std::optional<bool> parseBoolean(std::string_view text);

/// A user's text in quotes for a message, shortened if it is long.
std::string inQuotes(std::string_view text);

/// "1 move", "2 moves".
std::string counted(std::int64_t count, std::string_view singular);

/// 50000 as "50,000".
std::string withThousands(std::int64_t number);

/// `; did you mean "wall"?` if `word` is a near miss of a known word, and otherwise nothing.
std::string suggestion(std::string_view word, const std::vector<std::string>& known);

} // namespace tumblewick
