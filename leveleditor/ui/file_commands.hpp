#pragma once

#include "model/recovery.hpp"
#include "ui/studio.hpp"

namespace tumblewick::editor {

/// Opening and saving, with the questions that go with them. Nothing here loses work without asking.
class FileCommands {
public:
    /// `onOpened` is called after each new level, and told whether a set was asked for.
    FileCommands(Studio& studio, QWidget* window, std::function<void(bool)> onOpened);

    void newLevel();
    void askToOpen();
    void open(const Path& path);
    void openBackup(const Path& backup);
    void newSet();
    void askToOpenSet();

    // Each is false if the level was not saved.
    bool save();
    bool saveAs();
    bool saveTo(const Path& path);

    bool isModified() const { return m_studio.file.isModified(m_studio.bench.document()); }

    /// Asks about unsaved work. False if the builder wants to stay.
    bool mayLeaveLevel();

    /// For when the editor closes with the builder's consent.
    void discardRecovery() { m_recovery->discard(); }

    /// Offers work that an editor left unsaved when it was killed.
    void offerRecovery();

    /// Call every few seconds.
    void autosave();
    void checkDisk();

    std::vector<Path> recentFiles() const;

private:
    void swapIn(OpenedLevel level);
    int followToNewFolder();
    void remember(const Path& path);
    Path startingFolder() const;

    Studio& m_studio;
    QWidget* m_window;
    std::function<void(bool)> m_onOpened;
    std::unique_ptr<Recovery> m_recovery = std::make_unique<Recovery>();
    std::uint64_t m_autosavedRevision = 0;
};

/// Its title, or else its file's name.
QString nameOfLevel(const Studio& studio);

} // namespace tumblewick::editor
