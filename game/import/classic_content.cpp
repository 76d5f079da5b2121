#include "import/classic_content.hpp"

#include "base/problems.hpp"
#include "base/text.hpp"

#include <fmt/format.h>

#include <algorithm>

namespace tumblewick {
namespace {

/// Safe as one part of a path.
std::string plainNameOf(const std::string& name) {
    std::string plain = lowerCase(name.substr(0, 60));
    std::ranges::replace_if(
        plain, [](char character) { return !isLetter(character) && !isDigit(character); }, '_');
    return plain;
}

std::string themeNameOf(const ClassicFile& level) {
    return "classic_" + plainNameOf(level.textures);
}

} // namespace

ClassicContent::ClassicContent(const Path& levelFile, const ClassicFile& level, Problems& problems)
    : m_folder(std::filesystem::absolute(levelFile).lexically_normal().parent_path()), m_level(level),
      m_problems(problems) {}

std::optional<Path> ClassicContent::find(const Folder& source, const std::string& file,
                                         std::string_view instead) {
    constexpr int highestAbove = 8;
    const std::string wanted = fmt::format("{}/{}/{}", source.kind, source.name, file);
    const auto [found, isNew] = m_found.try_emplace(wanted);
    Path above = m_folder;
    for (int step = 0; isNew && !found->second && step <= highestAbove; ++step, above = above.parent_path()) {
        const std::optional<Path> kind = findInside(above, source.kind);
        const std::optional<Path> path =
            kind && !source.name.empty() ? findInside(*kind, source.name + "/" + file) : std::nullopt;
        found->second = path && isFile(*path) ? path : std::nullopt;
    }
    if (isNew && !found->second && !instead.empty()) {
        m_problems.warning(1, fmt::format("{} is missing, so {}", wanted.substr(0, 200), instead));
    }
    return found->second;
}

std::optional<std::string> ClassicContent::take(const Folder& source, const std::string& file,
                                                std::string_view instead, const std::string& path) {
    const std::optional<Path> found = find(source, file, instead);
    if (found) {
        m_files.emplace(path, *found);
    }
    return found ? std::optional(path) : std::nullopt;
}

std::optional<std::string> ClassicContent::takeOfModels(const std::string& file, std::string_view instead) {
    return take({"CustomModels", m_level.models}, file, instead,
                "models/" + plainNameOf(m_level.models) + "/" + file);
}

std::optional<std::string> ClassicContent::model(const std::string& number) {
    return takeOfModels("model" + number + ".3ds", ""); // The caller warns, since it knows the cells.
}

std::optional<std::string> ClassicContent::modelSkin(const std::string& number) {
    return takeOfModels("model" + number + ".jpg", "its model has no skin");
}

std::optional<std::string> ClassicContent::houseSkin(const std::string& number) {
    const std::string file = "house" + number + ".jpg";
    return m_level.houses.empty()
               ? std::nullopt
               : take({"CustomHouses", m_level.houses}, file, "those houses keep their own skin",
                      "houses/" + plainNameOf(m_level.houses) + "_" + file);
}

std::optional<std::string> ClassicContent::theme() {
    constexpr std::array<std::pair<const char*, const char*>, 13> pictures{{{"floor1", "floor_a"},
                                                                            {"floor2", "floor_b"},
                                                                            {"floor3", "floor_c"},
                                                                            {"floor4", "floor_d"},
                                                                            {"walltop", "wall_top"},
                                                                            {"wallside1a", "wall_side"},
                                                                            {"wallside1b", "wall_shade"},
                                                                            {"wallside2a", "bank"},
                                                                            {"wallside2b", "bank_shade"},
                                                                            {"wallside3a", "fake_side"},
                                                                            {"wallside3b", "fake_shade"},
                                                                            {"break", "bridge"},
                                                                            {"sign", "sign"}}};
    const std::string folder = "themes/" + themeNameOf(m_level) + "/";
    ArchiveEntries files{{folder + "theme.xml", std::string("<theme format=\"1\" extend=\"castle\"/>\n")}};
    for (const auto& [theirs, ours] : pictures) {
        const std::optional<Path> file =
            find({"CustomTextures", m_level.textures}, std::string(theirs) + ".jpg", "the theme is wood");
        if (!file) {
            return std::nullopt;
        }
        files.emplace(folder + ours + ".jpg", *file);
    }
    m_files.merge(files);
    return themeNameOf(m_level);
}

std::optional<std::string> ClassicContent::backdrop() {
    const std::string name = "classic_" + plainNameOf(m_level.backgrounds);
    return take({"CustomBackgrounds", m_level.backgrounds}, "back.jpg", "the backdrop is stars",
                "backdrops/" + name + ".jpg")
               ? std::optional(name)
               : std::nullopt;
}

std::optional<std::string> ClassicContent::skinOf(std::string_view type) const {
    const std::string path = fmt::format("themes/{}/{}.jpg", themeNameOf(m_level), type);
    return m_files.contains(path) ? std::optional(path) : std::nullopt;
}

} // namespace tumblewick
