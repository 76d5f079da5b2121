#include "model/level_file.hpp"

#include "base/folders.hpp"
#include "base/hash.hpp"
#include "base/limits.hpp"

#include <fmt/core.h>

namespace tumblewick::editor {
namespace {

std::optional<std::string> bytesOf(const Path& file) {
    try {
        return isFile(file) ? std::optional(readFile(file)) : std::nullopt;
    } catch (const InputError&) {
        return std::nullopt;
    }
}

Path backupFile(const Path& file, int age) {
    const Path whole = resolvedPath(file);
    return userDataFolder() / "backups" / hashText(hashBytes(whole.string())) / fmt::format("{}.xml", age);
}

void keepBackup(const Path& file, const std::string& bytes) {
    try {
        saveFile(backupFile(file, 0), bytes);
    } catch (const InputError& error) {
        report(error.problems()); // No reason to refuse the save that it is for.
        return;
    }
    for (int age = LevelFile::backupCount - 1; age >= 0; --age) {
        std::error_code noneThatOld;
        std::filesystem::rename(backupFile(file, age), backupFile(file, age + 1), noneThatOld);
    }
}

} // namespace

LevelFile::LevelFile(const Contents& level, Path path, std::optional<std::string> bytes)
    : m_path(std::move(path)), m_bytes(std::move(bytes)), m_saved(Saved{level.fingerprint(), level.text()}) {}

bool LevelFile::isModified(const Document& document) const {
    if (!m_saved || m_saved->fingerprint != document.committedFingerprint()) {
        return true;
    }
    if (m_saved->matchingRevision != document.revision() && m_saved->text != document.committed().text()) {
        return true;
    }
    m_saved->matchingRevision = document.revision();
    return false;
}

void LevelFile::save(const Document& document, const Path& path) {
    std::string text = document.committed().text();
    if (text.size() > limits::fileMegabytes * 1024 * 1024) {
        throw InputError(path.string(), 1,
                         fmt::format("the level is past the limit of {} MB, and could not be opened again",
                                     limits::fileMegabytes));
    }
    const std::optional<std::string> before = bytesOf(path);
    saveFile(path, text);
    if (before && before != text) {
        keepBackup(path, *before);
    }
    m_path = path;
    m_bytes = text;
    m_saved = Saved{document.committedFingerprint(), std::move(text), document.revision()};
}

bool LevelFile::hasChangedOnDisk() const {
    return !m_path.empty() && bytesOf(m_path) != m_bytes;
}

void LevelFile::ignoreChangeOnDisk() {
    m_bytes = bytesOf(m_path);
    markModified();
}

std::vector<Path> backupsOf(const Path& file) {
    std::vector<Path> backups;
    for (int age = 1; !file.empty() && age <= LevelFile::backupCount; ++age) {
        if (isFile(backupFile(file, age))) {
            backups.push_back(backupFile(file, age));
        }
    }
    return backups;
}

} // namespace tumblewick::editor
