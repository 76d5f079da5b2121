"""Plump walls of sponge under a plum glaze, with piped cream."""

from typing import Sequence

import numpy as np

from modelling import paint
from modelling.shape import SMOOTH, Shape
from modelling.solids import lathe
from painting.canvas import Canvas
from painting.colour import Array, lit, rgb, smoothstep
from painting.noise import Random, scattered
from painting.shapes import band, circle, taper
from themes.stonework import along_wall, lay_strata
from themes.walls import Profile, Ring

GLAZE, CREAM = rgb("#8a4294"), rgb("#fff0f0")
LAYERS = (rgb("#f08cbc"), CREAM, rgb("#c070c8"), CREAM)
SPRINKLES = (rgb("#ffd8ec"), rgb("#8cecd4"), rgb("#ff9cc4"))
DOLLOP_FOOT, DOLLOP_TIP = paint.rgb(0xF0B4D8), paint.rgb(0xFFFAF4)
TOP_INSET = 0.27


def profile(height: float) -> Profile:
    return [
        Ring(TOP_INSET, height, 0.16, is_smooth=True),
        Ring(0.12, height - 0.05, 0.27, is_smooth=True),
        Ring(0.03, height - 0.19, 0.33, is_smooth=True),
        Ring(0.01, 0, 0.33),
    ]


def dollops(case: str, height: float) -> Shape:
    if case != "outer":
        return Shape()
    dollop = lathe([(0.125, -0.05), (0.075, 0.06), (0, 0.14)], 7, SMOOTH)
    return dollop.painted(paint.gradient(DOLLOP_FOOT, DOLLOP_TIP, -0.04, 0.06)).moved(0.24, -0.24, height)


def pour_glaze(canvas: Canvas, depth: float) -> None:
    """Down to about the depth, and further in drips. It tiles sideways."""
    waves = 2 * np.pi * canvas.x
    hem = depth + 0.13 * np.abs(np.sin(2 * waves))**0.6 * (0.7 + 0.4 * np.sin(waves + 1))
    canvas.light(-0.25 * smoothstep(0.05, 0, canvas.y - hem))
    canvas.cover(GLAZE, smoothstep(0.005, -0.005, canvas.y - hem))


def paint_top(canvas: Canvas, random: Random, inland: Array) -> None:
    canvas.cover(GLAZE)
    for index, (x, y) in enumerate(0.05 + 0.4 * scattered(random, 5)):
        sprinkle = taper((-0.025, 0), (0.025, 0), 0.014, 0.014).turned(random.uniform(0, 180))
        canvas.fill(sprinkle.moved(x, y), SPRINKLES[index % 3], smoothstep(0.3, 0.32, inland))
    along_wall(canvas, inland).shade(band(-1, TOP_INSET), 0.1, blur=0.03)


def paint_side(canvas: Canvas, random: Random, marks: Sequence[float]) -> None:
    _, shoulder, flank, _ = marks
    lay_strata(canvas, random, LAYERS, 0.125, wobble=0.004)
    pour_glaze(canvas, flank)
    canvas.cover(lit(GLAZE, 0.5), 0.7 * smoothstep(0.035, 0, np.abs(canvas.y - shoulder - 0.07)))
    canvas.pad(circle(0.062).moved(0, 0.085).repeated(1 / 7), CREAM, 0.04, 0.16)
