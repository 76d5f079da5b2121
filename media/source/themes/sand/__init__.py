"""Dunes and buried paving between terraces of worn sandstone, on a mesa."""

from themes.sand import ground, props, terraces
from themes.theme import Theme, Walls
from themes.undersides import stone_bank, stone_rim

SAND = Theme(
    name="sand",
    floors=ground.FLOORS,
    walls=Walls(terraces.profile, terraces.paint_side, terraces.paint_top),
    cliffs=ground.CLIFFS,
    bank=stone_bank(terraces.BEDS[1], ground.DUNE),
    rim=stone_rim(terraces.BEDS[0]),
    wall_props=props.ON_WALLS,
    floor_props=props.ON_FLOORS,
)
