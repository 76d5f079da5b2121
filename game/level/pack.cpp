#include "level/pack.hpp"

#include "base/limits.hpp"

#include <fmt/core.h>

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
    pack.levels.push_back(std::move(level));
}

void readEntry(Pack& pack, const xml::Node& element, Problems& problems) {
    static const std::vector<Property> properties{{.name = "file"}, {.name = "id"}, {.name = "needs_saved"}};
    const Values values(properties, element, {}, problems);
    const std::string file(trimmed(values.text("file")));
    const std::optional<Path> path = pathInside(pack.folder, file);
    if (file.empty()) {
        problems.fatal(element.line, "<level> needs a file");
    } else if (!path) {
        problems.fatal(element.line,
                       fmt::format("the level {} is outside the pack's folder", inQuotes(file)));
    } else if (std::error_code ignored; !isFile(*path) && std::filesystem::exists(*path, ignored)) {
        // Reading a pipe, for one, would never end.
        problems.fatal(element.line, fmt::format("the level {} is not an ordinary file", inQuotes(file)));
    } else {
        if (!isFile(*path)) {
            problems.error(element.line, fmt::format("the level {} is missing", inQuotes(file)));
        }
        const std::string slashed = path->lexically_relative(pack.folder).generic_string();
        addLevel(pack,
                 {.file = slashed,
                  .id = values.text("id"),
                  .needsSaved = std::string(trimmed(values.text("needs_saved"))),
                  .line = element.line},
                 problems.file());
    }
}

void readWorld(Pack& pack, const xml::Node& world, Problems& problems) {
    static const std::vector<Property> properties{{.name = "title"}};
    pack.worlds.push_back(Values(properties, world, {"level"}, problems).text("title"));
    for (const xml::Node& child : world.children) {
        if (child.isElement("level")) {
            readEntry(pack, child, problems);
        }
    }
}

void readPackFile(Pack& pack, const Path& file, Problems& problems) {
    const xml::Node root = xml::parse(readTextFile(file), file.string()).root;
    xml::requireFormat(root, "pack", packFormat, file.string());
    const Values values(packProperties(), root, {"format", "world", "level"}, problems);
    pack.id = values.text("id");
    pack.title = values.text("title");
    pack.author = values.text("author");
    pack.description = values.text("description");
    pack.unlocking = unlockingNames.find(values.text("unlocking")).value_or(Unlocking::Open);

    bool inUntitledWorld = false;
    for (const xml::Node& child : root.children) {
        if (child.isElement("world")) {
            readWorld(pack, child, problems);
            inUntitledWorld = false;
        } else if (child.isElement("level")) {
            if (!std::exchange(inUntitledWorld, true)) {
                pack.worlds.emplace_back();
            }
            readEntry(pack, child, problems);
        }
    }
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
         .help = "Whether a level opens only when the one before it in its world is solved."},
    };
    return properties;
}

Pack readPack(const Path& folder, Problems& problems) {
    Pack pack{.folder = folder.empty() ? "." : folder};
    if (isFile(folder / packFileName)) {
        readPackFile(pack, folder / packFileName, problems);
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
        pack.title = std::filesystem::weakly_canonical(pack.folder).filename().string();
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

std::string packText(const Pack& pack) {
    const auto setUnlessEmpty = [](xml::Node& element, std::string_view name, const std::string& value) {
        if (!value.empty()) {
            element.set(name, value);
        }
    };
    xml::Node root = xml::element("pack");
    root.set("format", std::to_string(packFormat));
    setUnlessEmpty(root, "id", pack.id);
    setUnlessEmpty(root, "title", pack.title);
    setUnlessEmpty(root, "author", pack.author);
    root.set("unlocking", std::string(unlockingNames[pack.unlocking]));
    if (!pack.description.empty()) {
        root.children.push_back(xml::element("description", pack.description));
    }
    const std::size_t firstWorld = root.children.size();
    for (const std::string& title : pack.worlds) {
        setUnlessEmpty(root.children.emplace_back(xml::element("world")), "title", title);
    }
    for (const PackLevel& level : pack.levels) {
        xml::Node& entry =
            root.children.at(firstWorld + level.world).children.emplace_back(xml::element("level"));
        entry.set("file", level.file);
        setUnlessEmpty(entry, "id", level.id);
        setUnlessEmpty(entry, "needs_saved", level.needsSaved);
    }
    return xml::write({.root = std::move(root)});
}

bool isLevelFile(const Path& file) {
    if (lowerCase(file.extension().string()) != ".xml" || file.filename() == packFileName || !isFile(file)) {
        return false;
    }
    try {
        return xml::parse(readTextFile(file), file.string()).root.name == "level";
    } catch (const InputError&) {
        return true;
    }
}

} // namespace tumblewick
