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

std::optional<Path> soundFor(const Piece& piece, EventKind event, const Path& levelFile) {
    const auto cue = std::ranges::find(piece.type->sounds, event, &SoundCue::event);
    if (cue == piece.type->sounds.end()) {
        return std::nullopt;
    }
    const std::string& chosen = piece.values.text(cue->property);
    if (lowerCase(chosen) == silence) {
        return std::nullopt;
    }
    const std::optional<Path> found = chosen.empty() ? std::nullopt : findSound(chosen, levelFile);
    return found.value_or(stockSound(cue->file));
}

} // namespace tumblewick
