"""Mossy plazas between carved and painted platforms, on a pyramid that hangs point down."""

from themes.aztec import ground, platforms, props
from themes.theme import Theme, Walls
from themes.undersides import stone_bank, stone_rim

AZTEC = Theme(
    name="aztec",
    floors=ground.FLOORS,
    walls=Walls(platforms.profile, platforms.paint_side, platforms.paint_top, platforms.stairs),
    cliffs=ground.CLIFFS,
    bank=stone_bank(platforms.TUFF, ground.MOSSY_STONE),
    rim=stone_rim(platforms.TUFF),
    wall_props=props.ON_WALLS,
    floor_props=props.ON_FLOORS,
)
