#include "base/hash.hpp"

#include <fmt/core.h>
#include <xxhash.h>

namespace tumblewick {

std::uint64_t hashBytes(std::string_view bytes) {
    return XXH3_64bits(bytes.data(), bytes.size());
}

std::string hashText(std::uint64_t hash) {
    return fmt::format("{:016x}", hash);
}

} // namespace tumblewick
