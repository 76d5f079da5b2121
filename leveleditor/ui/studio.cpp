#include "ui/studio.hpp"

#include "base/folders.hpp"
#include "ui/qt_text.hpp"

namespace tumblewick::editor {

Studio::Studio(OpenedLevel level)
    : settings(pathToQt(userConfigFolder() / "editor.ini"), QSettings::IniFormat),
      bench(std::move(level.contents)), file(std::move(level.file)),
      brushes(*bench.level().catalog(), settings.value("brushes").toString().toStdString()),
      m_watch(bench.level().homes()), m_catalogs{bench.level().catalog()} {}

void Studio::open(OpenedLevel level) {
    bench.open(std::move(level.contents));
    file = std::move(level.file);
    ++filesRevision;
    adoptHomes();
}

void Studio::rehome() {
    bench.rehome(Homes(file.path().parent_path()));
    adoptHomes();
}

void Studio::followHomes(float seconds) {
    if (m_watch.noticesChange(seconds)) {
        rehome();
    }
}

void Studio::adoptHomes() {
    if (m_catalogs.front() != bench.level().catalog()) {
        m_catalogs = {bench.level().catalog(), m_catalogs.front()};
    }
    m_watch = HomesWatch(bench.level().homes());
    brushes = QuickBrushes(*bench.level().catalog(), brushes.text());
    ++homesRevision;
    ++stampsRevision;
    needsRefresh = true;
}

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
