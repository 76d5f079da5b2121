#include "ui/script_dialog.hpp"

#include "level/lua_scripts.hpp"
#include "model/document.hpp"
#include "model/own_files.hpp"
#include "ui/code_edit.hpp"
#include "ui/qt_text.hpp"
#include "ui/style.hpp"
#include "ui/widgets.hpp"

#include <QDialog>
#include <QLabel>
#include <QLineEdit>
#include <QMenu>
#include <QPushButton>
#include <QShortcut>
#include <QTimer>

namespace tumblewick::editor {
namespace {

class ScriptDialog : public QDialog {
public:
    ScriptDialog(QWidget* parent, const std::string& value, const std::vector<std::string>& handlers,
                 Homes homes)
        : QDialog(parent), m_homes(std::move(homes)) {
        setWindowTitle("Script");
        resize(760, 540);
        m_file->setPlaceholderText("in the level itself; or type a name such as door.lua");
        m_file->setAccessibleName("File");
        m_verdict->setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Preferred);
        auto* functions = new QPushButton("&Handle an event");
        functions->setMenu(new QMenu(functions));
        for (const std::string& handler : handlers) {
            functions->menu()->addAction(toQt(handler),
                                         [this, handler] { m_code->goToFunction(toQt(handler)); });
        }
        auto* keep = new QPushButton("&Keep");
        keep->setToolTip("Ctrl+Enter");
        auto* cancel = new QPushButton("Cancel");
        for (QPushButton* button : {functions, keep, cancel}) {
            button->setAutoDefault(false);
        }
        stack(this,
              {row({functions, plainLabel("Kept", false), m_file}), m_code, row({m_verdict, keep, cancel})},
              8);

        m_pause.setSingleShot(true);
        m_pause.setInterval(300);
        connect(&m_pause, &QTimer::timeout, [this] { examine(); });
        connect(m_code, &QPlainTextEdit::textChanged, &m_pause, qOverload<>(&QTimer::start));
        connect(m_file, &QLineEdit::editingFinished, this, [this] { showFileUnlessTyped(); });
        connect(keep, &QPushButton::clicked, this, &QDialog::accept);
        connect(cancel, &QPushButton::clicked, this, &QDialog::reject);
        connect(new QShortcut(QKeySequence("Ctrl+Return"), this), &QShortcut::activated, this,
                &QDialog::accept);

        if (namesScriptFile(value)) {
            m_file->setText(toQt(value));
            showFileUnlessTyped();
        } else {
            m_code->setPlainText(toQt(value));
            m_first = code();
        }
        examine();
        m_code->setFocus();
    }

    std::string value() const { return fileName().empty() ? std::string(trimmed(code())) : fileName(); }

    void accept() override {
        if (fileName().empty() || saveToFile()) {
            QDialog::accept();
        }
    }

    void reject() override {
        if (code() == m_first ||
            ask(this, "Script", "Drop what you have typed?", {"&Drop it", "&Go back"}) == 0) {
            QDialog::reject();
        }
    }

private:
    std::string code() const { return m_code->exactText().toStdString(); }
    std::string fileName() const { return m_file->text().trimmed().toStdString(); }

    void showFileUnlessTyped() {
        const bool isOwnText = !isBlank(code()) && (m_shownFile.empty() || code() != m_first);
        if (fileName().empty() || isOwnText) {
            return;
        }
        try {
            if (const Path file = scriptFileNamed(fileName(), m_homes); isFile(file) && file != m_shownFile) {
                m_read = readTextFile(file);
                m_code->setPlainText(toQt(m_read));
                m_first = code();
                m_shownFile = file;
            }
        } catch (const std::runtime_error& error) {
            m_verdict->setText(toQt(error.what()));
        }
    }

    bool saveToFile() {
        showFileUnlessTyped();
        bool isKept = true;
        const auto save = [&] {
            const Path file = scriptFileNamed(fileName(), m_homes);
            if (file == m_shownFile && code() == m_first) {
                return;
            }
            const bool holdsOther = isFile(file) && (file != m_shownFile || readTextFile(file) != m_read);
            const QString question =
                pathToQt(file) + " holds another script, or has changed since it was read.";
            isKept = !holdsOther || ask(this, "Script", question, {"&Go back", "&Overwrite", "Cancel"}) == 1;
            if (isKept) {
                saveFile(file, code().ends_with('\n') ? code() : code() + '\n');
            }
        };
        return tryOrTell(this, "Cannot save the script", save) && isKept;
    }

    void examine() {
        const std::optional<lua::Failure> fault = faultOfSyntax(code());
        m_code->markLine(fault ? fault->line : 0);
        m_verdict->setStyleSheet("color: " + (fault ? tones::error : tones::faint).name());
        m_verdict->setText(fault ? QString("Line %1: ").arg(fault->line) + toQt(fault->text)
                                 : "In a test play, the Watch panel shows what it prints, and any error.");
    }

    Homes m_homes;
    CodeEdit* m_code = new CodeEdit;
    QLineEdit* m_file = new QLineEdit;
    QLabel* m_verdict = plainLabel();
    QTimer m_pause;
    Path m_shownFile;
    std::string m_read;  ///< What that file held.
    std::string m_first; ///< The code before any typing.
};

} // namespace

std::optional<std::string> editScript(QWidget* parent, const std::string& value,
                                      const std::vector<std::string>& handlers, const Homes& homes) {
    ScriptDialog dialog(parent, value, handlers, homes);
    return dialog.exec() == QDialog::Accepted ? std::optional(dialog.value()) : std::nullopt;
}

QString summaryOfScript(const std::string& value) {
    if (isBlank(value) || namesScriptFile(value)) {
        return toQt(trimmed(value));
    }
    return toQt(counted(std::ranges::count(trimmed(value), '\n') + 1, "line"));
}

} // namespace tumblewick::editor
