#include "models/child.hpp"

#include <fcntl.h>
#include <spawn.h>
#include <sys/wait.h>
#include <unistd.h>

#include <csignal>
#include <optional>
#include <thread>

namespace tumblewick::models {
namespace {

std::optional<pid_t> startSilently(std::vector<std::string>& command) {
    std::vector<char*> arguments;
    for (std::string& word : command) {
        arguments.push_back(word.data());
    }
    arguments.push_back(nullptr);

    posix_spawn_file_actions_t files;
    posix_spawn_file_actions_init(&files);
    for (const int stream : {STDIN_FILENO, STDOUT_FILENO, STDERR_FILENO}) {
        posix_spawn_file_actions_addopen(&files, stream, "/dev/null", O_RDWR, 0);
    }
    pid_t child = 0;
    const int error = posix_spawn(&child, arguments.front(), &files, nullptr, arguments.data(), environ);
    posix_spawn_file_actions_destroy(&files);
    return error == 0 ? std::optional(child) : std::nullopt;
}

} // namespace

Ending runChild(std::vector<std::string> command, std::chrono::seconds patience) {
    const std::optional<pid_t> child = startSilently(command);
    if (!child) {
        return Ending::NotStarted;
    }
    const auto deadline = std::chrono::steady_clock::now() + patience;
    int status = 0;
    while (waitpid(*child, &status, WNOHANG) == 0) {
        if (std::chrono::steady_clock::now() > deadline) {
            kill(*child, SIGKILL);
        }
        std::this_thread::sleep_for(std::chrono::milliseconds(2));
    }
    if (WIFEXITED(status)) {
        return WEXITSTATUS(status) == 0 ? Ending::Finished : Ending::GivenUp;
    }
    if (WTERMSIG(status) == SIGXCPU) {
        return Ending::OutOfTime;
    }
    const bool wasKilled =
        WTERMSIG(status) == SIGKILL || WTERMSIG(status) == SIGINT || WTERMSIG(status) == SIGTERM;
    return wasKilled ? Ending::GivenUp : Ending::Crashed;
}

} // namespace tumblewick::models
