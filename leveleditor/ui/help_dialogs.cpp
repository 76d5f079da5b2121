#include "ui/help_dialogs.hpp"

#include "base/folders.hpp"
#include "ui/qt_text.hpp"
#include "ui/tool_table.hpp"
#include "ui/widgets.hpp"

#include <QDialog>
#include <QGridLayout>
#include <QLabel>
#include <QPushButton>

namespace tumblewick::editor {
namespace {

using KeysAndEffects = std::vector<std::pair<const char*, const char*>>;

/// media/styles/editor.qss gives each role its look.
QLabel* labelInRole(const QString& text, const char* role) {
    QLabel* label = plainLabel(text, false);
    label->setObjectName(role);
    return label;
}

QWidget* keyColumn(const char* heading, const KeysAndEffects& lines) {
    auto* column = new QWidget;
    auto* grid = new QGridLayout(column);
    grid->addWidget(labelInRole(heading, "heading"), 0, 0, 1, 2);
    for (const auto& [keys, effect] : lines) {
        const int line = grid->rowCount();
        grid->addWidget(labelInRole(keys, "keycap"), line, 0, Qt::AlignRight);
        grid->addWidget(plainLabel(effect, false), line, 1);
    }
    grid->setRowStretch(grid->rowCount(), 1);
    return column;
}

void showPage(QWidget* parent, const char* title, QWidget* page) {
    QDialog dialog(parent);
    dialog.setWindowTitle(title);
    stack(&dialog, {page, row({nullptr, textButton("Close", [&] { dialog.accept(); })})}, 14);
    dialog.exec();
}

} // namespace

void showKeys(QWidget* parent) {
    KeysAndEffects tools;
    for (const ToolEntry& entry : toolTable) {
        if (*entry.key != '\0') {
            tools.emplace_back(entry.key, entry.name);
        }
    }
    const KeysAndEffects building{{"Left button", "Use the tool"},
                                  {"Right click", "Take that piece as the brush"},
                                  {"1 to 0", "Take a numbered brush"},
                                  {"Ctrl+1 to 0", "Keep the brush there"},
                                  {"R", "Turn"},
                                  {"H", "Mirror"},
                                  {"C", "Next colour or style"},
                                  {"Shift+drag", "Paint belts and ice unturned"},
                                  {"Arrows", "Move the selection"},
                                  {"Ctrl+F", "Find a piece"}};
    const KeysAndEffects looking{{"Middle drag", "Pan"},  {"Space+drag", "Pan"},
                                 {"Right drag", "Orbit"}, {"Wheel", "Zoom"},
                                 {"T", "Top down"},       {"Home", "Whole level"},
                                 {"F5", "Test play"},     {"Shift+F5", "Test from here"},
                                 {"F6", "Solve"},         {"F7", "Analyse"}};
    showPage(parent, "Mouse and keys",
             row({keyColumn("Tools", tools), keyColumn("Building", building),
                  keyColumn("Looking and testing", looking)}));
}

void showAbout(QWidget* parent) {
    constexpr int logoWidth = 420;
    QPixmap picture =
        QPixmap(pathToQt(mediaFile("textures/logo.png")))
            .scaledToWidth(qRound(logoWidth * parent->devicePixelRatio()), Qt::SmoothTransformation);
    picture.setDevicePixelRatio(parent->devicePixelRatio());
    auto* logo = new QLabel;
    logo->setPixmap(picture);
    auto* page = new QWidget;
    stack(page, {logo, labelInRole("Editor " TUMBLEWICK_VERSION, "heading"),
                 faintLabel("Under the MIT licence. Built on Ogre, Qt, Bullet, OpenAL Soft, Lua and others, "
                            "which the manual credits.")});
    showPage(parent, "About", page);
}

} // namespace tumblewick::editor
