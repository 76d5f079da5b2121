"""Sandstone that the wind has worn into three steps."""

from typing import Sequence

from painting.canvas import Canvas
from painting.colour import Array, lit, rgb, smoothstep
from painting.noise import Random, blotches, seeded
from painting.shapes import band, taper
from themes.stonework import rock_top
from themes.surfaces import stony
from themes.walls import Profile, Ring

BEDS = (rgb("#c88468"), rgb("#dc9c74"), rgb("#b45c4c"))  # from the top down
TOP_INSET = 0.28


def profile(height: float) -> Profile:
    upper, lower = height * 0.7, height * 0.38
    return [
        Ring(TOP_INSET, height, 0.12),
        Ring(0.255, upper, 0.14),
        Ring(0.145, upper - 0.01, 0.18),
        Ring(0.12, lower, 0.2),
        Ring(0.02, lower - 0.01, 0.2),
        Ring(0, 0, 0.2),
    ]


def paint_top(canvas: Canvas, random: Random, inland: Array) -> None:
    canvas.cover(stony(canvas, random, BEDS[0]))
    canvas.cover(rock_top(canvas, seeded("caprock"), lit(BEDS[0], -0.05), 4), 0.42)
    canvas.light(0.14 * smoothstep(TOP_INSET + 0.05, TOP_INSET, inland))


def paint_side(canvas: Canvas, random: Random, marks: Sequence[float]) -> None:
    """Each step has a pale lip and a shadow at its foot, so that it shows from above."""
    for bed, tread, lip, foot in zip(BEDS, (-1, *marks[1::2]), marks[::2], marks[1::2]):
        canvas.fill(band(tread, 3), stony(canvas, random, bed))
        canvas.shade(band(tread - 0.03, tread + 0.015), 0.22, blur=0.035)
        canvas.shade(band(lip - 0.025, lip + 0.012), -0.16, blur=0.012)
        layers = 0.05 * blotches(random, canvas.size, 1.5, 40) - 0.1
        canvas.light(layers * canvas.mask(band(lip + 0.02, 3)))
        x = random.uniform(0.15, 0.85)
        canvas.shade(taper((x, lip - 0.06), (x + 0.04, foot), 0.004, 0.016), 0.28)
