#pragma once

#include "ui/long_text.hpp"

namespace tumblewick::editor {

/// For Lua: it numbers the lines, colours the words and keeps the indentation.
class CodeEdit : public LongText {
public:
    CodeEdit();

    /// From 1; 0 for none.
    void markLine(int line);

    /// Adds an empty function at the end, with the cursor in it; or goes to it, if it is there.
    void goToFunction(const QString& name);

protected:
    void keyPressEvent(QKeyEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    void paintNumbers();

    QWidget* m_gutter;
    int m_markedLine = 0;
};

} // namespace tumblewick::editor
