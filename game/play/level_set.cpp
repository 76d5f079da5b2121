#include "play/level_set.hpp"

#include "base/folders.hpp"

namespace tumblewick {
namespace {

ImportedSet openFolder(const Path& folder, std::vector<Problem>& found) {
    if (std::optional<ImportedSet> classic = importFolder(folder.empty() ? "." : folder, found)) {
        return std::move(*classic);
    }
    const Path packFile = folder / packFileName;
    Problems problems((isFile(packFile) ? packFile : folder).string());
    const Pack pack = readPack(folder, problems);
    found = problems.list();
    return {pack, [pack](std::size_t number) {
                return readLevel(pack.folder / pack.levels.at(number).file);
            }};
}

ImportedSet openFile(const Path& file, std::vector<Problem>& found) {
    const std::string text = readTextFile(file);
    if (isNativeFormat(text, file)) {
        ImportedSet set = setOfOneLevel(parseLevel(text, file));
        set.pack.id = "file";
        set.pack.levels.front().id = resolvedPath(file).string();
        return set;
    }
    Problems problems(file.string());
    ImportedSet set = importText(text, file, problems);
    found = problems.list();
    return set;
}

ImportedSet open(const Path& path, std::vector<Problem>& found) {
    if (isFolder(path) || isArchive(path)) {
        return openFolder(isFolder(path) ? path : unpackedFolder(path), found);
    }
    const bool isList = path.filename() == packFileName && isFile(path);
    return isList ? openFolder(path.parent_path(), found) : openFile(path, found);
}

} // namespace

LevelSet::LevelSet(const Path& path)
    : m_path(std::filesystem::absolute(path)), m_source(open(path, m_problems)) {
    report(m_problems);
}

std::shared_ptr<const Stage> LevelSet::load(std::size_t number, std::vector<Problem>& otherProblems,
                                            Timekeeping timekeeping) const {
    const Level level = m_source.level(number);
    Problems problems(level.file.string());
    std::shared_ptr<const Stage> stage = makeStage(level, problems, timekeeping);
    otherProblems = problems.list();
    return stage;
}

Path LevelSet::fileOf(std::size_t number) const {
    return pack().folder.empty() ? m_path
                                 : std::filesystem::absolute(pack().folder / pack().levels.at(number).file);
}

std::string LevelSet::keyOf(std::size_t number) const {
    const PackLevel& level = pack().levels.at(number);
    return keyFor(level.id.empty() ? level.file : level.id);
}

std::string LevelSet::keyFor(const std::string& name) const {
    const std::string key = (pack().id.empty() ? pack().title : pack().id) + "/" + name;
    return xml::storableText(key); // A file's name need not be text at all.
}

std::optional<std::size_t> LevelSet::numberOf(const std::string& key) const {
    for (std::size_t number = 0; number < size(); ++number) {
        if (keyOf(number) == key) {
            return number;
        }
    }
    return std::nullopt;
}

LevelSets stockLevelSets() {
    LevelSets sets;
    for (const Path& folder : folderEntries(dataFolder() / "levels")) {
        if (isFile(folder / packFileName)) {
            sets.push_back(std::make_shared<const LevelSet>(folder));
        }
    }
    std::ranges::stable_partition(sets, [](const std::shared_ptr<const LevelSet>& set) {
        return set->path().filename() == "campaign";
    });
    return sets;
}

} // namespace tumblewick
