// Checks of the files that a level is drawn and heard with. They look at every one, so that afterwards the
// level's homes know all that it uses.

#include "base/picture_file.hpp"
#include "level/check_parts.hpp"
#include "level/looks.hpp"
#include "level/sounds.hpp"
#include "level/theme.hpp"

#include <fmt/format.h>

namespace tumblewick {
namespace {

class LookChecker {
public:
    LookChecker(const Blueprint& level, Problems& problems) : m_homes(level.homes), m_problems(problems) {}

    void check(const Piece& piece) {
        if (!hasOwnLook(piece)) {
            return;
        }
        if (m_types.insert(piece.type).second) {
            checkDefinition(*piece.type);
        }
        checkModel(modelOf(piece, m_homes),
                   {m_problems.file(), piece.line, Severity::Warning, "",
                    piece.type->layer == Layer::Object ? piece.source().cell : std::nullopt});
    }

private:
    void report(Problem where, std::string text) {
        where.text = std::move(text);
        m_problems.add(std::move(where));
    }

    void reportMissing(Problem where, std::string_view what, const std::string& name,
                       std::string_view instead) {
        const bool isOutside = m_homes.leadsOutside(name);
        where.severity = isOutside ? Severity::Error : Severity::Warning;
        report(where, fmt::format("the {} {} is {}{}", what, inQuotes(name),
                                  isOutside ? "outside the level's folder" : "missing", instead));
    }

    void checkPicture(const Problem& where, const std::string& name, const Path& file) {
        if (file.empty()) {
            reportMissing(where, "texture", name, "");
        } else if (const std::optional<std::string> fault = faultOfTexture(file)) {
            report(where, fmt::format("the texture {} {}", inQuotes(name), *fault));
        }
    }

    void checkDefinition(const PieceType& type) {
        const Problem where{type.file, type.line, Severity::Warning};
        for (const Path& file : type.definitions) {
            m_homes.noteUse(file);
        }
        for (const SoundCue& cue : type.homes.empty() ? std::vector<SoundCue>() : type.sounds) {
            if (cue.file != silence && !m_homes.find(FileKind::Sound, cue.file, type.homes)) {
                reportMissing(where, "sound", cue.file, "");
            }
        }
        if (!type.look.texture.empty()) {
            const std::optional<FoundFile> file =
                m_homes.find(FileKind::Picture, type.look.texture, type.homes);
            checkPicture(where, type.look.texture, file ? file->path : Path());
        }
        checkModel(debrisOf(type, m_homes), where);
    }

    void checkModel(const ModelChoice& choice, const Problem& where) {
        constexpr std::string_view instead = "; a stand-in shows instead";
        const Path file = choice.file ? choice.file->path : Path(choice.name);
        if (choice.name.empty() || !m_models.emplace(file, choice.skinName).second) {
            return;
        }
        if (!choice.skinName.empty() && (choice.skin.empty() || !choice.file || choice.file->isStock())) {
            checkPicture(where, choice.skinName, choice.skin);
        }
        if (!choice.file) {
            reportMissing(where, "model", choice.name, instead);
        } else if (!choice.file->isStock()) {
            const models::Report loaded = models::inspect(choice.request());
            noteSources(loaded, m_homes);
            if (!loaded.failure.empty()) {
                report(where, fmt::format("the model {} cannot be loaded: {}{}", inQuotes(choice.name),
                                          loaded.failure, instead));
            }
            for (const std::string& warning : loaded.warnings) {
                report(where, fmt::format("in the model {}, {}", inQuotes(choice.name), warning));
            }
        }
    }

    const Homes& m_homes;
    Problems& m_problems;
    std::set<const PieceType*> m_types;
    std::set<std::pair<Path, std::string>> m_models;
};

void checkSetting(const Blueprint& level, std::string_view name, FileKind kind, Problems& problems) {
    const std::string& value = level.settings.text(name);
    if (value.empty() || (kind == FileKind::Music && value == "none") || level.homes.find(kind, value)) {
        return;
    }
    const Property setting = withChoicesOf(level.homes, *findProperty(levelProperties(), name));
    const bool hasFolder = kind == FileKind::Theme && std::ranges::count(setting.choices, value) > 0;
    problems.warning(level.line, hasFolder ? fmt::format("the theme {} has no theme.xml", inQuotes(value))
                                           : explainBadValue(setting, value));
}

} // namespace

void checkLooks(const Blueprint& level, Problems& problems) {
    checkSetting(level, "theme", FileKind::Theme, problems);
    checkSetting(level, "backdrop", FileKind::Backdrop, problems);
    checkSetting(level, "music", FileKind::Music, problems);
    themeOf(level, problems);

    LookChecker checker(level, problems);
    const std::vector<Piece> byProducts = level.byProducts();
    for (const std::vector<Piece>* pieces :
         {&level.tiles, &level.objects, &byProducts, &level.wiring->tilesNamed}) {
        for (const Piece& piece : *pieces) {
            checker.check(piece);
        }
    }
}

} // namespace tumblewick
