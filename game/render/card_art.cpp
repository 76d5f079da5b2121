#include "render/card_art.hpp"

#include "level/card_columns.hpp"
#include "level/felt.hpp"
#include "level/heroes.hpp"
#include "render/space.hpp"

#include <fmt/core.h>

namespace tumblewick {
namespace {

constexpr int cardPixels = 300; ///< Across.
constexpr float cardRounding = 24;
constexpr float jewelSize = 76;
constexpr std::uint32_t paper = 0xfffaee;

PixelSize pixelSizeOf(Spot size) {
    return {cardPixels, static_cast<int>(cardPixels * std::clamp(size.y / size.x, 0.75F, 3.0F))};
}

std::vector<Spot> starCorners(int points, float innerRadius) {
    std::vector<Spot> corners;
    for (int corner = 0; corner < 2 * points; ++corner) {
        const float radius = corner % 2 == 0 ? 0.5F : innerRadius;
        const float angle = pi * static_cast<float>(corner) / static_cast<float>(points);
        corners.push_back({0.5F + (radius * std::sin(angle)), 0.5F - (radius * std::cos(angle))});
    }
    return corners;
}

/// Each has a shape of its own, so that none is told by colour alone.
std::vector<Spot> cornersOf(Jewel jewel) {
    switch (jewel) {
    case Jewel::Mana:
    case Jewel::DimMana:
        return {{0.5F, 0}, {0.96F, 0.25F}, {0.96F, 0.75F}, {0.5F, 1}, {0.04F, 0.75F}, {0.04F, 0.25F}};
    case Jewel::Health:
    case Jewel::HurtHealth:
        return {{0.5F, 0.14F}, {0.66F, 0.02F}, {0.86F, 0.04F}, {1, 0.2F}, {1, 0.46F},     {0.84F, 0.72F},
                {0.5F, 1},     {0.16F, 0.72F}, {0, 0.46F},     {0, 0.2F}, {0.14F, 0.04F}, {0.34F, 0.02F}};
    case Jewel::Armor:
        return {{0.5F, 0}, {0.92F, 0.12F}, {0.88F, 0.66F}, {0.5F, 1}, {0.12F, 0.66F}, {0.08F, 0.12F}};
    case Jewel::Worth:
        break;
    }
    return starCorners(12, 0.49F);
}

std::string rulesOf(const cards::Design& design, const cards::CardState& card) {
    std::string price;
    for (const auto& [item, count] : design.price) {
        price += fmt::format("{}{} {}", price.empty() ? "Pay " : ", ", count, item);
    }
    const std::string text = design.shownText(card.extraDamage);
    return price.empty() ? text : price + ". " + text;
}

/// False if there is no such picture.
bool paintCardPicture(Easel& easel, const Rect& area, float rounding, const std::string& name,
                      const Homes& homes) {
    const std::optional<Path> file = name.empty() ? std::nullopt : findCardPicture(name, homes);
    return file && easel.picture(area, rounding, *file);
}

/// The bare card, with its dark edge.
void paintStock(Easel& easel, std::uint32_t color) {
    easel.fill(easel.whole().inset(2), cardRounding, {Easel::darkEdge});
    easel.fill(easel.whole().inset(7), cardRounding - 5,
               {blended(color, 0xffffff, 0.2F), blended(color, Easel::darkEdge, 0.1F)});
}

void paintFace(Easel& easel, const cards::Design& design, const cards::CardState& card, bool isSmall,
               const Homes& homes) {
    const Rect whole = easel.whole();
    const auto lettering = [&](float size, bool isOneLine) {
        return Lettering{
            .size = size, .color = design.textColor, .font = design.font, .isOneLine = isOneLine};
    };
    paintStock(easel, design.color);
    const float left = card.value != 0 ? jewelSize : 18;
    const float right = card.cost > 0 ? jewelSize + 6 : 18;
    const std::string rules = rulesOf(design, card);
    const bool isAllWords = isSmall && !rules.empty();
    const float wordSize = isAllWords ? 54 : 34;
    const float top = isAllWords ? 112 : 72;
    easel.text({left, 8, whole.width - left - right, top - 10}, design.shownTitle(),
               lettering(wordSize, false));

    Rect body{16, top, whole.width - 32, whole.height - top - 50};
    const Rect frame{body.x, body.y, body.width, rules.empty() ? body.height : body.height * 0.5F};
    if (!isAllWords && paintCardPicture(easel, frame, 14, design.image, homes)) {
        easel.outline(frame, 14, 4, {Easel::darkEdge});
        body = {body.x, frame.y + frame.height + 7, body.width, body.height - frame.height - 7};
    } else if (rules.empty()) {
        easel.text(body, card.value != 0 ? std::to_string(card.value) : "", lettering(190, true));
    }
    if (!rules.empty()) {
        const bool hasDarkInk = colorOf(design.textColor).squaredLength() < 1;
        const std::uint32_t ground = hasDarkInk ? paper : Easel::darkEdge;
        easel.fill(body, 14, {ground, ground, 0.8F});
        Rect lines = body.inset(5);
        lines.height -= card.vitals.maxHealth > 0 ? 22 : 0; // Clear of the heart.
        easel.text(lines, rules, lettering(wordSize, false));
    }
    easel.text({jewelSize, whole.height - 50, whole.width - (2 * jewelSize), 40}, design.kind,
               lettering(27, true));
}

} // namespace

void paintJewel(Easel& easel, const Rect& area, Jewel jewel, const std::string& text) {
    constexpr std::array<Fade, 6> fades{{{0x62c8ff, 0x1f56e0},
                                         {0x77809a, 0x4a5068},
                                         {0xff6a62, 0xc81238},
                                         {0xffd0cc, 0xf0909c},
                                         {0xc4d0e4, 0x66759a},
                                         {0xffd84e, 0xe88a12}}};
    const float edge = area.width / 17;
    easel.polygon(area, cornersOf(jewel), fades.at(static_cast<std::size_t>(jewel)), edge);
    easel.text(area.inset(area.width / (text.size() > 2 ? 5.5F : 8)), text,
               {area.width * 0.58F, jewel == Jewel::DimMana ? 0xc4c8d8U : 0xffffffU, edge});
}

Pixels paintCard(const cards::Design& design, const cards::CardState& card, CardLook look,
                 const Homes& homes) {
    Easel easel(pixelSizeOf(parseSize(design.size).value_or(Felt::usualCard)));
    const Rect whole = easel.whole();
    const auto corner = [&](bool isRight, bool isLow) {
        return Rect{isRight ? whole.width - jewelSize - 1 : 1, isLow ? whole.height - jewelSize - 1 : 1,
                    jewelSize, jewelSize};
    };
    if (!paintCardPicture(easel, whole.inset(2), cardRounding, design.sprite, homes)) {
        paintFace(easel, design, card, look.isSmall, homes);
        if (card.value != 0) {
            paintJewel(easel, corner(false, false), Jewel::Worth, std::to_string(card.value));
        }
    }
    if (card.cost > 0) {
        paintJewel(easel, corner(true, false), look.isTooDear ? Jewel::DimMana : Jewel::Mana,
                   std::to_string(card.cost));
    }
    if (card.vitals.maxHealth > 0) {
        paintJewel(easel, corner(true, true),
                   card.vitals.health < card.vitals.maxHealth ? Jewel::HurtHealth : Jewel::Health,
                   std::to_string(card.vitals.health));
    }
    if (card.vitals.armor != 0) {
        paintJewel(easel, corner(false, true), Jewel::Armor, std::to_string(card.vitals.armor));
    }
    return easel.pixels();
}

void paintHero(Easel& easel, const std::string& name, const std::string& portrait, const Homes& homes) {
    const Rect frame = easel.whole().inset(15);
    easel.fill(easel.whole().inset(2), 26, {Easel::darkEdge});
    easel.fill(easel.whole().inset(6), 22, {0xffe48a, 0xd8901c});
    easel.fill(frame, 14, {0x7a5cc8, 0x3a2870});
    const std::string namesake = heroNames.find(name) ? lowerCase(trimmed(name)) : "";
    if (!paintCardPicture(easel, frame, 14, portrait.empty() ? namesake : portrait, homes)) {
        // Only its initial, since the name stands below.
        const auto end =
            std::find_if_not(name.begin() + (name.empty() ? 0 : 1), name.end(), continuesCharacter);
        easel.text(frame.inset(8), std::string(name.begin(), end), {.size = 130, .outline = 6});
    }
    easel.outline(frame, 14, 3, {Easel::darkEdge});
}

Pixels paintCardBack(std::uint32_t color, const std::string& picture, const Homes& homes) {
    Easel easel(pixelSizeOf(Felt::usualCard));
    const Rect whole = easel.whole();
    paintStock(easel, paper);
    if (paintCardPicture(easel, whole.inset(7), cardRounding - 5, picture, homes)) {
        return easel.pixels();
    }
    const Fade gilt{0xffe48a, 0xe8a52c};
    easel.fill(whole.inset(18), 12,
               {blended(color, 0xffffff, 0.12F), blended(color, Easel::darkEdge, 0.35F)});
    easel.outline(whole.inset(34), 10, 5, gilt);
    const Point middle = whole.centre();
    easel.polygon({middle.x - 92, middle.y - 116, 184, 232}, starCorners(4, 0.2F), gilt, 4);
    easel.polygon({middle.x - 32, middle.y - 32, 64, 64}, starCorners(2, 0.5F), {0xffffff, color}, 3);
    for (const Cell corner : {Cell{-1, -1}, Cell{-1, 1}, Cell{1, -1}, Cell{1, 1}}) {
        const Rect star{middle.x + (static_cast<float>(corner.x) * 74) - 24,
                        middle.y + (static_cast<float>(corner.y) * 130) - 24, 48, 48};
        easel.polygon(star, starCorners(4, 0.17F), gilt, 0);
    }
    return easel.pixels();
}

} // namespace tumblewick
