#pragma once

#include "model/document.hpp"

namespace tumblewick::editor {

/// The file behind the open level, and whether either has changed since they were the same.
class LevelFile {
public:
    static constexpr int backupCount = 5;

    /// `path` is empty for a level that has never been saved. `bytes` are those that it was read from.
    LevelFile(const Contents& level, Path path, std::optional<std::string> bytes);

    const Path& path() const { return m_path; }

    /// Whether saving would store something that the file does not have.
    bool isModified(const Document& document) const;

    /// For a level that came from somewhere other than its file.
    void markModified() { m_saved.reset(); }

    /// Keeps what the file held as the newest backup. Throws InputError, and then nothing has changed.
    void save(const Document& document, const Path& path);

    /// Reads the file, since times and sizes can stay the same through a change.
    bool hasChangedOnDisk() const;

    /// The builder keeps the open level, which now differs from its file.
    void ignoreChangeOnDisk();

private:
    struct Saved {
        std::uint64_t fingerprint = 0;
        std::string text;

        /// Spares writing the whole level out again each time that the window asks.
        mutable std::uint64_t matchingRevision = 0;
    };

    Path m_path;
    std::optional<std::string> m_bytes; ///< Nothing if there is no file.
    std::optional<Saved> m_saved;
};

/// Earlier versions of a file, the newest first. They are kept with the user's data and not beside the level,
/// where they would pass for levels of its set.
std::vector<Path> backupsOf(const Path& file);

} // namespace tumblewick::editor
