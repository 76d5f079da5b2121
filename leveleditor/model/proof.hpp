#pragma once

#include "model/contents.hpp"
#include "rules/history.hpp"

#include <stop_token>

namespace tumblewick::editor {

/// The cells that one hero passed through, in order.
struct Trail {
    Hero hero = Hero::Pip;
    std::vector<Cell> cells;
};

/// Of the present attempt, so without what was undone.
std::vector<Trail> trailsOf(const History& history);

enum class Verdict : std::uint8_t { Unplayable, Unproven, Endless, Proven, Broken };

/// What the stored solutions say about a level.
struct Proof {
    Verdict verdict = Verdict::Unplayable;
    std::string text;
    std::optional<Cell> cell;  ///< Where a broken one goes wrong.
    std::vector<Trail> trails; ///< Of that one.
    std::vector<std::size_t> stale;

    /// A solution may walk into things on purpose. These are the inputs that did so when each last won, by
    /// its moves, which tells them from the one that an edit has blocked.
    std::map<std::string, std::set<std::size_t>> knownBumps;
};

/// Stale solutions are also added to `problems`, as `tumblewick-tool check` adds them.
Proof proofOf(const std::shared_ptr<const Stage>& stage, const Proof& earlier, Problems& problems,
              const std::stop_token& stop = {});

} // namespace tumblewick::editor
