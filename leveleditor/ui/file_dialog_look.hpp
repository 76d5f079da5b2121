#pragma once

#include <QFileDialog>

namespace tumblewick::editor {

/// Gives one of Qt's own file dialogs room for names, and the places where levels are kept.
void fitOut(QFileDialog& dialog);

} // namespace tumblewick::editor
