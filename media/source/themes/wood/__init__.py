"""A timber-framed workshop loft, with painted floorboards and lamplit windows below."""

from themes.edges import kerb, lipped_bank
from themes.theme import Edge, Theme, Walls
from themes.wood import floors, framing, props, storey

WOOD = Theme(
    name="wood",
    floors=(floors.painted_boards, floors.parquet, floors.rug, floors.slates),
    walls=Walls(framing.profile, framing.paint_side, framing.paint_top),
    cliffs=(
        Edge(storey.braced_cliff, storey.paint_cladding),
        Edge(storey.windowed_cliff, storey.paint_window),
        Edge(storey.plain_cliff, storey.paint_rope),
    ),
    bank=Edge(lipped_bank, storey.paint_staves),
    rim=Edge(kerb, storey.paint_rim),
    wall_props=(props.lantern, props.barrel, props.book, props.teapot, props.candles, props.potted_plant),
    floor_props=(props.shaving, props.straw, props.offcuts),
)
