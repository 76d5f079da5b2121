#pragma once

#include "ui/studio.hpp"

#include <QWidget>

class QToolButton;

namespace tumblewick::editor {

/// A button for each thing that can be painted on a board.
class BoardPaints : public QWidget {
public:
    explicit BoardPaints(Studio& studio);

    /// It hides itself unless the item is a board. It may be null.
    void showFor(const Item* item);

private:
    Studio& m_studio;
    std::map<char, QToolButton*> m_buttons;
};

} // namespace tumblewick::editor
