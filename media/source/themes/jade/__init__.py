"""Temple courts between walls with roofs of green tile, on a misty peak."""

from themes.jade import ground, props, roofs
from themes.theme import Theme, Walls
from themes.undersides import stone_bank, stone_rim

JADE = Theme(
    name="jade",
    floors=ground.FLOORS,
    walls=Walls(roofs.profile, roofs.paint_side, roofs.paint_top, roofs.horns),
    cliffs=ground.CLIFFS,
    bank=stone_bank(ground.KARST, ground.IVORY),
    rim=stone_rim(ground.KARST),
    wall_props=props.ON_WALLS,
    floor_props=props.ON_FLOORS,
)
