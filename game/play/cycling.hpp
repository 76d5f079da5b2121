#pragma once

#include <algorithm>
#include <vector>

namespace tumblewick {

/// The item after `present` or before it, as `by` is 1 or -1, going round. It is the first if `present` is
/// not among them, and `present` itself if there are none.
template <class Item>
Item steppedAmong(const std::vector<Item>& items, const Item& present, int by) {
    const auto found = std::ranges::find(items, present);
    if (found == items.end()) {
        return items.empty() ? present : items.front();
    }
    return items[(found - items.begin() + by + std::ssize(items)) % std::ssize(items)];
}

} // namespace tumblewick
