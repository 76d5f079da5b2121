#pragma once

#include "model/card_list.hpp"
#include "ui/studio.hpp"

namespace tumblewick::editor {

/// For once an id has been changed in the level. If spreadsheets still use the old one, it asks a moment
/// later whether to change them too, and gives each to `save`, which may throw InputError.
void offerToRenameInSheets(QWidget* parent, Studio& studio, const std::string& oldId,
                           const std::string& newId, const std::function<void(const SheetEdit&)>& save);

} // namespace tumblewick::editor
