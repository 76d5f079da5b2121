#include "audio/output.hpp"

#include <AL/alc.h>
#include <AL/alext.h>
#include <fcntl.h>
#include <unistd.h>

namespace tumblewick {
namespace {

/// Without a sound card, ALSA prints a screenful of complaints that cannot be turned off through OpenAL.
class MutedStandardError {
public:
    MutedStandardError() : m_saved(dup(STDERR_FILENO)) {
        const int sink = open("/dev/null", O_WRONLY | O_CLOEXEC);
        dup2(sink, STDERR_FILENO);
        close(sink);
    }
    MutedStandardError(const MutedStandardError&) = delete;
    MutedStandardError& operator=(const MutedStandardError&) = delete;
    ~MutedStandardError() {
        dup2(m_saved, STDERR_FILENO);
        close(m_saved);
    }

private:
    int m_saved;
};

std::unique_ptr<Output> withContext(ALCdevice* device, std::vector<ALCint> attributes = {}) {
    if (device == nullptr) {
        return nullptr;
    }
    // OpenAL's own choice is to leave floating-point output unlimited, and a pile of blasts would then clip.
    attributes.insert(attributes.end(), {ALC_OUTPUT_LIMITER_SOFT, ALC_TRUE, 0});
    ALCcontext* context = alcCreateContext(device, attributes.data());
    if (context == nullptr) {
        alcCloseDevice(device);
        return nullptr;
    }
    return std::make_unique<Output>(device, context);
}

} // namespace

std::unique_ptr<Output> Output::openSpeakers() {
    const MutedStandardError muted;
    return withContext(alcOpenDevice(nullptr));
}

std::unique_ptr<Output> Output::openLoopback() {
    const std::vector<ALCint> attributes{ALC_FORMAT_CHANNELS_SOFT, ALC_STEREO_SOFT, ALC_FORMAT_TYPE_SOFT,
                                         ALC_FLOAT_SOFT,           ALC_FREQUENCY,   loopbackSampleRate};
    const MutedStandardError muted;
    return withContext(alcLoopbackOpenDeviceSOFT(nullptr), attributes);
}

Output::Output(ALCdevice* device, ALCcontext* context) : m_device(device), m_context(context) {
    alcMakeContextCurrent(m_context);
}

Output::~Output() {
    alcMakeContextCurrent(nullptr);
    alcDestroyContext(m_context);
    alcCloseDevice(m_device);
}

std::vector<float> Output::mix(int frames) {
    std::vector<float> samples(static_cast<std::size_t>(frames) * 2);
    alcRenderSamplesSOFT(m_device, samples.data(), frames);
    return samples;
}

} // namespace tumblewick
