"""Lacquered walls under sweeping roofs of glazed tile."""

from typing import Sequence

import numpy as np

from modelling import paint
from modelling.shape import Shape
from modelling.solids import tube
from painting.canvas import Canvas
from painting.colour import Array, lit, rgb, smoothstep
from painting.noise import Random
from painting.shapes import band, box, circle
from themes.surfaces import stony
from themes.walls import Profile, Ring

TILE, RIDGE, PALE_JADE = rgb("#3c9c80"), rgb("#1c6858"), rgb("#a4e4bc")
LACQUER, PLASTER = rgb("#cc3c34"), rgb("#fff2d8")
HORN_ROOT, HORN_TIP = paint.rgb(0x1C6858), paint.rgb(0xC4F0CC)
RIDGE_INSET, EAVES_DROP = 0.39, 0.24
TILE_WIDTH = 0.2
HIP = ((0.09, 0), (0.28, 0.14), (0.46, 0.18), (0.56, 0))  # how far out, and how far below the ridge


def profile(height: float) -> Profile:
    return [
        Ring(RIDGE_INSET, height),
        Ring(0.22, height - 0.17, is_smooth=True),
        Ring(0, height - EAVES_DROP),
        Ring(0.03, height - EAVES_DROP - 0.04),
        Ring(0.02, 0),
    ]


def horns(case: str, height: float) -> Shape:
    """The rib down each hip of the roof, which curls up at the corner."""
    if case != "outer":
        return Shape()
    horn = tube([(reach, -reach, -drop) for reach, drop in HIP], (0.04, 0.05, 0.065, 0), 4)
    return horn.painted(paint.radial(HORN_ROOT, HORN_TIP, 0.8)).moved(z=height)


def paint_top(canvas: Canvas, random: Random, inland: Array) -> None:
    """A ridge, which on a thick wall widens into a flat roof of interlocking rings."""
    canvas.cover(stony(canvas, random, RIDGE))
    discs = [circle(0.354).moved(x, y) for x in (0, 0.5) for y in (0, 0.5)]
    overlaps = sum(canvas.mask(disc.grown(-0.012)) for disc in discs) - 1
    canvas.cover(lit(TILE, -0.2), np.clip(overlaps, 0, 1) * smoothstep(0.5, 0.53, inland))
    canvas.cover(PALE_JADE, smoothstep(RIDGE_INSET + 0.04, RIDGE_INSET + 0.025, inland))


def paint_side(canvas: Canvas, random: Random, marks: Sequence[float]) -> None:
    _, _, eaves, wall, floor = marks
    canvas.cover(stony(canvas, random, LACQUER))
    if floor - wall > 0.4:
        canvas.pad(box(-0.36, wall + 0.2, 0.36, floor - 0.12, 0.04).repeated(1), PLASTER, 0.015)
    canvas.fill(band(floor - 0.06, 3), lit(PLASTER, -0.25))

    barrels = np.abs(np.sin(np.pi * canvas.x / TILE_WIDTH))
    laps = (canvas.y + 0.025 * (1 - barrels)) / 0.13 % 1
    glaze = 0.42 * barrels + 0.24 * laps + 0.08 * smoothstep(0.94, 1, barrels) - 0.42
    canvas.fill(band(-1, wall), lit(TILE, glaze))
    canvas.fill(circle(0.055).moved(0, eaves - 0.01).repeated(TILE_WIDTH).moved(TILE_WIDTH / 2, 0), PALE_JADE)
