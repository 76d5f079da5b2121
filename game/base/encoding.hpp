#pragma once

#include <string>
#include <string_view>

namespace tumblewick {

inline constexpr std::string_view utf8Mark = "\xef\xbb\xbf";

/// Turns a text file, however it was saved, into valid UTF-8 whose lines end in "\n".
///
/// A byte-order mark decides first, then the zero bytes of UTF-16, then an XML declaration. Other bytes that
/// are not UTF-8 are read as Windows-1252, which includes all the letters of Latin-1.
std::string decodeText(std::string_view bytes);

/// Bytes that are not UTF-8 become U+FFFD.
std::u32string toCodePoints(std::string_view text);
std::string toUtf8(std::u32string_view codePoints);

} // namespace tumblewick
