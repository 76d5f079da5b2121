#pragma once

#include "import/classic_file.hpp"
#include "level/archive.hpp"

namespace tumblewick {

class Problems;

/// The player's own models, houses, textures and backgrounds that a classic level names. They are in folders
/// such as CustomModels/NAME, beside the level's folder or one above it. Each that is asked for is added to
/// files(); one that is missing gives nothing, and a warning.
class ClassicContent {
public:
    /// Both must outlive this.
    ClassicContent(const Path& levelFile, const ClassicFile& level, Problems& problems);

    // Each gives the name that our level uses. Numbers count from 1.
    std::optional<std::string> model(const std::string& number);
    std::optional<std::string> modelSkin(const std::string& number);
    std::optional<std::string> houseSkin(const std::string& number);
    std::optional<std::string> theme();
    std::optional<std::string> backdrop();

    /// For a bridge or a sign; nothing unless theme() has given one.
    std::optional<std::string> skinOf(std::string_view type) const;

    const ArchiveEntries& files() const { return m_files; }

private:
    struct Folder {
        const char* kind; ///< Such as "CustomModels".
        const std::string& name;
    };

    /// `instead` ends the warning for a missing file; with none there is no warning.
    std::optional<Path> find(const Folder& source, const std::string& file, std::string_view instead);
    /// Finds it, and adds it to files() as `path`, which it returns.
    std::optional<std::string> take(const Folder& source, const std::string& file, std::string_view instead,
                                    const std::string& path);

    std::optional<std::string> takeOfModels(const std::string& file, std::string_view instead);

    Path m_folder;
    const ClassicFile& m_level;
    Problems& m_problems;
    ArchiveEntries m_files;
    std::map<std::string, std::optional<Path>> m_found;
};

} // namespace tumblewick
