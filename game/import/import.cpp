#include "import/import.hpp"

#include "import/classic_file.hpp"
#include "import/element_lines.hpp"
#include "import/sokoban.hpp"

#include <fmt/core.h>

namespace tumblewick {
namespace {

constexpr std::string_view slcRoot = "<sokobanlevels";

bool isSlc(const std::string& text) {
    return xml::looksLikeXml(text) && lowerCase(text).find(slcRoot) != std::string::npos;
}

} // namespace

std::string importedLevelName(std::size_t number) {
    return fmt::format("{:03}.xml", number);
}

bool isNativeFormat(const std::string& text, const Path& file) {
    if (!xml::looksLikeXml(text)) {
        if (isClassicFile(file)) {
            return false;
        }
        // An empty or garbled .xml file should be reported as a bad level.
        return endingOf(file) == ".xml" && text.find('#') == std::string::npos &&
               !holdsElementLines(text, *stockCatalog());
    }
    if (isSlc(text)) {
        return lowerCase(xml::parse(text, file.string()).root.name) != slcRoot.substr(1);
    }
    return true;
}

ImportedSet setOfOneLevel(Level level) {
    const std::string title = level.document.root.attribute("title");
    Pack pack{.title = title.empty() ? level.file.stem().string() : title,
              .worlds = {PackWorld()},
              .levels = {{.file = importedLevelName(1)}}};
    return {std::move(pack), [only = std::move(level)](std::size_t /*number*/) {
                return only;
            }};
}

ImportedSet importText(const std::string& text, const Path& file, Problems& problems) {
    if (isClassicFile(file)) {
        std::vector<Problem> found;
        ImportedSet set = importClassic({file}, file, found);
        for (Problem& problem : found) {
            problems.add(std::move(problem));
        }
        return set;
    }
    if (!isSlc(text) && holdsElementLines(text, *stockCatalog())) {
        return setOfOneLevel(levelOfElementLines(text, file, problems));
    }
    return importSokoban(isSlc(text) ? readSlc(xml::parse(text, file.string()).root, problems)
                                     : readSokobanText(text, problems),
                         file, problems);
}

std::optional<ImportedSet> importFolder(const Path& folder, std::vector<Problem>& problems) {
    std::vector<Path> files = isFile(folder / packFileName) ? std::vector<Path>() : classicFilesIn(folder);
    std::vector<Path> ours = files.empty() ? files : folderEntries(folder);
    std::erase_if(ours, std::not_fn(isLevelFile));
    const auto isAtTop = [&](const Path& file) {
        return file.lexically_relative(folder) == file.filename();
    };
    if (files.empty() || (!ours.empty() && std::ranges::none_of(files, isAtTop))) {
        return std::nullopt;
    }
    files.insert(files.end(), ours.begin(), ours.end());
    std::ranges::sort(files);
    return importClassic(files, folder, problems);
}

SetFiles filesOf(const ArchiveEntries& entries) {
    SetFiles files;
    for (const auto& [name, entry] : entries) {
        files.emplace_back(name, contentsOf(entry));
    }
    return files;
}

SetFiles filesOf(const ImportedSet& set) {
    SetFiles files = filesOf(set.files);
    for (std::size_t number = 0; number < set.pack.levels.size(); ++number) {
        files.emplace_back(set.pack.levels[number].file, canonicalText(set.level(number)));
    }
    files.emplace_back(packFileName, packText(set.pack));
    return files;
}

std::optional<Path> firstClash(const SetFiles& files, const Path& folder) {
    for (const auto& [name, contents] : files) {
        if (isFile(folder / name) && readFile(folder / name, limits::packMegabytes) != contents) {
            return folder / name;
        }
    }
    return std::nullopt;
}

} // namespace tumblewick
