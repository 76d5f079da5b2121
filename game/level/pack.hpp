#pragma once

#include "base/files.hpp"
#include "base/names.hpp"
#include "base/problems.hpp"
#include "level/property.hpp"

namespace tumblewick {

inline constexpr std::string_view packFileName = "pack.xml";
constexpr int packFormat = 1;

/// The attributes of <pack>. The editor offers those that have help.
const std::vector<Property>& packProperties();

enum class Unlocking : std::uint8_t {
    Open,   ///< Any level can be played at once.
    InTurn, ///< A level opens when the one before it in its world is solved.
};
inline constexpr auto unlockingNames = namesOf<Unlocking>("open", "in_turn");

struct PackLevel {
    std::string file;       ///< Relative to the pack's folder, and known to stay inside it.
    std::string id;         ///< What progress is filed under; the file's name if empty.
    std::string needsSaved; ///< It opens only once a best of this name is above 0.
    int world = 0;
    int placeInWorld = 0; ///< From 0.
    int line = 0;
};

/// A level set: a folder of levels and the pack.xml that orders them.
struct Pack {
    Path folder;
    std::string id; ///< What progress is filed under; the title if empty.
    std::string title;
    std::string author;
    std::string description;
    Unlocking unlocking = Unlocking::Open;
    std::vector<std::string> worlds; ///< Their titles. Levels outside any <world> are in one with no title.
    std::vector<PackLevel> levels;   ///< In playing order.
};

/// Reads the folder's pack.xml, whose problems go to `problems`. A folder without one is a pack of the
/// levels in it, in name order. Throws InputError.
Pack readPack(const Path& folder, Problems& problems);

/// The level that a travelpoint's `dest_map` names: by its id, its file, or its file's name with no ending.
std::optional<std::size_t> findLevel(const Pack& pack, const std::string& name);

/// Likewise among the files in a level's own folder.
std::optional<Path> levelBeside(const Path& levelFile, const std::string& name);

std::string packText(const Pack& pack);

/// Whether a file met in a folder is meant as a level, rather than being a stray file. A damaged .xml file
/// counts, so that it is reported instead of passed over.
bool isLevelFile(const Path& file);

} // namespace tumblewick
