"""Dunes and buried paving between terraces of worn sandstone, on a mesa."""

from themes.sand import ground, props, terraces
from themes.theme import Theme, Walls
from themes.undersides import stone_bank, stone_rim

SAND = Theme(
    name="sand",
    floors=ground.FLOORS,
    walls=Walls(terraces.profile, terraces.paint_side, terraces.paint_top),
    cliffs=ground.CLIFFS,
    bank=stone_bank(ground.RED_BEDS[2], ground.LIP),
    rim=stone_rim(ground.LIP),
    wall_props=props.ON_WALLS,
    floor_props=props.ON_FLOORS,
)
