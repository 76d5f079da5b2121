#include "render/table_painter.hpp"

#include "render/table_decals.hpp"

#include <fmt/core.h>

namespace tumblewick {
namespace {

using cards::Place;
using cards::PlaceKind;

constexpr float feltHeight = 0.55F;
constexpr float railWidth = 0.2F;

} // namespace

FeltPlace::FeltPlace(const Piece& table, const Landscape& landscape)
    : unit((static_cast<float>(table.area().width()) - (2 * railWidth)) / Felt::width) {
    const Spot felt = Felt(table).size();
    size = Vector3(felt.x, 0, felt.y) * unit;
    const Vector3 middle = (centreOf(table.area().first) + centreOf(table.area().end - Cell{1, 1})) / 2;
    corner = middle - (size / 2) + raised(landscape.heightUnder(table) + feltHeight);
}

bool showsHero(const cards::TableRules& rules, std::int32_t hand) {
    return rules.hands[hand].health > 0;
}

TablePainter::TablePainter(Painter& painter, Assets& assets, const Piece& table, const Landscape& landscape,
                           const Homes& homes)
    : m_painter(painter), m_furniture(assets.stockModel("table_parts")), m_piece(table), m_homes(homes),
      m_felt(table), m_place(table, landscape) {}

void TablePainter::drawFurniture(const Paint& wash) const {
    const auto put = [&](std::string_view name, const Transform& where) {
        m_painter.draw(m_furniture.require(name, "table_parts.glb"), where,
                       {colorOf(m_piece.values.tint("color")), wash.wash, wash.washStrength});
    };
    const Vector3 middle = m_place.corner + (m_place.size / 2);
    const Vector3 reach = (m_place.size / 2) + Vector3(railWidth * 0.4F, 0, railWidth * 0.4F);
    put("felt", placed(middle, 0, {m_place.size.x, 1, m_place.size.z}));
    for (const float side : {-1.0F, 1.0F}) {
        put("rail", placed(middle + Vector3(0, 0, side * reach.z), 0, {2 * reach.x, 1, 1}));
        put("rail", placed(middle + Vector3(side * reach.x, 0, 0), pi / 2, {2 * reach.z, 1, 1}));
        for (const float end : {-1.0F, 1.0F}) {
            const Transform atCorner = placed(middle + (reach * Vector3(side, 0, end)));
            put("corner", atCorner);
            put("leg", atCorner);
        }
    }
}

void TablePainter::drawEmblem() const {
    const float side = m_felt.size().y * 0.46F;
    draw(emblemDecal(), {{Felt::width / 2, m_felt.size().y * 0.425F}, {side, side}}, 0,
         {.tint = colorOf(0xffe48a), .opacity = 0.1F});
}

void TablePainter::draw(const Decal& decal, const Patch& patch, float height, const Paint& paint) const {
    constexpr float clearOfFelt = 0.012F;
    const Transform where(m_place.pointAt(patch.centre) + raised(clearOfFelt + (height * m_place.unit)),
                          turn(Vector3::UNIT_Y, -patch.turn) * lyingFlat(),
                          Vector3(patch.size.x, patch.size.y, 1) * m_place.unit);
    m_painter.draw(decal, where, paint);
}

void TablePainter::drawHalo(const Patch& patch, float height, const Paint& paint) const {
    Patch grown = patch;
    grown.size = {patch.size.x + (2 * haloReach), patch.size.y + (2 * haloReach)};
    draw(haloDecal(Felt::usualCard), grown, height, paint);
}

void TablePainter::drawPlace(Place place, bool isEmpty, float light) const {
    const Values& values = m_piece.table->valuesAt(place);
    const Patch patch = m_felt.patchOf(place);
    const bool isZone = place.kind == PlaceKind::Zone;
    const Vector3 usual = isZone ? colorOf(values.tint("color")) : Vector3::UNIT_SCALE;
    const Vector3 lit = isZone ? colorOf(values.tint("hover_color")) : colorOf(0xffd45c);
    draw(outlineDecal(patch.size), patch, 0,
         {.tint = light > 0 ? lit : usual, .opacity = mix(0.28F, 1.0F, light)});
    if (isZone && isEmpty && !values.text("label").empty()) {
        const Patch label{patch.centre, {patch.size.x, std::min(patch.size.y, 0.6F)}};
        draw(wordsDecal(values.text("label"), label.size, false), label, 0,
             {.tint = usual, .opacity = 0.45F});
    }
}

void TablePainter::drawHero(const cards::Table& table, std::int32_t hand, const Patch& patch,
                            const Paint& paint) const {
    const std::string& name = table.nameOf({.hero = hand});
    const cards::Vitals& vitals = table.state().hands[hand].vitals;
    const Spot at = patch.centre;
    draw(heroDecal(name, m_piece.table->valuesAt({PlaceKind::Hand, hand}).text("portrait"), m_homes), patch,
         0, paint);
    const Patch caption{{at.x + 0.2F, at.y + 1.2F}, {2.5F, 0.42F}};
    draw(wordsDecal(name, caption.size, true), caption);
    draw(jewelDecal(Jewel::Health, std::to_string(std::max(vitals.health, 0))),
         {{at.x + 1.08F, at.y + 0.5F}, {0.9F, 0.9F}});
    if (vitals.armor != 0) {
        draw(jewelDecal(Jewel::Armor, std::to_string(vitals.armor)),
             {{at.x - 0.78F, at.y + 0.6F}, {0.8F, 0.8F}});
    }
}

void TablePainter::drawMana(const cards::Table& table, std::int32_t hand) const {
    const cards::HandState& state = table.state().hands[hand];
    if (state.mana > 0 || state.maxMana > 0 || table.rules().hands[hand].manaGrowth > 0) {
        draw(jewelDecal(Jewel::Mana, fmt::format("{}/{}", state.mana, state.maxMana)), m_felt.manaOf(hand));
    }
}

void TablePainter::drawBack(std::int32_t deck, const Patch& patch, float height) const {
    const Values* values = deck == cards::none ? nullptr : &m_piece.table->valuesAt({PlaceKind::Deck, deck});
    const auto color = values == nullptr ? usualBackColor : values->tint("back_color");
    const std::string picture = values == nullptr ? "" : values->text("back");
    draw({fmt::format("back {} {}", color, picture),
          [&] {
              return paintCardBack(color, picture, m_homes);
          }},
         patch, height);
}

void TablePainter::drawFace(const CardFace& face, const Patch& patch, float height,
                            const Paint& paint) const {
    const cards::CardState& card = face.state;
    const cards::Design& design = m_piece.table->rules.designs[face.design];
    const CardLook look{face.isTooDear, design.size.empty() && patch.size.y < 0.65F * Felt::usualCard.y};
    const std::string key =
        fmt::format("card {} {} {} {} {} {} {} {} {} {}", m_piece.table->digest, face.design, card.value,
                    card.cost, card.extraDamage, card.vitals.health, card.vitals.maxHealth, card.vitals.armor,
                    look.isTooDear, look.isSmall);
    draw({key,
          [&] {
              return paintCard(design, card, look, m_homes);
          }},
         patch, height, paint);
}

void TablePainter::drawLayout(const Paint& wash) const {
    const cards::TableRules& rules = m_piece.table->rules;
    cards::TableState state; // No card's face is shown, so only the heroes are set up.
    for (const cards::HandRules& hand : rules.hands) {
        state.hands.push_back({.vitals = {hand.health, hand.health, hand.armor}});
    }
    const cards::Table table(rules, state);
    drawFurniture(wash);
    for (const Place place : m_piece.table->places) {
        if (place.kind != PlaceKind::Hand) {
            drawPlace(place, true, 0);
            if (place.kind == PlaceKind::Deck && !rules.decks[place.number].isFaceUp) {
                drawBack(place.number, m_felt.patchOf(place), 0);
            }
            continue;
        }
        for (const Patch& card : m_felt.sampleFan(place.number)) {
            drawBack(table.deckOf(place.number), card, 0);
        }
        if (showsHero(rules, place.number)) {
            drawHero(table, place.number, m_felt.heroOf(place.number), {});
        }
    }
}

} // namespace tumblewick
