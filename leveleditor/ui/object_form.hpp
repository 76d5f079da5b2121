#pragma once

#include "ui/form.hpp"
#include "ui/studio.hpp"

class QPushButton;

namespace tumblewick::editor {

/// The fields of the selection. For one object, also its watches or buttons, and jumps to all that it is
/// wired with.
class ObjectForm : public QWidget {
public:
    /// With `isBrief`, it leaves out what every object has.
    explicit ObjectForm(Studio& studio, bool isBrief = false);

    void showSelection(const Selection& selection);
    void showBrush();

private:
    void apply(const Property& property, const std::string& text);
    void changeObject(const std::string& stepName, const std::function<Item(const Item&)>& change);
    void addEntryBox();
    void showEntries(const Item* object);
    void showUses();
    void addJump(const QString& text, std::optional<ObjectNumber> number);
    std::optional<ObjectNumber> loneObject() const;
    std::string loneId() const;

    Studio& m_studio;
    bool m_isBrief;
    std::optional<Selection> m_shown; ///< Nothing for the brush.
    Form* m_form;
    QWidget* m_entries;
    std::vector<Form*> m_entryForms;
    QPushButton* m_addEntry;
    QWidget* m_jumps;
    std::vector<std::pair<QString, std::optional<ObjectNumber>>> m_shownJumps;
};

} // namespace tumblewick::editor
