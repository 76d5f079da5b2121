#include "audio/speech.hpp"

#include <dlfcn.h>

#include <condition_variable>
#include <deque>
#include <mutex>
#include <optional>

namespace tumblewick {
namespace {

// As libspeechd.h has them.
constexpr int singleThreaded = 0;
constexpr int messagePriority = 2;

struct Library {
    void* (*open)(const char* client, const char* connection, const char* user, int mode) = nullptr;
    int (*say)(void* connection, int priority, const char* text) = nullptr;
    int (*cancel)(void* connection) = nullptr;
    void (*close)(void* connection) = nullptr;
};

/// It stays loaded until the program ends.
std::optional<Library> load(const char* name) {
    void* handle = dlopen(name, RTLD_NOW | RTLD_LOCAL);
    const auto find = [&]<class Function>(Function& function, const char* symbol) {
        function = reinterpret_cast<Function>(dlsym(handle, symbol));
        return function != nullptr;
    };
    Library library;
    const bool isWhole = handle != nullptr && find(library.open, "spd_open") &&
                         find(library.say, "spd_say") && find(library.cancel, "spd_cancel") &&
                         find(library.close, "spd_close");
    return isWhole ? std::optional(library) : std::nullopt;
}

} // namespace

struct Speech::Queue {
    Library library;
    std::mutex mutex;
    std::condition_variable_any changed;
    std::deque<std::string> texts; ///< An empty one asks for quiet.

    void add(std::string text) {
        constexpr std::size_t mostWaiting = 16;
        const std::scoped_lock lock(mutex);
        if (text.empty()) {
            texts.clear();
        }
        if (texts.size() < mostWaiting) {
            texts.push_back(std::move(text));
        }
        changed.notify_one();
    }

    /// Nothing once it is asked to stop and has none left.
    std::optional<std::string> next(const std::stop_token& stop) {
        std::unique_lock lock(mutex);
        if (!changed.wait(lock, stop, [this] { return !texts.empty(); })) {
            return std::nullopt;
        }
        std::string text = std::move(texts.front());
        texts.pop_front();
        return text;
    }

    void speakUntil(const std::stop_token& stop) {
        void* connection = library.open("tumblewick", "captions", nullptr, singleThreaded);
        if (connection == nullptr) {
            std::fputs("tumblewick: warning: Speech Dispatcher does not answer, so nothing is spoken\n",
                       stderr);
            return;
        }
        while (const std::optional<std::string> text = next(stop)) {
            if (text->empty()) {
                library.cancel(connection);
            } else {
                library.say(connection, messagePriority, text->c_str());
            }
        }
        library.cancel(connection);
        library.close(connection);
    }
};

Speech::Speech(const char* library) {
    if (const std::optional<Library> loaded = load(library)) {
        m_queue = std::make_unique<Queue>();
        m_queue->library = *loaded;
    }
}

Speech::~Speech() = default;

void Speech::say(std::string text) {
    if (!m_queue || text.empty()) {
        return;
    }
    m_queue->add(std::move(text));
    if (!m_speaker.joinable()) { // Only now, so that the service is not started for nothing.
        m_speaker = std::jthread([this](const std::stop_token& stop) { m_queue->speakUntil(stop); });
    }
}

void Speech::hush() {
    if (m_speaker.joinable()) {
        m_queue->add({});
    }
}

} // namespace tumblewick
