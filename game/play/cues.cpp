#include "play/cues.hpp"

#include "base/folders.hpp"
#include "level/sounds.hpp"
#include "rules/card_tables.hpp"

#include <cmath>

namespace tumblewick {
namespace {

/// Noises vary freely. Chimes are tuned to the music, so they hardly vary.
float pitchSpreadOf(EventKind kind) {
    constexpr std::array noises{EventKind::Step,  EventKind::Bump,    EventKind::Slide,  EventKind::Swallow,
                                EventKind::Fill,  EventKind::Burn,    EventKind::Crush,  EventKind::Carry,
                                EventKind::Creak, EventKind::Shoot,   EventKind::Fizzle, EventKind::Blast,
                                EventKind::Draw,  EventKind::Discard, EventKind::Hurt};
    return std::ranges::find(noises, kind) == noises.end() ? 0.008F : 0.07F;
}

/// Each link of a chain, and each row cleared at once, is a step further up a pentatonic scale.
float pitchOfClear(std::int32_t amount) {
    constexpr std::array semitones{0.0F, 2.0F, 4.0F, 7.0F, 9.0F, 12.0F, 14.0F, 16.0F};
    return std::exp2(semitones.at(std::clamp<std::size_t>(amount, 1, semitones.size()) - 1) / 12);
}

/// How an element that sounds over its area reaches the hero: fully inside it, and not at all from far off.
Cue hearingOf(const ElementRule& rule, const View& view) {
    constexpr float earshot = 12;
    constexpr float wholePitch = 100'000; // 100%, in thousandths.
    const float decibels = rule.values().decimal("volume");
    const std::int64_t pitch = rule.values().thousandths("pitch");
    Cue cue{
        .tuning = {std::pow(10.0F, decibels / 20), pitch == 0 ? 1 : static_cast<float>(pitch) / wholePitch}};
    if (!rule.area.isEmpty()) {
        const Cell nearest = rule.area.nearestTo(view.focus());
        const Spot away = spotOf(nearest - view.focus());
        const float nearness = std::max(0.0F, 1 - (std::hypot(away.x, away.y) / earshot));
        cue.tuning.gain *= nearness * nearness;
        cue.cell = nearest == view.focus() ? std::nullopt : std::optional(nearest);
    }
    return cue;
}

/// The objects that the quiet zones round the hero name.
std::set<std::int32_t> silencedIn(const View& view) {
    std::set<std::int32_t> silenced;
    for (const ElementRule& zone : view.stage->layout.elements) {
        if (zone.behaviour == Behaviour::Exclusion && zone.area.contains(view.focus()) &&
            view.objects[zone.object].works()) {
            for (const Name& source : view.stage->level.wiring->of(zone.object).ids) {
                silenced.insert(source.meaning);
            }
        }
    }
    return silenced;
}

bool loopsNow(const ElementRule& rule, const SeenObject& seen) {
    const bool isStill = rule.behaviour == Behaviour::Lift && (seen.element.due == 0 || seen.element.busy);
    const auto cue = std::ranges::find(rule.piece->type->sounds, EventKind::Loop, &SoundCue::event);
    return seen.works() && !isStill && cue != rule.piece->type->sounds.end() &&
           (cue->file != silence || !chosenSound(*rule.piece, *cue).empty());
}

std::optional<Cue> cueOfWiring(const Event& event, const View& view) {
    const Homes& homes = view.stage->level.homes;
    if (event.kind == EventKind::Appear || event.kind == EventKind::Vanish) {
        return event.piece->has(Trait::Bodiless) ? std::nullopt
                                                 : std::optional(Cue{stockSound("warp.ogg"), event.cell});
    }
    Cue cue;
    std::optional<Path> file = stockSound(event.kind == EventKind::Say ? "caption.ogg" : "menu_refuse.ogg");
    if (event.piece != nullptr && event.kind == EventKind::Sound) {
        cue = hearingOf(view.stage->layout.elements[view.stage->elementOf(*event.piece)], view);
        file = soundFor(*event.piece, event.kind, homes);
    } else if (event.kind == EventKind::Sound) {
        file = soundOr(event.text, defaultActionSound, homes);
    }
    cue.file = file.value_or("");
    return file && cue.tuning.gain > 0 ? std::optional(cue) : std::nullopt;
}

/// A table that nobody is at plays on in silence.
std::optional<Cue> cueAtTable(const Event& event, const View& view) {
    const Homes& homes = view.stage->level.homes;
    if (tableInUse(view) != view.stage->roleOf(*event.piece).board && event.kind != EventKind::Deactivate) {
        return std::nullopt;
    }
    const std::optional<Path> file = event.kind == EventKind::Sound
                                         ? soundOr(event.text, defaultActionSound, homes)
                                         : soundFor(*event.piece, event.kind, homes);
    return file ? std::optional(Cue{.file = *file, .pitchSpread = pitchSpreadOf(event.kind)}) : std::nullopt;
}

std::optional<Cue> cueOf(const Event& event, const View& view) {
    if (event.kind == EventKind::Print) {
        return std::nullopt;
    }
    const Homes& homes = view.stage->level.homes;
    if (event.piece != nullptr && event.piece->isAboutCards()) {
        return cueAtTable(event, view);
    }
    constexpr std::array ofWiring{EventKind::Sound, EventKind::Trouble, EventKind::Appear, EventKind::Vanish};
    if (std::ranges::find(ofWiring, event.kind) != ofWiring.end() ||
        (event.kind == EventKind::Say && event.piece == nullptr)) {
        return cueOfWiring(event, view);
    }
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
    const std::optional<Path> file = soundFor(*event.piece, event.kind, homes);
    if (!file) {
        return std::nullopt;
    }
    if (event.kind == EventKind::Clear) {
        return Cue{.file = *file, .tuning = {.pitch = pitchOfClear(event.amount)}};
    }
    const std::optional<Cell> cell = event.piece->has(Trait::Bodiless) || isBoard(event.piece->behaviour())
                                         ? std::nullopt
                                         : std::optional(event.cell);
    return Cue{.file = *file, .cell = cell, .pitchSpread = pitchSpreadOf(event.kind)};
}

} // namespace

std::vector<Cue> cuesOf(const Frame& frame) {
    std::vector<Cue> cues;
    const bool hasOwnSound = std::ranges::any_of(frame.events, [](const Event& event) {
        return event.kind == EventKind::Undo || event.kind == EventKind::Restart;
    });
    if (frame.jump != Jump::None && frame.jump != Jump::Rewind && !hasOwnSound) {
        constexpr std::array<std::string_view, 4> files{"", "undo.ogg", "redo.ogg", "restart.ogg"};
        cues.push_back({.file = stockSound(files.at(static_cast<std::size_t>(frame.jump)))});
    }
    // A soft tick-tock, as a rewind passes each half second.
    constexpr int ticksBetweenRewindSounds = 50;
    if (frame.jump == Jump::Rewind &&
        frame.previous.tick / ticksBetweenRewindSounds != frame.current.tick / ticksBetweenRewindSounds) {
        cues.push_back({.file = stockSound("undo.ogg")});
    }
    const Cell hero = frame.current.focus();
    const auto distance = [&](const Cue& cue) {
        const Cell cell = cue.cell.value_or(hero);
        return stepsBetween(cell, hero);
    };
    // Wiring can report thousands of events at once, and each sound of a level's own must be looked for.
    constexpr std::size_t mostOfWiring = 64;
    std::size_t ofWiring = 0;
    for (const Event& event : frame.events) {
        const bool isTooMany =
            (event.kind >= EventKind::Activate || event.kind == EventKind::Say) && ++ofWiring > mostOfWiring;
        std::optional<Cue> cue = isTooMany ? std::nullopt : cueOf(event, frame.current);
        if (!cue) {
            continue;
        }
        cue->event = &event;
        const auto same = std::ranges::find(cues, cue->file, &Cue::file);
        if (same == cues.end()) {
            cues.push_back(std::move(*cue));
        } else if (distance(*cue) < distance(*same)) {
            *same = std::move(*cue);
        }
    }
    return cues;
}

std::vector<Loop> loopsOf(const View& view) {
    const std::set<std::int32_t> silenced = silencedIn(view);
    std::multimap<float, std::pair<const ElementRule*, Cue>, std::greater<>> byLoudness;
    for (const ElementRule& rule : view.stage->layout.elements) {
        if (loopsNow(rule, view.objects[rule.object])) {
            Cue cue = hearingOf(rule, view);
            if (rule.behaviour == Behaviour::ExcludableSource && silenced.contains(rule.object)) {
                cue.tuning.gain = 0;
            }
            byLoudness.emplace(cue.tuning.gain, std::pair(&rule, cue));
        }
    }
    std::vector<Loop> loops;
    if (view.hasWeather("rain")) {
        loops.push_back({.key = none, .file = stockSound("rain.ogg")});
    }
    for (const auto& [rule, cue] : byLoudness | std::views::values | std::views::take(LoopVoices::most - 1)) {
        const Element& element = view.objects[rule->object].element;
        const bool isSource = rule->behaviour == Behaviour::SoundSource;
        // Part of the key, so that a source that is played again starts from its beginning.
        const std::int64_t restarts = isSource ? element.count : 0;
        if (const std::optional<Path> file =
                soundFor(*rule->piece, EventKind::Loop, view.stage->level.homes)) {
            loops.push_back({(restarts << 32U) + rule->object, *file,
                             cue.cell ? std::optional(spotOf(*cue.cell)) : std::nullopt, cue.tuning.gain,
                             cue.tuning.pitch, isSource && !element.on});
        }
    }
    return loops;
}

std::optional<Path> musicOf(const Blueprint& level) {
    const std::string& track = level.settings.text("music");
    if (track == "none") {
        return std::nullopt;
    }
    const std::optional<FoundFile> file = level.homes.find(FileKind::Music, track);
    return (file ? file : level.homes.find(FileKind::Music, Values(levelProperties()).text("music")))->path;
}

} // namespace tumblewick
