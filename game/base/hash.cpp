#include "base/hash.hpp"

#include <fmt/core.h>
#include <xxhash.h>

namespace tumblewick {

std::uint64_t hashBytes(std::string_view bytes) {
    return XXH3_64bits(bytes.data(), bytes.size());
}

LongHash longHashOf(std::string_view bytes) {
    const XXH128_hash_t hash = XXH3_128bits(bytes.data(), bytes.size());
    return {hash.low64, hash.high64};
}

std::string hashText(std::uint64_t hash) {
    return fmt::format("{:016x}", hash);
}

} // namespace tumblewick
