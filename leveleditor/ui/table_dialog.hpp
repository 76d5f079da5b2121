#pragma once

#include "ui/studio.hpp"

namespace tumblewick::editor {

/// Opens the window in which a card table is laid out and its cards are edited. It holds the editor until it
/// is closed.
void editCardTable(QWidget* parent, Studio& studio, ObjectNumber table);

} // namespace tumblewick::editor
