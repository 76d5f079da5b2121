#pragma once

#include "base/random.hpp"

#include <memory_resource>

namespace tumblewick {

/// A hash of both, which depends on their order.
inline std::uint64_t mixed(std::uint64_t hash, std::uint64_t more) {
    return Random{(hash * 0x2545f4914f6cdd1dU) + more}.next();
}

/// Counts how often hashes have been met, in a fixed space. Hashes that collide share a count, which can only
/// change the order of a search.
class Sightings {
public:
    /// It has 2 to the power of `bits` counts.
    Sightings(int bits, std::pmr::memory_resource& memory) : m_counts(std::size_t{1} << bits, &memory) {}

    /// Returns how often it had been met before.
    int add(std::uint64_t hash) {
        std::uint16_t& count = m_counts[hash & (m_counts.size() - 1)];
        return count == UINT16_MAX ? count : count++;
    }

private:
    std::pmr::vector<std::uint16_t> m_counts;
};

} // namespace tumblewick
