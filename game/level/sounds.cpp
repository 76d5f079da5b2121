#include "level/sounds.hpp"

#include "base/folders.hpp"

namespace tumblewick {

Path stockSound(std::string_view name) {
    return mediaFile("sounds") / name;
}

std::optional<Path> soundOr(std::string_view name, std::string_view standIn, const Homes& homes,
                            const std::vector<Home>& homesOfStandIn) {
    if (lowerCase(name) == silence) {
        return std::nullopt;
    }
    std::optional<FoundFile> found = homes.find(FileKind::Sound, name);
    if (!found && standIn != silence) {
        found = homes.find(FileKind::Sound, standIn, homesOfStandIn);
    }
    return found ? std::optional(found->path) : std::nullopt;
}

const std::string& chosenSound(const Piece& piece, const SoundCue& cue) {
    const auto isSet = [&](const std::string& property) {
        return !piece.values.text(property).empty();
    };
    const auto found = std::ranges::find_if(cue.properties, isSet);
    return piece.values.text(found == cue.properties.end() ? "" : *found);
}

std::optional<Path> soundFor(const Piece& piece, EventKind event, const Homes& homes) {
    const auto cue = std::ranges::find(piece.type->sounds, event, &SoundCue::event);
    if (cue == piece.type->sounds.end()) {
        return std::nullopt;
    }
    return soundOr(chosenSound(piece, *cue), cue->file, homes, piece.type->homes);
}

} // namespace tumblewick
