#include "render/theme.hpp"

#include "base/folders.hpp"
#include "level/colors.hpp"

namespace tumblewick {
namespace {

constexpr int themeFormat = 1;

Path definitionOf(const std::string& theme) {
    return mediaFile("themes") / theme / "theme.xml";
}

Path backdropFile(const std::string& name) {
    return mediaFile("textures/backdrops") / (name + ".png");
}

} // namespace

Path mediaFile(const Path& relative) {
    return dataFolder() / "media" / relative;
}

Theme themeOf(const Blueprint& level) {
    static const std::vector<Property> properties{{.name = "backdrop"},
                                                  {.name = "key_light", .type = ValueType::Tint},
                                                  {.name = "fill_light", .type = ValueType::Tint}};

    const Path wanted = definitionOf(level.settings.text("theme"));
    const Path file = isFile(wanted) ? wanted : definitionOf(Values(levelProperties()).text("theme"));
    const xml::Node root = xml::parse(readTextFile(file), file.string()).root;
    xml::requireFormat(root, "theme", themeFormat, file.string());
    Problems problems(file.string());
    const Values values(properties, root, {"format"}, problems);
    problems.throwIfFatal();

    constexpr std::uint32_t grey = 0x888888;
    const Path backdrop = backdropFile(level.settings.text("backdrop"));
    return {.kit = file.parent_path() / "kit.glb",
            .kitPicture = file.parent_path() / "kit.png",
            .floorPicture = file.parent_path() / "floors.png",
            .backdrop = isFile(backdrop) ? backdrop : backdropFile(values.text("backdrop")),
            .keyLight = parseTint(values.text("key_light")).value_or(grey),
            .fillLight = parseTint(values.text("fill_light")).value_or(grey)};
}

} // namespace tumblewick
