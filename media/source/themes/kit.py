"""Turns a theme into its three files' contents, and holds each part to its budget of triangles."""

from typing import Iterator

import numpy as np

from modelling.model import Model, Part, check_budget
from modelling.occlusion import occlude
from modelling.shape import Shape
from painting.canvas import Canvas, sheet
from painting.colour import Array
from painting.noise import seeded
from themes import atlas
from themes.atlas import Panel
from themes.theme import Edge, Theme
from themes.walls import CASES, HEIGHTS, distance_to_open, quarter, ring_marks

FLOOR_PIXELS = 256
FLOOR_VARIANTS = 4
WALL_BUDGETS = {"outer": 50, "south": 24, "east": 24, "inner": 50, "fill": 8}
EDGE_BUDGETS = {"cliff0": 50, "cliff1": 50, "cliff2": 50, "bank": 16, "rim": 20}
WALL_PROP_BUDGET, FLOOR_PROP_BUDGET = 160, 30
# From the camera, each unit of height hides this much of the ground to the north.
GROUND_HIDDEN = 0.7
# How far north of its cell's centre a wall's prop may seem to reach. The wall itself reaches 0.5.
PROP_REACH = 0.58
MOST_PROP_SHIFT = 0.07


def floor_sheet(theme: Theme) -> Array:
    def tile(style: int, variant: int) -> Array:
        canvas = Canvas.blank(FLOOR_PIXELS, FLOOR_PIXELS)
        theme.floors[style](canvas, seeded(theme.name, "floor", style, variant))
        return canvas.pixels()

    styles = range(len(theme.floors))
    return sheet([[tile(style, variant) for variant in range(FLOOR_VARIANTS)] for style in styles])


def kit_picture(theme: Theme) -> Array:
    picture = np.ones((atlas.HEIGHT, atlas.WIDTH, 4))
    for index, height in enumerate(HEIGHTS):
        marks = ring_marks(theme.walls.profile(height))
        panel = atlas.wall_side(index, marks[-1])
        canvas = panel.canvas()
        theme.walls.side(canvas, seeded(theme.name, "side", index), marks)
        panel.paste(canvas, picture)
    for index, case in enumerate(CASES):
        panel = atlas.wall_top(index)
        canvas = panel.canvas()
        theme.walls.top(canvas, seeded(theme.name, case), distance_to_open(case, canvas.x, canvas.y))
        panel.paste(canvas, picture)
    for name, edge, panel in _edges(theme):
        canvas = panel.canvas()
        edge.paint(canvas, seeded(theme.name, name))
        panel.paste(canvas, picture)
    return picture


def kit_model(theme: Theme) -> Model:
    return [*_wall_parts(theme), *_edge_parts(theme), *_prop_parts(theme)]


def _edges(theme: Theme) -> Iterator[tuple[str, Edge, Panel]]:
    return zip(EDGE_BUDGETS, (*theme.cliffs, theme.bank, theme.rim), (*atlas.CLIFFS, atlas.BANK, atlas.RIM))


def _wall_parts(theme: Theme) -> Iterator[Part]:
    for level, height in enumerate(HEIGHTS):
        profile = theme.walls.profile(height)
        side = atlas.wall_side(level, ring_marks(profile)[-1])
        for index, case in enumerate(CASES):
            shape = quarter(case, profile, side, atlas.wall_top(index))
            if theme.walls.trim:
                shape += _untextured(theme.walls.trim(case, height))
            yield _part(f"wall{level + 1}_{case}", shape, WALL_BUDGETS[case])


def _edge_parts(theme: Theme) -> Iterator[Part]:
    for name, edge, panel in _edges(theme):
        shape = edge.shape().mapped(lambda position, _: panel.uv(position.x + 0.5, -position.z))
        yield _part(name, shape, EDGE_BUDGETS[name])


def _prop_parts(theme: Theme) -> Iterator[Part]:
    families = (("wall", theme.wall_props, WALL_PROP_BUDGET), ("floor", theme.floor_props, FLOOR_PROP_BUDGET))
    for place, props, budget in families:
        for index, prop in enumerate(props):
            shape = _clear_of_heroes(occlude(prop(), reach=0.12, strength=0.55))
            yield _part(f"{place}_prop{index}", _untextured(shape), budget)


def _clear_of_heroes(prop: Shape) -> Shape:
    """Moves a prop a little south, and then shrinks it, until it hides hardly more than its wall does."""
    reach = max(point.y + GROUND_HIDDEN * point.z for point in prop.positions)
    if reach <= PROP_REACH:
        return prop
    shift = min(reach - PROP_REACH, MOST_PROP_SHIFT)
    return prop.resized((PROP_REACH + shift) / reach).moved(y=-shift)


def _untextured(shape: Shape) -> Shape:
    return shape.mapped(lambda *_: atlas.WHITE_PATCH.uv(0, 0))


def _part(name: str, shape: Shape, budget: int) -> Part:
    part = Part(name, shape)
    check_budget(name, [part], budget)
    return part
