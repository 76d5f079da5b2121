#pragma once

#include "rules/history.hpp"

#include <stop_token>

namespace tumblewick {

/// The shortest known solution, and a fifth more.
constexpr std::int64_t parFor(std::int64_t fewestMoves) {
    return fewestMoves + (fewestMoves / 5);
}

/// From the stored solutions that still win from the start; 0 if there is none.
std::int64_t parOf(const std::shared_ptr<const Stage>& stage);

/// Whether a stored solution still wins, or the level is endless and so needs none.
bool isProven(const std::shared_ptr<const Stage>& stage, const std::stop_token& stop = {});

xml::Node solutionElement(const Solution& solution);

/// The win as it would be stored: without its pauses, if it wins just as well that way.
Solution solutionOf(const History& win, std::uint64_t seed);

/// The level's solutions with this win among them. Nothing if one that still wins is as short. A perfect win
/// has a place of its own, beside the ordinary one.
std::optional<std::vector<xml::Node>> solutionsWith(const History& win, std::uint64_t seed,
                                                    const std::vector<xml::Node>& stored);

} // namespace tumblewick
