#include "model/own_files.hpp"

#include "base/picture_file.hpp"
#include "import/import.hpp"
#include "import/packing.hpp"
#include "level/pack.hpp"
#include "level/sounds.hpp"
#include "model/document.hpp"
#include "model/file_names.hpp"
#include "models/conversion.hpp"

namespace tumblewick::editor {
namespace {

/// With the paths between them as they are, since the model's own names lead along those.
ArchiveEntries modelAndTextures(const Path& file, Path& model) {
    // Textures often lie in a folder next to the model's.
    const models::Report report = models::inspect({file, file.parent_path().parent_path()});
    if (!report.failure.empty()) {
        throw InputError(file.string(), 1, "this model cannot be loaded: " + report.failure);
    }
    std::set<Path> sources{file};
    Path top = file.parent_path();
    for (const models::Source& source : report.sources) {
        if (isFile(source.path)) {
            sources.insert(Path(source.path).lexically_normal());
            top = isWithin(source.path, top) ? top : file.parent_path().parent_path();
        }
    }
    ArchiveEntries entries;
    for (const Path& source : sources) {
        entries.emplace(source.lexically_relative(top), source);
    }
    model = file.lexically_relative(top);
    return entries;
}

std::vector<Path> saveThoseMissing(const SetFiles& files, const Path& folder) {
    std::vector<Path> made;
    for (const auto& [name, contents] : files) {
        if (!isFile(folder / name)) {
            saveFile(folder / name, contents);
            made.push_back(folder / name);
        }
    }
    return made;
}

OwnFile bringInModel(const Path& file, const Path& root) {
    Path model;
    const SetFiles files = filesOf(modelAndTextures(file, model));
    const auto isTaken = [&](const std::string& name) {
        return firstClash(files, root / "models" / name).has_value();
    };
    const Path folder = Path("models") / firstFreeName(fileNameFor(file.stem().string()), isTaken);
    return {folder / model, saveThoseMissing(files, root / folder)};
}

bool suits(const Path& file, ValueType type) {
    if (type == ValueType::Model || type == ValueType::Picture) {
        return type == ValueType::Model ? models::isModelFile(file) : isPictureFile(file);
    }
    return endingOf(file) == (type == ValueType::Script ? ".lua" : ".ogg");
}

void addNamesIn(const Path& folder, const Home& home, ValueType type, int depth,
                std::set<std::string>& names) {
    constexpr std::size_t mostNames = 2000;
    std::error_code isUnreadable;
    for (const Path& entry : std::filesystem::directory_iterator(folder, isUnreadable)) {
        if (depth > 0 && isFolder(entry)) {
            addNamesIn(entry, home, type, depth - 1, names);
        } else if (suits(entry, type) && names.size() < mostNames) {
            names.insert(entry.lexically_relative(home.folder));
        }
    }
}

} // namespace

Path ownFolderOf(const Homes& homes) {
    if (homes.levelFolder().empty()) {
        throw Refusal("Save the level first, so that its files have a place beside it.");
    }
    return packFolderOf(homes.levelFolder());
}

OwnFile bringIn(const Path& file, ValueType type, const Homes& homes) {
    const Path root = ownFolderOf(homes);
    const Path whole = std::filesystem::absolute(file).lexically_normal();
    if (isWithin(whole, root)) {
        return {std::filesystem::relative(whole, root)};
    }
    if (type == ValueType::Model) {
        return bringInModel(whole, root);
    }
    const Path folder = type == ValueType::Picture ? "textures" : "sounds";
    const std::string contents = contentsOf(whole);
    const auto copyNamed = [&](const std::string& stem) {
        return SetFiles{{folder / (stem + whole.extension().string()), contents}};
    };
    const auto isTaken = [&](const std::string& stem) {
        return firstClash(copyNamed(stem), root).has_value();
    };
    const SetFiles files = copyNamed(firstFreeName(whole.stem().string(), isTaken));
    return {files.front().first, saveThoseMissing(files, root)};
}

void takeOut(const OwnFile& file, const Homes& homes) {
    const Path root = ownFolderOf(homes);
    for (const Path& copy : file.made) {
        // And each folder that this leaves empty.
        std::error_code isNotEmpty;
        Path path = copy;
        while (path != root && std::filesystem::remove(path, isNotEmpty)) {
            path = path.parent_path();
        }
    }
}

std::vector<std::string> namesToOffer(ValueType type, const Homes& homes) {
    std::set<std::string> names;
    for (const Home& home : homes.all()) {
        addNamesIn(home.folder, home, type, 0, names);
        for (const char* folder : {"models", "textures", "houses", "sounds", "scripts"}) {
            addNamesIn(home.folder / folder, home, type, 2, names);
        }
    }
    if (type == ValueType::Sound) {
        names.emplace(silence);
        for (const Path& file : folderEntries(stockSound(silence).parent_path())) {
            names.insert(file.filename());
        }
    }
    return {names.begin(), names.end()};
}

Path scriptFileNamed(const std::string& name, const Homes& homes) {
    if (!namesScriptFile(name)) {
        throw Refusal("The name of a script's file must end in .lua.");
    }
    if (const std::optional<FoundFile> found = homes.find(FileKind::Script, name);
        found && isFile(found->path)) {
        return found->path;
    }
    const Path root = ownFolderOf(homes);
    const std::optional<Path> file = pathInside(Path(name).has_parent_path() ? root : root / "scripts", name);
    if (!file) {
        throw Refusal("A script's file must be inside the level's folder.");
    }
    return *file;
}

int copyFilesAlong(const Contents& level, const Path& newFile) {
    const Path oldFolder = level.homes().levelFolder();
    if (oldFolder.empty()) {
        return 0;
    }
    const auto usedFrom = [&](const Path& folder) {
        return filesUsedBy({folder / newFile.filename(), level.document()}, folder, Gathering::OwnFiles);
    };
    const ArchiveEntries used = usedFrom(oldFolder);
    if (usedFrom(newFile.parent_path()).size() >= used.size()) {
        return 0;
    }
    int count = 0;
    for (const auto& [name, contents] : filesOf(used)) {
        // Only the top of a pack has a mods/.
        const Path folder =
            *name.begin() == "mods" ? packFolderOf(newFile.parent_path()) : newFile.parent_path();
        count += static_cast<int>(saveThoseMissing({{name, contents}}, folder).size());
    }
    return count;
}

} // namespace tumblewick::editor
