"""A moonlit graveyard, walled with slate and iron railings."""

from themes.spooky import graves, ground, props
from themes.theme import Theme, Walls
from themes.undersides import stone_bank, stone_rim

SPOOKY = Theme(
    name="spooky",
    floors=ground.FLOORS,
    walls=Walls(graves.profile, graves.paint_side, graves.paint_top, graves.ironwork),
    cliffs=ground.CLIFFS,
    bank=stone_bank(graves.SLATE, ground.DEAD_GRASS),
    rim=stone_rim(graves.SLATE),
    wall_props=props.ON_WALLS,
    floor_props=props.ON_FLOORS,
)
