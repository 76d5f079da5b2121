#include "ui/file_dialog_look.hpp"

#include "base/folders.hpp"
#include "level/user_levels.hpp"
#include "ui/qt_text.hpp"

#include <QDir>
#include <QHeaderView>
#include <QTimer>
#include <QTreeView>

namespace tumblewick::editor {
namespace {

void arrangeColumnsAndPlaces(QFileDialog& dialog) {
    constexpr int nameColumn = 0;
    constexpr int typeColumn = 2;
    auto* files = dialog.findChild<QTreeView*>();
    if (files == nullptr) { // The desktop's own dialog is in use.
        return;
    }
    files->header()->setSectionResizeMode(QHeaderView::ResizeToContents);
    files->header()->setSectionResizeMode(nameColumn, QHeaderView::Stretch);
    files->header()->setStretchLastSection(false);
    files->hideColumn(typeColumn);
    std::error_code staysGrey;
    std::filesystem::create_directories(userLevelsFolder(), staysGrey);
    dialog.setSidebarUrls({QUrl::fromLocalFile(pathToQt(userLevelsFolder())),
                           QUrl::fromLocalFile(QDir::homePath()),
                           QUrl::fromLocalFile(pathToQt(dataFolder()))});
    if (QWidget* sidebar = dialog.findChild<QWidget*>("sidebar")) {
        sidebar->setMinimumWidth(150);
    }
}

} // namespace

void fitOut(QFileDialog& dialog) {
    dialog.setMinimumSize(860, 480);
    // After it has restored its last look.
    QTimer::singleShot(0, &dialog, [&dialog] { arrangeColumnsAndPlaces(dialog); });
}

} // namespace tumblewick::editor
