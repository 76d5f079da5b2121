#include "solver/sokoban/strategy.hpp"

namespace tumblewick::sokoban {
namespace {

constexpr unsigned bitsOfFeature = 12;

/// For rooms of goals, and corridors that must be kept clear.
const Style& tidy() {
    using enum Feature;
    static const Style style{.bins = {Unpacked, Tangle},
                             .order = {Unpacked, Early, Tangle, Hindrance, Bound},
                             .advice = {{Unpacked},
                                        {Regions, {Unpacked}},
                                        {Tangle, {Unpacked}},
                                        {Hindrance, {Unpacked, Tangle}},
                                        {Bound, {Unpacked, Tangle, Hindrance}}}};
    return style;
}

/// For crowded levels, where the hero must first win some room.
const Style& roomy() {
    using enum Feature;
    static const Style style{
        .bins = {Unpacked, Regions},
        .order = {Unpacked, Regions, ShutOut, Bound},
        .advice = {{Unpacked}, {Regions, {Unpacked}}, {Bound, {Unpacked, Regions}}, {ShutOut, {Unpacked}}}};
    return style;
}

/// For goals that are scattered.
const Style& eager() {
    using enum Feature;
    static const Style style{.bins = {Unpacked, Regions},
                             .order = {Unpacked, Regions, Bound, Tangle},
                             .advice = {{Unpacked}, {Regions, {Unpacked}}, {Bound, {Unpacked, Regions}}},
                             .forgives = true};
    return style;
}

/// For levels in which boxes must cross goals to reach their own.
const Style& direct() {
    using enum Feature;
    static const Style style{.bins = {RoughBound},
                             .order = {Bound, Regions, Tangle},
                             .advice = {{Bound, {Regions}}, {Regions}, {Tangle}},
                             .forgives = true};
    return style;
}

} // namespace

void Features::set(Feature feature, std::int64_t value) {
    constexpr std::int64_t most = (1U << bitsOfFeature) - 1;
    m_values[static_cast<std::size_t>(feature)] =
        static_cast<std::uint16_t>(std::clamp<std::int64_t>(value, 0, most));
}

void Features::setPacking(const Packing& packing) {
    set(Feature::Unpacked, packing.left);
    set(Feature::Early, packing.early);
}

void Features::setBound(int bound) {
    set(Feature::Bound, bound);
    set(Feature::RoughBound, bound / 4);
}

std::uint64_t Features::rankBy(const std::vector<Feature>& order) const {
    std::uint64_t rank = 0;
    for (const Feature feature : order) {
        rank = (rank << bitsOfFeature) + (*this)[feature];
    }
    return rank;
}

bool Advice::suits(const Features& before, const Features& after) const {
    return after[lowers] < before[lowers] &&
           std::ranges::all_of(keeps, [&](Feature kept) { return after[kept] <= before[kept]; });
}

std::vector<Strategy> strategiesFor(int threads) {
    // Those that add the most to the ones before them come first.
    std::vector<Strategy> strategies{
        {Way::Push, Sinks::Farthest, &tidy()},  {Way::Pull, Sinks::None, &eager()},
        {Way::Push, Sinks::None, &eager()},     {Way::Push, Sinks::Any, &roomy()},
        {Way::Pull, Sinks::None, &direct()},    {Way::Push, Sinks::None, &direct()},
        {Way::Pull, Sinks::Any, &tidy()},       {Way::Push, Sinks::Any, &eager()},
        {Way::Push, Sinks::Any, &tidy()},       {Way::Pull, Sinks::Any, &roomy()},
        {Way::Push, Sinks::None, &tidy()},      {Way::Pull, Sinks::Farthest, &eager()},
        {Way::Push, Sinks::Farthest, &roomy()}, {Way::Pull, Sinks::None, &tidy()},
        {Way::Push, Sinks::None, &roomy()},     {Way::Pull, Sinks::None, &roomy()}};
    strategies.resize(std::min<std::size_t>(strategies.size(), std::max(3 * threads, 4)));
    return strategies;
}

} // namespace tumblewick::sokoban
