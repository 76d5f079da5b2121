#pragma once

#include <cstdint>
#include <string>
#include <string_view>

namespace tumblewick {

/// XXH3, which gives the same number on every platform.
std::uint64_t hashBytes(std::string_view bytes);

/// For telling millions of things apart by their hashes alone.
struct LongHash {
    std::uint64_t low = 0;
    std::uint64_t high = 0;

    auto operator<=>(const LongHash&) const = default;
};

LongHash longHashOf(std::string_view bytes);

/// Sixteen hexadecimal digits.
std::string hashText(std::uint64_t hash);

} // namespace tumblewick
