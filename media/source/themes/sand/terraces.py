"""Weathered blocks of sandstone in two steps, with sand drifted against them."""

from typing import Sequence

import numpy as np

from painting.canvas import Canvas
from painting.colour import Array, lit, rgb, smoothstep
from painting.noise import Random, blotches, seeded
from painting.shapes import band, box
from themes.stonework import lay_courses, rock_top
from themes.surfaces import stony, wandering
from themes.walls import HALF, Profile, Ring

BEDS = (rgb("#b09064"), rgb("#c8a874"), rgb("#9c7050"))  # from the top down
DRIFT = rgb("#e0c898")
TOP_INSET = 0.19


def profile(height: float) -> Profile:
    ledge = height * 0.55
    return [
        Ring(TOP_INSET, height, 0.03),
        Ring(TOP_INSET - 0.02, ledge, 0.03),
        Ring(0.03, ledge - 0.02, 0.04),
        Ring(0, 0, 0.04),
    ]


def weather(canvas: Canvas, random: Random, grains: float) -> None:
    """Grit and pits, with about so many grains across the picture."""
    canvas.light(0.03 * blotches(random, canvas.size, grains))
    canvas.light(-0.16 * smoothstep(1.7, 2.3, blotches(random, canvas.size, grains / 2)))


def paint_top(canvas: Canvas, random: Random, inland: Array) -> None:
    canvas.cover(stony(canvas, random, BEDS[0]))
    chipped = inland + 0.02 * blotches(random, canvas.size, 5)
    to_joint = HALF - np.maximum(canvas.x, canvas.y) + 0.007 * blotches(random, canvas.size, 5)
    canvas.light(0.1 * smoothstep(0.06, 0.03, to_joint) - 0.45 * smoothstep(0.025, 0.005, to_joint))
    canvas.cover(rock_top(canvas, seeded("caprock"), BEDS[0], 5), 0.25)
    canvas.light(0.16 * smoothstep(TOP_INSET + 0.05, TOP_INSET + 0.03, chipped))
    weather(canvas, random, 16)


def paint_side(canvas: Canvas, random: Random, marks: Sequence[float]) -> None:
    _, tread, lip, floor = marks
    lay_courses(canvas, random, BEDS[0], -0.01, tread, 0.22)
    lay_courses(canvas, random, BEDS[2], lip, floor + 0.01, 0.18, 3)
    canvas.light(0.04 * blotches(random, canvas.size, 1.5, 30))
    canvas.fill(band(tread, lip), stony(canvas, random, lit(BEDS[1], -0.08)))
    canvas.shade(box(-0.012, tread, 0.012, lip).repeated(1 / 3), 0.35)
    canvas.shade(wandering(random, 0.25, 0, floor * 0.7, 0.016), 0.4)
    dunes = blotches(random, canvas.size, 2, 1)
    canvas.cover(DRIFT, 0.7 * smoothstep(0.015, -0.015, canvas.y - tread - 0.05 * dunes) * (canvas.y > tread))
    canvas.cover(DRIFT, smoothstep(-0.015, 0.015, canvas.y - floor + 0.05 - 0.04 * dunes))
    canvas.shade(band(tread - 0.03, tread + 0.01), 0.25, blur=0.03)
    weather(canvas, random, 32)
