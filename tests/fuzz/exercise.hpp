#pragma once

#include "fuzz/targets.hpp"
#include "rules/world.hpp"
#include "support/scratch_folder.hpp"

// What the targets do with whatever they have managed to read.
namespace tumblewick::fuzz {

/// Throws std::logic_error unless the promise is kept.
void demand(bool isKept, const std::string& promise);

/// One for the whole run, which the cache goes to as well.
const ScratchFolder& scratch();

/// The contents of the stock files below levels/ that have this ending.
Seeds stockFiles(std::string_view ending);

/// Small levels that between them have every kind of board, a panel, a puzzle room and four heroes.
const std::vector<std::shared_ptr<const Stage>>& sampleStages();

/// Takes the first byte, which chooses one of those. Throws InputError if there is none.
const std::shared_ptr<const Stage>& takeStage(std::string_view& bytes);

/// Runs a few steps in each direction, and works out what a player would be shown.
void playBriefly(World world);

/// Saves it and plays it. Throws InputError if it cannot be played.
void exerciseLevel(const Level& level);

} // namespace tumblewick::fuzz
