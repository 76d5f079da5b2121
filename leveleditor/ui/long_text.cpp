#include "ui/long_text.hpp"

#include <QFocusEvent>

namespace tumblewick::editor {

LongText::LongText(Commit commit) : m_commit(std::move(commit)) {
    setTabChangesFocus(true);
    setFixedHeight(fontMetrics().height() * 5);
}

void LongText::showText(const QString& text) {
    if (!document()->isModified() && exactText() != text) {
        setPlainText(text);
    }
}

QString LongText::exactText() const {
    return document()
        ->toRawText()
        .replace(QChar::ParagraphSeparator, '\n')
        .replace(QChar::LineSeparator, '\n');
}

void LongText::focusOutEvent(QFocusEvent* event) {
    QPlainTextEdit::focusOutEvent(event);
    if (document()->isModified() && event->reason() != Qt::PopupFocusReason) {
        document()->setModified(false);
        m_commit(exactText());
    }
}

} // namespace tumblewick::editor
