#include "ui/file_chooser.hpp"

#include "base/picture_file.hpp"
#include "model/own_files.hpp"
#include "models/conversion.hpp"
#include "ui/qt_text.hpp"
#include "ui/style.hpp"
#include "ui/widgets.hpp"

#include <QAction>
#include <QCompleter>
#include <QFileDialog>
#include <QLineEdit>
#include <QStringListModel>

namespace tumblewick::editor {
namespace {

QString filterOf(const QString& kind, std::span<const char* const> endings) {
    QStringList patterns;
    for (const char* ending : endings) {
        patterns.append(QString("*") + ending);
    }
    return kind + " (" + patterns.join(' ') + ");;All files (*)";
}

} // namespace

Path askForFile(QWidget* parent, ValueType type) {
    QString filter = filterOf("Sounds", std::array{".ogg"});
    if (type != ValueType::Sound) {
        filter = type == ValueType::Model ? filterOf("Models", models::modelEndings)
                                          : filterOf("Pictures", pictureEndings);
    }
    return pathFromQt(
        QFileDialog::getOpenFileName(parent, "Choose a " + toQt(valueTypeNames[type]), {}, filter));
}

void addFileChooser(QLineEdit* line, ValueType type, const Contents& level,
                    const std::function<void(const QString&)>& commit) {
    auto* names = new QStringListModel(line);
    auto* completer = new QCompleter(names, line);
    completer->setCaseSensitivity(Qt::CaseInsensitive);
    completer->setFilterMode(Qt::MatchContains);
    line->setCompleter(completer);
    // Not before it is typed in, since most such fields never are.
    QObject::connect(line, &QLineEdit::textEdited, [names, type, &level](const QString& text) {
        if (names->rowCount() == 0 || text.size() <= 1) {
            names->setStringList(listToQt(namesToOffer(type, level.homes())));
        }
    });
    QAction* choose = line->addAction(editorIcon("open"), QLineEdit::TrailingPosition);
    choose->setToolTip("Copy a file beside the level, and use it");
    QObject::connect(choose, &QAction::triggered, [line, type, &level, commit] {
        const Path file = askForFile(line->window(), type);
        if (!file.empty()) {
            tryOrTell(line->window(), "Cannot use that file",
                      [&] { commit(toQt(bringIn(file, type, level.homes()).name)); });
        }
    });
}

} // namespace tumblewick::editor
