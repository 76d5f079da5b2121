#pragma once

#include <string>
#include <string_view>
#include <vector>

// Every reader of a stranger's bytes, in the form that libFuzzer and the seeded test both drive.
namespace tumblewick::fuzz {

using Seeds = std::vector<std::string>;

struct Target {
    std::string_view name;

    /// Reads the bytes, and then uses what was read as the programs would. It may refuse them with an
    /// InputError or a Breach. Any other exception is a fault.
    void (*read)(std::string_view bytes);

    /// Sound inputs to start from.
    Seeds (*seeds)();
};

std::vector<Target> ownFormatTargets();
std::vector<Target> importTargets();
std::vector<Target> playStateTargets();

const std::vector<Target>& allTargets();

/// False if the target refuses the bytes.
bool accepts(const Target& target, std::string_view bytes);

} // namespace tumblewick::fuzz
