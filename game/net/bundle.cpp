#include "net/bundle.hpp"

#include "base/cache.hpp"
#include "base/hash.hpp"
#include "import/import.hpp"
#include "import/packing.hpp"
#include "net/address.hpp"
#include "net/messages.hpp"

#include <fmt/format.h>

#include <mutex>

namespace tumblewick::net {
namespace {

constexpr const char* levelInBundle = "shared level.xml";

/// Removes the property, whether it is an attribute or a child, and returns what it was.
std::string takeValue(xml::Node& element, std::string_view name) {
    const xml::Node* child = element.findChild(name);
    std::string value = child == nullptr ? element.attribute(name) : child->text();
    std::erase_if(element.attributes, [&](const xml::Attribute& given) { return given.name == name; });
    std::erase_if(element.children, [&](const xml::Node& given) { return given.isElement(name); });
    return value;
}

void prepareTable(xml::Node& table, const std::vector<std::string>& peoplesTeams) {
    takeValue(table, "seed");
    std::vector<std::string> computers = listItems(takeValue(table, "computer_teams"), ',');
    const std::size_t computersBefore = computers.size();
    for (const std::string& team : peoplesTeams) {
        std::erase_if(computers, [&](const std::string& name) { return lowerCase(name) == lowerCase(team); });
    }
    table.set("computer_teams", joined(computers, ", "));
    // A level's author had no need to hide a hand from the computer.
    for (xml::Node& part : table.children) {
        if (part.isElement("hand") && computers.size() < computersBefore) {
            takeValue(part, "hidden");
            part.set("hidden", "true");
        }
    }
}

} // namespace

std::string bundleOf(Level level, const std::vector<std::string>& peoplesTeams) {
    const std::shared_ptr<const Catalog> catalog = catalogFor(level);
    xml::Node& root = level.document.root;
    std::erase_if(root.children, [](const xml::Node& child) { return child.isElement("solution"); });
    if (isBlank(root.attribute("title")) && root.findChild("title") == nullptr) {
        root.set("title", xml::storableText(level.file.stem().string()));
    }
    for (xml::Node& section : root.children) {
        for (xml::Node& object : section.children) {
            const PieceType* type =
                object.isElement("object") ? catalog->find(Layer::Object, object.attribute("type")) : nullptr;
            if (type != nullptr && type->behaviour == Behaviour::CardTable) {
                prepareTable(object, peoplesTeams);
            }
        }
    }
    ArchiveEntries entries = filesUsedBy(level, homesOf(level).levelFolder(), Gathering::WithMods);
    entries[levelInBundle] = canonicalText(level, *catalog);
    entries[std::string(packFileName)] =
        packText({.worlds = {PackWorld()}, .levels = {{.file = levelInBundle}}});
    const Path file = cacheEntry("bundles in the making") / hashText(secretSeed());
    saveArchive(entries, file);
    const std::uintmax_t size = std::filesystem::file_size(file);
    std::string bytes = size > largestBundle ? "" : readFile(file, limits::packMegabytes);
    std::filesystem::remove(file);
    if (bytes.empty()) {
        throw InputError(level.file.string(), 1,
                         fmt::format("with its files, the level is past the limit of {} MB to share",
                                     largestBundle >> 20U));
    }
    return bytes;
}

Path bundleFile(const std::string& shelf, std::uint64_t digest) {
    return cacheEntry(fmt::format("bundle {} {}", shelf, digest)) / ("shared" + std::string(archiveEnding));
}

std::shared_ptr<const Stage> stageOfBundle(const Path& file) {
    static std::mutex guard;
    static std::map<Path, std::weak_ptr<const Stage>> inUse;
    const std::scoped_lock lock(guard);
    std::erase_if(inUse, [](const auto& entry) { return entry.second.expired(); });
    std::shared_ptr<const Stage> stage = inUse[file].lock();
    if (!stage) {
        const Path level = unpackedFolder(file) / levelInBundle;
        Problems lesser(level.string());
        stage = makeStage(readLevel(level), lesser);
        inUse[file] = stage;
    }
    return stage;
}

} // namespace tumblewick::net
