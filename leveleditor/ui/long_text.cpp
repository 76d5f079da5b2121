#include "ui/long_text.hpp"

#include <QAbstractTextDocumentLayout>
#include <QFocusEvent>
#include <QTextBlock>
#include <QtMath>

namespace tumblewick::editor {

LongText::LongText(Commit commit, int fewestLines) : m_commit(std::move(commit)), m_fewestLines(fewestLines) {
    setTabChangesFocus(true);
    document()->setDocumentMargin(1);
    document()->setModified(false); // The margin counts as typing, which would be kept in place of the value.
    connect(this, &QPlainTextEdit::textChanged, [this] { fitHeight(); });
    fitHeight();
}

void LongText::fitHeight() {
    constexpr int mostLines = 40; // Up to here only its panel scrolls.
    constexpr int frameAndPadding = 14;
    if (m_fewestLines == 0) {
        return;
    }
    int lines = 0;
    for (QTextBlock block = document()->begin(); block.isValid() && lines < mostLines; block = block.next()) {
        document()->documentLayout()->blockBoundingRect(block); // Wraps it, if that is still to do.
        lines += std::max(block.lineCount(), 1);
    }
    setVerticalScrollBarPolicy(lines < mostLines ? Qt::ScrollBarAlwaysOff : Qt::ScrollBarAsNeeded);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    const int lineHeight = qCeil(QFontMetricsF(font()).height());
    setFixedHeight((std::clamp(lines, m_fewestLines, mostLines) * lineHeight) + frameAndPadding);
}

void LongText::resizeEvent(QResizeEvent* event) {
    QPlainTextEdit::resizeEvent(event);
    fitHeight();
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
