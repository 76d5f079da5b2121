#pragma once

#include "model/document.hpp"
#include "model/layers.hpp"
#include "model/uses.hpp"

namespace tumblewick::editor {

/// That one cell acts on, or leads to, another.
struct Wire {
    Cell from;
    Cell to;
    std::uint32_t color = 0;

    bool operator==(const Wire&) const = default;
};

/// For each use whose ends have places, from buttons to their gates and conveyors, between teleporters, and
/// along routes and travel. Gates that touch share a wire, and in a crowded level only the first few thousand
/// are given.
std::vector<Wire> wiresOf(const Contents& level, const std::vector<Use>& uses = {});

/// Joins a button with a gate or a conveyor, or two teleporters; or gives a patroller one more stop. The
/// piece at `to` is the one that changes, where there is a choice. Throws Refusal if the two cannot be
/// joined.
void link(Document& document, const Layers& layers, Cell from, Cell to);

} // namespace tumblewick::editor
