#pragma once

#include "ui/file_commands.hpp"

namespace tumblewick::editor {

struct ModelTarget {
    QWidget* window;
    Studio& studio;
    FileCommands& files;
    Graphics& graphics;
};

/// Copies the model beside the level, shows it while the builder stands it up, and makes it the brush.
void addModel(const ModelTarget& to, const Path& file);

void askToAddModel(const ModelTarget& to);

} // namespace tumblewick::editor
