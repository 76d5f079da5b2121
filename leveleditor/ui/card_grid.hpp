#pragma once

#include "model/card_list.hpp"

#include <QWidget>

class QLabel;
class QPushButton;
class QTableWidget;

namespace tumblewick::editor {

/// A list of cards as a spreadsheet, beside a picture of the one that is picked.
class CardGrid : public QWidget {
public:
    /// It is to be made on the list as it then is, which a spreadsheet program may have changed.
    using Change = std::function<CardEdit(const CardList&)>;
    using OnChange = std::function<void(const std::string& stepName, const Change&)>;

    CardGrid(OnChange onChange, Homes homes);

    /// Nothing shows an empty grid that cannot be changed.
    void showList(std::optional<CardList> list, const QString& caption);
    /// Whether the rows are still where the grid has them.
    bool shows(const CardList& list) const { return m_list && m_list->hasSameRows(list); }

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    void fill();
    void fitColumns();
    void showPicked();
    void editScriptOf(int row);
    /// While it is being typed.
    void tryOut(int row, int column, const QString& text);
    void showCard(const cards::Design& design);
    void changePicked(const std::string& stepName, CardEdit (CardList::*edit)(std::size_t) const);

    OnChange m_onChange;
    Homes m_homes;
    std::optional<CardList> m_list;
    QTableWidget* m_grid;
    QLabel* m_caption;
    QLabel* m_picture;
    QPushButton* m_add;
    QPushButton* m_addEffect;
    QPushButton* m_remove;
};

} // namespace tumblewick::editor
