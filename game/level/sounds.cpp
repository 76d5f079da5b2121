#include "level/sounds.hpp"

#include "base/folders.hpp"

namespace tumblewick {

Path stockSound(std::string_view name) {
    return dataFolder() / "media" / "sounds" / name;
}

std::optional<Path> findSound(std::string_view name, const Path& levelFile) {
    for (const Path& folder : {levelFile.parent_path(), stockSound("")}) {
        std::optional<Path> file = pathInside(folder, name);
        if (file && isFile(*file)) {
            return file;
        }
    }
    return std::nullopt;
}

std::optional<Path> soundOr(std::string_view name, std::string_view standIn, const Path& levelFile) {
    if (lowerCase(name) == silence) {
        return std::nullopt;
    }
    const std::optional<Path> found = name.empty() ? std::nullopt : findSound(name, levelFile);
    return found || standIn == silence ? found : stockSound(standIn);
}

const std::string& chosenSound(const Piece& piece, const SoundCue& cue) {
    const auto isSet = [&](const std::string& property) {
        return !piece.values.text(property).empty();
    };
    const auto found = std::ranges::find_if(cue.properties, isSet);
    return piece.values.text(found == cue.properties.end() ? "" : *found);
}

std::optional<Path> soundFor(const Piece& piece, EventKind event, const Path& levelFile) {
    const auto cue = std::ranges::find(piece.type->sounds, event, &SoundCue::event);
    if (cue == piece.type->sounds.end()) {
        return std::nullopt;
    }
    return soundOr(chosenSound(piece, *cue), cue->file, levelFile);
}

} // namespace tumblewick
