#pragma once

#include "support/process.hpp"

#include <functional>

namespace tumblewick {

/// An input that is past one limit.
struct Excess {
    std::string name;
    std::string limit; ///< As the message must give it.

    /// Writes the files, and returns the tool's arguments.
    std::function<Words(const ScratchFolder&)> prepare;
};

const std::vector<Excess>& excesses();

/// With 2 GB of address space, and with its cache in the folder.
Finished runCappedTool(Words arguments, const ScratchFolder& folder);

} // namespace tumblewick
