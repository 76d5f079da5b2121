#include "ui/panels.hpp"
#include "ui/qt_text.hpp"

#include <QMenu>

namespace tumblewick::editor {
namespace {

/// Ids keep their letters and their underscores.
QString asEntry(const std::string& text) {
    return asMenuText(withCapital(toQt(text)));
}

} // namespace

void offerWireChoices(Studio& studio, QWidget* parent, QPoint where) {
    std::vector<WireChoice> choices = studio.bench.takeWireChoices();
    if (choices.empty()) {
        return;
    }
    std::ranges::stable_partition(choices, [](const WireChoice& choice) { return choice.group.empty(); });
    auto* menu = new QMenu(parent);
    menu->setWindowTitle("Wire");
    menu->setAttribute(Qt::WA_DeleteOnClose);
    std::map<std::string, QMenu*> groups{{"", menu}};
    for (const WireChoice& choice : choices) {
        if (groups.size() == 1 && !choice.group.empty()) {
            menu->addSeparator();
        }
        QMenu*& group = groups[choice.group];
        group = group == nullptr ? menu->addMenu(asEntry(choice.group)) : group;
        group->addAction(asEntry(choice.label), [&studio, apply = choice.apply] {
            studio.bench.edit("wire", [&](Bench& bench) { apply(bench.document); });
            studio.tellRefusal();
        });
    }
    menu->popup(where);
    menu->setActiveAction(menu->actions().front());
}

} // namespace tumblewick::editor
