#pragma once

#include "base/files.hpp"

#include <memory>

namespace tumblewick::editor {

/// A copy of unsaved work that outlives a crash.
///
/// Each running editor has a folder with the copy and the name of its real file, and holds a lock on that
/// folder. The system frees the lock however the editor ends, so a folder that can be locked has lost its
/// editor.
class Recovery {
public:
    /// Makes nothing on disk until keep().
    Recovery() = default;
    Recovery(const Recovery&) = delete;
    Recovery& operator=(const Recovery&) = delete;

    /// Leaves the copy; discard() is for when the builder has saved or has chosen not to.
    ~Recovery();

    /// Takes over the newest copy that has lost its editor. Null if there is none.
    static std::unique_ptr<Recovery> adoptOrphan();

    /// Throws InputError.
    void keep(const std::string& text, const Path& realFile);
    void discard();

    Path copy() const { return m_folder / "level.xml"; }

    /// Empty if the level was never saved.
    Path realFile() const;

private:
    bool lock(const Path& folder);

    Path m_folder;
    int m_lock = -1;
};

} // namespace tumblewick::editor
