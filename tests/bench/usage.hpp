#pragma once

#include "base/text.hpp"

#include <malloc.h>
#include <unistd.h>

#include <chrono>
#include <fstream>

// What a process takes of the machine.
namespace tumblewick {

template <class Work>
double millisecondsOf(Work work) {
    const auto start = std::chrono::steady_clock::now();
    work();
    return std::chrono::duration<double, std::milli>(std::chrono::steady_clock::now() - start).count();
}

inline double heapMegabytes() {
    return static_cast<double>(mallinfo2().uordblks + mallinfo2().hblkhd) / 1e6;
}

/// `field` is VmRSS for what is resident now, or VmHWM for the most that has been.
inline double residentMegabytes(pid_t process, const std::string& field) {
    std::ifstream status("/proc/" + std::to_string(process) + "/status");
    for (std::string line; std::getline(status, line);) {
        if (line.starts_with(field)) {
            return std::stod(line.substr(field.size() + 1)) * 1024 / 1e6;
        }
    }
    throw std::runtime_error("that process has ended");
}

/// In all its threads.
inline double processorSeconds(pid_t process) {
    clockid_t clock = 0;
    timespec time{};
    if (clock_getcpuclockid(process, &clock) != 0 || clock_gettime(clock, &time) != 0) {
        throw std::runtime_error("that process has ended");
    }
    return static_cast<double>(time.tv_sec) + (static_cast<double>(time.tv_nsec) / 1e9);
}

} // namespace tumblewick
