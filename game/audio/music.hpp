#pragma once

#include "audio/ogg_file.hpp"

#include <array>

namespace tumblewick {

/// One track, looping, decoded only a little ahead of what is heard. Needs a current Output.
class Music {
public:
    /// Starts silent. Throws InputError.
    explicit Music(const Path& file);
    Music(const Music&) = delete;
    Music& operator=(const Music&) = delete;
    ~Music();

    /// Tops up the queue. Call at least once a second.
    void update(float gain);

private:
    void enqueue(unsigned buffer);

    OggFile m_file;
    unsigned m_source = 0;
    std::array<unsigned, 12> m_buffers{};
};

} // namespace tumblewick
