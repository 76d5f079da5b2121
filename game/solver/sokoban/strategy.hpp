#pragma once

#include "solver/sokoban/packing.hpp"

namespace tumblewick::sokoban {

/// What is hoped to tell good positions from bad. Less of each is better.
enum class Feature : std::uint8_t {
    Unpacked,
    Early,
    Regions,
    ShutOut, ///< Squares that the hero cannot reach.
    Tangle,
    Hindrance,
    Bound,
    RoughBound, ///< A quarter of that, to make fewer bins.
    Count,
};

class Features {
public:
    int operator[](Feature feature) const { return m_values[static_cast<std::size_t>(feature)]; }
    void set(Feature feature, std::int64_t value);
    void setPacking(const Packing& packing); ///< Unpacked and Early.
    void setBound(int bound);                ///< Bound and RoughBound.

    /// One number that sorts as these features do, of which there may be five.
    std::uint64_t rankBy(const std::vector<Feature>& order) const;

private:
    std::array<std::uint16_t, static_cast<std::size_t>(Feature::Count)> m_values{};
};

/// Picks out the move that lowers one feature most, among those that raise none of some others.
struct Advice {
    Feature lowers = Feature::Unpacked;
    std::vector<Feature> keeps;

    bool suits(const Features& before, const Features& after) const;
};

struct Style {
    std::vector<Feature> bins;
    std::vector<Feature> order; ///< Among moves of equal weight.
    std::vector<Advice> advice;
    bool forgives = false; ///< A position that reaches a better bin sheds the weight of the way there.
};

struct Strategy {
    Way way = Way::Push;
    Sinks sinks = Sinks::None;
    const Style* style = nullptr;
};

/// No one strategy is best on most levels, so several take turns, and more with more threads. The first
/// pushes.
std::vector<Strategy> strategiesFor(int threads);

} // namespace tumblewick::sokoban
