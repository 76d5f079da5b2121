#pragma once

namespace tumblewick {

/// The part of the view that a level should fit in, in fractions of the view from its top left.
struct Framing {
    float left = 0.03F;
    float top = 0.03F;
    float right = 0.97F;
    float bottom = 0.97F;

    bool operator==(const Framing&) const = default;
};

} // namespace tumblewick
