#include "ui/board_paints.hpp"

#include "base/folders.hpp"
#include "level/board_settings.hpp"
#include "ui/qt_text.hpp"
#include "ui/widgets.hpp"

#include <QGridLayout>
#include <QLabel>
#include <QToolButton>

namespace tumblewick::editor {
namespace {

QToolButton* paintButton(char paint, const std::function<void()>& onClick) {
    QToolButton* button = iconButton("eraser", "Empty", onClick);
    const auto useIcon = [&](const std::string& name) {
        button->setIcon(QIcon(pathToQt(mediaFile("textures/icons") / (name + ".png"))));
    };
    if (isGem(paint)) {
        useIcon(std::string("gem") + paint);
        button->setToolTip(QString("Gem of kind %1").arg(paint));
    } else if (paint == fixedBlock) {
        useIcon("stone");
        button->setToolTip("Block");
    } else if (paint != emptyCell) {
        button->setIcon({});
        button->setText(QString(paint));
        button->setToolTip(QString("A block in the colour of the shape %1").arg(paint));
    }
    button->setCheckable(true);
    button->setIconSize({26, 26});
    button->setFixedSize(36, 36);
    return button;
}

} // namespace

BoardPaints::BoardPaints(Studio& studio) : m_studio(studio) {
    constexpr int inRow = 6;
    auto* grid = new QGridLayout(this);
    grid->setContentsMargins({});
    grid->setSpacing(2);
    grid->setColumnStretch(inRow, 1);
    grid->addWidget(faintLabel("Paint its cells with"), 0, 0, 1, inRow + 1);
    // Gems and shapes share places, since a board shows only its own. A block and an empty cell are for both.
    const std::array<std::string_view, 2> paints{"0123456789#.", shapeLetters};
    for (const std::string_view kind : paints) {
        for (int place = 0; place < std::ssize(kind); ++place) {
            const char paint = kind[place];
            m_buttons[paint] = paintButton(paint, [this, paint] { m_studio.bench.setBoardPaint(paint); });
            grid->addWidget(m_buttons[paint], 1 + (place / inRow), place % inRow);
        }
    }
}

void BoardPaints::showFor(const Item* item) {
    setVisible(item != nullptr && item->hasCells());
    for (const auto& [paint, button] : m_buttons) {
        const bool hasGems = item != nullptr && item->is(Behaviour::MatchBoard);
        button->setVisible(hasGems ? !isOneOf(paint, shapeLetters) : !isGem(paint));
        button->setChecked(m_studio.bench.tool() == Tool::BoardCells && m_studio.bench.boardPaint() == paint);
    }
}

} // namespace tumblewick::editor
