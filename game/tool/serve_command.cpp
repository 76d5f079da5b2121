#include "net/host.hpp"
#include "tool/commands.hpp"

#include <fmt/format.h>

#include <chrono>
#include <csignal>

namespace tumblewick {
namespace {

/// Waits a few milliseconds. True if one of those signals has come.
bool isAskedToEnd(const sigset_t& signals) {
    constexpr timespec pause{.tv_nsec = 4'000'000};
    return sigtimedwait(&signals, nullptr, &pause) > 0;
}

} // namespace

Answer serveCommand(const ServeOptions& options) {
    using Clock = std::chrono::steady_clock;
    const std::optional<net::Address> address = net::parseAddress(options.address);
    if (!address) {
        throw InputError("--host", 1,
                         "this must be a port, or an address and a port, such as 127.0.0.1:24817");
    }
    const auto set =
        std::make_shared<const LevelSet>(options.path.empty() ? net::usualSharedSet() : Path(options.path));
    std::vector<Problem> lesser;
    set->load(0, lesser);
    report(lesser);
    net::Host host(net::listenOn(*address), options.code);
    host.startWith(set);
    if (!host.trouble().empty()) {
        throw InputError(set->path().string(), 1, host.trouble());
    }
    sigset_t endings;
    sigemptyset(&endings);
    sigaddset(&endings, SIGINT);
    sigaddset(&endings, SIGTERM);
    sigprocmask(SIG_BLOCK, &endings, nullptr);

    fmt::print("listening on port {}\n", host.port());
    const Clock::time_point start = Clock::now();
    for (Clock::time_point last = start; std::fflush(stdout) == 0 && !isAskedToEnd(endings);) {
        const Clock::time_point now = Clock::now();
        host.update(std::chrono::duration<double>(now - std::exchange(last, now)).count());
        for (const std::string& line : host.takeLog()) {
            fmt::print("{}\n", line);
        }
        if (options.seconds > 0 && now - start >= std::chrono::duration<double>(options.seconds)) {
            break;
        }
    }
    return Answer::Yes;
}

} // namespace tumblewick
