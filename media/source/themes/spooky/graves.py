"""Graveyard walls of slate, with a plain coping and an iron railing between stone posts."""

from typing import Sequence

from modelling import paint
from modelling.shape import FLAT, Shape, join, mesh
from modelling.solids import lathe
from painting.canvas import Canvas
from painting.colour import Array, lit, rgb, smoothstep
from painting.noise import Random
from painting.shapes import band, box
from themes.ornaments import decal, on_both_sides, two_sided
from themes.stonework import along_wall, lay_courses
from themes.surfaces import stony, wandering
from themes.walls import HALF, Profile, Ring

SLATE, COPING, EARTH, SLIME = rgb("#747090"), rgb("#7c7c98"), rgb("#5a5074"), rgb("#6c9c64")
IRON, WORN_IRON = paint.rgb(0x181624), paint.rgb(0x34324C)
POST_FOOT, POST_TIP = paint.rgb(0x625E80), paint.rgb(0xB8BACC)
CHAMFER = 0.13
RAIL_HEIGHT = 0.32
BAR = [(0.022, 0), (0.022, RAIL_HEIGHT), (-0.022, RAIL_HEIGHT), (-0.022, 0)]
# An obelisk on a broad foot, which ends a railing and makes a tomb of a lone wall.
POST = [(0.43, 0), (0.35, 0.09), (0.17, 0.11), (0.12, 0.37), (0, 0.49)]


def profile(height: float) -> Profile:
    return [Ring(CHAMFER, height), Ring(0, height - 0.08), Ring(0.03, 0)]


def railing() -> Shape:
    """From the cell's centre to its east side. The bars are flat, and set askew to show from any side."""
    bar = two_sided(decal(BAR, IRON)).turned(z=35)
    slope = mesh([[(0, -0.03, -0.02), (HALF, -0.03, -0.02), (HALF, 0, 0.01), (0, 0, 0.01)]], FLAT)
    rail = (slope + slope.scaled(y=-1)).moved(z=RAIL_HEIGHT).painted(WORN_IRON)
    return rail + join(bar.moved(x) for x in (1 / 12, 3 / 12, 5 / 12))


def ironwork(case: str, height: float) -> Shape:
    """Half a cell in from open ground: one line along a thin wall, and a ring round a thick one."""
    if case == "outer":
        post = lathe(POST, 4, FLAT).turned(z=45).without_underside()
        return post.painted(paint.gradient(POST_FOOT, POST_TIP, 0, 0.4)).moved(z=height)
    sides = ("south", "east") if case == "inner" else (case,)
    return join(on_both_sides(side, railing()) for side in sides).moved(z=height)


def paint_top(canvas: Canvas, random: Random, inland: Array) -> None:
    canvas.cover(stony(canvas, random, COPING))
    edge = along_wall(canvas, inland)
    edge.shade(box(HALF - 0.012, -1, 1, HALF), 0.25)
    edge.shade(band(-1, CHAMFER + 0.025), -0.14)
    canvas.cover(stony(canvas, random, lit(EARTH, 0.15)), smoothstep(HALF - 0.01, HALF, inland))
    edge.shade(band(HALF - 0.028, HALF - 0.002), 0.65)


def paint_side(canvas: Canvas, random: Random, marks: Sequence[float]) -> None:
    _, lip, floor = marks
    lay_courses(canvas, random, lit(SLATE, -0.15), lip + 0.06, floor + 0.01, 0.19)
    canvas.shade(wandering(random, 0.7, lip, floor * 0.6, 0.018), 0.55)
    canvas.cover(SLIME, 0.55 * smoothstep(floor - 0.25, floor, canvas.y))
    canvas.pad(band(-1, lip + 0.07), stony(canvas, random, lit(COPING, -0.16)), 0.025)
    canvas.shade(box(HALF - 0.012, -1, HALF + 0.012, lip + 0.07), 0.25)
