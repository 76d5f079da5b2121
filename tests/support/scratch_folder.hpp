#pragma once

#include "base/files.hpp"
#include "base/problems.hpp"

namespace tumblewick {

/// A new folder that is removed afterwards. Its name has a space and a non-ASCII letter, so that every test
/// that uses one also tries those.
class ScratchFolder {
public:
    ScratchFolder();
    ScratchFolder(const ScratchFolder&) = delete;
    ScratchFolder& operator=(const ScratchFolder&) = delete;
    ~ScratchFolder();

    const Path& path() const { return m_path; }
    Path operator/(const Path& name) const { return m_path / name; }

    /// Returns the file's path.
    Path write(const Path& name, std::string_view contents) const;

private:
    Path m_path;
};

/// One that the user's data also goes to.
class ScratchHome : public ScratchFolder {
public:
    ScratchHome() { setenv("XDG_DATA_HOME", (path() / "data").c_str(), 1); }
};

/// The message of the InputError that `action` throws, or "no error".
template <class Action>
std::string errorOf(Action action) {
    try {
        action();
    } catch (const InputError& error) {
        return error.what();
    }
    return "no error";
}

/// One to a line.
std::string textOf(const Problems& problems);

std::string replaced(std::string text, std::string_view from, std::string_view to);
std::string repeated(std::string_view text, int times);

/// With a byte-order mark.
std::string asUtf16(std::string_view text, bool bigEndian = false);

} // namespace tumblewick
