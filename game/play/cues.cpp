#include "play/cues.hpp"

#include "base/folders.hpp"
#include "level/sounds.hpp"

namespace tumblewick {
namespace {

/// Noises vary freely. Chimes are tuned to the music, so they hardly vary.
float pitchSpreadOf(EventKind kind) {
    constexpr std::array noises{EventKind::Step,  EventKind::Bump,  EventKind::Slide,  EventKind::Swallow,
                                EventKind::Fill,  EventKind::Burn,  EventKind::Crush,  EventKind::Carry,
                                EventKind::Creak, EventKind::Shoot, EventKind::Fizzle, EventKind::Blast};
    return std::ranges::find(noises, kind) == noises.end() ? 0.008F : 0.07F;
}

std::optional<Cue> cueOf(const Event& event, const Path& levelFile) {
    if (event.piece == nullptr && event.kind == EventKind::Fizzle) { // A fireball is not a piece.
        return Cue{
            .file = stockSound("fizzle.ogg"), .cell = event.cell, .pitchSpread = pitchSpreadOf(event.kind)};
    }
    if (event.kind == EventKind::Drop) { // It sounds the same whatever lands.
        return Cue{.file = stockSound("drop.ogg"),
                   .cell = event.cell,
                   .pitchSpread = pitchSpreadOf(EventKind::Bump)};
    }
    if (event.piece == nullptr) {
        const bool isFanfare = event.kind == EventKind::Win || event.kind == EventKind::Lose;
        return Cue{.file = stockSound(std::string(eventNames[event.kind]) + ".ogg"), .isFanfare = isFanfare};
    }
    const std::optional<Path> file = soundFor(*event.piece, event.kind, levelFile);
    if (!file) {
        return std::nullopt;
    }
    const std::optional<Cell> cell =
        event.piece->has(Trait::Bodiless) ? std::nullopt : std::optional(event.cell);
    return Cue{.file = *file, .cell = cell, .pitchSpread = pitchSpreadOf(event.kind)};
}

} // namespace

std::vector<Cue> cuesOf(const Frame& frame) {
    std::vector<Cue> cues;
    if (frame.jump != Jump::None && frame.jump != Jump::Rewind) {
        constexpr std::array<std::string_view, 4> files{"", "undo.ogg", "redo.ogg", "restart.ogg"};
        cues.push_back({.file = stockSound(files.at(static_cast<std::size_t>(frame.jump)))});
    }
    // A soft tick-tock, as a rewind passes each half second.
    constexpr int ticksBetweenRewindSounds = 50;
    if (frame.jump == Jump::Rewind &&
        frame.previous.tick / ticksBetweenRewindSounds != frame.current.tick / ticksBetweenRewindSounds) {
        cues.push_back({.file = stockSound("undo.ogg")});
    }
    const Cell hero = frame.current.objects[frame.current.controlled].motion.nearestCell();
    const auto distance = [&](const Cue& cue) {
        const Cell cell = cue.cell.value_or(hero);
        return std::abs(cell.x - hero.x) + std::abs(cell.y - hero.y);
    };
    for (const Event& event : frame.events) {
        std::optional<Cue> cue = cueOf(event, frame.current.stage->level.file);
        if (!cue) {
            continue;
        }
        const auto same = std::ranges::find(cues, cue->file, &Cue::file);
        if (same == cues.end()) {
            cues.push_back(std::move(*cue));
        } else if (distance(*cue) < distance(*same)) {
            same->cell = cue->cell;
        }
    }
    return cues;
}

std::optional<Path> musicOf(const Blueprint& level) {
    const std::string& track = level.settings.text("music");
    if (track == "none") {
        return std::nullopt;
    }
    const auto fileOf = [](const std::string& name) {
        return dataFolder() / "media" / "music" / (name + ".ogg");
    };
    return isFile(fileOf(track)) ? fileOf(track) : fileOf(Values(levelProperties()).text("music"));
}

} // namespace tumblewick
