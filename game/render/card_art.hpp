#pragma once

#include "boards/cards/table_state.hpp"
#include "level/homes.hpp"
#include "render/easel.hpp"

// The pictures of cards. They need no graphics card, so the editor shows them too.

namespace tumblewick {

constexpr std::uint32_t usualBackColor = 0x5b3fa8;

enum class Jewel : std::uint8_t { Mana, DimMana, Health, HurtHealth, Armor, Worth };

void paintJewel(Easel& easel, const Rect& area, Jewel jewel, const std::string& text);

struct CardLook {
    bool isTooDear = false;
    bool isSmall = false; ///< Then its words take the place of its picture, so that they can still be read.
};

/// One copy of a card, as it is now. Pictures are looked for in `homes`.
Pixels paintCard(const cards::Design& design, const cards::CardState& card, CardLook look,
                 const Homes& homes);

/// A square portrait in a frame; or the name, if there is no such picture.
void paintHero(Easel& easel, const std::string& name, const std::string& portrait, const Homes& homes);

/// `picture` may be empty, for a plain back.
Pixels paintCardBack(std::uint32_t color, const std::string& picture, const Homes& homes);

} // namespace tumblewick
