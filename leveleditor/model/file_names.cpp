#include "model/file_names.hpp"

#include "base/encoding.hpp"
#include "base/text.hpp"
#include "level/pack.hpp"

#include <fmt/core.h>

namespace tumblewick::editor {
namespace {

bool isSafeInFileName(char32_t character) {
    constexpr char32_t lastAscii = 0x7f;
    constexpr char32_t lastLatinSign = 0xbf;
    if (character > lastAscii) {
        return character > lastLatinSign;
    }
    return isLetter(static_cast<char>(character)) || isDigit(static_cast<char>(character));
}

} // namespace

std::string fileNameFor(const std::string& title) {
    constexpr std::size_t longest = 40;
    std::u32string name;
    for (const char32_t character : toCodePoints(lowerCase(title)).substr(0, longest)) {
        name += isSafeInFileName(character) ? character : U' ';
    }
    const std::vector<std::string> words = listItems(toUtf8(name), ' ');
    return words.empty() ? "untitled" : joined(words, "-");
}

std::string firstFreeName(const std::string& name, const std::function<bool(const std::string&)>& isTaken) {
    std::string tried = name;
    for (int copy = 2; isTaken(tried); ++copy) {
        tried = fmt::format("{}-{}", name, copy);
    }
    return tried;
}

Path freeFileIn(const Path& folder, const std::string& title) {
    const auto isTaken = [&](const std::string& name) {
        const Path file = folder / (name + ".xml");
        std::error_code ignored;
        return std::filesystem::exists(file, ignored) || file.filename() == packFileName;
    };
    return folder / (firstFreeName(fileNameFor(title), isTaken) + ".xml");
}

} // namespace tumblewick::editor
