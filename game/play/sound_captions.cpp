#include "play/sound_captions.hpp"

#include "play/captions.hpp"
#include "play/cues.hpp"

#include <cmath>

namespace tumblewick {
namespace {

constexpr std::size_t mostSoundLines = 5;
constexpr float secondsShown = 2.5F;

/// What follows the piece's name.
const std::map<EventKind, std::string_view>& wordings() {
    static const std::map<EventKind, std::string_view> words{{EventKind::Swallow, "splashes"},
                                                             {EventKind::Fill, "settles"},
                                                             {EventKind::Burn, "burns"},
                                                             {EventKind::Crush, "breaks"},
                                                             {EventKind::Die, "goes out"},
                                                             {EventKind::Collect, "chimes"},
                                                             {EventKind::Press, "clicks down"},
                                                             {EventKind::Release, "clicks up"},
                                                             {EventKind::Countdown, "ticks"},
                                                             {EventKind::Open, "opens"},
                                                             {EventKind::Close, "closes"},
                                                             {EventKind::Cover, "chimes"},
                                                             {EventKind::Warp, "hums"},
                                                             {EventKind::Bounce, "boings"},
                                                             {EventKind::Creak, "creaks"},
                                                             {EventKind::Collapse, "collapses"},
                                                             {EventKind::Strike, "strikes"},
                                                             {EventKind::Shoot, "fires"},
                                                             {EventKind::Deflect, "rings"},
                                                             {EventKind::Blast, "explodes"},
                                                             {EventKind::Stick, "sets hard"},
                                                             {EventKind::Rise, "rises"},
                                                             {EventKind::Make, "arrives"},
                                                             {EventKind::Activate, "clicks on"},
                                                             {EventKind::Deactivate, "clicks off"},
                                                             {EventKind::Progress, "chimes"},
                                                             {EventKind::Complete, "is complete"},
                                                             {EventKind::Fail, "buzzes"},
                                                             {EventKind::Lock, "locks"},
                                                             {EventKind::Unlock, "unlocks"},
                                                             {EventKind::Move, "moves"},
                                                             {EventKind::Stop, "stops"},
                                                             {EventKind::Show, "appears"},
                                                             {EventKind::Hide, "vanishes"},
                                                             {EventKind::Nudge, "knocks"},
                                                             {EventKind::Clear, "chimes"},
                                                             {EventKind::Shuffle, "shuffles"},
                                                             {EventKind::LevelUp, "speeds up"},
                                                             {EventKind::Appear, "appears"},
                                                             {EventKind::Vanish, "vanishes"}};
    return words;
}

std::string nameOfSound(const Path& file) {
    return "Sound: " + itemLabel(file.stem().string());
}

std::string captionOf(const Event& event) {
    switch (event.kind) {
    case EventKind::Thunder:
        return "Thunder";
    case EventKind::ClockWarning:
        return "The clock ticks";
    case EventKind::LastCoin:
        return "The last coin rings out";
    case EventKind::Sound:
        return nameOfSound(event.piece == nullptr || event.piece->table ? event.text
                                                                        : event.piece->values.text("path"));
    default:
        break;
    }
    const auto wording = wordings().find(event.kind);
    if (event.piece == nullptr || wording == wordings().end()) {
        return {};
    }
    return event.piece->type->name + " " + std::string(wording->second);
}

std::optional<Direction> sideOf(Cell cell, Cell hero) {
    const Cell away = cell - hero;
    if (stepsBetween(away, {}) <= 1) {
        return std::nullopt;
    }
    return directionBetween({}, std::abs(away.x) >= std::abs(away.y) ? Cell{away.x, 0} : Cell{0, away.y});
}

} // namespace

void SoundCaptions::update(const Frame& frame, float seconds) {
    for (SoundCaption& line : m_lines) {
        line.secondsLeft -= seconds;
    }
    std::erase_if(
        m_lines, [&](const SoundCaption& line) { return line.secondsLeft <= 0 || frame.jump != Jump::None; });
    for (const Cue& cue : cuesOf(frame)) {
        if (cue.event != nullptr) {
            add(captionOf(*cue.event), cue.cell, frame.current);
        }
    }
    std::set<std::int64_t> heard;
    for (const Loop& loop : loopsOf(frame.current)) {
        if (loop.gain > 0 && !loop.isPaused && heard.insert(loop.key).second &&
            !m_loopsHeard.contains(loop.key)) {
            const Spot spot = loop.spot.value_or(Spot());
            const Cell cell{static_cast<int>(spot.x), static_cast<int>(spot.y)};
            add(nameOfSound(loop.file), loop.spot ? std::optional(cell) : std::nullopt, frame.current);
        }
    }
    m_loopsHeard = std::move(heard);
}

void SoundCaptions::add(const std::string& text, std::optional<Cell> cell, const View& view) {
    if (text.empty()) {
        return;
    }
    const Cell hero = view.focus();
    SoundCaption caption{xml::storableText(text), sideOf(cell.value_or(hero), hero), secondsShown};
    if (const auto same = std::ranges::find(m_lines, caption.text, &SoundCaption::text);
        same != m_lines.end()) {
        *same = std::move(caption);
        return;
    }
    m_lines.push_back(std::move(caption));
    if (m_lines.size() > mostSoundLines) {
        m_lines.pop_front();
    }
}

} // namespace tumblewick
