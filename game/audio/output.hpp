#pragma once

#include <AL/alc.h>

#include <memory>
#include <vector>

namespace tumblewick {

/// An open OpenAL device with its context made current. There is one at a time.
class Output {
public:
    static constexpr int loopbackSampleRate = 44'100;

    /// Null if there is no sound card.
    static std::unique_ptr<Output> openSpeakers();

    /// Mixes into memory instead of playing, and so works anywhere. Null if OpenAL cannot.
    static std::unique_ptr<Output> openLoopback();

    Output(ALCdevice* device, ALCcontext* context);
    Output(const Output&) = delete;
    Output& operator=(const Output&) = delete;
    ~Output();

    /// For a loopback output: the next frames, as left and right samples in turn.
    std::vector<float> mix(int frames);

private:
    ALCdevice* m_device;
    ALCcontext* m_context;
};

} // namespace tumblewick
