#pragma once

#include <QPlainTextEdit>
#include <functional>

namespace tumblewick::editor {

/// A text box that hands its text over once the focus leaves it.
class LongText : public QPlainTextEdit {
public:
    using Commit = std::function<void(const QString&)>;

    /// It grows with its text from `fewestLines`. With 0, its layout gives it its height.
    LongText(Commit commit, int fewestLines);

    /// Unless the builder is in the middle of changing it.
    void showText(const QString& text);

    /// toPlainText() would turn no-break spaces into plain ones.
    QString exactText() const;

protected:
    void focusOutEvent(QFocusEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;

private:
    void fitHeight();

    Commit m_commit;
    int m_fewestLines;
};

} // namespace tumblewick::editor
