#include "ui/sheet_renaming.hpp"

#include "ui/qt_text.hpp"
#include "ui/widgets.hpp"

#include <fmt/core.h>

#include <QTimer>

namespace tumblewick::editor {
namespace {

QString renamingQuestion(const std::vector<SheetEdit>& sheets, const std::string& oldId,
                         const std::string& newId) {
    std::vector<std::string> files;
    for (const SheetEdit& sheet : sheets) {
        files.push_back(sheet.file.filename().string());
    }
    return toQt(fmt::format("Cards in {} still use the id {}. Change it to {} there too? A spreadsheet is "
                            "saved at once, and other levels may use it.",
                            joined(files, ", "), inQuotes(oldId), inQuotes(newId)));
}

} // namespace

void offerToRenameInSheets(QWidget* parent, Studio& studio, const std::string& oldId,
                           const std::string& newId, const std::function<void(const SheetEdit&)>& save) {
    // Later, since a field hands its text over while the focus is moving.
    QTimer::singleShot(0, parent, [parent, &studio, oldId, newId, save] {
        const auto sheets = [&] {
            return sheetsFollowingRename(studio.bench.level(), studio.file.path(), oldId, newId);
        };
        const std::vector<SheetEdit> found = sheets();
        if (found.empty() || ask(parent->window(), "Rename", renamingQuestion(found, oldId, newId),
                                 {"&Change", "&Leave"}) != 0) {
            return;
        }
        // They are read again, since another program may have saved one while the question was up.
        tryOrTell(parent->window(), "Cannot save", [&] { std::ranges::for_each(sheets(), save); });
    });
}

} // namespace tumblewick::editor
