#include "import/packing.hpp"
#include "ui/file_commands.hpp"
#include "ui/panels.hpp"
#include "ui/qt_text.hpp"
#include "ui/widgets.hpp"

#include <fmt/format.h>

#include <QFileDialog>

namespace tumblewick::editor {
namespace {

std::optional<Path> askWhereToExport(QWidget* parent, Studio& studio, const Path& source) {
    QFileDialog dialog(parent, "Export a pack", studio.settings.value("exports", QDir::homePath()).toString(),
                       "Packs (*" + toQt(archiveEnding) + ")");
    dialog.setAcceptMode(QFileDialog::AcceptSave);
    dialog.setDefaultSuffix(toQt(archiveEnding.substr(1)));
    dialog.selectFile(pathToQt(isFolder(source) ? source.filename() : source.stem()) + toQt(archiveEnding));
    if (dialog.exec() != QDialog::Accepted) {
        return std::nullopt;
    }
    studio.settings.setValue("exports", dialog.directory().absolutePath());
    return pathFromQt(dialog.selectedFiles().front());
}

} // namespace

void exportPack(QWidget* parent, Studio& studio, FileCommands& files) {
    studio.focusMap();
    const bool isUntouched = studio.file.path().empty() && studio.set && !files.isModified();
    if (!isUntouched && (files.isModified() || studio.file.path().empty()) && !files.save()) {
        return;
    }
    const bool isSet = studio.set && (isUntouched || isWithin(studio.file.path(), *studio.set));
    const Path source = isSet ? *studio.set : studio.file.path();
    Packing packing;
    const auto gather = [&] {
        packing = isSet ? gatherPack(source, Proving::Wanted) : gatherLevel(source, Proving::Wanted);
    };
    if (!tryOrTell(parent, "Cannot export", gather)) {
        return;
    }
    if (hasError(packing.problems)) {
        std::erase_if(packing.problems,
                      [](const Problem& problem) { return problem.severity < Severity::Error; });
        tellProblems(parent, "Cannot export", packing.problems);
        return;
    }
    const std::optional<Path> file = askWhereToExport(parent, studio, source);
    if (file && tryOrTell(parent, "Cannot export", [&] { saveArchive(packing.entries, *file); })) {
        studio.tell(toQt(fmt::format(
            "Exported {} ({} proven) and {} to {}", counted(packing.levels, "level"), packing.proven,
            counted(std::ssize(packing.entries) - packing.levels, "other file"), file->string())));
    }
}

} // namespace tumblewick::editor
