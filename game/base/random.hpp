#pragma once

#include <cassert>
#include <cstdint>
#include <utility>
#include <vector>

namespace tumblewick {

/// The SplitMix64 generator. It is our own because the standard library's distributions and shuffle differ
/// between platforms, and a seed must mean the same everywhere.
struct Random {
    std::uint64_t state = 0;

    std::uint64_t next() {
        state += 0x9e3779b97f4a7c15U;
        std::uint64_t mixed = state;
        mixed = (mixed ^ (mixed >> 30U)) * 0xbf58476d1ce4e5b9U;
        mixed = (mixed ^ (mixed >> 27U)) * 0x94d049bb133111ebU;
        return mixed ^ (mixed >> 31U);
    }

    /// 0 to count - 1. With 64 bits drawn, the remainder's bias is below one part in four billion.
    int below(int count) {
        assert(count > 0);
        return static_cast<int>(next() % static_cast<std::uint64_t>(count));
    }

    template <class Item>
    void shuffle(std::vector<Item>& items) {
        for (int last = static_cast<int>(items.size()) - 1; last > 0; --last) {
            std::swap(items[last], items[below(last + 1)]);
        }
    }

    bool operator==(const Random&) const = default;
};

} // namespace tumblewick
