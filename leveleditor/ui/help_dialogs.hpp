#pragma once

class QWidget;

namespace tumblewick::editor {

void showKeys(QWidget* parent);
void showAbout(QWidget* parent);

} // namespace tumblewick::editor
