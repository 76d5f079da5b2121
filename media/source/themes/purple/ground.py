"""Pale pink sugar, on which violet crates still stand out, and the layer cake below it."""

import numpy as np

from modelling.shape import Shape
from painting.canvas import Canvas
from painting.colour import rgb
from painting.noise import Random
from painting.shapes import circle, leaf, stroke, taper
from themes.edges import boss, facing, oblong
from themes.paving import grid, inlaid, slabs, strewn
from themes.purple.cake import CREAM, LAYERS, pour_glaze
from themes.stonework import lay_strata
from themes.undersides import bare, cliffs

FONDANT, LILAC, MARZIPAN = rgb("#e8c8d8"), rgb("#ccc8f0"), rgb("#ecd0d0")
PASTELS = (rgb("#f4e0e4"), rgb("#d4b4dc"))
BERRY, HAZE = rgb("#dc3c6c"), rgb("#74489c")
TURNS = np.linspace(0, 1, 48)
SWIRL = stroke(list(zip(0.35 * TURNS * np.cos(14 * TURNS), 0.35 * TURNS * np.sin(14 * TURNS))), 0.03, 0.04)

FLOORS = (
    slabs(FONDANT, grid(2), 0.14),
    inlaid(MARZIPAN, SWIRL, LILAC),
    strewn(FONDANT, taper((-0.035, 0), (0.035, 0), 0.018, 0.018), 12, PASTELS),
    slabs(LILAC, grid(3), 0.08),
)


def scalloped_cake(variant: int) -> Shape:
    angles = np.linspace(0, np.pi, 7)
    hem = [
        (middle - 0.25 * np.cos(angle), 1.05 + (0.2 + 0.1 * ((variant + half) % 3)) * np.sin(angle))
        for half, middle in enumerate((-0.25, 0.25)) for angle in angles
    ]
    fillings = boss(oblong(-0.5, 0, 0.5, 0.2), 0.06, 0.1) + boss(oblong(-0.5, 0.8, 0.5, 1), 0.08, 0.12)
    return facing([(-0.5, 0), *hem, (0.5, 0)]) + fillings


def paint_cake(canvas: Canvas, random: Random) -> None:
    lay_strata(canvas, random, LAYERS, 0.2, wobble=0.008)
    pour_glaze(canvas, 0.24)


def paint_berries(canvas: Canvas, random: Random) -> None:
    canvas.pad(leaf(0.075, 0.05).grown(0.02).moved(0, 0.68).repeated(0.5).moved(0.25, 0), BERRY, 0.03)


def paint_pearls(canvas: Canvas, random: Random) -> None:
    canvas.pad(circle(0.045).moved(0, 0.51).repeated(0.2).moved(0.1, 0), CREAM, 0.03)


CLIFFS = cliffs(scalloped_cake, paint_cake, (paint_berries, bare, paint_pearls), FONDANT, HAZE)
