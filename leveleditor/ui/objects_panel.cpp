#include "model/listing.hpp"
#include "ui/panels.hpp"
#include "ui/qt_text.hpp"
#include "ui/style.hpp"
#include "ui/widgets.hpp"

#include <QAbstractListModel>
#include <QLineEdit>
#include <QListView>
#include <QScopedValueRollback>

namespace tumblewick::editor {
namespace {

class ObjectRows : public QAbstractListModel {
public:
    using Rows = std::vector<Listed>;

    ObjectRows(Thumbnails& thumbnails, QObject* parent)
        : QAbstractListModel(parent), m_thumbnails(thumbnails) {}

    const Rows& rows() const { return m_rows; }

    void setRows(Rows rows) {
        if (rows != m_rows) {
            beginResetModel();
            m_rows = std::move(rows);
            endResetModel();
        }
    }

    int rowCount(const QModelIndex& /*parent*/) const override { return static_cast<int>(m_rows.size()); }

    QVariant data(const QModelIndex& index, int role) const override {
        const Listed& listed = m_rows.at(index.row());
        if (role == Qt::DecorationRole) {
            const QPixmap picture = m_thumbnails.ofPiece(*listed.item);
            return picture.isNull() ? editorIcon("unproven") : QIcon(picture);
        }
        return role == Qt::DisplayRole ? toQt(listed.line()) : QVariant();
    }

private:
    Thumbnails& m_thumbnails;
    Rows m_rows;
};

class ObjectsPanel : public Panel {
public:
    explicit ObjectsPanel(Studio& studio)
        : m_studio(studio), m_search(searchBox("Find by name, id or cell")), m_list(new QListView),
          m_rows(new ObjectRows(studio.thumbnails, this)) {
        stack(this, {m_search, m_list}, 4);
        setFocusProxy(m_search);
        m_list->setModel(m_rows);
        m_list->setUniformItemSizes(true);
        m_list->setIconSize({22, 22});
        m_list->setSelectionMode(QAbstractItemView::ExtendedSelection);
        connect(m_search, &QLineEdit::textChanged, [this] { m_studio.needsRefresh = true; });
        connect(m_list->selectionModel(), &QItemSelectionModel::selectionChanged,
                [this] { selectInLevel(); });
    }

    QSize sizeHint() const override { return {270, 200}; }

    void refresh() override {
        const QScopedValueRollback isRefreshing(m_isRefreshing, true);
        m_rows->setRows(listingOf(m_studio.bench.level(), m_search->text().toStdString()));
        showSelection();
    }

private:
    void showSelection() {
        QItemSelection selected;
        for (int line = 0; line < std::ssize(m_rows->rows()); ++line) {
            if (!m_rows->rows()[line].isIn(m_studio.bench.selection())) {
                continue;
            }
            // Runs, because Qt is slow with thousands of single rows.
            const bool continuesRun = !selected.isEmpty() && selected.back().bottom() == line - 1;
            selected.select(m_rows->index(continuesRun ? selected.takeLast().top() : line),
                            m_rows->index(line));
        }
        m_list->selectionModel()->select(selected, QItemSelectionModel::ClearAndSelect);
        if (!selected.isEmpty() && !m_list->hasFocus()) {
            m_list->scrollTo(selected.front().topLeft());
        }
    }

    void selectInLevel() {
        if (m_isRefreshing) {
            return;
        }
        Selection selection;
        for (const QModelIndex& index : m_list->selectionModel()->selectedIndexes()) {
            m_rows->rows().at(index.row()).addTo(selection);
        }
        m_studio.bench.select(selection);
        if (m_studio.bench.selection() != selection) {
            m_studio.tell("Its layer is locked or hidden.");
        }
        m_studio.reveal(m_studio.bench.selection().bounds(m_studio.bench.level()));
    }

    Studio& m_studio;
    QLineEdit* m_search;
    QListView* m_list;
    ObjectRows* m_rows;
    bool m_isRefreshing = false;
};

} // namespace

Panel* objectsPanel(Studio& studio) {
    return new ObjectsPanel(studio);
}

} // namespace tumblewick::editor
