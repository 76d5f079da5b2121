#pragma once

#include "base/files.hpp"

#include <cstdint>
#include <memory>

struct OggVorbis_File; // NOLINT(readability-identifier-naming): libvorbisfile's name.

namespace tumblewick {

/// Decodes an Ogg Vorbis file a piece at a time.
class OggFile {
public:
    /// Throws InputError.
    explicit OggFile(const Path& file);

    int sampleRate() const { return m_sampleRate; }

    /// Up to `frames` of sound, mixed down or doubled to 1 or 2 interleaved channels. Fewer only at the end.
    std::vector<std::int16_t> read(std::size_t frames, int channels);

    void rewind();

private:
    struct Closer {
        void operator()(OggVorbis_File* file) const;
    };

    std::unique_ptr<OggVorbis_File, Closer> m_file;
    int m_sampleRate = 0;
};

} // namespace tumblewick
