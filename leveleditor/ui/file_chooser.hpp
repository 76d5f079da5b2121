#pragma once

#include "model/contents.hpp"

#include <QString>
#include <functional>

class QLineEdit;
class QWidget;

namespace tumblewick::editor {

/// For a model, a picture or a sound. Empty if it is cancelled.
Path askForFile(QWidget* parent, ValueType type);

/// Gives the field the names of the level's files to complete, and a button that brings in another. The level
/// must outlive it.
void addFileChooser(QLineEdit* line, ValueType type, const Contents& level,
                    const std::function<void(const QString&)>& commit);

} // namespace tumblewick::editor
