#pragma once

#include "base/files.hpp"
#include "base/xml.hpp"

#include <functional>

namespace tumblewick {

/// One of the game's own XML files. Trouble with it never stops the game and never costs what is in it: a
/// damaged one is set aside, and one that cannot be read or is too new is left alone.
class KeptFile {
public:
    enum class State : std::uint8_t { Sound, SetAside, Untouchable };

    /// `subject` is what the player is told that it holds, such as "progress".
    KeptFile(Path file, std::string root, int format, std::string subject)
        : m_file(std::move(file)), m_root(std::move(root)), m_format(format), m_subject(std::move(subject)) {}

    const Path& path() const { return m_file; }

    /// Calls `take` with the root, unless there is no such file yet. It may throw InputError.
    State read(const std::function<void(const xml::Node&)>& take);

    /// With its format, and nothing else.
    xml::Node blankRoot() const;

    /// Does nothing if the last read found it untouchable.
    void write(xml::Node root);

    /// What the player should be told about the file, each thing once.
    std::vector<std::string> takeNotices();

private:
    State examine(const std::function<void(const xml::Node&)>& take);
    void tell(const std::string& notice);

    Path m_file;
    std::string m_root;
    int m_format;
    std::string m_subject;
    State m_state = State::Sound;
    std::vector<std::string> m_notices; ///< All so far.
    std::size_t m_noticesTaken = 0;
};

/// Renames the file or folder to end in `.WHY-N`, and returns that name; nothing if it cannot.
std::optional<Path> setAside(const Path& path, std::string_view why);

} // namespace tumblewick
