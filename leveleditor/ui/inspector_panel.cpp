#include "ui/board_paints.hpp"
#include "ui/object_form.hpp"
#include "ui/panels.hpp"
#include "ui/qt_text.hpp"
#include "ui/table_dialog.hpp"
#include "ui/widgets.hpp"

#include <QLabel>
#include <QPushButton>

namespace tumblewick::editor {
namespace {

/// Shows the selection's properties, or with nothing selected, the brush's.
class InspectorPanel : public Panel {
public:
    explicit InspectorPanel(Studio& studio)
        : m_studio(studio), m_picture(new QLabel), m_role(faintLabel()), m_name(plainLabel()),
          m_help(faintLabel()), m_paints(new BoardPaints(studio)), m_form(new ObjectForm(studio)) {
        m_name->setStyleSheet("font-weight: bold");
        m_picture->setFixedSize(Thumbnails::pieceSide, Thumbnails::pieceSide);
        auto* heading = new QWidget;
        stack(heading, {m_role, m_name, nullptr}, 0);
        auto* content = new QWidget;
        stack(content, {row({m_picture, heading}), m_paints, m_editTable, m_form, m_help, nullptr}, 8);
        stack(this, {scrolling(content)}, 0);
        connect(m_editTable, &QPushButton::clicked,
                [this] { editCardTable(this, m_studio, *m_studio.bench.selection().objects.begin()); });
    }

    QSize sizeHint() const override { return {270, 340}; }

    void refresh() override {
        const Workbench& bench = m_studio.bench;
        const bool showsBrush = paintsWithBrush(bench.tool());
        const Items items = showsBrush ? Items{&bench.brush()} : itemsOf(bench.level(), bench.selection());
        const bool areAlike = !items.empty() && std::ranges::all_of(items, [&](const Item* item) {
            return item->type() == items.front()->type();
        });
        m_role->setText(showsBrush ? "Brush" : "Selected");
        m_name->setText(items.empty() ? "Nothing" : toQt(describe(items)));
        m_picture->setVisible(areAlike);
        m_picture->setPixmap(areAlike ? m_studio.thumbnails.ofPiece(*items.front()) : QPixmap());
        const QString otherwise = items.empty() ? "Click a piece with the select tool (V) to change it."
                                                : "A field changes all that have it.";
        m_help->setText(areAlike ? toQt(helpOf(*items.front())) : otherwise);
        m_paints->showFor(areAlike && !showsBrush ? items.front() : nullptr);
        m_editTable->setVisible(!showsBrush && items.size() == 1 && items.front()->is(Behaviour::CardTable));
        if (showsBrush) {
            m_form->showBrush();
        } else {
            m_form->showSelection(bench.selection());
        }
    }

private:
    Studio& m_studio;
    QLabel* m_picture;
    QLabel* m_role;
    QLabel* m_name;
    QLabel* m_help;
    BoardPaints* m_paints;
    ObjectForm* m_form;
    QPushButton* m_editTable = new QPushButton("Layout and cards...");
};

} // namespace

Panel* inspectorPanel(Studio& studio) {
    return new InspectorPanel(studio);
}

} // namespace tumblewick::editor
