#pragma once

#include "audio/ogg_file.hpp"

#include <array>

namespace tumblewick {

/// One file, looping, decoded only a little ahead of what is heard. Needs a current Output.
class Stream {
public:
    /// With one channel it can be given a place; with two it goes straight to the speakers. Throws
    /// InputError.
    Stream(const Path& file, int channels);
    Stream(const Stream&) = delete;
    Stream& operator=(const Stream&) = delete;
    ~Stream();

    /// Tops up the queue. Call at least once a second.
    void update(float gain, bool isPaused = false);

    unsigned source() const { return m_source; }

private:
    void enqueue(unsigned buffer);

    OggFile m_file;
    int m_channels;
    unsigned m_source = 0;
    std::array<unsigned, 12> m_buffers{};
};

} // namespace tumblewick
