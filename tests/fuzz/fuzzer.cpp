#include "fuzz/exercise.hpp"
#include "fuzz/mutation.hpp"

#include <fmt/core.h>

#include <span>

// The entry points that libFuzzer calls. tests/fuzz/search runs this program.
namespace {

using namespace tumblewick;

const fuzz::Target* chosenTarget = nullptr;

/// libFuzzer passes over any argument that starts with two dashes.
std::string_view optionIn(std::span<char*> arguments, std::string_view prefix) {
    for (const std::string_view argument : arguments) {
        if (argument.starts_with(prefix)) {
            return argument.substr(prefix.size());
        }
    }
    return {};
}

} // namespace

// NOLINTBEGIN(readability-identifier-naming): libFuzzer chooses these names.
extern "C" {

std::size_t LLVMFuzzerMutate(std::uint8_t* data, std::size_t size, std::size_t room);

/// Without a known --target=NAME it lists the names. --seeds=FOLDER writes the target's seeds there.
int LLVMFuzzerInitialize(const int* count, char*** words) {
    const std::span arguments(*words, *count);
    const auto& targets = fuzz::allTargets();
    const auto found = std::ranges::find(targets, optionIn(arguments, "--target="), &fuzz::Target::name);
    if (found == targets.end()) {
        for (const fuzz::Target& target : targets) {
            fmt::print("{}\n", target.name);
        }
        std::exit(optionIn(arguments, "--target=").empty() ? 0 : 2);
    }
    chosenTarget = &*found;
    fuzz::scratch();
    if (const Path folder = optionIn(arguments, "--seeds="); !folder.empty()) {
        int number = 0;
        for (const std::string& seed : chosenTarget->seeds()) {
            saveFile(folder / fmt::format("seed-{}", ++number), seed);
        }
    }
    return 0;
}

int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
    fuzz::accepts(*chosenTarget, {reinterpret_cast<const char*>(data), size});
    return 0;
}

std::size_t LLVMFuzzerCustomMutator(std::uint8_t* data, std::size_t size, std::size_t room, unsigned seed) {
    Random random{seed};
    const std::string bytes(reinterpret_cast<const char*>(data), size);
    std::optional<std::string> changed =
        random.below(3) == 0 ? std::nullopt : fuzz::withXmlChanged(bytes, random);
    if (!changed && random.below(8) == 0) {
        changed = fuzz::withBytesChanged(bytes, random);
    }
    if (!changed || changed->size() > room) {
        return LLVMFuzzerMutate(data, size, room);
    }
    std::ranges::copy(*changed, data);
    return changed->size();
}
}
// NOLINTEND(readability-identifier-naming)
