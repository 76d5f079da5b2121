"""Sugar tiles between walls of iced cake."""

from themes.purple import cake, ground, props
from themes.theme import Theme, Walls
from themes.undersides import stone_bank, stone_rim

PURPLE = Theme(
    name="purple",
    floors=ground.FLOORS,
    walls=Walls(cake.profile, cake.paint_side, cake.paint_top, cake.dollops),
    cliffs=ground.CLIFFS,
    bank=stone_bank(cake.GLAZE, ground.FONDANT),
    rim=stone_rim(cake.GLAZE),
    wall_props=props.ON_WALLS,
    floor_props=props.ON_FLOORS,
)
