#pragma once

#include <chrono>
#include <cstdint>
#include <string>
#include <vector>

namespace tumblewick::models {

enum class Ending : std::uint8_t {
    Finished,
    NotStarted,
    Crashed,
    OutOfTime, ///< It has used all the processor time that it allowed itself.
    GivenUp,   ///< It was killed, by us or by the system, which may be no fault of its own.
};

/// Runs a program with no input and no output, and waits for it no longer than `patience`.
Ending runChild(std::vector<std::string> command, std::chrono::seconds patience);

} // namespace tumblewick::models
