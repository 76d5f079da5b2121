#include "level/pack.hpp"

#include "base/cache.hpp"
#include "base/limits.hpp"

#include <fmt/core.h>

#include <set>
#include <utility>

namespace tumblewick {
namespace {

void addLevel(Pack& pack, PackLevel level, const std::string& file) {
    if (pack.levels.size() >= limits::packFiles) {
        throw InputError(
            file, level.line,
            fmt::format("the pack is past the limit of {} files", withThousands(limits::packFiles)));
    }
    level.world = static_cast<int>(pack.worlds.size()) - 1;
    const bool followsAnother = !pack.levels.empty() && pack.levels.back().world == level.world;
    level.placeInWorld = followsAnother ? pack.levels.back().placeInWorld + 1 : 0;
    for (int back = 1; back <= level.placeInWorld && !level.follows; ++back) {
        const std::size_t before = pack.levels.size() - back;
        level.follows = pack.levels[before].isOnBranch ? std::nullopt : std::optional(before);
    }
    pack.levels.push_back(std::move(level));
}

class PackReader {
public:
    PackReader(Pack& pack, Problems& problems) : m_pack(pack), m_problems(problems) {}

    void read(const Path& file) {
        const xml::Node root = xml::parse(readTextFile(file), file.string()).root;
        xml::requireFormat(root, "pack", packFormat, file.string());
        const Values values(packProperties(), root, {"format", "world", "level", "story", "ending"},
                            m_problems);
        m_pack.id = values.text("id");
        m_pack.title = values.text("title");
        m_pack.author = values.text("author");
        m_pack.description = values.text("description");
        m_pack.unlocking = unlockingNames.find(values.text("unlocking")).value_or(Unlocking::Open);
        m_pack.skips = values.number("skips");
        m_pack.endingQuota = values.number("ending_quota");
        m_pack.credits = values.text("credits");

        bool inUntitledWorld = false;
        for (const xml::Node& child : root.children) {
            if (child.isElement("world")) {
                readWorld(child);
                inUntitledWorld = false;
            } else if (child.isElement("level") && !std::exchange(inUntitledWorld, true)) {
                m_pack.worlds.emplace_back();
            }
            readEntry(child);
        }
        for (const StoryPanel& panel : m_pack.story) {
            if (panel.before >= m_pack.levels.size()) {
                m_problems.warning(panel.line, "no level follows this <story>, so it is never shown; "
                                               "did you mean <ending>?");
            }
        }
    }

private:
    /// With slashes, from the pack's folder. Nothing if it may not be read.
    std::optional<std::string> fileNamed(std::string_view name, std::string_view kind, int line) {
        const std::optional<Path> path = pathInside(m_pack.folder, name);
        if (!path) {
            m_problems.fatal(line,
                             fmt::format("the {} {} is outside the pack's folder", kind, inQuotes(name)));
            return std::nullopt;
        }
        if (std::error_code ignored; !isFile(*path) && std::filesystem::exists(*path, ignored)) {
            // Reading a pipe, for one, would never end.
            m_problems.fatal(line, fmt::format("the {} {} is not an ordinary file", kind, inQuotes(name)));
            return std::nullopt;
        }
        if (!isFile(*path)) {
            m_problems.error(line, fmt::format("the {} {} is missing", kind, inQuotes(name)));
        }
        return path->lexically_relative(m_pack.folder).generic_string();
    }

    std::string optionalFile(const Values& values, std::string_view kind, int line) {
        const std::string_view name = trimmed(values.text(kind));
        return name.empty() ? "" : fileNamed(name, kind, line).value_or("");
    }

    void readWorld(const xml::Node& element) {
        const Values values(worldProperties(), element, {"level", "story", "ending"}, m_problems);
        PackWorld world{values.text("title"), optionalFile(values, "map", element.line),
                        values.number("quota"), element.line};
        if (world.quota > std::ssize(m_pack.levels)) {
            m_problems.error(element.line,
                             fmt::format("the quota is {}, but the worlds before this one have only {}",
                                         world.quota, counted(std::ssize(m_pack.levels), "level")));
            world.quota = std::ssize(m_pack.levels);
        }
        m_pack.worlds.push_back(std::move(world));
        for (const xml::Node& child : element.children) {
            readEntry(child);
        }
    }

    void readEntry(const xml::Node& element) {
        if (element.isElement("level")) {
            readLevelEntry(element);
        } else if (element.isElement("story") || element.isElement("ending")) {
            const Values values(storyProperties(), element, {}, m_problems);
            std::vector<StoryPanel>& panels = element.name == "story" ? m_pack.story : m_pack.ending;
            panels.push_back({values.text("title"), values.text("text"),
                              optionalFile(values, "scene", element.line), m_pack.levels.size(),
                              element.line});
        }
    }

    void readLevelEntry(const xml::Node& element) {
        const Values values(packLevelProperties(), element, {}, m_problems);
        const std::string_view name = trimmed(values.text("file"));
        if (name.empty()) {
            m_problems.fatal(element.line, "<level> needs a file");
        } else if (const std::optional<std::string> file = fileNamed(name, "level", element.line)) {
            const std::optional<std::size_t> fork = forkNamed(values.text("branch_from"), element.line);
            addLevel(m_pack,
                     {.file = *file,
                      .id = values.text("id"),
                      .needsSaved = std::string(trimmed(values.text("needs_saved"))),
                      .par = values.number("par"),
                      .isOnBranch = fork.has_value(),
                      .follows = fork,
                      .line = element.line},
                     m_problems.file());
        }
    }

    std::optional<std::size_t> forkNamed(const std::string& name, int line) {
        if (isBlank(name)) {
            return std::nullopt;
        }
        const std::optional<std::size_t> fork = findLevel(m_pack, std::string(trimmed(name)));
        if (!fork || m_pack.levels[*fork].world + 1 != std::ssize(m_pack.worlds)) {
            m_problems.error(line, fmt::format("branch_from is {}, which is no earlier level of this world",
                                               inQuotes(name)));
            return std::nullopt;
        }
        return fork;
    }

    Pack& m_pack;
    Problems& m_problems;
};

Property countOf(const char* name, const char* help) {
    constexpr std::int64_t most = 1'000'000;
    return {.name = name,
            .type = ValueType::Integer,
            .fallback = std::int64_t{0},
            .maximum = most,
            .help = help,
            .wordForZero = "none"};
}

} // namespace

const std::vector<Property>& packProperties() {
    static const std::vector<Property> properties{
        {.name = "id"},
        {.name = "title", .help = "The set's name in the game."},
        {.name = "author", .help = "Who made it."},
        {.name = "description", .help = "A few words about it."},
        {.name = "unlocking",
         .type = ValueType::Choice,
         .fallback = "open",
         .choices = unlockingNames.list(),
         .help = "Whether a level opens only when those on the way to it in its world are solved."},
        countOf("skips", "When levels open in turn, how many on the way may be left unsolved."),
        countOf("ending_quota",
                "Solving so many levels earns the ending, as the last level does; 0 for no such way."),
        {.name = "credits", .help = "They roll after the ending. A line that ends in a colon is a heading."},
    };
    return properties;
}

const std::vector<Property>& worldProperties() {
    static const std::vector<Property> properties{
        {.name = "title", .help = "The world's name in the game."},
        countOf("quota", "How many levels of the earlier worlds must be solved to open it."),
        {.name = "map",
         .help = "The file of a level that is its map, with a travel point for each of its levels."},
    };
    return properties;
}

const std::vector<Property>& packLevelProperties() {
    static const std::vector<Property> properties{
        {.name = "file"},
        {.name = "id"},
        countOf("par", "A win in so many moves or fewer earns a mark; 0 for none."),
        {.name = "branch_from", .help = "Puts it on a side branch, after this earlier level of its world."},
        {.name = "needs_saved", .help = "It opens only once a saved best of this name is above 0."},
    };
    return properties;
}

const std::vector<Property>& storyProperties() {
    static const std::vector<Property> properties{
        {.name = "title", .help = "The panel's heading."},
        {.name = "text", .help = "A few sentences."},
        {.name = "scene", .help = "The file of a level to show above them, which plays its solution."},
    };
    return properties;
}

std::vector<std::size_t> Pack::levelsOf(int world) const {
    std::vector<std::size_t> numbers;
    for (const PackLevel& level : std::ranges::equal_range(levels, world, {}, &PackLevel::world)) {
        numbers.push_back(&level - levels.data());
    }
    return numbers;
}

Pack readPack(const Path& folder, Problems& problems) {
    Pack pack{.folder = folder.empty() ? "." : folder};
    if (isFile(folder / packFileName)) {
        PackReader(pack, problems).read(folder / packFileName);
    } else {
        pack.worlds.emplace_back();
        for (const Path& entry : folderEntries(pack.folder)) {
            if (isLevelFile(entry) && pathInside(pack.folder, entry.filename().string())) {
                addLevel(pack, {.file = entry.filename().string()}, folder.string());
            }
        }
    }
    problems.throwIfFatal();
    if (pack.levels.empty()) {
        throw InputError(problems.file(), 1, "there are no levels here");
    }
    if (isBlank(pack.title)) {
        const Path whole = resolvedPath(pack.folder);
        pack.title = (isInCache(whole) ? whole.stem() : whole.filename()).string();
    }
    return pack;
}

std::optional<std::size_t> findLevel(const Pack& pack, const std::string& name) {
    auto found = std::ranges::find(pack.levels, name, &PackLevel::id);
    if (found == pack.levels.end() && !pack.folder.empty()) {
        found = std::ranges::find_if(pack.levels, [&](const PackLevel& level) {
            return level.file == name || level.file == name + ".xml" || Path(level.file).stem() == name;
        });
    }
    return found == pack.levels.end() ? std::nullopt : std::optional(found - pack.levels.begin());
}

std::optional<Path> levelBeside(const Path& levelFile, const std::string& name) {
    for (const std::string& file : {name, name + ".xml"}) {
        std::optional<Path> path = pathInside(levelFile.parent_path(), file);
        if (path && isLevelFile(*path)) {
            return path;
        }
    }
    return std::nullopt;
}

std::vector<Path> sceneryFilesOf(const Pack& pack) {
    std::set<Path> files;
    for (const PackWorld& world : pack.worlds) {
        files.insert(pack.folder / world.map);
    }
    for (const std::vector<StoryPanel>* panels : {&pack.story, &pack.ending}) {
        for (const StoryPanel& panel : *panels) {
            files.insert(pack.folder / panel.scene);
        }
    }
    std::erase_if(files, [](const Path& file) { return !isFile(file); });
    return {files.begin(), files.end()};
}

bool isLevelFile(const Path& file) {
    if (endingOf(file) != ".xml" || file.filename() == packFileName || !isFile(file)) {
        return false;
    }
    try {
        return xml::parse(readTextFile(file), file.string()).root.name == "level";
    } catch (const InputError&) {
        return true;
    }
}

} // namespace tumblewick
