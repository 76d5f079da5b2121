#include "ui/studio.hpp"

#include "base/folders.hpp"
#include "ui/qt_text.hpp"

namespace tumblewick::editor {

Studio::Studio(OpenedLevel level)
    : settings(pathToQt(userConfigFolder() / "editor.ini"), QSettings::IniFormat),
      bench(std::move(level.contents)), file(std::move(level.file)),
      brushes(*bench.level().catalog(), settings.value("brushes").toString().toStdString()) {}

void Studio::choose(const Item& brush) {
    focusMap();
    brushes.noteUse(brush);
    bench.setBrush(brush);
}

void Studio::goTo(ObjectNumber number) {
    bench.select({.objects = {number}});
    if (bench.selection().isEmpty()) {
        tell("Its layer is locked or hidden.");
    }
    reveal(bench.selection().bounds(bench.level()));
}

void Studio::tellRefusal() const {
    if (!bench.refusal().empty()) {
        tell(toQt(bench.refusal()));
    }
}

} // namespace tumblewick::editor
