#pragma once

#include <algorithm>
#include <vector>

namespace tumblewick {

/// Of an even number of values, the higher of the middle two. There must be at least one.
template <class Number>
Number medianOf(std::vector<Number> values) {
    std::ranges::sort(values);
    return values.at(values.size() / 2);
}

} // namespace tumblewick
