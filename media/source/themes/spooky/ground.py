"""Withered grass and sunken paths, over earth full of roots and bones."""

from painting.canvas import Canvas
from painting.colour import lit, rgb
from painting.noise import Random
from painting.shapes import box, circle, ellipse, leaf, taper
from themes.paving import cobbles, pinwheel, slabs, stained, strewn
from themes.spooky.graves import EARTH, SLATE
from themes.stonework import lay_strata
from themes.surfaces import wandering
from themes.undersides import cliffs, crags

DEAD_GRASS, PATH, MOULD = rgb("#a4b490"), rgb("#b0b8a0"), rgb("#98b484")
LEAF_MOULD = rgb("#c0ac88")
DEAD_LEAVES = (rgb("#c89c6c"), rgb("#a8a07c"))
BONE, ROOT, WITCHLIGHT, HAZE = rgb("#e4e0c8"), rgb("#2c2438"), rgb("#c8ff70"), rgb("#2c2c50")
STRATA = ((0.1, 0.08), (0.3, 0.05), (0.6, 0.11), (0.9, 0.1))
HEM = (1.1, 1.6, 1.1, 1.4)
TUSSOCK = taper((0, 0), (0.03, -0.09), 0.013, 0.003).paired()

FLOORS = (
    strewn(DEAD_GRASS, TUSSOCK, 50),
    stained(cobbles(PATH, 10, relief=0.14), MOULD),
    stained(slabs(PATH, pinwheel(0.42), 0.09), MOULD, 0.55),
    strewn(LEAF_MOULD, leaf(0.07, 0.035), 12, DEAD_LEAVES),
)


def paint_earth(canvas: Canvas, random: Random) -> None:
    lay_strata(canvas, random, (lit(EARTH, 0.25), SLATE, lit(EARTH, 0.4)), 0.27, wobble=0.04)


def paint_roots(canvas: Canvas, random: Random) -> None:
    for x, length in ((0.25, 0.9), (0.5, 0.6), (0.75, 1.1)):
        canvas.pad(wandering(random, x, 0.05, length, 0.04), ROOT, 0.015)


def paint_bones(canvas: Canvas, random: Random) -> None:
    knuckles = (circle(0.035).moved(0.14, 0.025) | circle(0.035).moved(0.14, -0.025)).paired()
    bone = box(-0.14, -0.022, 0.14, 0.022) | knuckles
    for x, y, angle in ((0.4, 0.42, 25), (0.62, 0.74, -35)):
        canvas.around(x, y, 0.3).pad(bone.turned(angle), BONE, 0.02)


def paint_eyes(canvas: Canvas, random: Random) -> None:
    burrow = canvas.around(0.5, 0.52, 0.5)
    burrow.fill(ellipse(0.26, 0.2), ROOT, blur=0.03)
    eye = leaf(0.075, 0.04).turned(70) - box(-0.008, -1, 0.008, 1)
    burrow.fill(eye.moved(0.1, 0).paired(), WITCHLIGHT)


CLIFFS = cliffs(crags(STRATA, HEM), paint_earth, (paint_roots, paint_bones, paint_eyes), DEAD_GRASS, HAZE)
