"""Pale sand, well clear of the gold of coins, and the striped mesa below it."""

import numpy as np

from painting.canvas import Canvas
from painting.colour import lit, rgb
from painting.noise import Random
from painting.shapes import box, stroke
from themes.paving import cobbles, gritty, rippled, slabs, stained
from themes.stonework import lay_strata
from themes.surfaces import courses
from themes.undersides import bare, cliffs, crags

DUNE, SALT, PAVING = rgb("#e6d5ac"), rgb("#e2d4b6"), rgb("#dfc9a6")
TERRACOTTA = rgb("#e8b88c")
SHELL, DOORWAY, HAZE = rgb("#d8a884"), rgb("#381c24"), rgb("#7c4458")
# Much darker and redder than the floors, so that every edge and hole shows.
RED_BEDS = (rgb("#8c4634"), rgb("#74362e"), rgb("#a0583c"), rgb("#5e2c2c"))
LIP = rgb("#a86444")
STRATA = ((0.1, 0.1), (0.4, 0.07), (0.48, 0.18), (0.9, 0.15))
HEM = (1.25, 1.3, 1.5, 1.45)

FLOORS = (
    rippled(DUNE, 4, 0.04),
    stained(slabs(PAVING, courses(2, 2), 0.07), DUNE, 0.85),
    cobbles(SALT, 8, relief=0.1),
    gritty(TERRACOTTA, 22),
)


def paint_mesa(canvas: Canvas, random: Random) -> None:
    lay_strata(canvas, random, RED_BEDS, 0.17)


def paint_ammonite(canvas: Canvas, random: Random) -> None:
    turns = np.linspace(0, 1, 40)
    spiral = list(zip(0.15 * turns * np.cos(13 * turns), 0.17 * turns * np.sin(13 * turns)))
    canvas.around(0.5, 0.56, 0.3).pad(stroke(spiral, 0.01, 0.036), SHELL, 0.02)


def paint_dwelling(canvas: Canvas, random: Random) -> None:
    door = box(0.4, 0.48, 0.6, 1.2, 0.1) & box(0, 0, 1, 0.85)
    canvas.pad(door.grown(0.04), lit(RED_BEDS[2], 0.1), 0.02)
    canvas.fill(door, DOORWAY)


CLIFFS = cliffs(crags(STRATA, HEM), paint_mesa, (bare, paint_ammonite, paint_dwelling), LIP, HAZE)
