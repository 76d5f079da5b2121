#include "ui/action_edit.hpp"

#include "ui/qt_text.hpp"
#include "ui/style.hpp"

#include <QAbstractItemView>
#include <QCompleter>
#include <QFontDatabase>
#include <QKeyEvent>
#include <QLabel>
#include <QStringListModel>
#include <QTextBlock>
#include <ranges>

namespace tumblewick::editor {
namespace {

constexpr std::size_t mostMarks = 1000;

/// By Token::Kind.
constexpr std::array tokenTones{inks::call,  inks::keyword, inks::name,   inks::value,
                                inks::plain, inks::number,  inks::comment};

/// Turns offsets in UTF-8, which must come in rising order, into Qt's.
class Positions {
public:
    explicit Positions(std::string_view text) : m_text(text) {}

    int of(std::size_t offset) {
        offset = std::clamp(offset, m_offset, m_text.size());
        m_position += static_cast<int>(toQt(m_text.substr(m_offset, offset - m_offset)).size());
        m_offset = offset;
        return m_position;
    }

private:
    std::string_view m_text;
    std::size_t m_offset = 0;
    int m_position = 0;
};

QTextEdit::ExtraSelection marked(QTextDocument* document, int from, int to) {
    QTextEdit::ExtraSelection mark{QTextCursor(document), {}};
    mark.cursor.setPosition(from);
    mark.cursor.setPosition(to, QTextCursor::KeepAnchor);
    return mark;
}

/// The word at the fault; or the last character, for one at the end.
QTextEdit::ExtraSelection markOf(const Fault& fault, const std::string& text, QTextDocument* document) {
    const std::size_t end = std::min(text.find_first_of(" ,:.]\n", fault.offset + 1), text.size());
    Positions positions(text);
    const int from = positions.of(fault.offset);
    const int to = positions.of(end);
    QTextEdit::ExtraSelection mark = marked(document, std::max(std::min(from, to - 1), 0), to);
    mark.format.setUnderlineStyle(QTextCharFormat::WaveUnderline);
    mark.format.setUnderlineColor(fault.severity == Severity::Warning ? tones::amber : tones::error);
    mark.format.setBackground(tones::errorGround);
    return mark;
}

} // namespace

ActionEdit::ActionEdit(Property property, const Contents& level, QLabel* faults, Commit commit)
    : LongText(std::move(commit), 1), m_property(std::move(property)), m_level(level), m_faults(faults),
      m_completer(new QCompleter(this)) {
    QFont fixed = QFontDatabase::systemFont(QFontDatabase::FixedFont);
    fixed.setPointSizeF(font().pointSizeF());
    setFont(fixed);
    setTabStopDistance(fontMetrics().horizontalAdvance("  "));
    m_faults->setStyleSheet("color: " + tones::error.name());
    m_completer->setModel(new QStringListModel(m_completer));
    m_completer->setWidget(this);
    m_completer->setCompletionMode(QCompleter::UnfilteredPopupCompletion);
    m_completer->setMaxVisibleItems(10);
    connect(m_completer, qOverload<const QString&>(&QCompleter::activated),
            [this](const QString& word) { complete(word); });
    connect(this, &QPlainTextEdit::textChanged, [this] { examine(); });
}

void ActionEdit::examine() {
    const std::string text = exactText().toStdString();
    const std::vector<Token> tokens =
        m_property.type == ValueType::ActionList ? parseActions(text).tokens : parsePhrase(text).tokens;
    QList<QTextEdit::ExtraSelection> marks;
    Positions positions(text);
    for (const Token& token : tokens | std::views::take(mostMarks)) {
        const int from = positions.of(token.offset);
        marks.append(marked(document(), from, positions.of(token.offset + token.length)));
        const Token::Kind kind = m_property.type == ValueType::Ids ? Token::Kind::Id : token.kind;
        marks.back().format.setForeground(QColor(tokenTones.at(static_cast<std::size_t>(kind))));
    }
    const std::vector<Fault> faults =
        isBlank(text) ? std::vector<Fault>() : Glossary(m_level).faultsOf(m_property, text);
    for (const Fault& fault : faults | std::views::take(mostMarks)) {
        marks.append(markOf(fault, text, document()));
    }
    setExtraSelections(marks);
    m_faults->setText(faults.empty() ? "" : toQt(faults.front().text));
    m_faults->setVisible(!faults.empty());
}

bool ActionEdit::event(QEvent* event) {
    const bool isHandled = LongText::event(event);
    if (event->type() == QEvent::ShortcutOverride && m_completer->popup()->isVisible()) {
        const int key = static_cast<QKeyEvent*>(event)->key();
        if (key == Qt::Key_Escape) {
            event->accept(); // It only shuts the list.
        } else if (!event->isAccepted() && key != Qt::Key_Shift) {
            // A shortcut may take the focus. The open list would hide that, and the text would be lost.
            m_completer->popup()->hide();
        }
    }
    return isHandled;
}

void ActionEdit::keyPressEvent(QKeyEvent* event) {
    const int key = event->key();
    const bool isEnter = key == Qt::Key_Return || key == Qt::Key_Enter;
    if (m_completer->popup()->isVisible() && (isEnter || key == Qt::Key_Tab || key == Qt::Key_Escape)) {
        event->ignore(); // The list takes these.
        return;
    }
    if (isEnter && m_property.type != ValueType::LiveText && !exactText().trimmed().startsWith('{')) {
        clearFocus(); // One line is finished by Enter, as in any other field.
        setFocus();
        return;
    }
    const bool asks = key == Qt::Key_Space && event->modifiers().testFlag(Qt::ControlModifier);
    if (!asks) {
        LongText::keyPressEvent(event);
    }
    if (asks || (!event->text().isEmpty() && event->text().front().isPrint() && key != Qt::Key_Space)) {
        offerCompletions();
    } else if (key != Qt::Key_Shift) {
        m_completer->popup()->hide();
    }
}

void ActionEdit::offerCompletions() {
    const std::string text = exactText().toStdString();
    const std::size_t cursor = exactText().left(textCursor().position()).toStdString().size();
    const Completion completion = Glossary(m_level).completionAt(m_property.type, text, cursor);
    const QStringList words = listToQt(completion.words);
    static_cast<QStringListModel*>(m_completer->model())->setStringList(words);
    // A finished name may start a longer one, and Enter must not swap it for that.
    const bool isWhole =
        words.contains(toQt(std::string_view(text).substr(completion.start, cursor - completion.start)));
    if (words.isEmpty() || isWhole) {
        m_completer->popup()->hide();
        return;
    }
    m_wordStart = Positions(text).of(completion.start);
    QRect place = cursorRect();
    place.setWidth(m_completer->popup()->sizeHintForColumn(0) + 30);
    m_completer->complete(place);
    m_completer->popup()->setCurrentIndex(m_completer->completionModel()->index(0, 0));
}

void ActionEdit::complete(const QString& word) {
    QTextCursor cursor = textCursor();
    cursor.setPosition(m_wordStart, QTextCursor::KeepAnchor);
    cursor.insertText(word);
    setTextCursor(cursor);
    if (word.endsWith(':') || word.endsWith('.')) { // Later, since the list is only now closing.
        QMetaObject::invokeMethod(this, [this] { offerCompletions(); }, Qt::QueuedConnection);
    }
}

} // namespace tumblewick::editor
