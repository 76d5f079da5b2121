#pragma once

#include "support/scratch_folder.hpp"

#include <sys/types.h>

#include <chrono>
#include <thread>

namespace tumblewick {

using Words = std::vector<std::string>;

/// The patience is only there to end a test that has gone wrong.
template <class Condition>
bool waitUntil(Condition condition, std::chrono::milliseconds betweenLooks = std::chrono::milliseconds(50)) {
    using namespace std::chrono_literals;
    const auto deadline = std::chrono::steady_clock::now() + 60s;
    while (!condition()) {
        if (std::chrono::steady_clock::now() > deadline) {
            return false;
        }
        std::this_thread::sleep_for(betweenLooks);
    }
    return true;
}

struct Finished {
    int status = 0; ///< 128 and the signal's number if it was killed.
    std::string output;
    std::string errors;
};

/// A child process, which is ended if it is still running when this is destroyed.
class Process {
public:
    /// `environment` holds NAME=VALUE entries that override ours.
    explicit Process(const Words& command, const Words& environment = {});
    Process(const Process&) = delete;
    Process& operator=(const Process&) = delete;
    ~Process();

    pid_t id() const { return m_id; }

    /// What it has printed so far.
    std::string output() const;

    bool hasEnded() const;
    Finished wait();

    /// Asks it to end, and waits.
    Finished stop();

private:
    ScratchFolder m_folder;
    pid_t m_id = 0;
};

Finished runToEnd(const Words& command, const Words& environment = {});

/// Builds a German locale in the folder, and returns the environment that selects it.
Words decimalCommaLocale(const ScratchFolder& folder);

/// One of our programs, which are built beside the tests.
std::string programPath(std::string_view name);

} // namespace tumblewick
