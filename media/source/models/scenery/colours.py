"""Scenery's colours, which are calmer than the pieces' so that it stays in the background."""

from modelling.paint import Material, rgb

MARBLE = rgb(0xEAE3D6)
MARBLE_SHADE = rgb(0xB4ABA6)
GRANITE = rgb(0xB9BAC2)
GRANITE_SHADE = rgb(0x7C7E90)
SANDSTONE = rgb(0xE3C58F)
SANDSTONE_SHADE = rgb(0xB58D5C)
TERRACOTTA = rgb(0xBF6F4C)
BARK = rgb(0x8F6643)
TIMBER = rgb(0x5E402E)
BRASS = rgb(0xDDB558)
VERDIGRIS = rgb(0x4C9C98)
LEAF_SHADE = rgb(0x2F7040)
LEAF = rgb(0x57A04A)
LEAF_LIGHT = rgb(0x9CCB62)
SAGE_SHADE = rgb(0x2F5540)
SAGE = rgb(0x7CA068)
EARTH = rgb(0x4A3E38)
SNOW = rgb(0xF6FAFF)
SNOW_SHADE = rgb(0xBCD0EC)
IVORY = rgb(0xF3E7CB)
LAMPLIGHT = rgb(0xFFF0B0)
LAMPLIGHT_DEEP = rgb(0xFFB947)

# Partly unlit, since snow and spray look dirty in shade.
BRIGHT = Material("bright", roughness=0.7, glow=0.25)
