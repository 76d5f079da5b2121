#pragma once

#include <QPlainTextEdit>
#include <functional>

namespace tumblewick::editor {

/// A text box that hands its text over once the focus leaves it.
class LongText : public QPlainTextEdit {
public:
    using Commit = std::function<void(const QString&)>;

    explicit LongText(Commit commit);

    /// Unless the builder is in the middle of changing it.
    void showText(const QString& text);

    /// toPlainText() would turn no-break spaces into plain ones.
    QString exactText() const;

protected:
    void focusOutEvent(QFocusEvent* event) override;

private:
    Commit m_commit;
};

} // namespace tumblewick::editor
