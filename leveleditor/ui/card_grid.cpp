#include "ui/card_grid.hpp"

#include "base/folders.hpp"
#include "boards/cards/game.hpp"
#include "level/lua_scripts.hpp"
#include "render/card_art.hpp"
#include "ui/qt_text.hpp"
#include "ui/script_dialog.hpp"
#include "ui/style.hpp"
#include "ui/thumbnails.hpp"
#include "ui/widgets.hpp"

#include <QCompleter>
#include <QEvent>
#include <QHeaderView>
#include <QLabel>
#include <QLineEdit>
#include <QPushButton>
#include <QStyledItemDelegate>
#include <QTableWidget>
#include <QTimer>

namespace tumblewick::editor {
namespace {

constexpr QSize cardPictureSize{190, 266};
constexpr const char* scriptHeading = "Script";

QStringList suggestionsFor(const std::string& heading) {
    const CardColumn* column = cardColumnNamed(heading);
    QStringList words = column == nullptr ? QStringList() : listToQt(column->choices);
    if (heading == "Effect") {
        words += listToQt(flourishNames.list());
    }
    if (heading == "Image") {
        for (const Path& file : folderEntries(mediaFile("textures/cards"))) {
            words.append(pathToQt(file.stem()));
        }
    }
    return words;
}

/// Edits a cell as text, with suggestions, and tells of each key.
class CellTyping : public QStyledItemDelegate {
public:
    using OnType = std::function<void(int row, int column, const QString&)>;

    CellTyping(QObject* parent, OnType onType) : QStyledItemDelegate(parent), m_onType(std::move(onType)) {}

    QWidget* createEditor(QWidget* parent, const QStyleOptionViewItem& /*option*/,
                          const QModelIndex& index) const override {
        auto* line = new QLineEdit(parent);
        auto* completer = new QCompleter(suggestionsFor(cardHeadings().at(index.column())), line);
        completer->setCaseSensitivity(Qt::CaseInsensitive);
        completer->setFilterMode(Qt::MatchContains);
        line->setCompleter(completer);
        connect(line, &QLineEdit::textChanged,
                [this, index](const QString& text) { m_onType(index.row(), index.column(), text); });
        return line;
    }

private:
    OnType m_onType;
};

} // namespace

CardGrid::CardGrid(OnChange onChange, Homes homes)
    : m_onChange(std::move(onChange)), m_homes(std::move(homes)),
      m_grid(new QTableWidget(0, static_cast<int>(cardHeadings().size()))), m_caption(faintLabel()),
      m_picture(new QLabel), m_add(new QPushButton(editorIcon("add"), "Card")),
      m_addEffect(new QPushButton(editorIcon("add"), "Effect")),
      m_remove(new QPushButton(editorIcon("remove"), "Remove row")) {
    for (int column = 0; column < m_grid->columnCount(); ++column) {
        const std::string& heading = cardHeadings()[column];
        const CardColumn* known = cardColumnNamed(heading);
        m_grid->setHorizontalHeaderItem(column, new QTableWidgetItem(toQt(heading)));
        m_grid->horizontalHeaderItem(column)->setToolTip(
            asTip(heading, known == nullptr ? "" : known->wanted));
    }
    m_grid->setSelectionMode(QAbstractItemView::SingleSelection);
    m_grid->setHorizontalScrollMode(QAbstractItemView::ScrollPerPixel);
    m_grid->viewport()->installEventFilter(this);
    m_grid->horizontalHeader()->setMaximumSectionSize(260);
    m_grid->verticalHeader()->setDefaultSectionSize(24);
    auto* typing =
        new CellTyping(this, [this](int row, int column, const QString& text) { tryOut(row, column, text); });
    m_grid->setItemDelegate(typing);
    m_picture->setFixedSize(cardPictureSize);
    m_picture->setAlignment(Qt::AlignCenter);
    m_picture->setAccessibleName("Picture of the card");
    m_caption->setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Preferred);
    stack(this, {row({m_add, m_addEffect, m_remove, m_caption}), row({m_grid, m_picture})}, 0);

    connect(typing, &QAbstractItemDelegate::closeEditor, this, [this] { showPicked(); });
    connect(m_grid, &QTableWidget::currentCellChanged, this, [this] { showPicked(); });
    connect(m_grid, &QTableWidget::itemChanged, this, [this](const QTableWidgetItem* item) {
        const auto line = static_cast<std::size_t>(item->row());
        const std::string& heading = cardHeadings().at(item->column());
        const std::string text = item->text().toStdString();
        m_onChange("change " + lowerCase(heading),
                   [&](const CardList& list) { return list.withCell(line, heading, text); });
    });
    connect(m_grid, &QTableWidget::cellActivated, this, [this](int row, int column) {
        if (cardHeadings().at(column) == scriptHeading && m_list->hasCell(row, scriptHeading)) {
            editScriptOf(row);
        }
    });
    connect(m_add, &QPushButton::clicked, [this] {
        m_onChange("add a card", [](const CardList& list) { return list.withNewCard(); });
        m_grid->setCurrentCell(m_grid->rowCount() - 1, 0);
        m_grid->setFocus();
    });
    connect(m_addEffect, &QPushButton::clicked,
            [this] { changePicked("add an effect", &CardList::withNewEffect); });
    connect(m_remove, &QPushButton::clicked, [this] { changePicked("remove a card", &CardList::without); });
}

void CardGrid::changePicked(const std::string& stepName, CardEdit (CardList::*edit)(std::size_t) const) {
    const auto line = static_cast<std::size_t>(m_grid->currentRow());
    m_onChange(stepName, [&](const CardList& list) { return (list.*edit)(line); });
}

void CardGrid::editScriptOf(int row) {
    if (const std::optional<std::string> script =
            editScript(this, m_list->cell(row, scriptHeading), handlersOfCards(), m_homes)) {
        m_onChange("change script",
                   [&](const CardList& list) { return list.withCell(row, scriptHeading, *script); });
    }
}

void CardGrid::showList(std::optional<CardList> list, const QString& caption) {
    m_list = std::move(list);
    m_caption->setText(caption);
    fill();
    showPicked();
}

/// The items stay, since one of them may be the one whose change is being made.
void CardGrid::fill() {
    const QSignalBlocker isFilling(m_grid);
    m_grid->setRowCount(m_list ? static_cast<int>(m_list->rowCount()) : 0);
    for (const Cell at : CellRange({0, 0}, {m_grid->columnCount(), m_grid->rowCount()})) {
        if (m_grid->item(at.y, at.x) == nullptr) {
            m_grid->setItem(at.y, at.x, new QTableWidgetItem);
        }
        QTableWidgetItem& item = *m_grid->item(at.y, at.x);
        const std::string& heading = cardHeadings()[at.x];
        const bool hasCell = m_list->hasCell(at.y, heading);
        const std::string otherwise = at.x == 0 ? "    and also" : "";
        item.setText(toQt(hasCell ? m_list->cell(at.y, heading) : otherwise));
        item.setFlags(hasCell ? Qt::ItemIsSelectable | Qt::ItemIsEnabled | Qt::ItemIsEditable
                              : Qt::NoItemFlags);
        const std::optional<std::uint32_t> swatch =
            item.text().startsWith('#') ? parseTint(item.text().toStdString()) : std::nullopt;
        item.setData(Qt::DecorationRole, swatch ? QVariant(QColor::fromRgb(*swatch)) : QVariant());
        if (hasCell && heading == scriptHeading) { // It has a window of its own.
            item.setText(summaryOfScript(m_list->cell(at.y, heading)));
            item.setFlags(Qt::ItemIsSelectable | Qt::ItemIsEnabled);
        }
    }
    fitColumns();
    if (m_grid->currentRow() < 0) {
        m_grid->setCurrentCell(0, 0);
    }
}

/// Those that come into view at first share out the room, so that none is cut off at the edge.
void CardGrid::fitColumns() {
    m_grid->resizeColumnsToContents();
    int room = m_grid->viewport()->width();
    int shown = 0;
    for (; shown < m_grid->columnCount() && m_grid->columnWidth(shown) <= room; ++shown) {
        room -= m_grid->columnWidth(shown);
    }
    for (int column = 0; column < shown; ++column) {
        const int share = room / (shown - column);
        m_grid->setColumnWidth(column, m_grid->columnWidth(column) + share);
        room -= share;
    }
}

bool CardGrid::eventFilter(QObject* watched, QEvent* event) {
    if (event->type() == QEvent::Resize) {
        QTimer::singleShot(0, this, [this] { fitColumns(); }); // Once the row numbers have taken their room.
    }
    return QWidget::eventFilter(watched, event);
}

void CardGrid::showPicked() {
    const int line = m_grid->currentRow();
    const bool isPicked = m_list && line >= 0 && static_cast<std::size_t>(line) < m_list->rowCount();
    m_add->setEnabled(m_list.has_value());
    m_addEffect->setEnabled(isPicked && !m_list->isInSheet(line));
    m_remove->setEnabled(isPicked);
    if (isPicked) {
        showCard(m_list->design(line));
    } else {
        m_picture->clear();
    }
}

void CardGrid::tryOut(int row, int column, const QString& text) {
    const CardColumn* property = cardColumnNamed(cardHeadings().at(column));
    if (!m_list || property == nullptr || m_list->isEffect(row)) {
        return;
    }
    if (cards::Design design = m_list->design(row); property->set(design, trimmed(text.toStdString()))) {
        showCard(design);
    }
}

void CardGrid::showCard(const cards::Design& design) {
    const QImage image = imageOf(paintCard(design, cards::newCard(design), {}, m_homes));
    QPixmap picture = QPixmap::fromImage(
        image.scaled(cardPictureSize * devicePixelRatio(), Qt::KeepAspectRatio, Qt::SmoothTransformation));
    picture.setDevicePixelRatio(devicePixelRatio());
    m_picture->setPixmap(picture);
}

} // namespace tumblewick::editor
