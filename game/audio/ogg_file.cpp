#include "audio/ogg_file.hpp"

#include "base/problems.hpp"

#include <vorbis/vorbisfile.h>

#include <algorithm>

namespace tumblewick {
namespace {

std::int16_t toSample(float value) {
    constexpr float fullScale = 32767;
    return static_cast<std::int16_t>(std::min(1.0F, std::max(-1.0F, value)) * fullScale);
}

} // namespace

void OggFile::Closer::operator()(OggVorbis_File* file) const {
    ov_clear(file);
    delete file;
}

OggFile::OggFile(const Path& file) {
    auto opened = std::make_unique<OggVorbis_File>();
    if (ov_fopen(file.c_str(), opened.get()) != 0) {
        throw InputError(file.string(), 1,
                         isFile(file) ? "this is not an Ogg Vorbis sound" : "this sound is missing");
    }
    m_file.reset(opened.release());
    m_sampleRate = static_cast<int>(ov_info(m_file.get(), -1)->rate);
}

std::vector<std::int16_t> OggFile::read(std::size_t frames, int channels) {
    std::vector<std::int16_t> samples;
    while (samples.size() < frames * channels) {
        float** planes = nullptr;
        const auto wanted =
            static_cast<int>(std::min<std::size_t>(frames - (samples.size() / channels), 4096));
        const long count = ov_read_float(m_file.get(), &planes, wanted, nullptr);
        if (count <= 0) { // The end, or damage, which ends it too.
            break;
        }
        const float* left = planes[0];
        const float* right = planes[ov_info(m_file.get(), -1)->channels > 1 ? 1 : 0];
        for (long frame = 0; frame < count; ++frame) {
            if (channels == 1) {
                samples.push_back(toSample((left[frame] + right[frame]) / 2));
            } else {
                samples.push_back(toSample(left[frame]));
                samples.push_back(toSample(right[frame]));
            }
        }
    }
    return samples;
}

void OggFile::rewind() {
    ov_pcm_seek(m_file.get(), 0);
}

} // namespace tumblewick
