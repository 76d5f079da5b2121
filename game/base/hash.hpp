#pragma once

#include <cstdint>
#include <string>
#include <string_view>

namespace tumblewick {

/// XXH3, which gives the same number on every platform.
std::uint64_t hashBytes(std::string_view bytes);

/// Sixteen hexadecimal digits.
std::string hashText(std::uint64_t hash);

} // namespace tumblewick
