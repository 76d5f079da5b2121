#include "level/theme.hpp"

#include "base/picture_file.hpp"
#include "level/colors.hpp"

#include <fmt/format.h>

namespace tumblewick {
namespace {

constexpr int themeFormat = 1;

const std::vector<Property>& themeProperties() {
    static const std::vector<Property> properties{{.name = "extend"},
                                                  {.name = "backdrop"},
                                                  {.name = "key_light", .type = ValueType::Tint},
                                                  {.name = "fill_light", .type = ValueType::Tint},
                                                  {.name = "water_tint", .type = ValueType::Tint}};
    return properties;
}

Values readThemeFile(const Path& file, Problems& problems) {
    const xml::Node root = xml::parse(readTextFile(file), file.string()).root;
    xml::requireFormat(root, "theme", themeFormat, file.string());
    Problems own(file.string());
    Values values(themeProperties(), root, {"format"}, own);
    own.throwIfFatal();
    problems.addAll(own.list());
    return values;
}

/// Which picture a face borrows if it has none.
Face lenderOf(Face face) {
    switch (face) {
    case Face::WallTop:
    case Face::WallShade:
    case Face::Bank:
    case Face::FakeSide:
        return Face::WallSide;
    case Face::BankShade:
        return Face::Bank;
    case Face::FakeShade:
        return Face::FakeSide;
    default:
        return Face::FloorA;
    }
}

class ThemeReader {
public:
    ThemeReader(const Blueprint& level, Problems& problems) : m_level(level), m_problems(problems) {}

    Theme read() {
        const std::string& name = m_level.settings.text("theme");
        const std::optional<FoundFile> file = m_level.homes.find(FileKind::Theme, name);
        if (!file || file->isStock() || !readOwn(*file)) {
            readStock(name);
        }
        useBackdrop(m_level.settings.text("backdrop"));
        return m_theme;
    }

private:
    void readStock(const std::string& name) {
        std::optional<FoundFile> file = m_level.homes.find(FileKind::Theme, name, {});
        file = file ? file : m_level.homes.find(FileKind::Theme, Values(levelProperties()).text("theme"), {});
        if (!file) {
            throw InputError("media/themes", 1, "the game's own themes are missing");
        }
        const Path folder = file->path.parent_path();
        m_theme = {.kit = {folder / "kit.glb"},
                   .kitPicture = folder / "kit.png",
                   .floorPicture = folder / "floors.png"};
        take(readThemeFile(file->path, m_problems));
    }

    void take(const Values& values) {
        m_theme.keyLight = parseTint(values.text("key_light")).value_or(m_theme.keyLight);
        m_theme.fillLight = parseTint(values.text("fill_light")).value_or(m_theme.fillLight);
        m_theme.waterTint = parseTint(values.text("water_tint")).value_or(m_theme.waterTint);
        useBackdrop(values.text("backdrop"));
    }

    bool readOwn(const FoundFile& file) {
        Values values;
        try {
            values = readThemeFile(file.path, m_problems);
        } catch (const InputError& error) {
            for (Problem problem : error.problems()) {
                problem.severity = Severity::Warning;
                m_problems.add(std::move(problem));
            }
            return false;
        }
        const std::string base = lowerCase(trimmed(values.text("extend")));
        for (const auto& [setting, kind] :
             {std::pair("extend", FileKind::Theme), {"backdrop", FileKind::Backdrop}}) {
            if (!isBlank(values.text(setting)) &&
                !m_level.homes.find(kind, lowerCase(values.text(setting)))) {
                warn(file.path, fmt::format("{} is {}, which is not to be found", setting,
                                            inQuotes(values.text(setting))));
            }
        }
        readStock(base);
        take(values);
        m_home = {file.path.parent_path(), file.bounds};
        m_theme.floorPicture = ownPicture("floors").value_or(m_theme.floorPicture);
        m_theme.kitPicture = ownPicture("kit").value_or(m_theme.kitPicture);
        readKit();
        readFaces();
        return true;
    }

    void warn(const Path& file, std::string text) {
        m_problems.add({file.string(), 1, Severity::Warning, std::move(text)});
    }

    std::optional<Path> ifShowable(const std::optional<FoundFile>& file) {
        const std::optional<std::string> fault =
            file && !file->isStock() ? faultOfTexture(file->path) : std::nullopt;
        if (fault) {
            warn(file->path, "this picture " + *fault);
        }
        return file && !fault ? std::optional(file->path) : std::nullopt;
    }

    std::optional<Path> ownPicture(std::string_view name) {
        for (const char* ending : {".png", ".jpg", ".jpeg"}) {
            const std::optional<FoundFile> file =
                m_level.homes.find(FileKind::Picture, std::string(name) + ending, {m_home});
            if (file && !file->isStock()) {
                return ifShowable(file);
            }
        }
        return std::nullopt;
    }

    void useBackdrop(const std::string& name) {
        m_theme.backdrop =
            ifShowable(m_level.homes.find(FileKind::Backdrop, name)).value_or(m_theme.backdrop);
    }

    void readKit() {
        const std::optional<FoundFile> kit = m_level.homes.find(FileKind::Model, "kit.glb", {m_home});
        const std::string failure = kit ? models::inspect({kit->path, kit->bounds}).failure : "";
        if (!failure.empty()) {
            warn(kit->path, "this kit cannot be loaded: " + failure);
        } else if (kit) {
            m_theme.kit = *kit;
        }
    }

    void readFaces() {
        std::vector<Path> faces;
        for (const std::string_view name : faceNames.words) {
            faces.push_back(ownPicture(name).value_or(Path()));
        }
        const auto at = [&](Face face) -> Path& {
            return faces[static_cast<std::size_t>(face)];
        };
        if (at(Face::FloorA).empty() || at(Face::WallSide).empty()) {
            if (!std::ranges::all_of(faces, &Path::empty)) {
                warn(m_home.folder / "theme.xml",
                     "a theme of plain blocks needs the pictures floor_a and wall_side");
            }
            return;
        }
        for (std::size_t face = 0; face < faces.size(); ++face) {
            faces[face] = faces[face].empty() ? at(lenderOf(static_cast<Face>(face))) : faces[face];
        }
        m_theme.faces = std::move(faces);
    }

    const Blueprint& m_level;
    Problems& m_problems;
    Theme m_theme;
    Home m_home; ///< The theme's own folder.
};

} // namespace

Theme themeOf(const Blueprint& level, Problems& problems) {
    return ThemeReader(level, problems).read();
}

Property withChoicesOf(const Homes& homes, Property setting) {
    const bool isTheme = setting.name == "theme";
    const std::string folder = setting.name == "music" ? setting.name : setting.name + "s";
    for (const std::string& path : setting.takesOthers ? homes.namesIn(folder) : std::vector<std::string>()) {
        const std::string name = (isTheme ? Path(path).filename() : Path(path).stem()).string();
        if (std::ranges::find(setting.choices, name) == setting.choices.end()) {
            setting.choices.push_back(name);
        }
    }
    return setting;
}

} // namespace tumblewick
