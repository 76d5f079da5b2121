#include "app/screens/level_cards.hpp"

#include "app/flow.hpp"
#include "app/screens/level_dialog.hpp"
#include "app/ui/widgets.hpp"

#include <fmt/core.h>

namespace tumblewick {
namespace {

std::shared_ptr<const LevelSet> setIfReadable(const Path& path) {
    try {
        return std::make_shared<const LevelSet>(path);
    } catch (const InputError&) {
        return nullptr; // Choosing its card says why.
    }
}

} // namespace

LevelCard::LevelCard(Shell& shell, LibraryEntry entry) : m_shell(&shell), m_entry(std::move(entry)) {
    const std::shared_ptr<const LevelSet> set = m_entry.set ? m_entry.set : setIfReadable(m_entry.path);
    if (!set) {
        m_caption = "Cannot be read";
    } else if (m_entry.number) {
        m_status = statusOf(shell, {set, *m_entry.number});
        m_sitter = Sitter::of(m_status->level);
        m_caption = m_status->record ? counted(m_status->record->moves, "move") : "";
        if (const std::int64_t best = shell.profile().best(m_status->level.key()); best > 0) {
            m_caption = "Best: " + withThousands(best);
        }
        m_caption = m_status->hasSavedGame ? "Under way" : m_caption;
    } else {
        const std::string& map = set->pack().worlds.front().map;
        m_sitter = map.empty() ? Sitter::of(LevelChoice{set, 0}) : Sitter::of(set->pack().folder / map);
        m_caption = fmt::format("{} of {} solved", withThousands(shell.progressIn(*set).solvedCount()),
                                withThousands(std::ssize(set->pack().levels)));
    }
}

MenuItem LevelCard::item() const {
    return {
        .label = m_entry.title, .choose = [this] { choose(); }, .isLocked = m_status && m_status->isLocked()};
}

void LevelCard::choose() const {
    if (m_status) {
        chooseLevel(*m_shell, *m_status, title());
    } else if (m_entry.set) {
        showSet(*m_shell, m_entry.set);
    } else {
        openPath(*m_shell, m_entry.path);
    }
}

std::string LevelCard::title() const {
    if (!m_entry.title.empty() || !m_sitter) {
        return m_entry.title;
    }
    const Thumbnail& thumbnail = m_shell->thumbnails().of(*m_sitter);
    return thumbnail.isMade && !thumbnail.picture ? m_status->level.entry().file : thumbnail.title;
}

std::optional<bool> LevelCard::isProven() const {
    return m_status ? m_shell->thumbnails().of(*m_sitter).isProven : std::nullopt;
}

std::string LevelCard::about() const {
    if (m_entry.set && !m_entry.number) {
        const Pack& pack = m_entry.set->pack();
        const std::string about = pack.description.substr(0, pack.description.find('\n'));
        return isBlank(about) && !isBlank(pack.author) ? "By " + pack.author : about;
    }
    std::string summary = m_status ? summaryOf(*m_status) : "";
    if (const std::optional<bool> proven = isProven(); summary.empty() && proven) {
        summary = *proven ? "It comes with a solution that wins." : "Nobody has shown that it can be won.";
    }
    return summary.empty() && !m_entry.set ? xml::storableText(m_entry.path.filename().string()) : summary;
}

void LevelCard::draw(Canvas& canvas, const Rect& place, float focus) const {
    constexpr float border = 8;
    const Rect card = place.grown(3 * focus);
    if (!m_entry.number) { // A set is a stack of cards.
        canvas.fill(card.grown(-14).moved(0, -24), tones::lightPlum, 14);
        canvas.fill(card.grown(-7).moved(0, -12), tones::lightPlum.toward(tones::lilac, 0.3F), 18);
    }
    const Tone ink = drawFace(canvas, card, 22, focus);
    const Rect window{card.x + border, card.y + border, card.width - (2 * border),
                      card.height - border - captionHeight};
    drawPicture(canvas, window);

    const std::string name = title();
    const bool fits = canvas.widthOf(name, TextSize::Body) <= place.width - (2 * border);
    canvas.text(name, {card.centre().x, window.bottom() + (m_caption.empty() ? 33.0F : 21.0F)},
                {fits ? TextSize::Body : TextSize::Small, ink, Align::Centre}, window.width);
    canvas.text(m_caption, {card.centre().x, card.bottom() - 19},
                {TextSize::Small, ink.faded(0.8F), Align::Centre}, window.width);
}

void LevelCard::drawPicture(Canvas& canvas, const Rect& window) const {
    const Thumbnail unreadable{.isMade = true};
    drawThumbnail(canvas, m_sitter ? m_shell->thumbnails().of(*m_sitter) : unreadable, window,
                  m_status && m_status->isLocked());
    if (!m_status) {
        return;
    }
    if (const std::string number = numberText(m_status->level); !number.empty()) {
        const Rect badge{window.x + 6, window.y + 6,
                         std::max(30.0F, canvas.widthOf(number, TextSize::Small) + 16), 30};
        drawPlate(canvas, badge);
        canvas.text(number, badge.centre(), {TextSize::Small, tones::cream, Align::Centre});
    }
    if (const std::optional<bool> proven = isProven()) {
        const char* proof = *proven ? "Proven" : "Not proven";
        const float width = canvas.widthOf(proof, TextSize::Small) + 18;
        const Rect badge{window.right() - 6 - width, window.y + 6, width, 30};
        drawPlate(canvas, badge);
        canvas.text(proof, badge.centre(),
                    {TextSize::Small, *proven ? tones::gold : tones::coral, Align::Centre});
    }
    drawEarnedMarks(canvas, *m_status, {window.centre().x, window.bottom() - 14}, 38);
}

void drawThumbnail(Canvas& canvas, const Thumbnail& thumbnail, const Rect& window, bool isLocked) {
    const float radius = std::min(15.0F, window.height / 5);
    canvas.fill(window, tones::plum, radius);
    if (thumbnail.picture) {
        canvas.picture(*thumbnail.picture, window,
                       Tone{isLocked ? 0x70648cU : 0xffffffU}.faded(thumbnail.shown), radius);
    } else if (thumbnail.isMade) {
        canvas.icon("warning", window.centre(), window.height * 0.4F, tones::coral);
    } else if (!isLocked) {
        canvas.icon("hourglass", window.centre(), window.height * 0.25F, tones::lightPlum);
    }
    if (isLocked) {
        canvas.icon("lock", window.centre(), std::clamp(window.height * 0.6F, 24.0F, 58.0F));
    }
}

} // namespace tumblewick
