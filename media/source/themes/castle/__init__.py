"""Courtyards between battlements, on top of a keep."""

from themes.castle import battlements, ground, props
from themes.theme import Theme, Walls
from themes.undersides import stone_bank, stone_rim

CASTLE = Theme(
    name="castle",
    floors=ground.FLOORS,
    walls=Walls(battlements.profile, battlements.paint_side, battlements.paint_top, battlements.merlons),
    cliffs=ground.CLIFFS,
    bank=stone_bank(battlements.GRANITE, ground.LIMESTONE),
    rim=stone_rim(battlements.GRANITE),
    wall_props=props.ON_WALLS,
    floor_props=props.ON_FLOORS,
)
