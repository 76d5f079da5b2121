#pragma once

#include <memory>
#include <string>
#include <thread>

namespace tumblewick {

/// Reads text aloud through Speech Dispatcher. Its library is looked for at run time, so nobody needs it to
/// build or to play. It is called on a thread of its own, since starting the service can take seconds.
class Speech {
public:
    explicit Speech(const char* library = "libspeechd.so.2");
    Speech(const Speech&) = delete;
    Speech& operator=(const Speech&) = delete;
    ~Speech();

    bool isInstalled() const { return m_queue != nullptr; }

    /// After whatever is being said.
    void say(std::string text);

    /// Drops what has not yet been said.
    void hush();

private:
    struct Queue;
    std::unique_ptr<Queue> m_queue;
    std::jthread m_speaker;
};

} // namespace tumblewick
