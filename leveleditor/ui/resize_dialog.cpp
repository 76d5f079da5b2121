#include "base/limits.hpp"
#include "model/level_edits.hpp"
#include "ui/panels.hpp"
#include "ui/qt_text.hpp"
#include "ui/widgets.hpp"

#include <QDialog>
#include <QDialogButtonBox>
#include <QGridLayout>
#include <QLabel>
#include <QPushButton>
#include <QSpinBox>

namespace tumblewick::editor {
namespace {

class ResizeDialog : public QDialog {
public:
    ResizeDialog(Studio& studio, QWidget* parent)
        : QDialog(parent), m_studio(studio), m_objectCount(std::ssize(studio.bench.level().objects())),
          m_result(plainLabel()),
          m_buttons(new QDialogButtonBox(QDialogButtonBox::Ok | QDialogButtonBox::Cancel)) {
        setWindowTitle("Resize");
        auto* compass = new QWidget;
        auto* grid = new QGridLayout(compass);
        m_north = addSide(*grid, "North", 0, 1);
        m_west = addSide(*grid, "West", 1, 0);
        m_east = addSide(*grid, "East", 1, 2);
        m_south = addSide(*grid, "South", 2, 1);
        grid->addWidget(m_result, 1, 1);
        m_result->setAlignment(Qt::AlignCenter);
        m_result->setMinimumSize(170, 60);
        stack(this, {faintLabel("Cells to add on each side. A minus takes them away."), compass, m_buttons},
              12);

        const Margins fit = marginsToFit(studio.bench.level());
        connect(m_buttons->addButton("&Trim", QDialogButtonBox::ResetRole), &QPushButton::clicked,
                [this, fit] {
                    m_west->setValue(fit.west);
                    m_north->setValue(fit.north);
                    m_east->setValue(fit.east);
                    m_south->setValue(fit.south);
                });
        connect(m_buttons, &QDialogButtonBox::accepted, this, &QDialog::accept);
        connect(m_buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
        m_north->selectAll(); // So that typing replaces its 0.
        preview();
    }

    void resizeLevel(Bench& bench) const {
        editor::resize(bench.document,
                       {m_west->value(), m_north->value(), m_east->value(), m_south->value()});
    }

private:
    QSpinBox* addSide(QGridLayout& grid, const QString& name, int line, int column) {
        auto* box = new QSpinBox;
        box->setRange(-limits::levelSide, limits::levelSide);
        box->setAccessibleName(name);
        grid.addWidget(row({plainLabel(name, false), box}), line, column, Qt::AlignCenter);
        connect(box, &QSpinBox::valueChanged, [this] { preview(); });
        return box;
    }

    void preview() {
        const bool isPossible = m_studio.bench.tryOut([this](Bench& bench) { resizeLevel(bench); });
        const Contents& level = m_studio.bench.level();
        const std::int64_t lost = m_objectCount - std::ssize(level.objects());
        const QString loss = lost > 0 ? toQt("\n" + counted(lost, "object") + " will go") : "";
        m_result->setText(isPossible ? sizeText(level.box()) + loss : toQt(m_studio.bench.refusal()));
        m_buttons->button(QDialogButtonBox::Ok)->setEnabled(isPossible);
    }

    Studio& m_studio;
    std::int64_t m_objectCount;
    QLabel* m_result;
    QDialogButtonBox* m_buttons;
    QSpinBox* m_west = nullptr;
    QSpinBox* m_north = nullptr;
    QSpinBox* m_east = nullptr;
    QSpinBox* m_south = nullptr;
};

} // namespace

void askToResize(Studio& studio, QWidget* parent) {
    studio.bench.select({});
    ResizeDialog dialog(studio, parent);
    // In the corner, so that the map shows.
    dialog.adjustSize();
    dialog.move(parent->window()->geometry().bottomLeft() + QPoint(8, -dialog.height() - 64));
    if (dialog.exec() == QDialog::Accepted) {
        studio.bench.edit("resize", [&](Bench& bench) { dialog.resizeLevel(bench); });
    }
    studio.bench.dropPreview();
}

} // namespace tumblewick::editor
