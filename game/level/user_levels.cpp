#include "level/user_levels.hpp"

#include "base/folders.hpp"
#include "base/problems.hpp"
#include "base/text.hpp"

namespace tumblewick {
namespace {

Path listFile() {
    return userDataFolder() / "elsewhere.txt";
}

} // namespace

Path userLevelsFolder() {
    return userDataFolder() / "levels";
}

std::vector<Path> levelsElsewhere() {
    std::vector<Path> paths;
    try {
        const std::string list = readFile(listFile());
        for (const std::string_view line : split(list, '\n')) {
            if (!line.empty()) {
                paths.emplace_back(line);
            }
        }
    } catch (const InputError&) {
        return {};
    }
    return paths;
}

void rememberLevel(const Path& path) {
    constexpr std::size_t mostKept = 500;
    const Path whole = resolvedPath(path);
    if (isWithin(whole, userLevelsFolder()) || isStock(whole) ||
        whole.string().find('\n') != std::string::npos) {
        return;
    }
    std::vector<Path> paths = levelsElsewhere();
    std::erase(paths, whole);
    paths.push_back(whole);
    std::string list;
    for (std::size_t number = paths.size() - std::min(paths.size(), mostKept); number < paths.size();
         ++number) {
        list += paths[number].string() + "\n";
    }
    try {
        saveFile(listFile(), list);
    } catch (const InputError& error) {
        report({{listFile().string(), 1, Severity::Warning, error.problems().front().text}});
    }
}

bool isStock(const Path& path) {
    return isWithin(path, dataFolder() / "levels");
}

} // namespace tumblewick
