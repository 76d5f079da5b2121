#pragma once

#include "base/files.hpp"

#include <sys/resource.h>
#include <unistd.h>

#include <csignal>
#include <tuple>

namespace tumblewick {

/// While this lives, writing fails once a file has so many bytes, as it does on a full disk.
class FullDisk {
public:
    explicit FullDisk(rlim_t bytes) {
        std::signal(SIGXFSZ, SIG_IGN);
        getrlimit(RLIMIT_FSIZE, &m_usual);
        const rlimit tiny{bytes, m_usual.rlim_max};
        setrlimit(RLIMIT_FSIZE, &tiny);
    }
    FullDisk(const FullDisk&) = delete;
    FullDisk& operator=(const FullDisk&) = delete;
    ~FullDisk() { setrlimit(RLIMIT_FSIZE, &m_usual); }

private:
    rlimit m_usual{};
};

/// While this lives, nothing can be made in the folder. Root may write anywhere, so it gives up being root.
class ReadOnlyFolder {
public:
    explicit ReadOnlyFolder(Path folder) : m_folder(std::move(folder)) {
        constexpr uid_t nobody = 65534;
        std::filesystem::permissions(m_folder, static_cast<std::filesystem::perms>(0555));
        m_holds = m_user != 0 || seteuid(nobody) == 0;
    }
    ReadOnlyFolder(const ReadOnlyFolder&) = delete;
    ReadOnlyFolder& operator=(const ReadOnlyFolder&) = delete;
    ~ReadOnlyFolder() {
        std::ignore = seteuid(m_user);
        std::error_code ignored;
        std::filesystem::permissions(m_folder, std::filesystem::perms::owner_all, ignored);
    }

    /// False in a container that has no user but root.
    bool holds() const { return m_holds; }

private:
    Path m_folder;
    uid_t m_user = geteuid();
    bool m_holds = false;
};

} // namespace tumblewick
