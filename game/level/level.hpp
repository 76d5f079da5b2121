#pragma once

#include "base/files.hpp"
#include "level/catalog.hpp"

namespace tumblewick {

constexpr int levelFormat = 1;

/// Stamped on the solutions that we record. Raise it whenever a change to the rules can break one.
constexpr int rulesVersion = 1;

/// A level as its author wrote it. It stays an XML tree, so that saving keeps comments, order and whatever
/// this version does not know. Play uses the Blueprint that is made from it.
struct Level {
    Path file; ///< Named in messages.
    xml::Document document;
    std::optional<Homes> homes; ///< Where its files are, if those are not to be looked for afresh beside it.
};

Homes homesOf(const Level& level);

/// The pieces that it can use, with its pack's and the player's.
inline std::shared_ptr<const Catalog> catalogFor(const Level& level) {
    return catalogFor(homesOf(level));
}

/// Checks only that the text is XML of a level format that we read. Throws InputError.
Level parseLevel(std::string text, const Path& file);
Level readLevel(const Path& file);

/// The one form in which levels are saved.
std::string canonicalText(const Level& level, const Catalog& catalog);

inline std::string canonicalText(const Level& level) {
    return canonicalText(level, *catalogFor(level));
}

/// Puts a <key> or an <object> in that form. `type` is null if it is unknown.
void tidyPiece(xml::Node& element, const PieceType* type);

// The attributes of <level>, <tiles> and <solution>. The editor offers those that have help.
const std::vector<Property>& levelProperties();
const std::vector<Property>& tilesProperties();
const std::vector<Property>& solutionProperties();

/// The text of each <row> in <tiles>. Rows that a formatter has moved to lines of their own lose the
/// indentation that it gave them.
std::vector<std::string> rowTexts(const xml::Node& tiles, std::string_view rowName = "row");

} // namespace tumblewick
