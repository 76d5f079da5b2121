#include "app/level_cards.hpp"

#include "app/widgets.hpp"
#include "render/scene.hpp"

namespace tumblewick {
namespace {

constexpr float border = 8;
constexpr float thumbnailWidth = LevelCard::width - (2 * border);
constexpr float thumbnailHeight = 140;

/// Twice the size at which it shows, which smooths its edges.
PixelSize thumbnailPixels(PixelSize window) {
    const float scale = std::clamp(2 * static_cast<float>(window.height) / 720, 1.0F, 4.0F);
    return {static_cast<int>(thumbnailWidth * scale), static_cast<int>(thumbnailHeight * scale)};
}

} // namespace

LevelCard::LevelCard(const LevelSet& set, std::size_t number, const Profile& profile)
    : m_set(&set), m_number(number), m_isOpen(tumblewick::isOpen(set, number, profile)) {
    if (const Record* record = profile.find(set.keyOf(number))) {
        m_record = *record;
    }
}

void LevelCard::load(Graphics& graphics) {
    m_isLoaded = true;
    try {
        std::vector<Problem> unused;
        TickReport report;
        const View view = viewOf(startWorld(m_set->load(m_number, unused), 0, report));
        m_title = view.stage->level.title();
        Scene scene(graphics, view);
        scene.setMarksControlledHero(false);
        scene.update({.previous = view, .current = view}, 0, thumbnailWidth / thumbnailHeight);
        m_thumbnail = std::make_unique<Picture>(thumbnailPixels(graphics.size()));
        m_thumbnail->draw(scene);
    } catch (const InputError&) {
        m_title = m_set->pack().levels[m_number].file; // Choosing the card shows what is wrong.
    }
}

void LevelCard::update(float seconds) {
    m_shown = eased(m_shown, m_isLoaded ? 1 : 0, 12, seconds);
}

void LevelCard::draw(Canvas& canvas, const Rect& place, float focus) const {
    const Rect card = place.grown(4 * focus).moved(0, -3 * focus);
    canvas.fill(card.moved(0, 5), tones::night.toward({0xb4581a}, focus), 22);
    canvas.fill(card, Tone{0x6a4c9c}.toward(tones::gold, focus), tones::lightPlum.toward(tones::amber, focus),
                22);

    const Rect window{card.x + border, card.y + border, card.width - (2 * border),
                      thumbnailHeight + (6 * focus)};
    canvas.fill(window, tones::plum, 15);
    if (m_thumbnail) {
        canvas.picture(*m_thumbnail, window, Tone{m_isOpen ? 0xffffffU : 0x70648cU}.faded(m_shown), 15);
    } else if (m_isLoaded) {
        canvas.icon("warning", window.centre(), 56, tones::coral);
    }
    if (!m_isOpen) {
        canvas.icon("lock", window.centre(), 58);
    }
    const std::string number = std::to_string(m_number + 1);
    const Rect badge{window.x + 6, window.y + 6,
                     std::max(30.0F, canvas.widthOf(number, TextSize::Small) + 16), 30};
    drawPlate(canvas, badge);
    canvas.text(number, badge.centre(), {TextSize::Small, tones::cream, Align::Centre});

    const Tone ink = (m_isOpen ? tones::cream : tones::lilac).toward(tones::plum, focus);
    const float titleY = window.bottom() + (m_record ? 21.0F : 35.0F);
    const bool fits = canvas.widthOf(m_title, TextSize::Body) <= thumbnailWidth - 8;
    canvas.text(m_title, {card.centre().x, titleY},
                {fits ? TextSize::Body : TextSize::Small, ink, Align::Centre}, thumbnailWidth);
    drawRecord(canvas, card, ink);
}

void LevelCard::drawRecord(Canvas& canvas, const Rect& card, Tone ink) const {
    if (!m_record) {
        return;
    }
    canvas.icon(m_record->perfect ? "perfect" : "check", {card.right() - 26, card.y + 27}, 46);
    std::string best = counted(m_record->moves, "move");
    if (m_record->score > 0) {
        best += ", " + withThousands(m_record->score) + " points";
    }
    canvas.text(best, {card.centre().x, card.bottom() - 21},
                {TextSize::Small, ink.faded(0.8F), Align::Centre}, thumbnailWidth);
}

} // namespace tumblewick
