"""Walls of dark rock, with angular outcrops that break up every edge."""

from typing import Sequence

from modelling import paint
from modelling.shape import Shape
from painting.canvas import Canvas
from painting.colour import Array, lit, rgb, smoothstep
from painting.noise import Random, seeded
from themes.cave.props import AQUA
from themes.ornaments import CRYSTAL, crystal, rock, spike
from themes.stonework import rock_face, rock_top
from themes.walls import Profile, Ring

BASALT = rgb("#5f6878")
OUTCROP_FOOT, OUTCROP_TOP = paint.rgb(0x30354A), paint.rgb(0x778496)
# Each case's outcrop: x, y, radius, and how far it rises above the wall.
OUTCROPS = {
    "outer": (0.24, -0.24, 0.35, 0.05),
    "south": (0.27, -0.23, 0.36, 0.13),
    "east": (0.31, -0.25, 0.26, -0.06),
    "inner": (0.24, -0.24, 0.3, 0.1),
}


def profile(height: float) -> Profile:
    return [Ring(0.15, height, 0.2), Ring(0.08, height - 0.14, 0.22), Ring(0.02, 0, 0.18)]


def outcrops(case: str, height: float) -> Shape:
    if case not in OUTCROPS:
        return Shape()
    x, y, radius, rise = OUTCROPS[case]
    stone = rock(seeded("outcrop", case), radius, height + rise, 6 if case == "south" else 5, 0.72)
    shape = stone.painted(paint.gradient(OUTCROP_FOOT, OUTCROP_TOP, height * 0.3, height + 0.15)).moved(x, y)
    if case == "inner":
        shape += crystal(0.38, *AQUA, sides=3).turned(x=35, z=45).moved(0.36, -0.36, height)
    if case == "east":
        shard = spike(0.07, 0.36, 3).painted(paint.gradient(*AQUA, 0, 0.3), CRYSTAL)
        shape += shard.turned(y=22, z=20).moved(0.3, -0.12, height - 0.1)
    return shape


def paint_top(canvas: Canvas, random: Random, inland: Array) -> None:
    canvas.cover(rock_top(canvas, seeded("cave top"), lit(BASALT, -0.18), 2))


def paint_side(canvas: Canvas, random: Random, marks: Sequence[float]) -> None:
    canvas.cover(rock_face(canvas, random, BASALT, 9))
    canvas.light(-0.1 - 0.25 * smoothstep(0, marks[-1], canvas.y))
