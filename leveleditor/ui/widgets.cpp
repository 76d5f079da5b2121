#include "ui/widgets.hpp"

#include "model/document.hpp"
#include "ui/qt_text.hpp"
#include "ui/style.hpp"

#include <QBoxLayout>
#include <QInputDialog>
#include <QLabel>
#include <QMessageBox>
#include <QPushButton>
#include <QScrollArea>
#include <QToolButton>

namespace tumblewick::editor {
namespace {

void fill(QBoxLayout* layout, std::initializer_list<QWidget*> widgets, int margin) {
    layout->setContentsMargins(margin, margin, margin, margin);
    for (QWidget* widget : widgets) {
        if (widget == nullptr) {
            layout->addStretch(1);
        } else {
            layout->addWidget(widget);
        }
    }
}

} // namespace

QLabel* plainLabel(const QString& text, bool wraps) {
    auto* label = new QLabel;
    label->setTextFormat(Qt::PlainText);
    label->setWordWrap(wraps);
    label->setText(text);
    return label;
}

QLabel* faintLabel(const QString& text) {
    QLabel* label = plainLabel(text);
    label->setStyleSheet("color: " + tones::faint.name());
    return label;
}

QToolButton* iconButton(const char* icon, const QString& tip, const std::function<void()>& onClick) {
    auto* button = new QToolButton;
    button->setIcon(editorIcon(icon));
    button->setIconSize({20, 20});
    button->setToolTip(tip);
    button->setAccessibleName(tip);
    button->setFocusPolicy(Qt::TabFocus);
    QObject::connect(button, &QToolButton::clicked, onClick);
    return button;
}

QPushButton* textButton(const QString& text, const std::function<void()>& onClick, const char* icon) {
    auto* button = new QPushButton(icon == nullptr ? QIcon() : editorIcon(icon), text);
    QObject::connect(button, &QPushButton::clicked, onClick);
    return button;
}

QLineEdit* searchBox(const QString& placeholder) {
    auto* box = new QLineEdit;
    box->setPlaceholderText(placeholder);
    box->setClearButtonEnabled(true);
    return box;
}

QWidget* scrolling(QWidget* content) {
    auto* area = new QScrollArea;
    area->setWidget(content);
    area->setWidgetResizable(true);
    area->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    area->setFocusPolicy(Qt::NoFocus);
    return area;
}

void stack(QWidget* parent, std::initializer_list<QWidget*> widgets, int margin) {
    fill(new QVBoxLayout(parent), widgets, margin);
}

QWidget* row(std::initializer_list<QWidget*> widgets) {
    auto* parent = new QWidget;
    fill(new QHBoxLayout(parent), widgets, 0);
    return parent;
}

void discardChildrenOf(QWidget* parent) {
    for (QWidget* child : parent->findChildren<QWidget*>(Qt::FindDirectChildrenOnly)) {
        child->hide();
        child->deleteLater();
    }
}

int ask(QWidget* parent, const QString& title, const QString& text, const QStringList& buttons) {
    QMessageBox box(parent);
    box.setWindowTitle(title);
    box.setTextFormat(Qt::PlainText);
    box.setText(text);
    box.setIconPixmap(editorIcon("warning").pixmap(40));
    QList<QPushButton*> added;
    for (const QString& button : buttons) {
        added.append(box.addButton(button, QMessageBox::ActionRole));
    }
    box.setDefaultButton(added.front());
    box.setEscapeButton(added.back());
    box.exec();
    const qsizetype pressed = added.indexOf(box.clickedButton());
    return static_cast<int>(pressed < 0 ? added.size() - 1 : pressed);
}

void tellProblems(QWidget* parent, const QString& title, const std::vector<Problem>& problems) {
    QMessageBox box(QMessageBox::NoIcon, title, summaryOf(problems), QMessageBox::Ok, parent);
    box.setTextFormat(Qt::PlainText);
    QStringList lines;
    for (const Problem& problem : problems) {
        lines.append(toQt(toString(problem)));
    }
    if (lines.join('\n') != box.text()) {
        box.setDetailedText(lines.join('\n'));
    }
    box.exec();
}

bool tryOrTell(QWidget* parent, const QString& title, const std::function<void()>& action) {
    QString message;
    try {
        action();
        return true;
    } catch (const InputError& error) {
        message = summaryOf(error.problems());
    } catch (const Refusal& refusal) {
        message = toQt(refusal.what());
    } catch (const std::filesystem::filesystem_error& error) {
        message = pathToQt(error.path1()) + ": " + toQt(error.code().message());
    }
    ask(parent, title, message, {"OK"});
    return false;
}

std::optional<std::string> askForText(QWidget* parent, const QString& title, const QString& label) {
    bool isAccepted = false;
    const QString answer = QInputDialog::getText(parent, title, label, QLineEdit::Normal, {}, &isAccepted);
    return isAccepted ? std::optional(answer.trimmed().toStdString()) : std::nullopt;
}

} // namespace tumblewick::editor
