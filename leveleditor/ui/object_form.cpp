#include "ui/object_form.hpp"

#include "ui/qt_text.hpp"
#include "ui/sheet_renaming.hpp"
#include "ui/style.hpp"
#include "ui/widgets.hpp"

#include <QFrame>
#include <QLayout>
#include <QPushButton>
#include <QToolButton>

namespace tumblewick::editor {
namespace {

constexpr std::size_t mostEntriesShown = 40;
constexpr std::size_t mostJumps = 30;

QWidget* emptyStack() {
    auto* widget = new QWidget;
    stack(widget, {}, 0);
    return widget;
}

} // namespace

ObjectForm::ObjectForm(Studio& studio, bool isBrief)
    : m_studio(studio), m_isBrief(isBrief),
      m_form(new Form([this](const Property& property, const std::string& text) { apply(property, text); },
                      &studio.bench.level())),
      m_entries(emptyStack()), m_addEntry(new QPushButton(editorIcon("add"), {})), m_jumps(emptyStack()) {
    stack(this, {m_jumps, m_form, m_entries, m_addEntry}, 0);
    connect(m_addEntry, &QPushButton::clicked,
            [this] { changeObject("add to", [](const Item& object) { return object.withNewEntry(); }); });
}

std::optional<ObjectNumber> ObjectForm::loneObject() const {
    const bool isLone = m_shown && m_shown->cells.empty() && m_shown->objects.size() == 1 &&
                        m_studio.bench.level().objects().contains(*m_shown->objects.begin());
    return isLone ? std::optional(*m_shown->objects.begin()) : std::nullopt;
}

std::string ObjectForm::loneId() const {
    const std::optional<ObjectNumber> number = loneObject();
    return number ? m_studio.bench.level().object(*number).id() : "";
}

void ObjectForm::showSelection(const Selection& selection) {
    const Contents& level = m_studio.bench.level();
    m_shown = selection;
    const Items items = itemsOf(level, selection);
    std::vector<Field> fields = fieldsOf(items, true);
    std::erase_if(fields, [&](const Field& field) {
        static const std::set<std::string> seldom{"server_bound", "absent", "minz", "maxz", "x", "y",
                                                  "maxx",         "maxy",   "look"};
        return m_isBrief && seldom.contains(field.property.name);
    });
    m_form->setFields(fields, items.size());
    showEntries(loneObject() ? &level.object(*loneObject()) : nullptr);
    showUses();
}

void ObjectForm::showBrush() {
    m_shown.reset();
    m_form->setFields(fieldsOf({&m_studio.bench.brush()}, false));
    showEntries(nullptr);
    showUses();
}

void ObjectForm::apply(const Property& property, const std::string& text) {
    const std::string oldId = loneId();
    m_studio.bench.edit("change " + property.name, [&](Bench& bench) {
        if (m_shown) {
            m_shown->prune(bench.document.contents(), bench.layers);
            setField(bench.document, *m_shown, property, text);
        } else {
            requireValue(property, text);
            bench.brush = bench.brush.with(property.name, text);
        }
    });
    m_studio.tellRefusal();
    if (property.name == "id") {
        offerToRenameInSheets(this, m_studio, oldId, loneId(), [this](const SheetEdit& sheet) {
            saveFile(sheet.file, sheet.bytes);
            m_studio.examiner.startAgain();
        });
    }
}

void ObjectForm::changeObject(const std::string& stepName, const std::function<Item(const Item&)>& change) {
    m_studio.bench.dropPreview();
    if (const std::optional<ObjectNumber> number = loneObject()) {
        m_studio.bench.edit(stepName + " " + lowerCase(m_studio.bench.level().object(*number).name()),
                            [&](Bench& bench) {
                                const Item& object = bench.document.contents().object(*number);
                                bench.layers.require(object);
                                bench.document.replaceObject(*number, change(object));
                            });
        m_studio.tellRefusal();
    }
}

void ObjectForm::addEntryBox() {
    const std::size_t entry = m_entryForms.size();
    const auto onEdit = [this, entry](const Property& property, const std::string& text) {
        changeObject("change", [&](const Item& object) {
            return entry < object.entryCount() ? object.withEntryText(entry, property, text) : object;
        });
    };
    QToolButton* remove = iconButton("remove", "Remove it", [this, entry] {
        changeObject("remove from", [&](const Item& object) {
            return entry < object.entryCount() ? object.withoutEntry(entry) : object;
        });
    });
    auto* box = new QFrame;
    box->setFrameShape(QFrame::StyledPanel);
    m_entryForms.push_back(new Form(onEdit, &m_studio.bench.level()));
    stack(box, {m_entryForms.back(), row({nullptr, remove})});
    m_entries->layout()->addWidget(box);
}

void ObjectForm::showEntries(const Item* object) {
    const std::string kind =
        object == nullptr || object->type() == nullptr ? "" : object->type()->entries.name;
    const std::size_t count = kind.empty() ? 0 : std::min(object->entryCount(), mostEntriesShown);
    m_addEntry->setVisible(!kind.empty());
    m_addEntry->setText(toQt("Add a " + kind));
    m_entries->setVisible(count > 0);
    while (m_entryForms.size() < count) {
        addEntryBox();
    }
    for (std::size_t entry = 0; entry < m_entryForms.size(); ++entry) {
        m_entryForms[entry]->parentWidget()->setVisible(entry < count);
        m_entryForms[entry]->setFields(entry < count ? fieldsOfEntry(*object, entry) : std::vector<Field>());
    }
}

void ObjectForm::showUses() {
    const std::map<ObjectNumber, Object>& objects = m_studio.bench.level().objects();
    const std::optional<ObjectNumber> own = loneObject();
    std::vector<std::pair<QString, std::optional<ObjectNumber>>> jumps;
    for (const Use& use : m_studio.findings().uses) {
        const bool leadsOut = own && use.from == own;
        const std::optional<ObjectNumber> other = leadsOut ? use.to : use.from;
        if ((!leadsOut && use.to != own) || (other && !objects.contains(*other)) ||
            jumps.size() == mostJumps) {
            continue;
        }
        const std::string name = other ? labelOf(*objects.at(*other)) : "the level";
        const std::string what = use.what + (use.bit ? " " + std::to_string(*use.bit) : "");
        jumps.emplace_back(toQt((leadsOut ? "To " : "From ") + name + " (" + what + ")"), other);
    }
    m_jumps->setVisible(!jumps.empty());
    if (std::exchange(m_shownJumps, jumps) == jumps) {
        return;
    }
    discardChildrenOf(m_jumps);
    for (const auto& [text, number] : jumps) {
        addJump(text, number);
    }
}

void ObjectForm::addJump(const QString& text, std::optional<ObjectNumber> number) {
    auto* button = new QPushButton(editorIcon("jump"), asMenuText(text));
    button->setFlat(true);
    button->setStyleSheet("text-align: left; padding: 1px");
    button->setToolTip(asTip(text.toStdString()));
    button->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    connect(button, &QPushButton::clicked, [this, number] {
        if (!number) {
            m_studio.showPanel("Level");
            return;
        }
        m_studio.goTo(*number);
        const Selection& selection = m_studio.bench.selection();
        if (!selection.isEmpty() && m_studio.bench.level().object(*number).is(Behaviour::EventSequence)) {
            m_studio.showPanel("Events");
        }
    });
    m_jumps->layout()->addWidget(button);
}

} // namespace tumblewick::editor
