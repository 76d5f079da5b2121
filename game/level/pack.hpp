#pragma once

#include "base/files.hpp"
#include "base/names.hpp"
#include "base/problems.hpp"
#include "level/property.hpp"

namespace tumblewick {

inline constexpr std::string_view packFileName = "pack.xml";
constexpr int packFormat = 1;

// The attributes of <pack>, <world>, <level>, and <story> or <ending>. The editor offers those that have
// help.
const std::vector<Property>& packProperties();
const std::vector<Property>& worldProperties();
const std::vector<Property>& packLevelProperties();
const std::vector<Property>& storyProperties();

enum class Unlocking : std::uint8_t {
    Open,   ///< Any level can be played at once.
    InTurn, ///< A level opens when those on the way to it are solved.
};
inline constexpr auto unlockingNames = namesOf<Unlocking>("open", "in_turn");

struct PackLevel {
    std::string file;       ///< Relative to the pack's folder, and known to stay inside it.
    std::string id;         ///< What progress is filed under; the file's name if empty.
    std::string needsSaved; ///< It opens only once a best of this name is above 0.
    std::int64_t par = 0;   ///< In moves; 0 for none.
    bool isOnBranch = false;
    std::optional<std::size_t> follows; ///< The level before it on its branch, or on its world's main road.
    int world = 0;
    int placeInWorld = 0; ///< From 0.
    int line = 0;
};

struct PackWorld {
    std::string title;
    std::string map;        ///< The file of a level whose travelpoints stand for this world's; or empty.
    std::int64_t quota = 0; ///< How many levels of the earlier worlds must be solved to open it.
    int line = 0;
};

struct StoryPanel {
    std::string title;
    std::string text;
    std::string scene;      ///< The file of a level to show, playing its solution; or empty.
    std::size_t before = 0; ///< The level that it introduces.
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
    std::vector<PackWorld> worlds; ///< Levels outside any <world> are in one with no title.
    std::vector<PackLevel> levels; ///< In playing order.
    std::int64_t skips = 0;        ///< How many levels on the way to one may be left unsolved.
    std::vector<StoryPanel> story;
    std::vector<StoryPanel> ending;
    std::int64_t endingQuota = 0; ///< So many solved levels earn the ending too; 0 if only the last does.
    std::string credits;

    /// The numbers of a world's levels.
    std::vector<std::size_t> levelsOf(int world) const;
};

/// Reads the folder's pack.xml, whose problems go to `problems`. A folder without one is a pack of the
/// levels in it, in name order. Throws InputError.
Pack readPack(const Path& folder, Problems& problems);

/// The level that a travelpoint's `dest_map` names: by its id, its file, or its file's name with no ending.
std::optional<std::size_t> findLevel(const Pack& pack, const std::string& name);

/// Likewise among the files in a level's own folder.
std::optional<Path> levelBeside(const Path& levelFile, const std::string& name);

/// The files of its maps and its story's scenes, each once.
std::vector<Path> sceneryFilesOf(const Pack& pack);

std::string packText(const Pack& pack);

/// Whether a file met in a folder is meant as a level, rather than being a stray file. A damaged .xml file
/// counts, so that it is reported instead of passed over.
bool isLevelFile(const Path& file);

} // namespace tumblewick
