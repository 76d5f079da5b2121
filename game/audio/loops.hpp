#pragma once

#include "audio/stream.hpp"
#include "base/grid.hpp"
#include "base/problems.hpp"

#include <map>
#include <set>

namespace tumblewick {

/// A sound that goes round for as long as it is asked for.
struct Loop {
    std::int64_t key = 0; ///< The same from frame to frame. A new key starts from the beginning.
    Path file;
    std::optional<Spot> spot;
    float gain = 1;
    float pitch = 1;
    bool isPaused = false;
};

/// The loops that are playing. Needs a current Output.
class LoopVoices {
public:
    static constexpr std::size_t most = 32;

    /// Stops those that are not listed.
    void play(const std::vector<Loop>& loops);

private:
    std::map<std::int64_t, Stream> m_streams;
    std::set<Path> m_unreadable;
};

/// A sound that cannot be read is no reason to stop the game.
void warnOf(const InputError& error);

/// With no spot, the source is at the listener.
void placeSource(unsigned source, std::optional<Spot> spot);

} // namespace tumblewick
