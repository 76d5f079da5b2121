// The other programs start this one for each model that is not ours. See models/conversion.cpp.

#include "base/problems.hpp"
#include "base/text.hpp"
#include "converter/reading.hpp"
#include "models/storage.hpp"

#include <sys/resource.h>

#include <cstdio>

namespace tumblewick {
namespace {

void lowerLimit(int resource, rlim_t limit) {
    rlimit present{};
    getrlimit(resource, &present);
    present.rlim_cur = std::min(present.rlim_max, limit);
    setrlimit(resource, &present);
}

/// The words are: PROGRAM FILE BOUNDS SKIN SECONDS MEGABYTES FOLDER. The results go into that folder.
int runConverter(const std::vector<std::string>& words) {
    if (words.size() != 7) {
        std::fputs("This is a part of Tumblewick. To try a model, run: tumblewick-tool model FILE\n", stderr);
        return 2;
    }
    const models::Request request{words[1], words[2], words[3],
                                  static_cast<int>(parseInteger(words[4]).value_or(0)),
                                  static_cast<int>(parseInteger(words[5]).value_or(0))};
    const Path folder = words[6];
    lowerLimit(RLIMIT_CORE, 0);
    lowerLimit(RLIMIT_CPU, request.seconds);
    lowerLimit(RLIMIT_AS, static_cast<rlim_t>(request.megabytes) << 20U);

    models::Report report;
    if (const std::optional<models::Shape> shape = converter::readModel(request, report)) {
        models::saveShape(*shape, folder);
    }
    models::saveReport(report, folder);
    return 0;
}

} // namespace
} // namespace tumblewick

int main(int argc, char** argv) {
    try {
        return tumblewick::runConverter({argv, argv + argc});
    } catch (...) {
        tumblewick::reportCurrentException("tumblewick-converter");
        return 2;
    }
}
