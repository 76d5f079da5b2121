#include "support/process.hpp"

#include "base/folders.hpp"

#include <fcntl.h>
#include <spawn.h>
#include <sys/wait.h>
#include <unistd.h>

#include <csignal>
#include <utility>

namespace tumblewick {

Process::Process(const Words& command, const Words& environment) {
    // A test that crashes or is timed out must not leave its programs running.
    Words words{"setpriv", "--pdeathsig", "TERM", "env"};
    words.insert(words.end(), environment.begin(), environment.end());
    words.insert(words.end(), command.begin(), command.end());
    std::vector<char*> arguments;
    for (std::string& word : words) {
        arguments.push_back(word.data());
    }
    arguments.push_back(nullptr);

    posix_spawn_file_actions_t actions;
    posix_spawn_file_actions_init(&actions);
    posix_spawn_file_actions_addopen(&actions, STDOUT_FILENO, m_folder.write("output", "").c_str(), O_WRONLY,
                                     0);
    posix_spawn_file_actions_addopen(&actions, STDERR_FILENO, m_folder.write("errors", "").c_str(), O_WRONLY,
                                     0);
    const int error = posix_spawnp(&m_id, "setpriv", &actions, nullptr, arguments.data(), environ);
    posix_spawn_file_actions_destroy(&actions);
    if (error != 0) {
        throw std::system_error(error, std::generic_category(), command.front());
    }
}

Process::~Process() {
    if (m_id != 0) {
        kill(m_id, SIGTERM);
        waitpid(m_id, nullptr, 0);
    }
}

std::string Process::output() const {
    return readFile(m_folder / "output");
}

bool Process::hasEnded() const {
    siginfo_t ended{};
    return waitid(P_PID, m_id, &ended, WEXITED | WNOHANG | WNOWAIT) != 0 || ended.si_pid != 0;
}

Finished Process::wait() {
    int status = 0;
    waitpid(std::exchange(m_id, 0), &status, 0);
    return {WIFEXITED(status) ? WEXITSTATUS(status) : 128 + WTERMSIG(status), output(),
            readFile(m_folder / "errors")};
}

Finished Process::stop() {
    kill(m_id, SIGTERM);
    return wait();
}

Finished runToEnd(const Words& command, const Words& environment) {
    return Process(command, environment).wait();
}

Words decimalCommaLocale(const ScratchFolder& folder) {
    runToEnd({"localedef", "--inputfile=de_DE", "--charmap=UTF-8", folder / "de_DE.UTF-8"});
    Words environment{"LOCPATH=" + folder.path().string(), "LC_ALL=de_DE.UTF-8"};
    if (runToEnd({"locale", "decimal_point"}, environment).output != ",\n") {
        throw std::runtime_error("cannot build a German locale");
    }
    return environment;
}

std::string programPath(std::string_view name) {
    return (programFolder() / name).string();
}

} // namespace tumblewick
