#pragma once

#include "model/document.hpp"
#include "model/layers.hpp"
#include "model/shapes.hpp"

namespace tumblewick::editor {

// Edits that put pieces on the map or take them off. They pass over cells that are off the map or locked.

/// Throws Refusal if the brush's layer is locked or hidden.
void paint(Document& document, const Layers& layers, const Item& brush, const Cells& cells);

/// The brush for a cell that a drag enters and leaves going these ways: a conveyor runs along the drag, and
/// ice bends with it.
Item followingDrag(const Item& brush, std::optional<Direction> entering, std::optional<Direction> leaving);

void paintPath(Document& document, const Layers& layers, const Item& brush, const Cells& path, bool isLoop);

/// Adds an object that has its cell. It takes the place of any that it cannot share the cell with, and of its
/// namesake if it is a hero. Nothing if that would take a locked one away.
std::optional<ObjectNumber> placeObject(Document& document, const Layers& layers, const Item& object);

/// Removes the objects that this one cannot share its cell with, except the spared.
void clearRivalsOf(Document& document, const Layers& layers, ObjectNumber number,
                   const std::set<ObjectNumber>& spared = {});

/// One drag of the eraser takes off one kind of thing, so it cannot dig deeper than it started.
enum class Erasing : std::uint8_t { Objects, DownToFloor, DownToVoid };

Erasing erasingAt(const Contents& level, const Layers& layers, Cell cell);
void erase(Document& document, const Layers& layers, Erasing what, Cell cell);

void raise(Document& document, const Layers& layers, const Cells& cells, int steps);

Item plainFloor(const Catalog& catalog);
bool isPlainFloor(const Item& tile);
bool isVoid(const Contents& level, Cell cell);

} // namespace tumblewick::editor
