#include "level/pack.hpp"

namespace tumblewick {
namespace {

void setIfGiven(xml::Node& element, std::string_view name, const std::string& value) {
    if (!value.empty()) {
        element.set(name, value);
    }
}

void setIfGiven(xml::Node& element, std::string_view name, std::int64_t value) {
    setIfGiven(element, name, value == 0 ? "" : std::to_string(value));
}

void addIfGiven(xml::Node& element, const char* name, const std::string& text) {
    if (!text.empty()) {
        element.children.push_back(xml::element(name, text));
    }
}

xml::Node panelElement(const char* name, const StoryPanel& panel) {
    xml::Node element = xml::element(name);
    setIfGiven(element, "title", panel.title);
    setIfGiven(element, "scene", panel.scene);
    addIfGiven(element, "text", panel.text);
    return element;
}

xml::Node worldElement(const Pack& pack, int number) {
    xml::Node world = xml::element("world");
    setIfGiven(world, "title", pack.worlds[number].title);
    setIfGiven(world, "quota", pack.worlds[number].quota);
    setIfGiven(world, "map", pack.worlds[number].map);
    for (const std::size_t place : pack.levelsOf(number)) {
        for (const StoryPanel& panel : std::ranges::equal_range(pack.story, place, {}, &StoryPanel::before)) {
            world.children.push_back(panelElement("story", panel));
        }
        const PackLevel& level = pack.levels[place];
        xml::Node& entry = world.children.emplace_back(xml::element("level")).set("file", level.file);
        setIfGiven(entry, "id", level.id);
        setIfGiven(entry, "par", level.par);
        setIfGiven(entry, "branch_from", level.isOnBranch ? pack.levels[*level.follows].file : "");
        setIfGiven(entry, "needs_saved", level.needsSaved);
    }
    return world;
}

} // namespace

std::string packText(const Pack& pack) {
    xml::Node root = xml::element("pack");
    root.set("format", std::to_string(packFormat));
    setIfGiven(root, "id", pack.id);
    setIfGiven(root, "title", pack.title);
    setIfGiven(root, "author", pack.author);
    root.set("unlocking", std::string(unlockingNames[pack.unlocking]));
    setIfGiven(root, "skips", pack.skips);
    setIfGiven(root, "ending_quota", pack.endingQuota);
    addIfGiven(root, "description", pack.description);
    addIfGiven(root, "credits", pack.credits);
    for (int world = 0; world < std::ssize(pack.worlds); ++world) {
        root.children.push_back(worldElement(pack, world));
    }
    for (const StoryPanel& panel : pack.ending) {
        root.children.push_back(panelElement("ending", panel));
    }
    return xml::write({.root = std::move(root)});
}

} // namespace tumblewick
