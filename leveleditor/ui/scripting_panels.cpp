#include "model/mentions.hpp"
#include "ui/object_form.hpp"
#include "ui/panels.hpp"
#include "ui/qt_text.hpp"
#include "ui/style.hpp"
#include "ui/widgets.hpp"

#include <fmt/core.h>

#include <QLabel>
#include <QListWidget>
#include <QPushButton>
#include <QScopedValueRollback>
#include <QToolButton>

namespace tumblewick::editor {
namespace {

/// What sets the Events window and the Detectors window apart.
struct Subject {
    Behaviour behaviour;
    const char* icon;
    const char* addLabel;
    const char* help;
    std::string (*describe)(const Item&, ObjectNumber, const Findings&);
    void (*add)(Studio&);
};

std::string describeSequence(const Item& sequence, ObjectNumber number, const Findings& findings) {
    std::string bits;
    for (int bit = 0; bit < sequence.piece().values.number("bits"); ++bit) {
        const bool hasNode = std::ranges::any_of(
            findings.uses, [&](const Use& use) { return use.to == number && use.bit == bit; });
        bits += hasNode ? "●" : "○";
    }
    return fmt::format("{}  ·  {}  {}", labelOf(sequence), sequence.text("mode"), bits);
}

std::string describeDetector(const Item& detector, ObjectNumber /*number*/, const Findings& /*findings*/) {
    const std::size_t watches = detector.entryCount();
    return fmt::format("{}  ·  {}, {} {}", labelOf(detector), detector.text("shape"), watches,
                       watches == 1 ? "watch" : "watches");
}

Item plainItem(const Studio& studio, std::string_view type) {
    return Item(plainPiece(*studio.bench.level().catalog()->find(Layer::Object, type)));
}

void addSequence(Studio& studio) {
    std::optional<ObjectNumber> added;
    studio.bench.edit("add an event sequence", [&](Bench& bench) {
        const Item sequence = plainItem(studio, "event_sequence").with("bits", "1");
        bench.layers.require(sequence);
        added = bench.document.addObject(sequence);
        idFor(bench.document, *added);
    });
    studio.tellRefusal();
    if (added) {
        studio.goTo(*added);
    }
}

void addDetector(Studio& studio) {
    studio.choose(plainItem(studio, "detector").withNewEntry());
    studio.tell("Drag on the map over the cells that it should watch.");
}

/// A list of the level's objects of one kind, over the form of the one that was last selected.
class ScriptingPanel : public Panel {
public:
    ScriptingPanel(Studio& studio, const Subject& subject)
        : m_studio(studio), m_subject(subject), m_list(new QListWidget),
          m_form(new ObjectForm(studio, true)) {
        QPushButton* add = textButton(subject.addLabel, [this] { m_subject.add(m_studio); }, "add");
        m_remove = iconButton("remove", "Remove it", [this] { remove(); });
        m_list->setFixedHeight(130);
        m_list->setIconSize({18, 18});
        connect(m_list, &QListWidget::currentRowChanged, [this](int row) { choose(row); });
        connect(m_list, &QListWidget::itemClicked, [this] { choose(m_list->currentRow()); });
        auto* content = new QWidget;
        stack(content, {m_form, faintLabel(subject.help), nullptr}, 6);
        stack(this, {row({add, nullptr, m_remove}), m_list, scrolling(content)}, 4);
    }

    void refresh() override {
        if (!isVisible()) {
            return;
        }
        const QScopedValueRollback isRefreshing(m_isRefreshing, true);
        QStringList lines;
        m_numbers.clear();
        for (const auto& [number, object] : m_studio.bench.level().objects()) {
            if (object->is(m_subject.behaviour)) {
                m_numbers.push_back(number);
                lines.append(toQt(m_subject.describe(*object, number, m_studio.findings())));
                m_current = m_studio.bench.selection().objects.contains(number) ? number : m_current;
            }
        }
        if (std::exchange(m_lines, lines) != lines) {
            m_list->clear();
            for (const QString& line : lines) {
                m_list->addItem(new QListWidgetItem(editorIcon(m_subject.icon), line));
            }
        }
        const auto current = std::ranges::find(m_numbers, m_current);
        m_current = current == m_numbers.end() ? std::nullopt : m_current;
        m_list->setCurrentRow(m_current ? static_cast<int>(current - m_numbers.begin()) : -1);
        m_remove->setEnabled(m_current.has_value());
        m_form->showSelection(m_current ? Selection{.objects = {*m_current}} : Selection());
    }

private:
    void choose(int row) {
        if (!m_isRefreshing && row >= 0) {
            m_studio.goTo(m_numbers.at(row));
        }
    }

    void remove() {
        m_studio.goTo(*m_current);
        m_studio.bench.removeSelection();
    }

    Studio& m_studio;
    Subject m_subject;
    QListWidget* m_list;
    QToolButton* m_remove = nullptr;
    ObjectForm* m_form;
    std::vector<ObjectNumber> m_numbers;
    QStringList m_lines;
    std::optional<ObjectNumber> m_current;
    bool m_isRefreshing = false;
};

} // namespace

Panel* eventsPanel(Studio& studio) {
    return new ScriptingPanel(
        studio,
        {Behaviour::EventSequence, "events", "New sequence",
         "A sequence waits until several things have happened, and then runs its actions. Each thing is a "
         "bit, which any object sets with the action set_bit:ID,BIT. A full dot is a bit that something "
         "sets, and its arrow goes there.",
         describeSequence, addSequence});
}

Panel* detectorsPanel(Studio& studio) {
    return new ScriptingPanel(
        studio,
        {Behaviour::Detector, "detectors", "New detector",
         "A detector watches some cells, and runs actions when a hero, a box or a monster comes or goes. To "
         "resize one, select it on the map and drag its corners.",
         describeDetector, addDetector});
}

} // namespace tumblewick::editor
