#pragma once

#include "ui/studio.hpp"

namespace tumblewick::editor {

// Each panel is in the file of its name, unless another is given. The caller owns it.

Panel* palettePanel(Studio& studio);
Panel* stampsPanel(Studio& studio);
Panel* inspectorPanel(Studio& studio);
Panel* settingsPanel(Studio& studio);
Panel* objectsPanel(Studio& studio);
Panel* layersPanel(Studio& studio);
Panel* problemsPanel(Studio& studio);
Panel* solverPanel(Studio& studio);

/// With the settings of the solver's panel, which it brings forward.
void startSolver(Studio& studio, SolverTask task);

// In scripting_panels.cpp:
Panel* eventsPanel(Studio& studio);
Panel* detectorsPanel(Studio& studio);

/// In wire_menu.cpp: after a drag from a trigger, asks what the wire should do. Otherwise it does nothing.
void offerWireChoices(Studio& studio, QWidget* parent, QPoint where);

class FileCommands;
Panel* setPanel(Studio& studio, FileCommands& files);

/// In pack_export.cpp: saves the open set as one file, or the open level if it is not in that set.
void exportPack(QWidget* parent, Studio& studio, FileCommands& files);

/// In stamps_panel.cpp: asks for a name, and keeps the selection as a stamp.
void saveSelectionAsStamp(Studio& studio, QWidget* parent);

/// In resize_dialog.cpp: asks how many cells to add or take away on each side, and shows the effect
/// meanwhile.
void askToResize(Studio& studio, QWidget* parent);

} // namespace tumblewick::editor
