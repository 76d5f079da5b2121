#include "import/packing.hpp"

#include "import/import.hpp"
#include "level/checks.hpp"
#include "level/pack.hpp"
#include "level/world_map.hpp"
#include "rules/replay.hpp"

#include <fmt/format.h>

#include <deque>

namespace tumblewick {
namespace {

/// By its name alone, since a link in a player's mod may lead anywhere.
std::optional<Path> pathBelow(const Path& folder, const Path& file) {
    const Path relative = file.lexically_normal().lexically_relative(folder);
    return relative.empty() || *relative.begin() == ".." ? std::nullopt : std::optional(relative);
}

void addFilesUsed(const Homes& homes, const Path& root, Gathering gathering, ArchiveEntries& entries) {
    const Path pack = homes.levelFolder().empty() ? root : packFolderOf(homes.levelFolder());
    for (const Path& file : homes.filesUsed()) {
        const std::optional<Path> inMods = pathBelow(userModsFolder(), file);
        const std::optional<Path> inOuterMods = pathBelow(pack / "mods", file);
        if (const std::optional<Path> own = pathBelow(root, file)) {
            entries.emplace(own->string(), file);
        } else if (const std::optional<Path> inPack = pathBelow(pack, file)) {
            entries.emplace((inOuterMods ? *inPack : "mods" / pack.filename() / *inPack).string(), file);
        } else if (inMods && gathering == Gathering::WithMods) {
            entries.emplace(("mods" / *inMods).string(), file);
        }
    }
}

bool isCredit(const Path& file) {
    const std::string name = lowerCase(file.stem().string());
    return name == "readme" || name == "license" || name == "licence" || name == "copying" ||
           name == "credits";
}

class PackGatherer {
public:
    PackGatherer(const Path& folder, Proving proving)
        : m_folder(folder), m_root(wholePathOf(folder)), m_proving(proving) {}

    Packing gather() {
        const bool hasList = isFile(m_folder / packFileName);
        Problems problems((hasList ? m_folder / packFileName : m_folder).string());
        const Pack pack = readPack(m_folder, problems);
        checkMaps(pack, problems);
        const Homes homes(m_root);
        checkDefinitions(homes, problems);
        note(problems.list());
        addFilesUsed(homes, m_root, Gathering::WithMods, m_packing.entries);
        for (const PackLevel& level : pack.levels) {
            addLevel(m_folder / level.file, true);
        }
        std::ranges::copy(sceneryFilesOf(pack), std::back_inserter(m_unlisted));
        addUnlisted();
        for (const Path& file : folderEntries(m_root)) {
            if (isCredit(file) && isFile(file) && isWithin(file, m_root)) {
                m_packing.entries.emplace(file.filename(), file);
            }
        }
        m_packing.entries.emplace(packFileName, hasList ? readFile(m_folder / packFileName) : packText(pack));
        return std::move(m_packing);
    }

    Packing gatherOnly(const Path& file) {
        Pack pack = setOfOneLevel(readLevel(file)).pack;
        pack.levels.front().file = file.filename();
        addLevel(file, true);
        addUnlisted();
        m_packing.entries.emplace(packFileName, packText(pack));
        return std::move(m_packing);
    }

private:
    void addUnlisted() {
        for (; !m_unlisted.empty(); m_unlisted.pop_front()) {
            addLevel(m_unlisted.front(), false);
        }
    }

    /// A fault in a definition is one of every level that can use it.
    void note(const std::vector<Problem>& problems) {
        std::ranges::copy_if(
            problems, std::back_inserter(m_packing.problems),
            [this](const Problem& problem) { return m_told.insert(toString(problem)).second; });
    }

    void addLevel(const Path& file, bool isListed) {
        const bool isNew = m_levels.insert(wholePathOf(file)).second;
        if (!isNew || !isFile(file)) { // Reading the list has told of one that is missing.
            return;
        }
        m_packing.entries.emplace(wholePathOf(file).lexically_relative(m_root).string(), file);
        m_packing.levels += isListed ? 1 : 0;
        try {
            Problems problems(file.string());
            const std::shared_ptr<const Stage> stage = makeStage(readLevel(file), problems);
            if (isListed) {
                prove(stage, problems);
            }
            note(problems.list());
            addFilesUsed(stage->level.homes, m_root, Gathering::WithMods, m_packing.entries);
            for (const Piece& object : stage->level.objects) {
                const std::string next(trimmed(object.values.text("dest_map")));
                if (const std::optional<Path> beside =
                        next.empty() ? std::nullopt : levelBeside(file, next)) {
                    m_unlisted.push_back(*beside);
                }
            }
        } catch (const InputError& error) {
            note(error.problems());
        }
    }

    void prove(const std::shared_ptr<const Stage>& stage, Problems& problems) {
        const auto wins = [&](const Solution& solution) {
            const Trial trial = trySolution(stage, solution);
            problems.addAll(troublesOf(trial));
            return !trial.failure;
        };
        if (std::ranges::any_of(stage->level.solutions, wins) || stage->isEndless) {
            ++m_packing.proven;
            return;
        }
        problems.add(stage->level.line, m_proving == Proving::Required ? Severity::Error : Severity::Warning,
                     stage->level.solutions.empty() ? "the level is not proven: it has no solution"
                                                    : "the level is not proven: its solution no longer wins");
    }

    Path m_folder; ///< As it was given, for messages.
    Path m_root;
    Proving m_proving;
    Packing m_packing;
    std::set<std::string> m_told;
    std::set<Path> m_levels;
    std::deque<Path> m_unlisted; ///< Maps, scenes, and levels that are only travelled to.
};

} // namespace

Packing gatherPack(const Path& folder, Proving proving) {
    return PackGatherer(folder, proving).gather();
}

Packing gatherLevel(const Path& file, Proving proving) {
    return PackGatherer(file.parent_path(), proving).gatherOnly(file);
}

ArchiveEntries filesUsedBy(const Level& level, const Path& root, Gathering gathering) {
    Problems toldElsewhere("");
    Blueprint blueprint = makeBlueprint(level, catalogFor(level), toldElsewhere);
    checkLevel(blueprint, toldElsewhere);
    ArchiveEntries entries;
    addFilesUsed(blueprint.homes, wholePathOf(root), gathering, entries);
    return entries;
}

} // namespace tumblewick
