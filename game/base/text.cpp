#include "base/text.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <charconv>
#include <cmath>

namespace tumblewick {
namespace {

template <class Number>
std::optional<Number> parseNumber(std::string_view text) {
    text = trimmed(text);
    if (text.size() > 1 && text[0] == '+' && isDigit(text[1])) {
        text.remove_prefix(1);
    }
    Number number{};
    const auto [stop, error] = std::from_chars(text.begin(), text.end(), number);
    if (error != std::errc{} || stop != text.end()) {
        return std::nullopt;
    }
    return number;
}

/// Insertions, deletions, replacements and swaps of neighbours needed to turn one word into the other.
std::size_t editDistance(std::string_view from, std::string_view to) {
    std::vector table(from.size() + 1, std::vector<std::size_t>(to.size() + 1));
    for (std::size_t i = 0; i <= from.size(); ++i) {
        for (std::size_t j = 0; j <= to.size(); ++j) {
            if (i == 0 || j == 0) {
                table[i][j] = i + j;
                continue;
            }
            const std::size_t replace = table[i - 1][j - 1] + (from[i - 1] == to[j - 1] ? 0 : 1);
            table[i][j] = std::min({replace, table[i - 1][j] + 1, table[i][j - 1] + 1});
            if (i > 1 && j > 1 && from[i - 1] == to[j - 2] && from[i - 2] == to[j - 1]) {
                table[i][j] = std::min(table[i][j], table[i - 2][j - 2] + 1);
            }
        }
    }
    return table[from.size()][to.size()];
}

} // namespace

std::string capitalised(std::string_view text) {
    return text.empty() ? "" : upperCase(text.front()) + std::string(text.substr(1));
}

std::string lowerCase(std::string_view text) {
    std::string lower(text);
    for (char& character : lower) {
        character = lowerCase(character);
    }
    return lower;
}

std::string_view trimmedRight(std::string_view text) {
    return text.substr(0, text.find_last_not_of(whiteSpace) + 1);
}

std::string_view trimmed(std::string_view text) {
    text.remove_prefix(std::min(text.find_first_not_of(whiteSpace), text.size()));
    return trimmedRight(text);
}

bool isBlank(std::string_view text) {
    return text.find_first_not_of(whiteSpace) == std::string_view::npos;
}

std::vector<std::string_view> split(std::string_view text, char separator) {
    std::vector<std::string_view> parts;
    for (std::size_t end = text.find(separator); end != std::string_view::npos; end = text.find(separator)) {
        parts.push_back(text.substr(0, end));
        text.remove_prefix(end + 1);
    }
    parts.push_back(text);
    return parts;
}

std::vector<std::string> listItems(std::string_view text, char separator) {
    std::vector<std::string> items;
    for (const std::string_view part : split(text, separator)) {
        if (!isBlank(part)) {
            items.emplace_back(trimmed(part));
        }
    }
    return items;
}

std::string joined(const std::vector<std::string>& items, std::string_view separator) {
    std::string text;
    for (const std::string& item : items) {
        text += &item == &items.front() ? "" : separator;
        text += item;
    }
    return text;
}

void removeSharedIndent(std::vector<std::string>& lines) {
    std::size_t shared = std::string::npos;
    for (const std::string& line : lines) {
        shared = std::min(shared, line.find_first_not_of(whiteSpace));
    }
    for (std::string& line : lines) {
        line.erase(0, shared);
    }
}

std::optional<std::int64_t> parseInteger(std::string_view text) {
    return parseNumber<std::int64_t>(text);
}

std::optional<float> parseDecimal(std::string_view text) {
    const std::optional<float> number = parseNumber<float>(text);
    return number && std::isfinite(*number) ? number : std::nullopt;
}

std::optional<std::int64_t> parseThousandths(std::string_view text) {
    text = trimmed(text);
    const std::size_t point = std::min(text.find('.'), text.size());
    const std::string_view fraction = text.substr(std::min(point + 1, text.size()));
    if (std::ranges::none_of(text, isDigit) || !std::ranges::all_of(fraction, isDigit)) {
        return std::nullopt;
    }
    return parseInteger(fmt::format("{}{:0<3.3}", text.substr(0, point), fraction));
}

std::optional<bool> parseBoolean(std::string_view text) {
    const std::string word = lowerCase(trimmed(text));
    if (word == "true" || word == "yes" || word == "on" || word == "1") {
        return true;
    }
    if (word == "false" || word == "no" || word == "off" || word == "0") {
        return false;
    }
    return std::nullopt;
}

std::string inQuotes(std::string_view text) {
    constexpr std::size_t longest = 60;
    if (text.size() <= longest) {
        return fmt::format("\"{}\"", text);
    }
    std::size_t cut = longest;
    while (cut > 0 && continuesCharacter(text[cut])) {
        --cut;
    }
    return fmt::format("\"{}...\"", text.substr(0, cut));
}

std::string counted(std::int64_t count, std::string_view singular) {
    if (count == 1) {
        return fmt::format("1 {}", singular);
    }
    const bool hisses = singular.ends_with("sh") || singular.ends_with('x');
    return fmt::format("{} {}{}", count, singular, hisses ? "es" : "s");
}

std::string withThousands(std::int64_t number) {
    std::string digits = std::to_string(number);
    const std::size_t firstDigit = number < 0 ? 1 : 0;
    for (std::size_t end = digits.size(); end > firstDigit + 3; end -= 3) {
        digits.insert(end - 3, ",");
    }
    return digits;
}

std::string suggestion(std::string_view word, const std::vector<std::string>& known) {
    constexpr std::size_t longestWord = 40;
    if (word.size() > longestWord) {
        return {};
    }
    const std::string lower = lowerCase(word);
    const std::string* nearest = nullptr;
    // One slip is allowed for every three letters, and at most three. A single letter must match.
    std::size_t tooFar = std::clamp<std::size_t>((word.size() / 3) + 1, word.size() > 1 ? 2 : 1, 4);
    for (const std::string& candidate : known) {
        // People leave off a last word, as in "counter" for "counter_trigger".
        if (nearest == nullptr && word.size() > 3 && candidate.starts_with(lower + "_")) {
            nearest = &candidate;
        }
        // The distance is at least the difference in length, and an id from a file may be megabytes long.
        if (candidate.size() >= word.size() + tooFar) {
            continue;
        }
        const std::size_t distance = editDistance(lower, lowerCase(candidate));
        if (distance < tooFar) {
            tooFar = distance;
            nearest = &candidate;
        }
    }
    return nearest == nullptr ? "" : fmt::format("; did you mean {}?", inQuotes(*nearest));
}

} // namespace tumblewick
