#pragma once

#include <QListWidget>
#include <functional>

namespace tumblewick::editor {

/// A row of a list that works out its text and picture only when it is drawn, so that a long list costs
/// nothing.
class LazyItem : public QListWidgetItem {
public:
    LazyItem(std::function<QString()> text, std::function<QPixmap()> picture, QSize pictureSize)
        : m_text(std::move(text)), m_picture(std::move(picture)), m_pictureSize(pictureSize) {
        setSizeHint(pictureSize + QSize(0, 8));
    }

    QVariant data(int role) const override {
        if (role == Qt::DisplayRole) {
            return m_text();
        }
        if (role != Qt::DecorationRole) {
            return QListWidgetItem::data(role);
        }
        QPixmap picture = m_picture();
        if (picture.isNull()) {
            picture = QPixmap(m_pictureSize);
            picture.fill(Qt::transparent);
        }
        return picture;
    }

private:
    std::function<QString()> m_text;
    std::function<QPixmap()> m_picture;
    QSize m_pictureSize;
};

} // namespace tumblewick::editor
