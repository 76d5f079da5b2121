"""Lawns and flagstones between clipped hedges, on a clod of earth."""

from functools import partial

from themes.edges import kerb, lipped_bank
from themes.garden import earth, floors, hedges, props
from themes.theme import Edge, Theme, Walls

GARDEN = Theme(
    name="garden",
    floors=(floors.lawn, floors.flagstones, floors.brick_path, floors.gravel),
    walls=Walls(hedges.profile, hedges.paint_side, hedges.paint_top, hedges.sprigs),
    cliffs=(
        Edge(partial(earth.cliff, (1.58, 1.3, 1.2)), earth.paint_rooty_cliff),
        Edge(partial(earth.cliff, (1.25, 1.6, 1.5)), earth.paint_stony_cliff),
        Edge(partial(earth.cliff, (1.22, 1.14, 1.42)), earth.paint_ivied_cliff),
    ),
    bank=Edge(lipped_bank, earth.paint_bank),
    rim=Edge(kerb, earth.paint_rim),
    wall_props=(
        props.daisies, props.toadstools, props.roses, props.tulips, props.periwinkles, props.birdhouse,
    ),
    floor_props=(props.tuft, props.pebbles, props.clover_flower),
)
