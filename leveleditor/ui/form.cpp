#include "ui/form.hpp"

#include "level/colors.hpp"
#include "level/sounds.hpp"
#include "ui/action_edit.hpp"
#include "ui/file_chooser.hpp"
#include "ui/qt_text.hpp"
#include "ui/script_dialog.hpp"
#include "ui/widgets.hpp"

#include <fmt/core.h>

#include <QAction>
#include <QCheckBox>
#include <QColorDialog>
#include <QComboBox>
#include <QFormLayout>
#include <QLabel>
#include <QLineEdit>
#include <QPushButton>
#include <QScopedValueRollback>
#include <QSpinBox>

namespace tumblewick::editor {
namespace {

using Commit = std::function<void(const QString&)>;

struct FieldControl {
    QWidget* widget = nullptr;
    std::function<void(const Field&)> show;
};

constexpr const char* mixed = "mixed";

QIcon swatchOf(const std::string& color) {
    QPixmap swatch(16, 16);
    swatch.fill(QColor::fromRgb(parseTint(color).value_or(0xffffff)));
    return swatch;
}

FieldControl checkBox(const Commit& commit) {
    auto* box = new QCheckBox;
    QObject::connect(box, &QCheckBox::clicked, [=](bool isOn) { commit(isOn ? "true" : "false"); });
    return {box, [box](const Field& field) {
                const Qt::CheckState state = field.text == "true" ? Qt::Checked : Qt::Unchecked;
                box->setTristate(false);
                box->setCheckState(field.text ? state : Qt::PartiallyChecked);
            }};
}

FieldControl spinBox(const Property& property, const Commit& commit) {
    auto* box = new QSpinBox;
    box->setRange(static_cast<int>(property.minimum), static_cast<int>(property.maximum));
    box->setSpecialValueText(toQt(property.wordForZero));
    box->setKeyboardTracking(false);
    box->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed); // Or a large range would widen the panel.
    box->setMinimumWidth(60);
    QObject::connect(box, &QSpinBox::valueChanged, [=](int value) { commit(QString::number(value)); });
    return {box, [box](const Field& field) {
                box->setValue(toQt(*field.text).toInt());
            }};
}

FieldControl comboBox(const Property& property, const Commit& commit) {
    auto* box = new QComboBox;
    if (toText(property.fallback).empty() && std::ranges::count(property.choices, "") == 0) {
        box->addItem("Usual", "");
    }
    const bool isColor = property.type == ValueType::Color;
    for (const std::string& choice : property.choices) {
        box->addItem(isColor ? swatchOf(choice) : QIcon(), choice.empty() ? "None" : asLabel(choice),
                     toQt(choice));
    }
    box->setMaxVisibleItems(20);
    QObject::connect(box, &QComboBox::activated, [=] { commit(box->currentData().toString()); });
    return {box, [box](const Field& field) {
                box->setPlaceholderText(toQt(field.text.value_or(mixed)));
                box->setCurrentIndex(field.text ? box->findData(toQt(*field.text)) : -1);
            }};
}

void addTintChooser(QLineEdit* line, const Commit& commit) {
    QAction* choose = line->addAction(QIcon(), QLineEdit::TrailingPosition);
    QObject::connect(line, &QLineEdit::textChanged,
                     [=](const QString& text) { choose->setIcon(swatchOf(text.toStdString())); });
    QObject::connect(choose, &QAction::triggered, [=] {
        const QColor color = QColorDialog::getColor(
            QColor::fromRgb(parseTint(line->text().toStdString()).value_or(0)), line->window());
        if (color.isValid()) {
            commit(color.name());
        }
    });
}

FieldControl scriptButton(const Contents& level, const Commit& commit) {
    auto* button = new QPushButton;
    button->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    button->setAutoDefault(false);
    const auto shown = std::make_shared<Field>();
    QObject::connect(button, &QPushButton::clicked, [button, shown, &level, commit] {
        if (const std::optional<std::string> script =
                editScript(button->window(), shown->text.value_or(""), shown->handlers, level.homes())) {
            commit(toQt(*script));
        }
    });
    return {button, [button, shown](const Field& field) {
                *shown = field;
                // A line of Lua would not fit on it.
                const bool isFile = field.text && namesScriptFile(*field.text);
                const char* verb = field.text == "" ? "Write..." : "Edit...";
                const QString name =
                    button->fontMetrics().elidedText(toQt(field.text.value_or("")), Qt::ElideMiddle, 130);
                button->setText(isFile ? asMenuText(name) : verb);
            }};
}

FieldControl lineEdit(const Property& property, const Contents* level, const Commit& commit) {
    auto* line = new QLineEdit;
    line->setMaxLength(std::numeric_limits<int>::max());
    const ValueType type = property.type;
    if (type == ValueType::Tint) {
        addTintChooser(line, commit);
    } else if (level != nullptr &&
               (type == ValueType::Sound || type == ValueType::Model || type == ValueType::Picture)) {
        addFileChooser(line, type, *level, commit);
    }
    QObject::connect(line, &QLineEdit::editingFinished, [=] {
        if (line->isModified()) {
            line->setModified(false);
            commit(line->text());
        }
    });
    return {line, [line](const Field& field) {
                line->setPlaceholderText(field.text ? "" : mixed);
                if (!line->isModified() && line->text() != toQt(field.text.value_or(""))) {
                    line->setText(toQt(field.text.value_or("")));
                    line->setCursorPosition(0); // A long value shows its start.
                }
            }};
}

FieldControl longText(const Commit& commit) {
    auto* box = new LongText(commit, 2);
    return {box, [box](const Field& field) {
                box->setPlaceholderText(field.text ? "" : mixed);
                box->showText(toQt(field.text.value_or("")));
            }};
}

FieldControl actionEdit(const Property& property, const Contents& level, const Commit& commit) {
    QLabel* faults = plainLabel();
    auto* box = new ActionEdit(property, level, faults, commit);
    auto* both = new QWidget;
    stack(both, {box, faults}, 0);
    both->setFocusProxy(box);
    return {both, [box](const Field& field) {
                box->setPlaceholderText(field.text ? "" : mixed);
                box->showText(toQt(field.text.value_or("")));
                box->examine();
            }};
}

enum class Kind : std::uint8_t { Check, Spin, Combo, Line, Long, Wired, Script };

Kind kindFor(const Field& field) {
    const Property& property = field.property;
    switch (property.type) {
    case ValueType::Boolean:
        return Kind::Check;
    case ValueType::Choice:
    case ValueType::Color:
        return Kind::Combo;
    case ValueType::Script:
        return Kind::Script;
    case ValueType::ActionList:
    case ValueType::Ids:
    case ValueType::LiveText:
        return Kind::Wired;
    case ValueType::Integer: {
        // A spin box cannot show that values differ, that one is missing or wrong, or a very large one.
        const bool fits = std::in_range<int>(property.minimum) && std::in_range<int>(property.maximum);
        return fits && field.text && !field.text->empty() && parseValue(property, *field.text) ? Kind::Spin
                                                                                               : Kind::Line;
    }
    default:
        break;
    }
    const bool isProse = property.name == "text" || property.name == "notes" ||
                         property.name == "description" || property.name == "credits";
    return isProse || field.text.value_or("").find('\n') != std::string::npos ? Kind::Long : Kind::Line;
}

FieldControl controlFor(const Field& field, const Contents* level, const Commit& commit) {
    switch (kindFor(field)) {
    case Kind::Wired:
        return level == nullptr ? longText(commit) : actionEdit(field.property, *level, commit);
    case Kind::Script:
        return level == nullptr ? longText(commit) : scriptButton(*level, commit);
    case Kind::Check:
        return checkBox(commit);
    case Kind::Spin:
        return spinBox(field.property, commit);
    case Kind::Combo:
        return comboBox(field.property, commit);
    case Kind::Long:
        return longText(commit);
    case Kind::Line:
        break;
    }
    return lineEdit(field.property, level, commit);
}

QString labelOf(const Field& field, std::size_t itemCount) {
    static const std::map<std::string, QString> plainer{
        {"dir", "Direction"}, {"z", "Elevation"}, {"minz", "Lowest"}, {"maxz", "Highest"},
        {"maxx", "To x"},     {"maxy", "To y"},   {"up", "Up axis"}};
    const auto found = plainer.find(field.property.name);
    const QString label = found == plainer.end() ? asLabel(field.property.name) : found->second;
    return field.holders < itemCount ? label + QString(" (%1)").arg(field.holders) : label;
}

QString identityOf(const Field& field, std::size_t itemCount) {
    const Property& property = field.property;
    return labelOf(field, itemCount) +
           toQt(fmt::format(" {} {} {} {} {}", static_cast<int>(kindFor(field)), property.minimum,
                            property.maximum, joined(property.choices, ","), property.help));
}

} // namespace

Form::Form(OnEdit onEdit, const Contents* level)
    : m_onEdit(std::move(onEdit)), m_level(level), m_layout(new QFormLayout(this)) {
    m_layout->setContentsMargins({});
    m_layout->setFieldGrowthPolicy(QFormLayout::AllNonFixedFieldsGrow);
}

void Form::clearRows() {
    discardChildrenOf(this);
    while (m_layout->rowCount() > 0) {
        const QFormLayout::TakeRowResult taken = m_layout->takeRow(0);
        delete taken.labelItem;
        delete taken.fieldItem;
    }
    m_rows.clear();
}

void Form::addRow(const Field& field, std::size_t itemCount) {
    const auto commit = [this, property = field.property](const QString& text) {
        if (!m_isShowing) {
            m_onEdit(property, text.toStdString());
        }
    };
    const FieldControl control = controlFor(field, m_level, commit);
    QLabel* label = plainLabel(labelOf(field, itemCount), false);
    label->setToolTip(asTip(field.property.name, field.property.help));
    control.widget->setToolTip(label->toolTip());
    control.widget->setAccessibleName(label->text());
    const Kind kind = kindFor(field);
    if (kind == Kind::Wired || kind == Kind::Long) { // It needs the whole width.
        m_layout->addRow(label);
        m_layout->addRow(control.widget);
    } else {
        m_layout->addRow(label, control.widget);
    }
    if (m_rows.empty()) {
        setFocusProxy(control.widget);
    }
    m_rows.push_back({identityOf(field, itemCount), control.show});
}

void Form::setFields(const std::vector<Field>& fields, std::size_t itemCount) {
    const QScopedValueRollback isShowing(m_isShowing, true);
    const auto identity = [&](const Field& field) {
        return identityOf(field, itemCount);
    };
    if (!std::ranges::equal(fields, m_rows, {}, identity, &Row::identity)) {
        clearRows();
        for (const Field& field : fields) {
            addRow(field, itemCount);
        }
    }
    for (std::size_t row = 0; row < fields.size(); ++row) {
        m_rows[row].show(fields[row]);
    }
}

} // namespace tumblewick::editor
