#include "ui/table_dialog.hpp"

#include "ui/card_grid.hpp"
#include "ui/felt_view.hpp"
#include "ui/form.hpp"
#include "ui/qt_text.hpp"
#include "ui/sheet_renaming.hpp"
#include "ui/widgets.hpp"

#include <QComboBox>
#include <QDialog>
#include <QLabel>
#include <QPushButton>
#include <QShortcut>
#include <QSplitter>

namespace tumblewick::editor {
namespace {

class TableDialog : public QDialog {
public:
    TableDialog(QWidget* parent, Studio& studio, ObjectNumber table)
        : QDialog(parent), m_studio(studio), m_number(table),
          m_felt(new FeltView([this](std::size_t part) { pick(part); },
                              [this](const FeltHandle& handle, Spot to) { moveHandle(handle, to); },
                              studio.bench.level().homes())),
          m_form(new Form(
              [this](const Property& property, const std::string& text) { setField(property, text); },
              &studio.bench.level())),
          m_cards(new CardGrid(
              [this](const std::string& name, const CardGrid::Change& change) { changeCards(name, change); },
              studio.bench.level().homes())) {
        setWindowTitle("Card table");
        resize(1080, 720);
        m_choice->setAccessibleName("Part");
        m_notice->setAccessibleName("Notice");
        m_notice->setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Preferred);
        auto* settings = new QWidget;
        stack(settings, {row({m_choice, m_remove}), scrolling(m_form)}, 0);
        settings->setFixedWidth(360);
        auto* layout = new QWidget;
        stack(layout, {rowOfAdders(), m_felt}, 0);
        auto* halves = new QSplitter(Qt::Vertical);
        halves->addWidget(row({layout, settings}));
        halves->addWidget(m_cards);
        halves->setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Expanding);
        stack(this, {halves, row({m_undo, m_notice, textButton("Close", [this] { accept(); })})}, 10);
        for (QPushButton* pushed : findChildren<QPushButton*>()) { // Enter is for the fields.
            pushed->setAutoDefault(false);
        }
        connect(m_choice, &QComboBox::activated, [this](int index) {
            pick(index < m_choice->count() - 1 ? std::optional<std::size_t>(index) : std::nullopt);
        });
        connect(new QShortcut(QKeySequence::Undo, this), &QShortcut::activated, [this] { undo(); });
        pick(0);
    }

private:
    const Item& table() const { return m_studio.bench.level().object(m_number); }

    void addPart(const PieceType& type) {
        replaceTable("add a " + lowerCase(type.name), [&] { return withNewPart(table(), type); });
        pick(partCountOf(table()) - 1);
    }

    void removePart() {
        replaceTable("remove " + labelOfPart(table(), *m_part),
                     [this] { return withoutPart(table(), *m_part); });
    }

    QWidget* rowOfAdders() {
        const auto adder = [this](std::size_t kind) {
            const PieceType& type = table().type()->parts.at(kind);
            return textButton(toQt(type.name), [this, &type] { addPart(type); }, "add");
        };
        QPushButton* duel = textButton("Set up a duel", [this] {
            edit("set up a duel", [this](Document& document) { setUpDuel(document, m_number); });
            pick(0);
        });
        duel->setToolTip("Replaces all that is on the table with a duel against the computer.");
        return row({adder(0), adder(1), adder(2), nullptr, duel});
    }

    void pick(std::optional<std::size_t> part) {
        m_part = part;
        refresh();
    }

    void refresh() {
        const std::size_t count = partCountOf(table());
        m_part = m_part && count > 0 ? std::optional(std::min(*m_part, count - 1)) : std::nullopt;
        m_choice->clear();
        for (std::size_t part = 0; part < count; ++part) {
            m_choice->addItem(toQt(labelOfPart(table(), part)));
        }
        m_choice->addItem("Card templates");
        m_choice->setCurrentIndex(static_cast<int>(m_part.value_or(count)));
        m_remove->setEnabled(m_part.has_value());
        m_undo->setEnabled(!m_undoSteps.empty());
        m_felt->showTable(table(), m_part);
        m_form->setFields(m_part ? fieldsOfPart(table(), *m_part) : std::vector<Field>());
        try {
            CardList list = cardList();
            const QString caption = captionOf(list);
            m_cards->showList(std::move(list), caption);
        } catch (const InputError& error) {
            m_cards->showList(std::nullopt, toQt(error.what()));
        }
    }

    CardList cardList() const { return {table(), m_part, m_studio.file.path()}; }

    QString captionOf(const CardList& list) const {
        if (!m_part) {
            return "A card that names one of these as its Prefab starts as a copy of it.";
        }
        if (list.sheetFile()) {
            return "Changes are saved to " + pathToQt(list.sheetFile()->filename()) + " at once.";
        }
        const bool namesSheet = !isBlank(partOf(table(), *m_part).values.text("table"));
        return namesSheet ? "Save the level beside its spreadsheet to see those cards."
                          : toQt("The cards that start in " + labelOfPart(table(), *m_part) + ".");
    }

    /// Says why, if it cannot be done.
    void attempt(const std::function<void()>& action) {
        m_notice->clear();
        try {
            action();
        } catch (const Refusal& refusal) {
            m_notice->setText(toQt(refusal.what()));
        } catch (const InputError& error) {
            m_notice->setText(toQt(error.what()));
        }
        refresh();
    }

    void commit(const std::string& stepName, const std::function<void(Document&)>& change) {
        Workbench& bench = m_studio.bench;
        const std::uint64_t before = bench.document().committedFingerprint();
        const bool isDone = bench.edit(stepName, [&](Bench& editing) {
            editing.layers.require(table());
            try {
                change(editing.document);
            } catch (const InputError& error) { // So that what was done so far is taken back.
                throw Refusal(error.what());
            }
        });
        if (!isDone) {
            throw Refusal(bench.refusal());
        }
        if (bench.document().committedFingerprint() != before) {
            m_undoSteps.emplace_back([&bench] { bench.undo(); });
        }
    }

    void edit(const std::string& stepName, const std::function<void(Document&)>& change) {
        attempt([&] { commit(stepName, change); });
    }

    void replaceTable(const std::string& stepName, const std::function<Item()>& changed) {
        edit(stepName, [&](Document& document) { document.replaceObject(m_number, changed()); });
    }

    void moveHandle(const FeltHandle& handle, Spot to) {
        replaceTable("move " + handle.label, [&] { return withHandleMoved(table(), handle, to); });
    }

    void setField(const Property& property, const std::string& text) {
        if (!m_part) {
            return;
        }
        const std::size_t part = *m_part;
        const std::string oldId = partOf(table(), part).id;
        edit("change " + property.name,
             [&](Document& document) { setFieldOfPart(document, m_number, part, property, text); });
        if (property.name == "id") {
            offerToRenameInSheets(this, m_studio, oldId, partOf(table(), part).id,
                                  [this](const SheetEdit& sheet) { attempt([&] { saveSheet(sheet); }); });
        }
    }

    void changeCards(const std::string& stepName, const CardGrid::Change& change) {
        attempt([&] {
            const CardList list = cardList();
            if (!m_cards->shows(list)) {
                throw Refusal("Another program has changed the spreadsheet. Here it is as it is now.");
            }
            CardEdit result = change(list);
            if (const SheetEdit* sheet = std::get_if<SheetEdit>(&result)) {
                saveSheet(*sheet);
            } else {
                commit(stepName,
                       [&](Document& document) { document.replaceObject(m_number, std::get<Item>(result)); });
            }
        });
    }

    void saveSheet(const SheetEdit& sheet) {
        const std::optional<std::string> before =
            isFile(sheet.file) ? std::optional(readFile(sheet.file)) : std::nullopt;
        saveFile(sheet.file, sheet.bytes);
        m_studio.examiner.startAgain();
        m_undoSteps.emplace_back([this, sheet, before] {
            if (readFile(sheet.file) != sheet.bytes) {
                throw Refusal("Another program has changed the spreadsheet since, so it stays as it is.");
            }
            saveFile(sheet.file, before.value_or("Name\n"));
            m_studio.examiner.startAgain();
        });
    }

    void undo() {
        if (!m_undoSteps.empty()) {
            const std::function<void()> step = std::move(m_undoSteps.back());
            m_undoSteps.pop_back();
            attempt(step);
        }
    }

    Studio& m_studio;
    ObjectNumber m_number;
    std::optional<std::size_t> m_part;              ///< Nothing for the templates.
    std::vector<std::function<void()>> m_undoSteps; ///< Of the level and of its spreadsheets, in one order.
    FeltView* m_felt;
    Form* m_form;
    CardGrid* m_cards;
    QComboBox* m_choice = new QComboBox;
    QLabel* m_notice = plainLabel();
    QPushButton* m_undo = textButton("Undo", [this] { undo(); }, "undo");
    QPushButton* m_remove = textButton("Remove", [this] { removePart(); }, "remove");
};

} // namespace

void editCardTable(QWidget* parent, Studio& studio, ObjectNumber table) {
    studio.bench.dropPreview();
    auto* dialog = new TableDialog(parent->window(), studio, table);
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    dialog->open();
}

} // namespace tumblewick::editor
