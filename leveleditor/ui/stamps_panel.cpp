#include "model/stamps.hpp"
#include "ui/lazy_item.hpp"
#include "ui/panels.hpp"
#include "ui/qt_text.hpp"
#include "ui/widgets.hpp"

#include <QLabel>
#include <QPushButton>

namespace tumblewick::editor {
namespace {

class StampsPanel : public Panel {
public:
    explicit StampsPanel(Studio& studio)
        : m_studio(studio), m_list(new QListWidget), m_advice(faintLabel()),
          m_add(textButton(
              "Keep selection", [this] { saveSelectionAsStamp(m_studio, this); }, "add")),
          m_remove(textButton("Delete", [this] { removeCurrent(); }, "remove")) {
        stack(this, {row({m_add, m_remove}), m_advice, m_list});
        m_list->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
        connect(m_list, &QListWidget::itemClicked, [this] {
            m_studio.focusMap();
            m_studio.bench.startPasting(m_stamps.at(m_list->currentRow()).clip);
        });
    }

    void refresh() override {
        m_add->setEnabled(!m_studio.bench.selection().isEmpty());
        if (std::exchange(m_shownRevision, m_studio.stampsRevision) != m_studio.stampsRevision) {
            readStamps();
        }
        m_remove->setEnabled(m_list->currentRow() >= 0);
    }

protected:
    // Another window may have added one.
    void showEvent(QShowEvent* /*event*/) override { readStamps(); }

private:
    void readStamps() {
        m_list->clear();
        m_stamps = savedStamps(m_studio.bench.level().catalog());
        m_advice->setText(m_stamps.empty()
                              ? "A stamp is a part of a level that you can put down again in any "
                                "other. Select some cells, and keep them here."
                              : "Click a stamp to use it.");
        for (const SavedStamp& stamp : m_stamps) {
            m_list->addItem(new LazyItem([&stamp] { return toQt(stamp.name); },
                                         [this, &stamp] { return m_studio.thumbnails.ofLevel(stamp.file); },
                                         Thumbnails::levelSize));
        }
    }

    void removeCurrent() {
        const SavedStamp stamp = m_stamps.at(m_list->currentRow());
        if (ask(this, "Delete stamp", "Delete the stamp " + toQt(inQuotes(stamp.name)) + "?",
                {"&Delete", "Cancel"}) == 0) {
            tryOrTell(this, "Cannot delete", [&] { std::filesystem::remove(stamp.file); });
            readStamps();
            refresh();
        }
    }

    Studio& m_studio;
    std::vector<SavedStamp> m_stamps;
    std::uint64_t m_shownRevision = 0;
    QListWidget* m_list;
    QLabel* m_advice;
    QPushButton* m_add;
    QPushButton* m_remove;
};

} // namespace

Panel* stampsPanel(Studio& studio) {
    return new StampsPanel(studio);
}

void saveSelectionAsStamp(Studio& studio, QWidget* parent) {
    studio.bench.dropPreview();
    const Clip clip = clipOf(studio.bench.level(), studio.bench.selection());
    const std::optional<std::string> name = askForText(parent, "Save as stamp", "Name of the stamp:");
    if (name &&
        tryOrTell(parent, "Cannot save", [&] { saveStamp(clip, *name, studio.bench.level().catalog()); })) {
        ++studio.stampsRevision;
        studio.needsRefresh = true;
        studio.tell("It is now among the stamps.");
    }
}

} // namespace tumblewick::editor
