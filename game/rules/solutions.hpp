#pragma once

#include "rules/history.hpp"

namespace tumblewick {

xml::Node solutionElement(const Solution& solution);

/// The win as it would be stored: without its pauses, if it wins just as well that way.
Solution solutionOf(const History& win, std::uint64_t seed);

/// The level's solutions with this win among them. Nothing if one that still wins is as short. A perfect win
/// has a place of its own, beside the ordinary one.
std::optional<std::vector<xml::Node>> solutionsWith(const History& win, std::uint64_t seed,
                                                    const std::vector<xml::Node>& stored);

} // namespace tumblewick
