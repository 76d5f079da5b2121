"""The colours and materials that several pieces share."""

from modelling.paint import Material, rgb

INK = rgb(0x241A33)
CREAM = rgb(0xFFF4D6)
GOLD_LIGHT = rgb(0xFFEC80)
GOLD = rgb(0xFFC526)
GOLD_DARK = rgb(0xDB7F0B)
EMBER = rgb(0xF0481A)
WOOD_LIGHT = rgb(0xF2BE73)
WOOD = rgb(0xD99548)
WOOD_DARK = rgb(0xA55F2B)
WOOD_GRAIN = rgb(0x6B3A1A)
STEEL_LIGHT = rgb(0xD5E0EC)
STEEL = rgb(0x97A9C0)
STEEL_DARK = rgb(0x5A6A85)
IRON = rgb(0x383D54)
STONE_LIGHT = rgb(0xDDD3C4)
STONE = rgb(0xA99E94)
STONE_DARK = rgb(0x6C6468)
ICE_LIGHT = rgb(0xD8F8FF)
ICE = rgb(0x6CCBF5)
ICE_DARK = rgb(0x2470CF)
WARNING = rgb(0xFFE01F)
DANGER = rgb(0xE22B25)
# Greys for tinted faces, which become a darker shade of the tint.
TINT_SHADE = rgb(0xC8C8C8)
TINT_DEEP = rgb(0x8C8C8C)

# Partly unlit, so that treasure and faces stay vivid on their shaded side.
LUSTROUS = Material("lustrous", roughness=0.3, glow=0.35)
PAINTWORK = Material("tint_paintwork", roughness=0.4, glow=0.3)
