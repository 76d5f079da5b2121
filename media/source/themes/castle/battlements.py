"""Walls with a walk along the top, between merlons. The granite is warm, unlike a steel box."""

from typing import Sequence

from modelling import paint
from modelling.shape import Shape
from painting.canvas import Canvas
from painting.colour import Array, lit, rgb, smoothstep
from painting.noise import Random
from painting.shapes import band, box, polygon, square
from themes.ornaments import block, on_both_sides
from themes.stonework import along_wall, lay_courses
from themes.surfaces import stony
from themes.walls import Profile, Ring, headroom

GRANITE, WALK = rgb("#a09890"), rgb("#746c6c")
CRIMSON, CREAM = rgb("#c9343f"), rgb("#fbe9b8")
MERLON_FOOT, MERLON_TOP = paint.rgb(0x847A74), paint.rgb(0xC4BCAE)
MERLON_HEIGHT = 0.16
PARAPET = 0.18


def profile(height: float) -> Profile:
    parapet = [Ring(0.01, height), Ring(0.01, height - 0.08), Ring(0.04, height - 0.1)]
    return [*parapet, Ring(0.04, 0.12), Ring(0, 0)]


def merlon(width: float, depth: float) -> Shape:
    weathering = paint.gradient(MERLON_FOOT, MERLON_TOP, 0, MERLON_HEIGHT)
    return block(width, depth, MERLON_HEIGHT, 0.92).painted(weathering)


def merlons(case: str, height: float) -> Shape:
    if case == "outer":
        shape = merlon(0.31, 0.31).moved(0.345, -0.345)
    else:
        shape = on_both_sides(case, merlon(0.28, PARAPET).moved(0.25, PARAPET / 2 - 0.5))
    return shape.scaled(z=headroom(height)).moved(z=height)


def paint_top(canvas: Canvas, random: Random, inland: Array) -> None:
    canvas.cover(lit(WALK, -0.22))
    for x, y, tone in ((0, 0, 0.06), (0.5, 0, 0), (0, 0.5, 0), (0.5, 0.5, -0.05)):
        slab = square(0.238, 0.03).moved(x, y)
        canvas.fill(slab, lit(stony(canvas, random, WALK), tone))
    canvas.light(-0.3 * smoothstep(PARAPET + 0.12, PARAPET, inland))
    along_wall(canvas, inland).fill(band(-1, PARAPET), lit(GRANITE, -0.16))


def hang_banner(canvas: Canvas, top: float, length: float) -> None:
    cloth = polygon([(-0.13, 0), (0.13, 0), (0.13, length), (0, length - 0.08), (-0.13, length)])
    window = canvas.around(0.5, top, 1)
    window.pad(cloth, CRIMSON, 0.02)
    window.fill(square(0.045).turned(45).moved(0, length * 0.42) | box(-0.16, -0.012, 0.16, 0.018), CREAM)


def paint_side(canvas: Canvas, random: Random, marks: Sequence[float]) -> None:
    _, _, eaves, plinth, floor = marks
    lay_courses(canvas, random, GRANITE, eaves, floor + 0.01, 0.15, 3)
    canvas.shade(band(-1, eaves + 0.03), 0.25, blur=0.06)
    canvas.fill(band(-1, eaves), stony(canvas, random, GRANITE))
    canvas.light(-0.15 * smoothstep(plinth, floor, canvas.y))
    hang_banner(canvas, eaves, (plinth - eaves) * 0.7 + 0.1)
