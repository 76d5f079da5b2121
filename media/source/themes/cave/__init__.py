"""Clay floors between ridges of broken rock, where crystals grow."""

from themes.cave import ground, props, ridges
from themes.theme import Theme, Walls
from themes.undersides import stone_bank, stone_rim

CAVE = Theme(
    name="cave",
    floors=ground.FLOORS,
    walls=Walls(ridges.profile, ridges.paint_side, ridges.paint_top, ridges.outcrops),
    cliffs=ground.CLIFFS,
    bank=stone_bank(ridges.BASALT, ground.CLAY),
    rim=stone_rim(ridges.BASALT),
    wall_props=props.ON_WALLS,
    floor_props=props.ON_FLOORS,
)
