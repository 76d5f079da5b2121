// Preloaded into a program, this kills it at one step of a save. FATAL_FOLDER says which files count, and
// FATAL_STEP at which write, flush or rename to die. A write dies with half of its bytes written.

#include <fcntl.h>
#include <sys/syscall.h>
#include <unistd.h>

#include <atomic>
#include <csignal>
#include <cstdio>
#include <cstdlib>
#include <filesystem>

namespace {

bool isFatalStepOn(const std::string& path) {
    static std::atomic<long> steps = 0;
    const char* folder = std::getenv("FATAL_FOLDER");
    const char* step = std::getenv("FATAL_STEP");
    return folder != nullptr && step != nullptr && path.starts_with(folder) &&
           ++steps == std::strtol(step, nullptr, 10);
}

bool isFatalStepOn(int descriptor) {
    std::error_code ignored;
    return isFatalStepOn(
        std::filesystem::read_symlink("/proc/self/fd/" + std::to_string(descriptor), ignored));
}

} // namespace

// NOLINTBEGIN(readability-inconsistent-declaration-parameter-name): the C library's names are reserved.
extern "C" {

ssize_t write(int descriptor, const void* bytes, size_t count) {
    if (isFatalStepOn(descriptor)) {
        syscall(SYS_write, descriptor, bytes, count / 2);
        raise(SIGKILL);
    }
    return syscall(SYS_write, descriptor, bytes, count);
}

int fsync(int descriptor) {
    if (isFatalStepOn(descriptor)) {
        raise(SIGKILL);
    }
    return static_cast<int>(syscall(SYS_fsync, descriptor));
}

int rename(const char* from, const char* to) noexcept {
    if (isFatalStepOn(to)) {
        raise(SIGKILL);
    }
    return renameat(AT_FDCWD, from, AT_FDCWD, to);
}
}
// NOLINTEND(readability-inconsistent-declaration-parameter-name)
