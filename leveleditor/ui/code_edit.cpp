#include "ui/code_edit.hpp"

#include "ui/style.hpp"

#include <QFontDatabase>
#include <QKeyEvent>
#include <QPainter>
#include <QRegularExpression>
#include <QSyntaxHighlighter>
#include <QTextBlock>
#include <array>

namespace tumblewick::editor {
namespace {

class LuaColours : public QSyntaxHighlighter {
public:
    using QSyntaxHighlighter::QSyntaxHighlighter;

protected:
    void highlightBlock(const QString& text) override {
        static const QRegularExpression token(
            R"(((?:--)?\[=*\[)|(--.*)|("(?:\\.|[^"\\])*"?|'(?:\\.|[^'\\])*'?)|(\b\d[\w.]*))"
            R"(|\b(and|break|do|else|elseif|end|false|for|function|goto|if|in|local|nil|not|or|repeat|return|then)"
            R"(|true|until|while)\b|\b(self|state|level|inventory|history|event)\b|\b(\w+)(?=\s*\())");
        // By the pattern's groups from the second on. The first opens long brackets.
        constexpr std::array colors{inks::comment, inks::value, inks::number,
                                    inks::keyword, inks::name,  inks::call};
        setCurrentBlockState(previousBlockState());
        int position = previousBlockState() < 0 ? 0 : colorToClosing(text, 0, 0);
        for (QRegularExpressionMatch match = token.match(text, position); match.hasMatch();
             match = token.match(text, position)) {
            const auto start = static_cast<int>(match.capturedStart());
            position = static_cast<int>(match.capturedEnd());
            if (match.lastCapturedIndex() == 1) {
                const QString opening = match.captured();
                setCurrentBlockState((static_cast<int>(opening.count('=')) * 2) +
                                     (opening.startsWith('-') ? 1 : 0));
                position = colorToClosing(text, start, position);
            } else {
                setFormat(start, position - start, QColor(colors.at(match.lastCapturedIndex() - 2)));
            }
        }
    }

private:
    /// Inside long brackets the block's state is twice their level, and one more for a comment.
    int colorToClosing(const QString& text, int start, int inside) {
        const QString closing = "]" + QString(currentBlockState() / 2, '=') + "]";
        const qsizetype found = text.indexOf(closing, inside);
        const auto end = static_cast<int>(found < 0 ? text.size() : found + closing.size());
        setFormat(start, end - start, QColor(currentBlockState() % 2 == 1 ? inks::comment : inks::value));
        if (found >= 0) {
            setCurrentBlockState(-1);
        }
        return end;
    }
};

} // namespace

CodeEdit::CodeEdit() : LongText([](const QString& /*text*/) {}, 0), m_gutter(new QWidget(this)) {
    setFont(QFontDatabase::systemFont(QFontDatabase::FixedFont));
    setTabChangesFocus(false);
    setTabStopDistance(fontMetrics().horizontalAdvance("  "));
    setLineWrapMode(NoWrap);
    setAccessibleName("Script");
    setViewportMargins(fontMetrics().horizontalAdvance("99999"), 0, 0, 0);
    new LuaColours(document());
    m_gutter->installEventFilter(this);
    connect(this, &QPlainTextEdit::updateRequest, m_gutter, qOverload<>(&QWidget::update));
}

void CodeEdit::markLine(int line) {
    m_markedLine = std::min(line, blockCount());
    QList<QTextEdit::ExtraSelection> marks;
    if (m_markedLine > 0) {
        marks.append({QTextCursor(document()->findBlockByNumber(m_markedLine - 1)), {}});
        marks.back().format.setBackground(tones::errorGround);
        marks.back().format.setProperty(QTextFormat::FullWidthSelection, true);
    }
    setExtraSelections(marks);
    m_gutter->update();
}

void CodeEdit::goToFunction(const QString& name) {
    QTextCursor cursor = document()->find(QRegularExpression(R"(^\s*function\s+)" + name + R"(\b.*)"));
    if (cursor.isNull()) {
        cursor = textCursor();
        cursor.movePosition(QTextCursor::End);
        const QString gap = cursor.atBlockStart() ? "\n" : "\n\n";
        cursor.insertText((document()->isEmpty() ? "" : gap) + "function " + name + "(event)\n  \nend");
        cursor.movePosition(QTextCursor::PreviousBlock);
    }
    cursor.movePosition(QTextCursor::EndOfBlock);
    setTextCursor(cursor);
    setFocus();
}

void CodeEdit::keyPressEvent(QKeyEvent* event) {
    const bool isEnter = event->key() == Qt::Key_Return || event->key() == Qt::Key_Enter;
    if (event->key() == Qt::Key_Tab) {
        insertPlainText("  ");
    } else if (isEnter && event->modifiers().testFlag(Qt::ControlModifier)) {
        event->ignore();
    } else if (isEnter) {
        const QString before = textCursor().block().text().left(textCursor().positionInBlock());
        insertPlainText("\n" + QRegularExpression(R"(^\s*)").match(before).captured());
        ensureCursorVisible();
    } else {
        LongText::keyPressEvent(event);
    }
}

void CodeEdit::resizeEvent(QResizeEvent* event) {
    LongText::resizeEvent(event);
    m_gutter->setGeometry(
        QRect(contentsRect().topLeft(), QSize(viewportMargins().left(), viewport()->height())));
}

bool CodeEdit::eventFilter(QObject* watched, QEvent* event) {
    if (watched == m_gutter && event->type() == QEvent::Paint) {
        paintNumbers();
        return true;
    }
    return LongText::eventFilter(watched, event);
}

void CodeEdit::paintNumbers() {
    QPainter painter(m_gutter);
    painter.fillRect(m_gutter->rect(), tones::window);
    for (QTextBlock block = firstVisibleBlock(); block.isValid(); block = block.next()) {
        const QRectF place = blockBoundingGeometry(block).translated(contentOffset());
        if (place.top() > m_gutter->height()) {
            return;
        }
        const int line = block.blockNumber() + 1;
        painter.setPen(line == m_markedLine ? tones::error : tones::faint);
        painter.drawText(QRectF(0, place.top(), m_gutter->width() - 6, place.height()),
                         Qt::AlignRight | Qt::AlignTop, QString::number(line));
    }
}

} // namespace tumblewick::editor
