#include "ui/style.hpp"

#include "base/folders.hpp"
#include "ui/file_dialog_look.hpp"
#include "ui/qt_text.hpp"

#include <QApplication>
#include <QDir>
#include <QPalette>
#include <QProxyStyle>
#include <map>

namespace tumblewick::editor {
namespace {

/// Gives Qt's own dialogs our icons and places.
class OwnStyle : public QProxyStyle {
public:
    OwnStyle() : QProxyStyle("Fusion") {}

    using QProxyStyle::polish;
    void polish(QWidget* widget) override {
        QProxyStyle::polish(widget);
        if (auto* dialog = qobject_cast<QFileDialog*>(widget)) {
            fitOut(*dialog);
        }
    }

    QIcon standardIcon(StandardPixmap icon, const QStyleOption* option,
                       const QWidget* widget) const override {
        static const std::map<StandardPixmap, const char*> names{{SP_ArrowBack, "caret_left"},
                                                                 {SP_ArrowForward, "caret_right"},
                                                                 {SP_FileDialogToParent, "caret_up"},
                                                                 {SP_FileDialogNewFolder, "add"},
                                                                 {SP_FileDialogListView, "grid"},
                                                                 {SP_FileDialogDetailedView, "page"},
                                                                 {SP_DirIcon, "folder"},
                                                                 {SP_DirHomeIcon, "folder"},
                                                                 {SP_DirLinkIcon, "folder"},
                                                                 {SP_DriveHDIcon, "folder"},
                                                                 {SP_ComputerIcon, "window"},
                                                                 {SP_FileIcon, "page"},
                                                                 {SP_FileLinkIcon, "page"},
                                                                 {SP_LineEditClearButton, "cross"},
                                                                 {SP_MessageBoxWarning, "warning"},
                                                                 {SP_MessageBoxCritical, "error"},
                                                                 {SP_MessageBoxQuestion, "unproven"}};
        const auto name = names.find(icon);
        return name == names.end() ? QProxyStyle::standardIcon(icon, option, widget)
                                   : editorIcon(name->second);
    }
};

} // namespace

void applyStyle() {
    QPalette palette(tones::raised, tones::window);
    for (const QPalette::ColorRole role :
         {QPalette::WindowText, QPalette::Text, QPalette::ButtonText, QPalette::HighlightedText}) {
        palette.setColor(role, tones::cream);
        palette.setColor(QPalette::Disabled, role, tones::faint.darker(140));
    }
    palette.setColor(QPalette::Base, tones::well);
    palette.setColor(QPalette::AlternateBase, tones::window);
    palette.setColor(QPalette::Highlight, QColor(0x6b, 0x55, 0x9c));
    palette.setColor(QPalette::PlaceholderText, tones::faint);
    QApplication::setStyle(new OwnStyle);
    QApplication::setPalette(palette);
    QDir::addSearchPath("editor", pathToQt(mediaFile("textures/editor")));
    qApp->setStyleSheet(QString::fromStdString(readTextFile(mediaFile("styles/editor.qss"))));
}

QIcon editorIcon(const char* name) {
    return QIcon(pathToQt(mediaFile("textures/editor") / (std::string(name) + ".png")));
}

} // namespace tumblewick::editor
