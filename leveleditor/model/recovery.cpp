#include "model/recovery.hpp"

#include "base/folders.hpp"
#include "base/problems.hpp"

#include <fcntl.h>
#include <sys/file.h>
#include <unistd.h>

#include <algorithm>
#include <cstdlib>
#include <utility>

namespace tumblewick::editor {
namespace {

Path recoveryFolder() {
    return userDataFolder() / "recovery";
}

} // namespace

Recovery::~Recovery() {
    if (m_lock >= 0) {
        close(m_lock);
    }
}

bool Recovery::lock(const Path& folder) {
    m_lock = open(folder.c_str(), O_RDONLY | O_DIRECTORY | O_CLOEXEC);
    m_folder = folder;
    return m_lock >= 0 && flock(m_lock, LOCK_EX | LOCK_NB) == 0;
}

std::unique_ptr<Recovery> Recovery::adoptOrphan() {
    std::vector<std::pair<std::filesystem::file_time_type, Path>> copies;
    for (const Path& folder :
         isFolder(recoveryFolder()) ? folderEntries(recoveryFolder()) : std::vector<Path>()) {
        std::error_code hasNoCopy;
        const auto time = std::filesystem::last_write_time(folder / "level.xml", hasNoCopy);
        if (!hasNoCopy) {
            copies.emplace_back(time, folder);
        }
    }
    std::ranges::sort(copies, std::greater());
    for (const auto& [time, folder] : copies) {
        if (auto recovery = std::make_unique<Recovery>(); recovery->lock(folder)) {
            return recovery;
        }
    }
    return nullptr;
}

void Recovery::keep(const std::string& text, const Path& realFile) {
    if (m_lock < 0) {
        std::error_code reportedBelow;
        std::filesystem::create_directories(recoveryFolder(), reportedBelow);
        std::string folder = (recoveryFolder() / "XXXXXX").string();
        if (mkdtemp(folder.data()) == nullptr) {
            throw InputError(recoveryFolder().string(), 1, "cannot keep a copy of unsaved work here");
        }
        lock(folder); // On a file system with no locks, the copy is still worth having.
    }
    saveFile(m_folder / "path", realFile.string());
    saveFile(copy(), text);
}

void Recovery::discard() {
    if (m_lock >= 0) {
        std::error_code ignored;
        std::filesystem::remove_all(m_folder, ignored);
        close(std::exchange(m_lock, -1));
    }
}

Path Recovery::realFile() const {
    return isFile(m_folder / "path") ? readFile(m_folder / "path") : "";
}

} // namespace tumblewick::editor
