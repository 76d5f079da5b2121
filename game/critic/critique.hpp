#pragma once

#include "solver/solver.hpp"

// What can be measured of a level's design. docs/design.md explains each test.
namespace tumblewick {

struct CriticOptions {
    std::int64_t states = 200'000; ///< For each search. Unlike a time, it gives one answer on every machine.
    std::int32_t randomPlays = 10'000;
    bool isGentle = false;   ///< A level that only teaches may be won without an idea.
    bool storesWins = false; ///< The caller will store what is found, so a shorter win is no fault.
};

/// The ways that are known to win, or to win with every bonus coin.
struct KnownWins {
    std::optional<History> shortest;
    bool isProvenShortest = false;
    std::optional<History> human; ///< The shortest that a person can play, at a person's pace.
};

struct KeyPieceTrial {
    std::string piece;
    Conclusion conclusion = Conclusion::GaveUp;
};

struct Critique {
    KnownWins wins;
    KnownWins perfectWins; ///< Empty in a level with no bonus coins.
    bool isWonByWalking = false;
    std::int32_t randomWins = 0;
    std::vector<KeyPieceTrial> keyPieces;
    std::int32_t setbacks = 0; ///< In the shortest win.
};

/// Whatever falls short goes to `findings`. Throws InputError.
Critique critiqueOf(const Level& level, const std::shared_ptr<const Stage>& stage,
                    const CriticOptions& options, Problems& findings);

/// What the level should store: the wins that a person can play, and the shortest if it is shorter.
std::vector<Solution> solutionsToStore(const Critique& critique);

} // namespace tumblewick
