#pragma once

#include "model/fields.hpp"

#include <QWidget>

class QFormLayout;

namespace tumblewick::editor {

/// A labelled field of the right kind for each property.
class Form : public QWidget {
public:
    using OnEdit = std::function<void(const Property&, const std::string&)>;

    /// `onEdit` is called once an edit is finished, and not for each key. With a level, which must outlive
    /// this, actions are checked and completed against its ids.
    explicit Form(OnEdit onEdit, const Contents* level = nullptr);

    /// `itemCount` is how many items the fields describe. The widgets stay if the properties do, so that the
    /// focus does too.
    void setFields(const std::vector<Field>& fields, std::size_t itemCount = 1);

private:
    struct Row {
        QString identity; ///< Fields that share it can use the same widgets.
        std::function<void(const Field&)> show;
    };

    void clearRows();
    void addRow(const Field& field, std::size_t itemCount);

    OnEdit m_onEdit;
    const Contents* m_level;
    QFormLayout* m_layout;
    std::vector<Row> m_rows;
    bool m_isShowing = false;
};

} // namespace tumblewick::editor
