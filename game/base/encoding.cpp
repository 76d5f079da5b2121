#include "base/encoding.hpp"

#include "base/text.hpp"

#include <iconv.h>
#include <utf8.h>

#include <array>
#include <cerrno>
#include <cstdint>
#include <optional>

namespace tumblewick {
namespace {

using namespace std::string_view_literals;

constexpr std::string_view replacementCharacter = "\xef\xbf\xbd";

/// Nothing if the system does not know the encoding.
std::optional<std::string> convert(std::string_view bytes, const std::string& encoding,
                                   std::size_t unitSize) {
    iconv_t converter = iconv_open("UTF-8", encoding.c_str());
    if (reinterpret_cast<std::intptr_t>(converter) == -1) {
        return std::nullopt;
    }
    std::string text;
    std::array<char, 4096> buffer{};
    char* input = const_cast<char*>(bytes.data()); // iconv only reads it.
    std::size_t inputLeft = bytes.size();
    while (inputLeft > 0) {
        char* output = buffer.data();
        std::size_t outputLeft = buffer.size();
        const bool stopped = iconv(converter, &input, &inputLeft, &output, &outputLeft) == SIZE_MAX;
        const bool badInput = stopped && errno != E2BIG;
        text.append(buffer.data(), output);
        if (badInput) {
            const std::size_t skipped = std::min(unitSize, inputLeft);
            input += skipped;
            inputLeft -= skipped;
            text += replacementCharacter;
        }
    }
    iconv_close(converter);
    return text;
}

std::optional<std::string> convertWide(std::string_view bytes) {
    if (bytes.starts_with("\xff\xfe\0\0"sv)) {
        return convert(bytes, "UTF-32LE", 4);
    }
    if (bytes.starts_with("\0\0\xfe\xff"sv)) {
        return convert(bytes, "UTF-32BE", 4);
    }
    // With no mark, a file that opens with two Latin characters gives itself away by their zero halves.
    const auto zeroHalvesAt = [&](std::size_t half) {
        return bytes.size() >= 4 && bytes[half] == 0 && bytes[half + 2] == 0 && bytes[1 - half] != 0;
    };
    if (bytes.starts_with("\xff\xfe") || zeroHalvesAt(1)) {
        return convert(bytes, "UTF-16LE", 2);
    }
    if (bytes.starts_with("\xfe\xff") || zeroHalvesAt(0)) {
        return convert(bytes, "UTF-16BE", 2);
    }
    return std::nullopt;
}

std::string declaredEncoding(std::string_view bytes) {
    bytes = trimmed(bytes);
    if (!bytes.starts_with("<?xml")) {
        return {};
    }
    const std::string_view declaration = bytes.substr(0, bytes.find("?>"));
    const std::size_t open = declaration.find_first_of("\"'", declaration.find("encoding"));
    if (open == std::string_view::npos) {
        return {};
    }
    const std::string_view rest = declaration.substr(open + 1);
    return lowerCase(rest.substr(0, rest.find_first_of("\"'")));
}

std::string convertToUtf8(std::string_view bytes) {
    if (std::optional<std::string> wide = convertWide(bytes)) {
        return *wide;
    }
    if (bytes.starts_with(utf8Mark)) {
        return utf8::replace_invalid(bytes);
    }
    // Editors often save as UTF-8 and leave an old declaration standing, and text in any other encoding is
    // almost never valid UTF-8 by chance.
    if (utf8::is_valid(bytes)) {
        return std::string(bytes);
    }
    const std::string declared = declaredEncoding(bytes);
    const bool western = declared.empty() || declared.starts_with("utf") || declared == "iso-8859-1";
    std::optional<std::string> text = western ? std::nullopt : convert(bytes, declared, 1);
    if (!text) {
        text = convert(bytes, "WINDOWS-1252", 1);
    }
    return text ? *text : utf8::replace_invalid(bytes);
}

std::string withUnixLineEnds(std::string_view text) {
    std::string result;
    result.reserve(text.size());
    for (std::size_t at = 0; at < text.size(); ++at) {
        if (text[at] != '\r') {
            result += text[at];
            continue;
        }
        // "\r\r\n" is what a Windows file becomes when it is converted a second time.
        const std::string_view rest = text.substr(at + 1);
        if (!rest.starts_with('\n') && !rest.starts_with("\r\n")) {
            result += '\n';
        }
    }
    return result;
}

} // namespace

std::string decodeText(std::string_view bytes) {
    const std::string converted = convertToUtf8(bytes);
    std::string_view text = converted;
    while (text.starts_with(utf8Mark)) {
        text.remove_prefix(utf8Mark.size());
    }
    constexpr char dosEndOfFile = '\x1a';
    if (text.ends_with(dosEndOfFile)) {
        text.remove_suffix(1);
    }
    return withUnixLineEnds(text);
}

std::u32string toCodePoints(std::string_view text) {
    return utf8::utf8to32(utf8::replace_invalid(text));
}

std::string toUtf8(std::u32string_view codePoints) {
    return utf8::utf32to8(codePoints);
}

} // namespace tumblewick
