#include "models/conversion.hpp"

#include "base/cache.hpp"
#include "base/folders.hpp"
#include "base/problems.hpp"
#include "models/child.hpp"
#include "models/storage.hpp"

#include <fmt/format.h>

#include <algorithm>

namespace tumblewick::models {
namespace {

Path converterProgram() {
    return programFolder() / "tumblewick-converter";
}

/// An empty path stays empty, which tells the converter that there is none.
std::string pathArgument(const Path& path) {
    return path.empty() ? "" : wholePathOf(path).string();
}

std::vector<std::string> commandFor(const Request& request) {
    return {converterProgram(),         pathArgument(request.file),      pathArgument(request.bounds),
            pathArgument(request.skin), std::to_string(request.seconds), std::to_string(request.megabytes)};
}

/// A new converter may read the same file differently.
Path entryFor(const Request& request) {
    return cacheEntry(fmt::format("{}\n{}", stampOf(converterProgram()), joined(commandFor(request), "\n")));
}

std::string explain(Ending ending, const Request& request) {
    switch (ending) {
    case Ending::NotStarted:
        return converterProgram().string() + " cannot be started";
    case Ending::Crashed:
        return "the file is damaged, and crashed the program that reads it";
    case Ending::OutOfTime:
        return fmt::format("it is past the limit of {} seconds to read", request.seconds);
    default:
        return "the program that reads it did not finish; is the disk full?";
    }
}

Report convert(const Request& request, const Path& entry) {
    constexpr int slowdown = 3; // Of a busy machine, where a second of work takes longer than a second.
    const Source source{wholePathOf(request.file).string(), stampOf(request.file)};
    std::vector<std::string> command = commandFor(request);
    command.push_back(entry);
    const Ending ending = runChild(std::move(command), std::chrono::seconds(slowdown * request.seconds));
    if (std::optional<Report> report = ending == Ending::Finished ? readReport(entry) : std::nullopt) {
        return std::move(*report);
    }
    Report failed{.failure = explain(ending, request), .sources = {source}};
    if (ending == Ending::Crashed || ending == Ending::OutOfTime) { // It would only do so again.
        saveReport(failed, entry);
    }
    return failed;
}

} // namespace

bool isCurrent(const Report& report) {
    return std::ranges::all_of(report.sources,
                               [](const Source& source) { return stampOf(source.path) == source.stamp; });
}

Report inspect(const Request& request) {
    if (!isFile(request.file)) {
        return {.failure = "there is no such file"};
    }
    try {
        const Path entry = entryFor(request);
        std::optional<Report> known = readReport(entry);
        return known && isCurrent(*known) ? std::move(*known) : convert(request, entry);
    } catch (const InputError& error) {
        return {.failure = error.what()};
    }
}

std::optional<Shape> shapeOf(const Request& request) {
    if (!inspect(request).failure.empty()) {
        return std::nullopt;
    }
    const Path entry = entryFor(request);
    std::optional<Shape> shape = readShape(entry);
    if (!shape && convert(request, entry).failure.empty()) { // The cache has been damaged.
        shape = readShape(entry);
    }
    return shape;
}

bool isModelFile(const Path& file) {
    return std::ranges::find(modelEndings, endingOf(file)) != modelEndings.end() ||
           (endingOf(file) == ".xml" && endingOf(file.stem()) == ".mesh");
}

} // namespace tumblewick::models
