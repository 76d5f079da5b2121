#include "model/stamps.hpp"

#include "base/folders.hpp"
#include "level/pack.hpp"
#include "model/file_names.hpp"

namespace tumblewick::editor {
namespace {

Path stampsFolder() {
    return userDataFolder() / "stamps";
}

} // namespace

std::vector<SavedStamp> savedStamps(const std::shared_ptr<const Catalog>& catalog) {
    std::vector<SavedStamp> stamps;
    for (const Path& file : isFolder(stampsFolder()) ? folderEntries(stampsFolder()) : std::vector<Path>()) {
        try {
            if (isLevelFile(file)) {
                const std::string text = readTextFile(file);
                const std::string title = parseLevel(text, file).document.root.attribute("title");
                stamps.push_back(
                    {file, title.empty() ? file.stem().string() : title, parseClip(text, catalog, file)});
            }
        } catch (const InputError& error) {
            report(error.problems());
        }
    }
    return stamps;
}

void saveStamp(const Clip& clip, const std::string& name, const std::shared_ptr<const Catalog>& catalog) {
    saveFile(freeFileIn(stampsFolder(), name), textOf(clip, catalog, name));
}

} // namespace tumblewick::editor
