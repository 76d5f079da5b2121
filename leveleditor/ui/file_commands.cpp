#include "ui/file_commands.hpp"

#include "model/file_names.hpp"
#include "model/own_files.hpp"
#include "model/set_file.hpp"
#include "ui/qt_text.hpp"
#include "ui/widgets.hpp"

#include <QFileDialog>

namespace tumblewick::editor {
namespace {

constexpr qsizetype mostRecentFiles = 10;

} // namespace

QString nameOfLevel(const Studio& studio) {
    const std::string title = studio.bench.level().setting("title");
    if (!isBlank(title)) {
        return toQt(title).left(120);
    }
    return studio.file.path().empty() ? "Untitled" : pathToQt(studio.file.path().stem());
}

FileCommands::FileCommands(Studio& studio, QWidget* window, std::function<void(bool)> onOpened)
    : m_studio(studio), m_window(window), m_onOpened(std::move(onOpened)) {}

void FileCommands::swapIn(OpenedLevel level) {
    m_recovery->discard();
    m_studio.open(std::move(level));
    m_onOpened(false);
}

bool FileCommands::mayLeaveLevel() {
    m_studio.focusMap();
    if (!isModified()) {
        return true;
    }
    const int answer =
        ask(m_window, "Unsaved changes", "Save the changes to “" + nameOfLevel(m_studio) + "”?",
            {"&Save", "&Don't save", "Cancel"});
    return answer == 1 || (answer == 0 && save());
}

void FileCommands::newLevel() {
    if (mayLeaveLevel()) {
        swapIn(openNewLevel());
    }
}

Path FileCommands::startingFolder() const {
    if (!m_studio.file.path().empty()) {
        return m_studio.file.path().parent_path();
    }
    std::error_code dialogWillCope;
    std::filesystem::create_directories(userLevelsFolder(), dialogWillCope);
    return m_studio.set.value_or(userLevelsFolder());
}

void FileCommands::askToOpen() {
    const QString file = QFileDialog::getOpenFileName(m_window, "Open", pathToQt(startingFolder()),
                                                      "Levels, packs, classic and Sokoban files (*.xml "
                                                      "*.twpack *.lev *.lv5 *.lv6 *.txt *.xsb *.sok *.slc);;"
                                                      "All files (*)");
    if (!file.isEmpty()) {
        open(pathFromQt(file));
    }
}

void FileCommands::askToOpenSet() {
    const QString folder =
        QFileDialog::getExistingDirectory(m_window, "Open level set", pathToQt(startingFolder()));
    if (!folder.isEmpty()) {
        open(pathFromQt(folder));
    }
}

void FileCommands::open(const Path& path) {
    Opening opening;
    const auto read = [&] {
        opening = openPath(path);
    };
    if (!tryOrTell(m_window, "Cannot open", read)) {
        return;
    }
    const std::uint64_t before = m_studio.filesRevision;
    if (opening.level && !mayLeaveLevel()) {
        return;
    }
    // What was just saved may be the very file that is being opened.
    if (before != m_studio.filesRevision && !tryOrTell(m_window, "Cannot open", read)) {
        return;
    }
    const bool isSet =
        opening.set && (!opening.level || opening.level->file.path().filename() != path.filename());
    m_studio.set = opening.set ? opening.set : m_studio.set;
    ++m_studio.filesRevision;
    if (opening.level) {
        swapIn(std::move(*opening.level));
    }
    m_onOpened(isSet);
    remember(isSet ? *opening.set : path);
    if (opening.isImport) {
        m_studio.tell(isSet ? "Imported to " + pathToQt(*opening.set)
                            : "Imported. Save it to keep it as a level.");
    }
    if (!opening.problems.empty()) {
        tellProblems(m_window, "Not all could be read", opening.problems);
    }
}

void FileCommands::openBackup(const Path& backup) {
    std::optional<OpenedLevel> level;
    // Read first, since saving the open level would rotate the backups.
    if (tryOrTell(m_window, "Cannot open", [&] { level = openCopy(backup, m_studio.file.path()); }) &&
        mayLeaveLevel()) {
        level->file.ignoreChangeOnDisk();
        swapIn(std::move(*level));
        m_studio.tell("This is the backup. Saving it replaces the level.");
    }
}

void FileCommands::newSet() {
    const std::optional<std::string> title = askForText(m_window, "New level set", "Title:");
    if (!title) {
        return;
    }
    const auto isTaken = [](const std::string& name) {
        return isFolder(userLevelsFolder() / name) || isFile(userLevelsFolder() / name);
    };
    const Path folder = userLevelsFolder() / firstFreeName(fileNameFor(*title), isTaken);
    const auto create = [&] {
        SetFile set(folder);
        set.setSetting(*findProperty(packProperties(), "title"), isBlank(*title) ? "Untitled" : *title);
        set.save();
    };
    if (tryOrTell(m_window, "Cannot save", create)) {
        open(folder);
        m_studio.tell("The set is in " + pathToQt(folder) + ". Add levels to it with +.");
    }
}

bool FileCommands::save() {
    m_studio.focusMap();
    if (m_studio.file.path().empty()) {
        return saveAs();
    }
    if (m_studio.file.hasChangedOnDisk() && isFile(m_studio.file.path())) {
        const QString text = "Another program has changed " + pathToQt(m_studio.file.path()) +
                             ". If you overwrite it, that version becomes a backup.";
        const int answer = ask(m_window, "Changed on disk", text, {"Save &as...", "&Overwrite", "Cancel"});
        if (answer != 1) {
            return answer == 0 && saveAs();
        }
    }
    return saveTo(m_studio.file.path());
}

bool FileCommands::saveAs() {
    m_studio.focusMap();
    const Path& present = m_studio.file.path();
    QFileDialog dialog(m_window, "Save as", pathToQt(startingFolder()), "Levels (*.xml)");
    dialog.setAcceptMode(QFileDialog::AcceptSave);
    dialog.setDefaultSuffix("xml");
    dialog.selectFile(pathToQt(
        (present.empty() ? freeFileIn(startingFolder(), m_studio.bench.level().setting("title")) : present)
            .filename()));
    return dialog.exec() == QDialog::Accepted && saveTo(pathFromQt(dialog.selectedFiles().front()));
}

bool FileCommands::saveTo(const Path& path) {
    const auto write = [&] {
        if (path.filename() == packFileName) {
            throw InputError(path.string(), 1, "this name is kept for a level set's list; choose another");
        }
        m_studio.file.save(m_studio.bench.document(), path);
    };
    if (!tryOrTell(m_window, "Cannot save", write)) {
        return false;
    }
    m_recovery->discard();
    ++m_studio.filesRevision;
    m_studio.needsRefresh = true;
    remember(m_studio.file.path());
    const bool isInSet =
        m_studio.set && pathInside(*m_studio.set, path.lexically_relative(*m_studio.set).string());
    rememberLevel(isInSet ? *m_studio.set : path); // For the game's list of the player's levels.
    const int copied = followToNewFolder();
    m_studio.tell("Saved to " + pathToQt(m_studio.file.path()) +
                  toQt(copied > 0 ? ", with " + counted(copied, "file") + " that it uses" : ""));
    return true;
}

int FileCommands::followToNewFolder() {
    int copied = 0;
    const Path& file = m_studio.file.path();
    if (m_studio.bench.level().homes().levelFolder() != file.parent_path()) {
        tryOrTell(m_window, "Cannot copy the level's files",
                  [&] { copied = copyFilesAlong(m_studio.bench.document().committed(), file); });
        m_studio.rehome();
    }
    return copied;
}

void FileCommands::autosave() {
    const Document& document = m_studio.bench.document();
    if (m_autosavedRevision == document.revision()) {
        return;
    }
    try {
        if (isModified()) {
            m_recovery->keep(document.committed().text(), m_studio.file.path());
        } else {
            m_recovery->discard();
        }
        m_autosavedRevision = document.revision();
    } catch (const InputError& error) {
        m_studio.tell("Autosave failed: " + summaryOf(error.problems()));
    }
}

void FileCommands::offerRecovery() {
    // Each is held until the end, so that one that is put off is not offered again.
    std::vector<std::unique_ptr<Recovery>> putOff;
    while (std::unique_ptr<Recovery> orphan = Recovery::adoptOrphan()) {
        std::optional<OpenedLevel> level;
        if (!tryOrTell(m_window, "Cannot recover",
                       [&] { level = openCopy(orphan->copy(), orphan->realFile()); })) {
            putOff.push_back(std::move(orphan));
            continue;
        }
        const Path& file = level->file.path();
        const QString what =
            file.empty() ? "a new level " + toQt(level->contents.setting("title")).left(120) : pathToQt(file);
        const int answer = ask(m_window, "Recover unsaved work",
                               "The editor stopped with unsaved changes to " + what.trimmed() + ".",
                               {"&Recover", "&Discard", "&Later"});
        if (answer == 0 && mayLeaveLevel()) {
            swapIn(std::move(*level));
            m_recovery = std::move(orphan);
            return;
        }
        if (answer == 1) {
            orphan->discard();
        }
        putOff.push_back(std::move(orphan));
    }
}

void FileCommands::checkDisk() {
    LevelFile& file = m_studio.file;
    if (!file.hasChangedOnDisk()) {
        return;
    }
    const Path path = file.path();
    const QString loss = isModified() ? " Reloading loses your unsaved changes." : "";
    const QStringList answers =
        isModified() ? QStringList{"&Keep mine", "&Reload", "Cancel"} : QStringList{"&Reload", "&Keep mine"};
    bool reloads = false;
    if (isFile(path)) {
        const QString text = "Another program has changed " + pathToQt(path) + "." + loss;
        reloads = answers[ask(m_window, "Changed on disk", text, answers)] == "&Reload";
    } else {
        m_studio.tell("The level's file has gone. Saving brings it back.");
    }
    std::optional<OpenedLevel> level;
    if (reloads && tryOrTell(m_window, "Cannot open", [&] { level = openPath(path).level; }) && level) {
        swapIn(std::move(*level));
        return;
    }
    file.ignoreChangeOnDisk();
    m_autosavedRevision = 0;
    m_studio.needsRefresh = true;
}

void FileCommands::remember(const Path& path) {
    QStringList recent = m_studio.settings.value("recent").toStringList();
    const QString whole = pathToQt(std::filesystem::absolute(path).lexically_normal());
    recent.removeAll(whole);
    recent.prepend(whole);
    m_studio.settings.setValue("recent", recent.mid(0, mostRecentFiles));
}

std::vector<Path> FileCommands::recentFiles() const {
    std::vector<Path> files;
    for (const QString& file : m_studio.settings.value("recent").toStringList()) {
        files.push_back(pathFromQt(file));
    }
    return files;
}

} // namespace tumblewick::editor
