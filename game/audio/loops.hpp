#pragma once

#include "base/files.hpp"
#include "base/grid.hpp"

#include <functional>
#include <map>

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

/// The OpenAL sources of the loops that are playing. Needs a current Output.
class LoopVoices {
public:
    LoopVoices() = default;
    LoopVoices(const LoopVoices&) = delete;
    LoopVoices& operator=(const LoopVoices&) = delete;
    ~LoopVoices();

    /// Stops those that are not listed. `bufferFor` gives 0 for a file that cannot be played.
    void play(const std::vector<Loop>& loops, const std::function<unsigned(const Path&)>& bufferFor);

private:
    std::map<std::int64_t, unsigned> m_sources;
};

/// With no spot, the source is at the listener.
void placeSource(unsigned source, std::optional<Spot> spot);

} // namespace tumblewick
