#include "ui/style.hpp"

#include "base/folders.hpp"
#include "ui/qt_text.hpp"

#include <QApplication>
#include <QPalette>

namespace tumblewick::editor {
namespace {

constexpr const char* styleSheet = R"(
QMainWindow::separator { background: #17121f; width: 3px; height: 3px; }
QToolBar { border: none; border-bottom: 2px solid #17121f; padding: 3px; spacing: 1px; }
QToolBar::separator { background: #4a4060; width: 1px; margin: 6px; }
QToolButton { border: 1px solid transparent; border-radius: 6px; padding: 3px; }
QToolButton:hover { background: #3d3450; }
QToolButton:checked, QToolButton:pressed { background: #54437a; border-color: #ffb83d; }
QDockWidget::title { background: #352c46; padding: 5px 8px; }
QTabBar::tab { background: #2b2438; color: #a99fba; padding: 6px 9px; border-bottom: 2px solid transparent; }
QTabBar::tab:selected { color: #f6eedc; border-bottom-color: #ffb83d; }
QTabWidget::pane, QListView, QScrollArea, QStatusBar::item { border: none; }
QListView::item { padding: 3px; }
QListView::item:selected { background: #54437a; color: #f6eedc; }
QLineEdit, QPlainTextEdit { background: #201a2b; border: 1px solid #4a4060; border-radius: 5px; padding: 3px; }
QLineEdit:focus, QPlainTextEdit:focus { border-color: #ffb83d; }
QCheckBox::indicator:unchecked { background: #201a2b; border: 1px solid #7a6f92; border-radius: 3px; }
QScrollBar:vertical { background: transparent; width: 10px; }
QScrollBar::handle:vertical { background: #54496c; border-radius: 4px; min-height: 28px; margin: 1px; }
QScrollBar::add-line:vertical, QScrollBar::sub-line:vertical { height: 0; }
QScrollBar::add-page:vertical, QScrollBar::sub-page:vertical { background: none; }
QMenu { border: 1px solid #7a6f92; }
QStatusBar { background: #201a2b; }
QToolTip { background: #17121f; color: #f6eedc; border: 1px solid #ffb83d; padding: 5px; }
)";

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
    QApplication::setStyle("Fusion");
    QApplication::setPalette(palette);
    qApp->setStyleSheet(styleSheet);
}

QIcon editorIcon(const char* name) {
    return QIcon(pathToQt(mediaFile("textures/editor") / (std::string(name) + ".png")));
}

} // namespace tumblewick::editor
